"""report.html: one page that opens from disk."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple, get_args

from jinja2 import Environment, PackageLoader, StrictUndefined

from pytest_taste.records import Box
from pytest_taste.report import wording
from pytest_taste.report.causes import ShortIds, Sighting, breakdowns, by_cause, distinct_findings, verdicts
from pytest_taste.report.figures import figures
from pytest_taste.report.panel import warnings_of
from pytest_taste.report.pictures import Picture, close_ups, whole
from pytest_taste.report.tally import judge_rows
from pytest_taste.results import SEVERITIES, CellResult, CheckName, Finding, Results
from pytest_taste.text import counted, note_lines, plain

STATUSES = ("worse", "unreachable", "removed", "changed", "new", "same")


class View(NamedTuple):
    """A cell as the viewer shows it."""

    cell: CellResult
    findings: list[Finding]
    worse: set[str]
    champion: list[Picture]
    challenger: list[Picture]


def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(plain=plain, placed=_placed)
    environment.globals.update(wording=wording, close_ups=close_ups, verdicts=verdicts, status=_status)
    environment.globals.update(counted=counted, note_lines=note_lines)
    return environment


def render_page(results: Results) -> str:
    groups, broken = by_cause(results), breakdowns(results.cells)
    folds = {title: distinct_findings(results, standing) for standing, title in wording.FOLDS.items()}
    severities = dict.fromkeys(["critical"] * len(broken) + [group.lead.finding.severity for group in groups])
    statuses = Counter(map(_status, results.cells))
    page = templates().get_template("report.html")
    return page.render(
        results=results,
        check_names=get_args(CheckName),
        short=ShortIds(results),
        warnings=[*wording.caveats(results), *warnings_of(results)],
        groups=groups,
        breakdowns=broken,
        severities=[("", "All"), *((severity, severity.capitalize()) for severity in severities)],
        judge_rows=judge_rows(results),
        figures=figures(results),
        folds={title: rows for title, rows in folds.items() if rows},
        tally={status: statuses[status] for status in STATUSES if statuses[status]},
        settings=list(dict.fromkeys(map(wording.setting, results.cells))),
        grid=_grid(results.cells),
        views=_views(results.cells, [*rows for rows in folds.values()]),
    )


def _grid(cells: Iterable[CellResult]) -> dict[str, dict[str, CellResult]]:
    rows: dict[str, dict[str, CellResult]] = defaultdict(dict)
    for cell in cells:
        state, twin = cell.state, 1
        while wording.setting(cell) in rows[state]:  # Two controls can have one name.
            twin += 1
            state = f"{cell.state} ({twin})"
        rows[state][wording.setting(cell)] = cell
    return rows


def _views(cells: Iterable[CellResult], folded: Iterable[Sighting]) -> list[View]:
    # Old debt repeats in every cell. Outlining it only in the cell that its row opens keeps the page small.
    listed: dict[str, list[Finding]] = defaultdict(list)
    for finding, cell, _ in folded:
        listed[cell.id].append(finding)
    return [_view(cell, listed[cell.id]) for cell in cells]


def _view(cell: CellResult, listed: Iterable[Finding]) -> View:
    worse = {each.id: each for each in cell.findings if each.standing == "worse"}
    outlined = [*sorted(worse.values(), key=lambda each: SEVERITIES.index(each.severity)), *listed]
    regions = {f"region-{number}": box for number, box in enumerate(cell.regions)}
    return View(
        cell,
        outlined,
        set(worse),
        whole(cell.champion, {each.id: each.champion_box for each in outlined if each.champion_box}),
        whole(cell.challenger, regions | {each.id: each.box for each in outlined if each.box}),
    )


def _status(cell: CellResult) -> str:
    return "worse" if cell.failed else cell.change


def _placed(box: Box, window: Box) -> str:
    """CSS that puts a box in its window, in percent so that the picture can shrink."""
    left, top = (box.x - window.x) / window.width, (box.y - window.y) / window.height
    return f"left:{left:.3%};top:{top:.3%};width:{box.width / window.width:.3%};height:{box.height / window.height:.3%}"
