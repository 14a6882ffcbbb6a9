"""Borders and shadows are there to set content off. Once they are heavier than the content, they are all one sees."""

import re
from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import MEDIA, Node, Scene
from pytest_taste.capture.style import parse_colour, pixels
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import COLOUR, SURFACE
from pytest_taste.judge.craft.palette import accents, is_in_palette
from pytest_taste.rules import Fault, measure

_SHADOW = re.compile(r"(\w+\([^)]*\)) (-?[\d.]+)px (-?[\d.]+)px ([\d.]+)px")
_BLUR = re.compile(r"blur\(([^)]*)\)")
_ORNATE = frozenset({"dashed", "dotted", "double", "groove", "ridge"})
_BEVELLED = frozenset({"groove", "ridge", "inset", "outset"})


@measure("decoration", causes=SURFACE | COLOUR)
def decoration(pair: Pair) -> Iterator[Fault]:
    """A heavy frame, a harsh shadow, shadowed letters on a plain ground, or a blur, where there was none."""
    before, after = pair.before.scene, pair.after.scene
    for old, node in pair.restyled:
        gained = _ornaments(after, node) - _ornaments(before, old)
        # A solid frame in the page's accent is how one item is singled out.
        frame = parse_colour(node.style.sides("border-color")[0])
        if frame.chroma >= limit.ACCENT_CHROMA and is_in_palette(frame, accents(pair.before)):
            gained -= {"a heavy frame"}
        if gained:
            yield Fault(node, f"{node.title} has gained {' and '.join(sorted(gained))}, which draws the eye from it")


def _ornaments(scene: Scene, node: Node) -> set[str]:
    style, frame = node.style, min(node.style.borders)
    backdrop = scene.backdrop(node)
    is_on_image = node.is_on_image
    frame_contrast = parse_colour(style.sides("border-color")[0]).over(backdrop).contrast(backdrop) if frame else 1
    is_ornate = style["border-style"] in _ORNATE and frame >= limit.ORNATE_FRAME
    blur = _BLUR.search(style["filter"])
    signs = {
        "a heavy frame": frame >= limit.HEAVY_FRAME and frame_contrast >= limit.HARSH_CONTRAST and not is_on_image,
        "an ornate frame": is_ornate and frame_contrast >= limit.HARSH_CONTRAST,
        "a bevelled frame": style["border-style"] in _BEVELLED and frame >= limit.BEVEL,
        "a harsh shadow": not is_on_image and _is_harsh(scene, node, "box-shadow"),
        "shadowed letters": bool(node.lines) and not is_on_image and _is_harsh(scene, node, "text-shadow"),
        "a blur": bool(blur and pixels(blur[1]) >= 1) and (node.tag in MEDIA or bool(node.content)),
    }
    return {name for name, holds in signs.items() if holds}


def _is_harsh(scene: Scene, node: Node, name: str) -> bool:
    is_of_letters = name == "text-shadow"
    ground = scene.fill(node) if is_of_letters else scene.backdrop(node)
    least_reach = limit.SMEAR if is_of_letters else limit.HARSH_SHADOW
    least_contrast = limit.SMEAR_CONTRAST if is_of_letters else limit.HARSH_CONTRAST
    return any(
        max(abs(float(x)), abs(float(y)), float(blur) / 3) >= least_reach
        and parse_colour(colour).over(ground).contrast(ground) >= least_contrast
        for colour, x, y, blur in _SHADOW.findall(node.style[name])
    )
