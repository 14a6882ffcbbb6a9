"""The census as text."""

from collections import defaultdict
from collections.abc import Iterator

from pytest_taste.census.cell import Cell
from pytest_taste.census.crawl import Census
from pytest_taste.results import Skip
from pytest_taste.text import counted, plain


def tree_lines(census: Census) -> Iterator[str]:
    states: dict[str, list[Cell]] = defaultdict(list)
    for cell in census.cells:
        states[cell.state].append(cell)
    skips: dict[str, list[Skip]] = defaultdict(list)
    for skip in census.skipped:
        skips[skip.state].append(skip)

    for state, cells in states.items():
        steps = cells[0].steps
        indent = "  " * len(steps)
        settings = ", ".join(dict.fromkeys(map(_setting, cells)))
        news = "  (new)" if all(cell.champion is None for cell in cells) else ""
        yield f"{indent}{plain(steps[-1] if steps else state)}  [{settings}]{news}"
        yield from (f"{indent}  - {plain(skip.what)}: {plain(skip.why)}" for skip in skips.pop(state, ()))
    if skips:
        yield "Also left out:"
    for skip in (*rest for rest in skips.values()):
        where = "" if skip.state == skip.what else f" (at {plain(skip.state)})"
        yield f"  - {plain(skip.what)}{where}: {plain(skip.why)}"
    yield from (f"Warning: {plain(warning)}" for warning in census.warnings)
    yield f"{counted(len(states), 'state')} in {counted(len(census.cells), 'cell')}; {len(census.skipped)} left out"


def _setting(cell: Cell) -> str:
    return cell.setting.viewport + " dark" * (cell.setting.scheme == "dark")
