"""The token-like values that each element of a render wears."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pytest_taste.brand.values import PILL, first_family, length_in, shadow_in, written_shadow
from pytest_taste.capture.scene import MEDIA, Node, Scene
from pytest_taste.capture.style import Colour, pixels
from pytest_taste.compare.surfaces import is_surface
from pytest_taste.compare.view import View
from pytest_taste.judge.craft.palette import colours_of

_PARTS = {"fill": "fill", "ink": "text colour", "border": "border colour", "gradient": "gradient colour"}
_CODE = frozenset({"code", "kbd", "pre", "samp"})
_SCALED_BY_THE_BROWSER = _CODE | {"sub", "sup", "small"}
_INDENTED_BY_THE_BROWSER = frozenset({"ul", "ol", "dd", "menu", "blockquote", "figure"})
_BROWSER_INDENT = 40
_SPACING = (3, 128)  # less is a nudge, and more is layout
_DARK = 0.4
_BROWSER_MARGINS = (0.67, 0.83, 1, 1.33, 1.67, 2.33)  # of headings, in ems
_BROWSER_HIGHLIGHT = Colour(1, 1, 0)


class Paint(NamedTuple):
    node: Node
    part: str
    colour: Colour


def branded(view: View) -> list[Node]:
    """What the cell answers for, less masked content and all that is inside a drawing, a chart or a frame."""
    return [node for node in view.subjects if not node.masked and not any(up.tag in MEDIA for up in node.ancestors)]


def paints(node: Node) -> list[Paint]:
    if node.tag == "mark" and node.style.background == _BROWSER_HIGHLIGHT:
        return []
    parts = ((_PARTS[part.split()[0]], colour) for part, colour in colours_of(node).items())
    return [Paint(node, part, colour) for part, colour in dict.fromkeys(parts)]


def has_words(node: Node) -> bool:
    return bool(node.lines) and any(map(str.isalnum, node.text))


def is_in_a_heading(node: Node) -> bool:
    return any(each.role == "heading" for each in (node, *node.ancestors[:2]))


def font_of(node: Node) -> str | None:
    family = first_family(node.style["font-family"])
    return family if has_words(node) and not (family == "monospace" and _is_within(node, _CODE)) else None


def shadow_of(node: Node) -> str | None:
    layers = shadow_in(node.style["box-shadow"])
    return written_shadow(layers) if layers else None


def radius_of(node: Node) -> float:
    """Of the roundest corner."""
    half = min(node.box.width, node.box.height) / 2

    def in_pixels(corner: str) -> float:
        return pixels(corner.replace("%", "px")) * half / 50 if "%" in corner else pixels(corner)

    radius = max(map(in_pixels, node.style.sides("border-radius")))
    return PILL if radius and radius >= half - 0.5 else round(radius, 1)


def _ground_of(scene: Scene) -> Colour:
    """The colour of the page itself."""
    most = scene.width * scene.height * 0.9
    sheets = [node for node in scene.nodes if node.tag == "body" or (node.box.area >= most and _is_a_sheet(node))]
    return scene.fill(sheets[-1]) if sheets else scene.canvas


def _is_a_sheet(node: Node) -> bool:
    return node.shown and not node.pinned and not node.style.is_out_of_flow


def is_dark(view: View) -> bool:
    return _ground_of(view.scene).lightness < _DARK


def is_in_dark_scheme(view: View) -> bool:
    """Dark because the system asked for that, or a control switched it. A page that loads dark by day is not."""
    return (view.visit.scheme == "dark" or not view.visit.is_as_loaded) and is_dark(view)


def written_length(length: float) -> str:
    return "pill" if length == PILL else f"{length:g}px"


def _type_sizes(scene: Scene, node: Node) -> Iterator[float]:
    if has_words(node) and not _is_within(node, _SCALED_BY_THE_BROWSER):
        yield round(node.style.font_size, 1)


def _spaces(scene: Scene, node: Node) -> Iterator[float]:
    if node.role in ("checkbox", "radio", "slider"):
        return
    style = node.style
    margins = [length_in(side) for side in style.sides("margin")] if style["margin"] else []
    usual = _BROWSER_MARGINS if node.role == "heading" else (1,)
    authored = (margin for margin in margins if margin and round(margin / style.font_size, 2) not in usual)
    spaces = {*style.padding, *map(length_in, style["gap"].split()), *authored}
    if node.tag in _INDENTED_BY_THE_BROWSER:
        spaces.discard(_BROWSER_INDENT)
    yield from sorted(round(space, 1) for space in spaces if space and _SPACING[0] <= space <= _SPACING[1])


def _radii(scene: Scene, node: Node) -> Iterator[float]:
    if node.style["border-radius"] == "0px" or not is_surface(scene, node):
        return
    # A circle is an avatar or a dot, and a thin bar is round at any radius. Neither says how corners are cut.
    is_round = (radius := radius_of(node)) == PILL
    if not is_round or (node.is_control and node.box.width > node.box.height * 1.2):
        yield radius


def _is_within(node: Node, tags: frozenset[str]) -> bool:
    return any(each.tag in tags for each in (node, *node.ancestors[:3]))


class Scale(NamedTuple):
    """A kind of token that is a list of lengths."""

    key: str  # in the lock
    noun: str
    properties: frozenset[str]
    read: Callable[[Scene, Node], Iterator[float]]
    least_slack: float  # in pixels


SCALES = (
    Scale("type_scale", "type size", frozenset({"font-size"}), _type_sizes, 0.5),
    Scale("spacing", "spacing", frozenset({"padding", "margin", "gap"}), _spaces, 1),
    Scale("radii", "corner radius", frozenset({"border-radius"}), _radii, 1),
)
