from collections.abc import Iterator
from itertools import pairwise

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import COLOUR, SURFACE, TYPE
from pytest_taste.rules import Fault, measure

_DEFAULT_LINK_COLOUR = "rgb(0, 0, 238)"
_DEFAULT_FAMILIES = ('"Times New Roman"', "Times", "-webkit-standard")


@measure("lost-font", causes=frozenset())
def lost_font(pair: Pair) -> Iterator[Fault]:
    """Text that asks for the same fonts as before, and now gets a later one from the list."""
    for old, node in pair.kept:
        stack, was, now = node.style["font-family"], old.style["face"], node.style["face"]
        if (node.text or node.glyph) and stack == old.style["font-family"] and was != now:
            if was in stack and now not in stack[: stack.index(was)]:
                sentence = f"The font {was} no longer loads, so text falls back to {now}"
                yield Fault(node, sentence, before=was, after=now, detail=was, of_page=True)


@measure("lost-icon", causes=frozenset({"font-family"}))
def lost_icon(pair: Pair) -> Iterator[Fault]:
    """An icon from a font that now draws nothing, or spells out its name."""
    for old in pair.before.subjects:
        node = pair.partners.get(old)
        if node is None or not node.drawn or (node.classes, node.text) != (old.classes, old.text):
            continue
        if old.glyph and not node.shown and not node.box.width and node.style["face"] != old.style["face"]:
            yield Fault(node, f"The icon {node.title} is no longer drawn")
        elif _is_a_ligature(old) and node.shown and node.lines and not _is_a_ligature(node):
            yield Fault(node, f"The icon {node.title} now shows as a word")


def _is_a_ligature(node: Node) -> bool:
    is_a_name = len(node.text) > 4 and node.text.replace("_", "").isalnum() and len(node.lines) == 1
    return is_a_name and node.lines[0].width <= node.style.font_size * limit.LIGATURE_EMS


@measure("unstyled", causes=SURFACE | COLOUR | TYPE | {"display", "padding"})
def unstyled(pair: Pair) -> Iterator[Fault]:
    """A styled component, control, link or text that has fallen back to the browser's defaults."""
    for old, node in pair.restyled:
        if lost := _defaults(node) - _defaults(old):
            yield Fault(node, f"{node.title} has fallen back to the browser's default {min(lost)}")
        elif len(had := _dressing(old)) >= 2 and not _dressing(node):
            is_renamed = bool(set(old.classes) - set(node.classes) and set(node.classes) - set(old.classes))
            if "layout" in had or (is_renamed and "padding" in had and len(had) >= 3):
                yield Fault(node, f"{node.title} has lost its styles: {', '.join(had)}")


def _dressing(node: Node) -> list[str]:
    """What makes a bare box a component."""
    style, parts = node.style, [child.box for child in node.children if child.shown]
    is_row = any(a.right <= b.x + 1 and (a & b).height for a, b in pairwise(parts))
    signs = {
        "layout" if is_row else "stacking": style["display"].endswith(("flex", "grid")),
        "padding": any(style.padding),
        "border": any(style.borders),
        "fill": bool(style.background.alpha) or style.has_backdrop_image,
        "shadow": style["box-shadow"] != "none",
    }
    return [name for name, holds in signs.items() if holds]


def _defaults(node: Node) -> set[str]:
    style = node.style
    signs = {
        "look": node.tag in ("button", "input") and style["border-style"] in ("outset", "inset") and any(style.borders),
        "link style": node.tag == "a" and style["color"] == _DEFAULT_LINK_COLOUR and bool(node.content),
        "font": bool(node.text) and style["font-family"] in _DEFAULT_FAMILIES,
    }
    return {name for name, holds in signs.items() if holds}
