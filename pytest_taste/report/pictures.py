"""Which part of which screenshots shows a finding."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pytest_taste.records import Box
from pytest_taste.report.causes import Group
from pytest_taste.results import CellResult, Tile

MARGIN = 80
MIN_WIDTH, MAX_WIDTH, MIN_HEIGHT, MAX_HEIGHT = 520, 2560, 220, 560


@dataclass(frozen=True)
class Picture:
    """A window onto some tiles, and the boxes to outline in it by finding id. All in page coordinates."""

    window: Box
    tiles: tuple[Tile, ...]
    outlines: dict[str, Box]

    @property
    def scrolled(self) -> bool:
        return any(tile.scroller is not None for tile in self.tiles)


def whole(tiles: Sequence[Tile], outlines: dict[str, Box]) -> list[Picture]:
    """The page, then what each inner scroller hides."""
    layers = _layers(tiles)
    return [
        _picture(_extent(layer), layer, {key: box for key, box in outlines.items() if _holder(layers, box) is layer})
        for layer in layers
    ]


def close_ups(group: Group) -> tuple[Picture | None, Picture | None]:
    """The champion and the challenger around a group's worst finding. None for a side with no render."""
    finding, cell, _ = group.lead
    here = [sighting.finding for sighting in group.sightings if sighting.cell is cell]
    before = finding.champion_box or finding.box or _whereabouts(cell)
    after = finding.box or before
    both = Box.around([before, after])
    if both.height <= max(before.height, after.height) + MIN_HEIGHT:
        before = after = both  # The same window on both sides, so that a shift shows as one.
    return (
        _close_up(cell.champion, before, {each.id: each.champion_box for each in here if each.champion_box}),
        _close_up(cell.challenger, after, {each.id: each.box for each in here if each.box}),
    )


def _whereabouts(cell: CellResult) -> Box:
    """For a finding with no box: what changed, or else the top of the picture."""
    first_tile = [tile.box for tile in (cell.challenger or cell.champion)[:1]]
    return Box.around(cell.regions or first_tile or [Box(0, 0, 0, 0)])


def _close_up(tiles: Sequence[Tile], subject: Box, outlines: dict[str, Box]) -> Picture | None:
    if not tiles:
        return None
    layer = _holder(_layers(tiles), subject)
    extent = _extent(layer)
    wanted = subject.grown(MARGIN)
    width = min(max(wanted.width, MIN_WIDTH), MAX_WIDTH, extent.width)
    height = min(max(wanted.height, MIN_HEIGHT), MAX_HEIGHT, extent.height)
    # A subject too big for the window is shown from its start.
    x = min(wanted.x, wanted.centre_x - width / 2)
    y = min(wanted.y, wanted.centre_y - height / 2)
    x = max(extent.x, min(x, extent.right - width))
    y = max(extent.y, min(y, extent.bottom - height))
    return _picture(Box(round(x), round(y), round(width), round(height)), layer, outlines)


def _picture(window: Box, tiles: Iterable[Tile], outlines: dict[str, Box]) -> Picture:
    # Outlines stand a little off their element, so that they hide none of it.
    clipped = {key: box.grown(4) & window for key, box in outlines.items()}
    return Picture(
        window,
        tuple(tile for tile in tiles if (tile.box & window).area),
        {key: box for key, box in clipped.items() if box.area},
    )


def _layers(tiles: Iterable[Tile]) -> list[list[Tile]]:
    by_scroller: dict[int | None, list[Tile]] = defaultdict(list)
    for tile in sorted(tiles, key=lambda tile: tile.scroller is not None):
        by_scroller[tile.scroller].append(tile)
    return list(by_scroller.values())


def _holder(layers: Sequence[list[Tile]], box: Box) -> list[Tile]:
    """The layer that shows the most of a box. The page comes first, so it wins a tie."""
    solid = box if box.area else box.grown(1)
    return max(layers, key=lambda layer: round((_extent(layer) & solid).area))


def _extent(tiles: Iterable[Tile]) -> Box:
    return Box.around(tile.box for tile in tiles)
