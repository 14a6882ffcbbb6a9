"""Colour arithmetic for operators that must keep, lose or gain a known contrast."""

from coloraide import Color

from benchmarks.accuracy.survey import Rgb


def colour(rgb: Rgb) -> Color:
    return Color("srgb", [channel / 255 for channel in rgb])


def to_hex(paint: Color) -> str:
    return paint.convert("srgb").to_string(hex=True)


def contrast(one: Rgb, other: Rgb) -> float:
    return colour(one).contrast(colour(other))


def is_vivid(rgb: Rgb | None) -> bool:
    return rgb is not None and max(rgb) - min(rgb) > 70


def is_light(rgb: Rgb | None) -> bool:
    return rgb is not None and min(rgb) > 220


def faded(text: Rgb, backdrop: Rgb, ratio: float) -> str:
    """The text colour, mixed into its backdrop until their contrast is down to `ratio`."""
    mixes = (colour(text).mix(colour(backdrop), step / 50, space="srgb") for step in range(51))
    return to_hex(next(mix for mix in mixes if mix.contrast(colour(backdrop)) <= ratio))


def darkened(text: Rgb, backdrop: Rgb, ratio: float) -> str:
    """The text colour, darkened until its contrast with a light backdrop is up to `ratio`."""
    mixes = (colour(text).mix("black", step / 50, space="srgb") for step in range(51))
    return to_hex(next(mix for mix in mixes if mix.contrast(colour(backdrop)) >= ratio))


def turned(paint: Color, degrees: float) -> Color:
    """Another hue of the same luminance, so that every contrast ratio stays as it was."""
    _, chroma, hue = paint.convert("oklch").coords()
    low, high = 0.0, 1.0
    for _ in range(12):
        middle = (low + high) / 2
        result = Color("oklch", [middle, min(chroma, 0.16), hue + degrees]).convert("srgb").clip()
        low, high = (middle, high) if result.luminance() < paint.luminance() else (low, middle)
    return result
