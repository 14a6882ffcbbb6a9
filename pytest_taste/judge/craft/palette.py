"""A few hues, used again and again, are what make a page look like one design."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.capture.style import Colour, hue_gap, parse_colour
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import COLOUR, SURFACE
from pytest_taste.compare.view import View
from pytest_taste.rules import Fault, measure

_COLOUR_FUNCTION = re.compile(r"(?:rgba?|oklch|oklab|lab|lch|color)\([^)]*\)")


class _Use(NamedTuple):
    node: Node
    was: Colour | None
    now: Colour


@measure("palette", causes=COLOUR | SURFACE)
def palette(pair: Pair) -> Iterator[Fault]:
    """A strong new hue beside the page's own, or a colour far louder than they are. A new brand colour passes."""
    known = accents(pair.before)
    new_colours = {colour for colour in accents(pair.after) if not is_in_palette(colour, known)}
    if not new_colours:
        return
    uses = [
        _Use(node, colours_of(old).get(part), colour)
        for old, node in pair.kept
        for part, colour in colours_of(node).items()
    ]
    newcomers = (node for node in pair.after.subjects if node not in pair.partners) if known else ()
    uses += [_Use(node, None, colour) for node in newcomers for colour in _bold_colours(node)]
    strangers = [use for use in uses if use.now in new_colours]
    heirs = Counter((use.was, use.now) for use in uses if use.was and _is_accent(use.was))
    added: list[_Use] = []
    for use in sorted(strangers, key=lambda each: -each.now.chroma):
        if not any(_share_hue(use.now, other.now) for other in added) and not _replaces(use.now, heirs):
            added.append(use)
    # A grey page may take its first accent.
    added = added if known else added[1:]
    for use in added:
        if use.now.chroma >= limit.VIVID_CHROMA or (len(added) > 1 and use.now.chroma >= limit.RIVAL_CHROMA):
            sentence = f"{use.node.title} brings in {use.now}, which clashes with the page's colours"
            yield Fault(use.node, sentence, before=str(use.was or "none"), after=str(use.now))
            return
    loudest = max((colour.chroma for colour in known), default=0)
    for use in strangers:
        neon = limit.DEEP_NEON_CHROMA if use.now.lightness < limit.DEEP_LIGHTNESS else limit.NEON_CHROMA
        if use.now.chroma > max(neon, loudest + limit.LOUDER_CHROMA):
            sentence = f"{use.node.title} is in {use.now}, which is far louder than the page's colours"
            yield Fault(use.node, sentence, before=str(use.was or "none"), after=str(use.now))
            return


def colours_of(node: Node) -> dict[str, Colour]:
    """The colours that a node paints, by the part that has them."""
    style = node.style
    is_under_a_picture = any(
        each.natural and each.shown and each.box.grown(1).holds(node.box) for each in node.children
    )
    found = {} if is_under_a_picture else {"fill": style.background}
    if node.lines or node.glyph or node.tag == "svg":
        found["ink"] = parse_colour(node.ink) if node.ink else style.colour
    for side, (width, colour) in enumerate(zip(style.borders, style.sides("border-color"), strict=True)):
        if width:
            found[f"border {side}"] = parse_colour(colour)
    for stop, colour in enumerate(_COLOUR_FUNCTION.findall(style["background-image"])):
        found[f"gradient {stop}"] = parse_colour(colour)
    return {part: colour for part, colour in found.items() if colour.alpha > limit.WASH_ALPHA}


def _bold_colours(node: Node) -> list[Colour]:
    """A new badge, button or pale notice may bring a status colour. A banner or a heavy frame brings a new theme."""
    is_banner, is_framed = node.box.area >= limit.BANNER_AREA, min(node.style.borders) >= limit.HEAVY_FRAME
    return [
        colour
        for part, colour in colours_of(node).items()
        if part != "ink" and (is_framed if part.startswith("border") else is_banner)
    ]


@lru_cache(maxsize=4)
def accents(view: View) -> frozenset[Colour]:
    return frozenset(colour for node in view.scene.shown for colour in colours_of(node).values() if _is_accent(colour))


def is_in_palette(colour: Colour, known: frozenset[Colour]) -> bool:
    """Greys always are, and so are the tints and shades of an accent."""
    return not _is_accent(colour) or any(
        _share_hue(colour, other) and colour.chroma < max(other.chroma + limit.SHADE_CHROMA, limit.BRIGHT_CHROMA)
        for other in known
    )


def _is_accent(colour: Colour) -> bool:
    return colour.chroma >= limit.ACCENT_CHROMA


def _share_hue(a: Colour, b: Colour) -> bool:
    return hue_gap(a.hue, b.hue) < limit.SAME_HUE


def _replaces(new: Colour, heirs: Counter[tuple[Colour, Colour]]) -> bool:
    """Whether a new hue has taken an old one's place nearly everywhere. `heirs` counts what each accent became."""
    for displaced in {was for was, now in heirs if _share_hue(now, new)}:
        fates = [(now, count) for (was, now), count in heirs.items() if _share_hue(was, displaced)]
        replaced = sum(count for now, count in fates if _share_hue(now, new))
        if replaced >= sum(count for _, count in fates) * limit.REPLACED_SHARE:
            return True
    return False
