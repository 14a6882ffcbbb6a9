"""The respects in which two instances of a component can differ, and how much of a difference shows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import MEDIA, Node, Scene
from pytest_taste.capture.style import Colour, parse_colour, pixels
from pytest_taste.compare.properties import SIZE
from pytest_taste.compare.surfaces import is_surface


@dataclass(frozen=True)
class Facet:
    name: str
    properties: frozenset[str]
    read: Callable[[Scene, Node], Any]  # None where it does not show
    differs: Callable[[Any, Any], bool]
    is_colour: bool = False
    marks_the_ends: bool = False  # the first and last of a list often differ in it by design
    spans_variants: bool = False  # a component keeps it in all of its sizes and states


def _of_text(read: Callable[[Node], Any]) -> Callable[[Scene, Node], Any]:
    return lambda _, node: read(node) if node.lines or node.glyph else None


def _by_ratio(ratio: float) -> Callable[[float, float], bool]:
    return lambda a, b: max(a, b) > min(a, b) * ratio


def _by_any_side(amount: float) -> Callable[[tuple[float, ...], tuple[float, ...]], bool]:
    return lambda a, b: any(abs(x - y) > amount for x, y in zip(a, b, strict=True))


def _unequal(a: object, b: object) -> bool:
    return a != b


def _other_colour(a: Colour, b: Colour) -> bool:
    return a.distance(b) > limit.OTHER_COLOUR


def _radii(scene: Scene, node: Node) -> tuple[float, ...] | None:
    if node.tag not in MEDIA and not is_surface(scene, node):
        return None
    roundest = min(node.box.width, node.box.height) / 2
    radii = (roundest if "%" in radius else pixels(radius) for radius in node.style.sides("border-radius"))
    # However large a pill is, it has the same shape.
    return tuple(1000 if radius >= roundest - 0.5 else radius for radius in radii)


def _border_colour(scene: Scene, node: Node) -> Colour | None:
    width, colour = max(zip(node.style.borders, node.style.sides("border-color"), strict=True))
    return parse_colour(colour).over(scene.backdrop(node)) if width else None


def _extent(scene: Scene, node: Node) -> tuple[int, int] | None:
    is_shape = node.tag in MEDIA or is_surface(scene, node)
    return (round(node.box.width), round(node.box.height)) if is_shape else None


def _other_extent(a: tuple[int, int], b: tuple[int, int]) -> bool:
    return any(
        _by_ratio(limit.OTHER_EXTENT_RATIO)(x, y) and abs(x - y) > limit.OTHER_SPACE for x, y in zip(a, b, strict=True)
    )


def _facet(name: str, properties: str, read: Callable[[Scene, Node], Any], differs: Any, **flags: bool) -> Facet:
    return Facet(name, frozenset(properties.split()), read, differs, **flags)


FACETS: tuple[Facet, ...] = (
    _facet("typeface", "font-family", _of_text(lambda n: n.style["face"]), _unequal, spans_variants=True),
    _facet("type size", "font-size", _of_text(lambda n: n.style.font_size), _by_ratio(limit.OTHER_SIZE_RATIO)),
    _facet(
        "weight", "font-weight", _of_text(lambda n: n.style.font_weight), lambda a, b: abs(a - b) >= limit.OTHER_WEIGHT
    ),
    _facet("slant", "font-style", _of_text(lambda n: n.style["font-style"]), _unequal),
    _facet("letter case", "text-transform", _of_text(lambda n: n.style["text-transform"]), _unequal),
    _facet(
        "text alignment", "text-align", _of_text(lambda n: n.style["text-align"].replace("start", "left")), _unequal
    ),
    _facet(
        "leading", "line-height", _of_text(lambda n: n.style.leading), lambda a, b: abs(a - b) > limit.OTHER_LEADING
    ),
    _facet("text colour", "color", _of_text(lambda n: n.style.colour), _other_colour, is_colour=True),
    _facet("fill", "background-color", Scene.fill, _other_colour, is_colour=True),
    _facet("border colour", "border-color", _border_colour, _other_colour, is_colour=True),
    _facet(
        "border", "border-width", lambda _, n: n.style.borders, _by_any_side(limit.OTHER_BORDER), marks_the_ends=True
    ),
    _facet(
        "border style",
        "border-style",
        lambda _, n: n.style["border-style"] if all(n.style.borders) else None,
        _unequal,
        spans_variants=True,
    ),
    _facet("corner radius", "border-radius", _radii, _by_any_side(limit.OTHER_RADIUS), marks_the_ends=True),
    _facet("shadow", "box-shadow", lambda _, n: n.style["box-shadow"], _unequal),
    _facet("padding", "padding", lambda _, n: n.style.padding, _by_any_side(limit.OTHER_SPACE), marks_the_ends=True),
    _facet(
        "tilt",
        "transform rotate",
        lambda _, n: "rotate" in n.style["transform"] or n.style["rotate"] != "none",
        _unequal,
        spans_variants=True,
    ),
    _facet("filter", "filter", lambda _, n: n.style["filter"], _unequal),
    _facet("underline", "text-decoration-line", _of_text(lambda n: n.style["text-decoration-line"]), _unequal),
    _facet("opacity", "opacity", lambda _, n: float(n.style["opacity"]), lambda a, b: abs(a - b) > limit.OTHER_OPACITY),
    Facet("size", SIZE | {"transform"}, _extent, _other_extent),
)
