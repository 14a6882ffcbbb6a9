"""Splits a run by page for a job matrix, and joins the parts again."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.results import CellResult, PanelSummary, Results, Seat, Shard


def parse_shard(text: str) -> Shard:
    match = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ConfigError(f"--taste-shard takes I/N, with I from 1 to N, such as 2/3. It was given {text!r}.")
    return Shard(number=int(match[1]), total=int(match[2]))


def dealt(shard: Shard, pages: Iterable[str]) -> Shard:
    """The shard, knowing every page of the census."""
    return shard.model_copy(update={"pages": tuple(dict.fromkeys(pages))})


def share_of(shard: Shard) -> set[str]:
    # Sorted, so that the order in which a crawl met the pages does not matter.
    return set(sorted(shard.pages)[shard.number - 1 :: shard.total])


def merge_shards(parts: Sequence[Results]) -> Results:
    """The results that one run would have given. A whole run, given alone, is its own merge."""
    shards = [part.shard for part in parts if part.shard]
    if len(parts) == 1 and not shards:
        return parts[0]
    if len(shards) < len(parts):
        raise ConfigError("Some of these results are of a whole run. Only runs made with --taste-shard can be merged.")
    _require_agreement("were split in different ways", {f"{shard.total} shards" for shard in shards})
    _require_each_once(shards)
    _require_agreement("had different champions", {part.champion for part in parts})
    if strays := set.union(*(sets := [set(shard.pages) for shard in shards])) - set.intersection(*sets):
        raise TasteError(
            f"Only some shards found {', '.join(sorted(strays)[:5])}, so pages may have gone unchecked. "
            "Run all the shards again, on one commit."
        )

    parts = sorted(parts, key=lambda part: part.shard.number if part.shard else 0)
    place = {page: position for position, page in enumerate(shards[0].pages)}
    cells: dict[str, CellResult] = {}
    for cell in (cell for part in parts for cell in part.cells):
        # A test that uses the fixture runs in every shard that collects it. A failure in any of them stands.
        if cell.id not in cells or cell.failed:
            cells[cell.id] = cell
    joined = {
        "shard": None,
        "cells": tuple(sorted(cells.values(), key=lambda cell: place.get(cell.page, len(place)))),
        "seconds": max(part.seconds for part in parts),
        "panel": _joined_panel([part.panel for part in parts if part.panel]),
        "signed_in": any(part.signed_in for part in parts),
        "skipped": tuple(dict.fromkeys(skip for part in parts for skip in part.skipped)),
        "warnings": tuple(dict.fromkeys(warning for part in parts for warning in part.warnings)),
    }
    return parts[0].model_copy(update=joined)


def _joined_panel(panels: Sequence[PanelSummary]) -> PanelSummary | None:
    seats: dict[str, Seat] = {}
    for seat in (seat for panel in panels for seat in panel.seats):
        known = seats.get(seat.judge)
        # A judge that lost its vote in any shard is shown so.
        shown = known if known and seat.role == "voting" else seat
        seats[seat.judge] = shown.model_copy(update={"usage": seat.usage + known.usage if known else seat.usage})
    unjudged = tuple(cell for panel in panels for cell in panel.unjudged)
    cap = next((panel.cap for panel in panels if panel.cap), "")
    return PanelSummary(seats=tuple(seats.values()), unjudged=unjudged, cap=cap) if panels else None


def _require_agreement(trouble: str, values: set[str]) -> None:
    if len(values) > 1:
        raise TasteError(f"The shards {trouble}: {' and '.join(sorted(values))}. Merge the shards of one run.")


def _require_each_once(shards: Sequence[Shard]) -> None:
    total, given = shards[0].total, Counter(shard.number for shard in shards)
    if twice := [f"{number}/{total}" for number, count in given.items() if count > 1]:
        raise ConfigError(f"Shard {', '.join(twice)} was given more than once.")
    if missing := [f"{number}/{total}" for number in range(1, total + 1) if number not in given]:
        raise TasteError(f"The results of shard {', '.join(missing)} are missing, so some pages were not checked.")
