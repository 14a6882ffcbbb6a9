"""What a run must say beside its verdicts."""

from collections.abc import Iterable, Iterator

from pytest_taste.capture.page_script import HEIGHT_LIMIT
from pytest_taste.census.cell import Cell
from pytest_taste.census.sides import Sides
from pytest_taste.engine.assessment import skipped
from pytest_taste.errors import SiteError
from pytest_taste.results import CHECKS, CellResult, Check

_MOST_NAMED = 5


def notices(sides: Sides, cells: list[Cell]) -> Iterator[str]:
    other_data: set[str] = set()
    unfinished: set[str] = set()
    too_tall: set[str] = set()
    for cell in cells:
        champion, challenger = sides.renders(cell)
        if champion and challenger:
            other_data.update(path for path, data in challenger.data.items() if champion.data.get(path, data) != data)
        for render in filter(None, (champion, challenger)):
            unfinished.update(render.gave_up_on)
            too_tall.update(cell.page for tile in render.tiles if tile.box.bottom >= HEIGHT_LIMIT)
    if alone := {cell.state for cell in cells if sides.lost_its_champion(cell)}:
        yield f"The champion did not load these in two tries, so they were held to the gates alone: {_some(alone)}"
    if other_data:
        yield f"The two sides were served different data, so the comparison means less: {_some(other_data)}"
    if unfinished:
        yield f"Some pages were captured without waiting any longer for: {_some(unfinished)}"
    if too_tall:
        yield f"Only the first {HEIGHT_LIMIT:,} px were photographed of: {_some(too_tall)}"


def broken_cell(cell: Cell, error: SiteError) -> CellResult:
    """The result of each starting page, when the challenger did not build or start."""
    checks = dict.fromkeys(CHECKS, skipped("The site did not start."))
    checks["gates"] = Check(outcome="failed", note=str(error))
    viewport, _, browser = cell.setting
    return CellResult(
        id=cell.id,
        state=cell.state,
        page=cell.page,
        viewport=viewport,
        browser=browser,
        change="unreachable",
        checks=checks,
    )


def _some(names: Iterable[str]) -> str:
    listed = sorted(names)
    more = len(listed) - _MOST_NAMED
    return ", ".join(listed[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
