"""Text as painted. Its colour comes from the scene and its backdrop from the screenshot."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pytest_taste.capture.scene import Node
from pytest_taste.capture.style import Colour, parse_colour
from pytest_taste.compare.view import Pixels, View
from pytest_taste.records import Box

_MOST_LINES = 3
_MOST_STRETCHES = 4
_STRETCH_EMS = 5
_INK_LEVELS = 20  # a pixel this near the text's colour is taken for text
_FLAT_SHARE = 0.25
_BLANK_LEVELS = 4
_LEAST_BACKDROP_SHARE = 0.3


class Reading(NamedTuple):
    ratio: float
    ink: Colour
    backdrop: Colour
    is_flat: bool
    is_missing: bool = False  # the screenshot shows nothing where the letters should be


@lru_cache(maxsize=4)
def readings_of(view: View) -> dict[Node, Reading]:
    """For each piece of text in scope that has letters or digits, and can be read."""
    texts = (node for node in view.subjects if node.lines and any(map(str.isalnum, node.text)))
    return {node: reading for node in texts if not _is_unpainted(node) and (reading := _read_text(view, node))}


def _is_unpainted(node: Node) -> bool:
    """A floating label needs its field to have a placeholder, and makes that transparent."""
    return node.ink is not None and not parse_colour(node.ink).alpha


def _read_text(view: View, node: Node) -> Reading | None:
    colour = parse_colour(node.ink) if node.ink else node.style.colour
    samples = (view.pixels(node, stretch) for stretch in _stretches(node))
    readings = sorted(_read(node, colour, pixels) for pixels in samples if pixels is not None and pixels.size)
    if readings:
        # A poor stretch counts, and one stray highlight does not.
        return readings[len(readings) // 4]._replace(is_missing=all(each.is_missing for each in readings))
    if node.pinned or not colour.alpha or node.is_on_image:
        return None
    backdrop = view.scene.fill(node)
    ink = colour.over(backdrop, node.opacity)
    return Reading(ink.contrast(backdrop), ink, backdrop, is_flat=False)


def _stretches(node: Node) -> Iterator[Box]:
    letters = node.letters
    for line in letters[:: math.ceil(len(letters) / _MOST_LINES)]:
        box = line.grown(1) & node.clip if node.clip else line.grown(1)
        count = min(_MOST_STRETCHES, max(1, int(box.width / node.style.font_size / _STRETCH_EMS)))
        for index in range(count):
            yield Box(box.x + box.width * index / count, box.y, box.width / count, box.height)


def _read(node: Node, colour: Colour, pixels: Pixels) -> Reading:
    points, counts = _tally(pixels)
    apart = counts * (np.abs(points - np.array(colour[:3]) * 255).max(axis=1) > _INK_LEVELS)
    behind = apart if apart.sum() >= counts.sum() * _LEAST_BACKDROP_SHARE else counts
    is_flat = bool(behind.max() >= behind.sum() * _FLAT_SHARE)
    level = points[behind.argmax()] if is_flat else np.median(points.repeat(behind, axis=0), axis=0)
    backdrop = _colour(level)
    ink = colour.over(backdrop, node.opacity)

    # Where styles do not tell the whole story, the pixel that stands out most does.
    painted = _colour(points[np.abs(points - level).sum(axis=1).argmax()])
    if node.style["text-shadow"] != "none":
        halo = _colour(points[np.abs(points - np.array(ink[:3]) * 255).sum(axis=1).argmax()])
        backdrop = max(backdrop, halo, key=ink.contrast)
    elif (
        not colour.alpha or node.cover or _is_recoloured(node) or (node.opacity < 1 and is_flat and _fades_whole(node))
    ):
        ink = painted
    return Reading(ink.contrast(backdrop), ink, backdrop, is_flat, int(np.abs(points - level).max()) <= _BLANK_LEVELS)


def _tally(pixels: Pixels) -> tuple[np.ndarray, np.ndarray]:
    """Each colour once, and how many pixels have it."""
    wide = pixels.astype(np.int32)
    packed, counts = np.unique(wide[..., 0] << 16 | wide[..., 1] << 8 | wide[..., 2], return_counts=True)
    return packed[:, None] >> np.array([16, 8, 0]) & 255, counts


def _is_recoloured(node: Node) -> bool:
    return any(
        each.style["filter"] != "none" or "text" in each.style["background-clip"] for each in (node, *node.ancestors)
    )


def _fades_whole(node: Node) -> bool:
    """Whether the text fades together with a background of its own."""
    return any(each.opacity < 1 and each.style.background.alpha for each in (node, *node.ancestors))


def _colour(levels: np.ndarray) -> Colour:
    return Colour(*(round(float(level)) / 255 for level in levels))
