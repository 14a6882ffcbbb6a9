"""The values that tokens are made of, read from CSS text."""

import re
from functools import cache
from typing import NamedTuple

from coloraide import Color

from pytest_taste.capture.style import WHITE, Colour, parse_colour

PILL = 9999  # the radius of a shape whose ends are fully round, whatever its size
_ROOT_SIZE = 16
_LENGTH = re.compile(r"(-?(?:\d+\.?\d*|\.\d+))\s*(px|r?em)?", re.IGNORECASE)
_TOP_LEVEL_COMMA = re.compile(r",(?![^(]*\))")
_WORD = re.compile(r"[^\s(]+(?:\([^)]*\))?")
_SYSTEM_FONTS = frozenset({"-apple-system", "blinkmacsystemfont", "ui-sans-serif", "system-ui"})


class Layer(NamedTuple):
    """One shadow of a `box-shadow`."""

    lengths: tuple[float, ...]  # x, y, blur and spread
    colour: Colour
    is_inset: bool

    @property
    def is_ring(self) -> bool:
        """A border by other means, as most focus rings are."""
        return not any(self.lengths[:3])

    def __str__(self) -> str:
        lengths = (f"{length:g}px" if length else "0" for length in self.lengths)
        return ("inset " if self.is_inset else "") + " ".join([*lengths, str(self.colour)])


def colour_in(text: str) -> Colour | None:
    """None unless all of the text is one CSS colour."""
    match = Color.match(text.strip(), fullmatch=True)
    return parse_colour(match.color.convert("srgb").to_string()) if match else None


def length_in(text: str) -> float | None:
    """In pixels. None unless all of the text is one length."""
    match = _LENGTH.fullmatch(text.strip())
    return round(float(match[1]) * (_ROOT_SIZE if "em" in (match[2] or "").lower() else 1), 2) if match else None


def comma_parts(text: str) -> list[str]:
    return [part.strip() for part in _TOP_LEVEL_COMMA.split(text)]


@cache
def first_family(stack: str) -> str:
    """The font that the author asked for. Whether this machine has it is beside the point."""
    family = stack.split(",")[0].strip(" \"'")
    return "system-ui" if family.lower() in _SYSTEM_FONTS else family


@cache
def layers_in(text: str) -> tuple[Layer, ...] | None:
    """The layers that can be seen. None unless the text is a `box-shadow`."""
    layers = []
    for part in comma_parts(text) if text.strip() != "none" else ():
        words = [word for word in _WORD.findall(part) if word != "inset"]
        lengths = [length for length in map(length_in, words) if length is not None]
        colours = [colour_in(word) for word in words if length_in(word) is None] or [Colour(0, 0, 0)]
        if not 2 <= len(lengths) <= 4 or len(colours) > 1 or colours[0] is None:
            return None
        layers.append(Layer((*lengths, 0, 0)[:4], colours[0], "inset" in part))
    return tuple(layer for layer in layers if layer.colour.alpha and any(layer.lengths))


def shadow_in(text: str) -> tuple[Layer, ...]:
    return tuple(layer for layer in layers_in(text) or () if not layer.is_ring)


def written_shadow(layers: tuple[Layer, ...]) -> str:
    return ", ".join(map(str, layers)) or "none"


def shadow_gap(a: tuple[Layer, ...], b: tuple[Layer, ...]) -> float:
    """How far apart two shadows are, as a share of the larger, or in Oklab if their colours differ more."""
    if not a or not b:
        return float(bool(a or b))

    def gap(one: Layer, other: Layer) -> float:
        size = max(4, *map(abs, one.lengths + other.lengths))
        shape = max(abs(x - y) for x, y in zip(one.lengths, other.lengths, strict=True)) / size
        return max(shape, one.colour.over(WHITE).distance(other.colour.over(WHITE)), one.is_inset != other.is_inset)

    return max(min(gap(one, other) for other in theirs) for ours, theirs in ((a, b), (b, a)) for one in ours)


def opaque(colour: Colour) -> Colour:
    return colour._replace(alpha=1)
