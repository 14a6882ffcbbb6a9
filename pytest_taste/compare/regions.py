"""Where two renders differ, less what only moved."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from pixelmatch import pixelmatch

from pytest_taste.capture.scene import MEDIA, Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import COLOUR, SURFACE, TYPE
from pytest_taste.compare.view import Pixels, View
from pytest_taste.records import Box

_NOISE = 6  # channel levels that two draws of one picture can differ by
_GAP = 16  # changes nearer than this are one region
_SMALL_CROP = 2500  # pixelmatch is pure Python, and a larger change is never anti-aliasing alone
_MOST_REGIONS = 60
_PAINT = COLOUR | SURFACE | TYPE | {"outline"}


def differing(a: Pixels, b: Pixels) -> Iterator[Box]:
    """The parts in which two pictures of one size differ by more than anti-aliasing."""
    changed = (np.maximum(a, b) - np.minimum(a, b)).max(axis=2) > _NOISE
    for top, bottom in _runs(changed.any(axis=1)):
        for left, right in _runs(changed[top:bottom].any(axis=0)):
            rows, columns = slice(max(0, top - 2), bottom + 2), slice(max(0, left - 2), right + 2)
            if (bottom - top) * (right - left) > _SMALL_CROP or _count_changed(a[rows, columns], b[rows, columns]):
                yield Box(left, top, right - left, bottom - top)


def differing_in_place(one: View, other: View) -> list[Box]:
    """For two renders that should be the same: the parts of the page where their pixels are not."""
    tiles = {(tile.box, tile.scroller): tile for tile in other.render.tiles}
    found = []
    for tile in one.render.tiles:
        twin = tiles.get((tile.box, tile.scroller))
        if twin and twin.image != tile.image:
            parts = differing(one.image(tile), other.image(twin))
            found += [part._replace(x=part.x + tile.box.x, y=part.y + tile.box.y) for part in parts]
    return found


def changed_regions(pair: Pair) -> tuple[Box, ...]:
    """An element is compared with its partner wherever that is, so a row that pushes the page down is one region."""
    boxes = []
    for node in pair.after.subjects:
        old = pair.partners.get(node)
        if old is None or not old.shown:
            boxes.append(node.box)
        elif old.text != node.text or pair.changes_among([node], _PAINT):
            is_resurfaced = pair.changes_among([node], SURFACE)
            if node.lines and not is_resurfaced:
                boxes.append(Box.around(node.lines))
            elif node.glyph or is_resurfaced:
                boxes.append(node.box)
        elif pair.changes(node) or (node.tag in MEDIA and _repainted(pair, old, node)):
            boxes.append(node.box)
    return _merged(boxes)[:_MOST_REGIONS]


def _repainted(pair: Pair, old: Node, node: Node) -> bool:
    a, b = pair.before.pixels(old, old.box), pair.after.pixels(node, node.box)
    if a is None or b is None or a.shape != b.shape:
        return (old.box.width, old.box.height) != (node.box.width, node.box.height)
    return any(differing(a, b))


def _merged(boxes: Iterable[Box]) -> tuple[Box, ...]:
    """Top to bottom, so that a region is done with once the boxes have passed it."""
    done: list[Box] = []
    regions: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.y):
        reach = box.grown(_GAP / 2)
        done += [region for region in regions if region.bottom < reach.y]
        near = [region for region in regions if region.meets(reach)]
        regions = [region for region in regions if region.bottom >= reach.y and region not in near]
        regions.append(Box.around([box, *near]))
    return tuple(sorted(done + regions, key=lambda region: (region.y, region.x)))


def _runs(flags: NDArray[np.bool_] | np.bool_) -> list[tuple[int, int]]:
    positions = np.flatnonzero(flags)
    groups = np.split(positions, np.flatnonzero(np.diff(positions) > _GAP) + 1)
    return [(int(group[0]), int(group[-1]) + 1) for group in groups if group.size]


def _count_changed(a: Pixels, b: Pixels) -> int:
    height, width, _ = a.shape
    opaque = np.full((height, width, 1), 255, np.uint8)
    first, second = (np.concatenate([picture, opaque], axis=2).tobytes() for picture in (a, b))
    return int(pixelmatch(first, second, width, height, threshold=0.03))
