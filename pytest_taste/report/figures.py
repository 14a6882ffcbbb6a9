"""The figures of each page: its fidelity to the brand, its slop signal and its Lighthouse scores."""

from collections.abc import Iterator
from typing import NamedTuple

from pytest_taste.results import CellResult, Results
from pytest_taste.text import plain


class Figure(NamedTuple):
    page: str
    text: str
    has_moved: bool

    def __str__(self) -> str:
        return plain(f"{self.page}: {self.text}")


def figures(results: Results) -> list[Figure]:
    """Those that moved come first. A page with no slop on either side has no line for it."""
    found = (figure for cell in results.cells for figure in _figures(cell))
    return sorted(dict.fromkeys(found), key=lambda figure: not figure.has_moved)


def _figures(cell: CellResult) -> Iterator[Figure]:
    now, was = cell.brand, cell.champion_brand
    if now and now.fidelity is not None:
        old = was.fidelity if was else None
        text = f"fidelity {_moved(old, now.fidelity, '.2f')}, {now.band}"
        yield Figure(cell.page, text, "→" in text)
    old_slop = was.slop.score if was and was.slop else None
    if now and now.slop and (now.slop.score or old_slop):
        marks = f" ({'; '.join(now.slop.marks)})" if now.slop.marks else ""
        text = f"slop signal {_moved(old_slop, now.slop.score, 'g')} of 100{marks}"
        yield Figure(cell.page, text, "→" in text)
    if (check := cell.checks.get("lighthouse")) and check.metrics:
        scores = ", ".join(f"{each.name} {_moved(each.champion, each.score, 'g')}" for each in check.metrics)
        yield Figure(cell.page, f"Lighthouse {scores}", "→" in scores)


def _moved(before: float | None, after: float, form: str) -> str:
    return " → ".join(dict.fromkeys(format(value, form) for value in (before, after) if value is not None))
