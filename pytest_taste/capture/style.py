"""Computed styles, read as numbers and colours."""

import math
import re
from functools import cache, cached_property
from typing import NamedTuple

lazy from coloraide import Color

_PIXELS = re.compile(r"(-?[\d.]+)px")
_TOP_LEVEL_SPACE = re.compile(r" (?![^(]*\))")


class Colour(NamedTuple):
    """sRGB channels and alpha, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1

    def over(self, backdrop: Colour, opacity: float = 1) -> Colour:
        share = self.alpha * opacity
        if share == 1:
            return self
        return Colour(*(top * share + under * (1 - share) for top, under in zip(self[:3], backdrop[:3], strict=True)))

    def contrast(self, other: Colour) -> float:
        darker, lighter = sorted((_luminance(self), _luminance(other)))
        return (lighter + 0.05) / (darker + 0.05)

    def distance(self, other: Colour) -> float:
        """In Oklab, where about 0.02 is just noticeable."""
        return math.dist(_oklab(self), _oklab(other))

    @property
    def lightness(self) -> float:
        return _oklab(self)[0]

    @property
    def chroma(self) -> float:
        return math.hypot(*_oklab(self)[1:])

    @property
    def hue(self) -> float:
        _, a, b = _oklab(self)
        return math.degrees(math.atan2(b, a)) % 360

    def __str__(self) -> str:
        return _color(self).to_string(hex=True)


WHITE = Colour(1, 1, 1)
TRANSPARENT = Colour(0, 0, 0, 0)


def _color(colour: Colour) -> Color:
    return Color("srgb", colour[:3], colour.alpha)


@cache
def _luminance(colour: Colour) -> float:
    return _color(colour).luminance()


@cache
def _oklab(colour: Colour) -> tuple[float, ...]:
    return tuple(_color(colour).convert("oklab").coords())


@cache
def parse_colour(text: str) -> Colour:
    match = Color.match(text)
    if match is None:
        return TRANSPARENT
    colour = match.color.convert("srgb").clip()
    red, green, blue = colour.coords(nans=False)
    return Colour(red, green, blue, colour.alpha())


def hue_gap(a: float, b: float) -> float:
    return abs((a - b + 180) % 360 - 180)


def pixels(text: str) -> float:
    match = _PIXELS.match(text)
    return float(match[1]) if match else 0


class Style(dict[str, str]):
    """CSS property names and their computed values. `face` is the first font family that the page really has."""

    def sides(self, name: str) -> tuple[str, ...]:
        """A shorthand's top, right, bottom and left."""
        values = _TOP_LEVEL_SPACE.split(self[name].split(" / ")[0] if name == "border-radius" else self[name])
        positions = {1: (0, 0, 0, 0), 2: (0, 1, 0, 1), 3: (0, 1, 2, 1)}.get(len(values), (0, 1, 2, 3))
        return tuple(values[position] for position in positions)

    @cached_property
    def font_size(self) -> float:
        return pixels(self["font-size"]) or 1

    @cached_property
    def font_weight(self) -> float:
        return float(self["font-weight"] or 400)

    @cached_property
    def leading(self) -> float:
        """Line height as a multiple of the font size."""
        return 1.17 if self["line-height"] == "normal" else pixels(self["line-height"]) / self.font_size

    @cached_property
    def colour(self) -> Colour:
        return parse_colour(self["color"])

    @cached_property
    def background(self) -> Colour:
        return parse_colour(self["background-color"])

    @cached_property
    def has_backdrop_image(self) -> bool:
        return self["background-image"] != "none"

    @cached_property
    def padding(self) -> tuple[float, ...]:
        return tuple(map(pixels, self.sides("padding")))

    @cached_property
    def borders(self) -> tuple[float, ...]:
        """The widths of the borders that can be seen."""
        sides = zip(self.sides("border-width"), self.sides("border-color"), strict=True)
        return tuple(pixels(width) if parse_colour(colour).alpha > 0.03 else 0 for width, colour in sides)

    @cached_property
    def is_inline(self) -> bool:
        return self["display"] in ("inline", "contents")

    @cached_property
    def is_out_of_flow(self) -> bool:
        return self["position"] in ("absolute", "fixed")
