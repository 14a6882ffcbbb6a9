"""The text of one failed test, and the recap at the end of a run."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pytest_taste.report import wording
from pytest_taste.report.causes import Group, ShortIds, breakdowns, by_cause, group, sightings
from pytest_taste.report.figures import figures
from pytest_taste.report.panel import panel_lines
from pytest_taste.results import CellResult, CheckName, Results
from pytest_taste.text import counted, inert, note_lines, plain

REPORT = ".taste/report.html"
MAX_CAUSES = 8
MAX_FINDINGS = 4
MAX_WARNINGS = 10
MAX_FIGURES = 6
_Rerun = Callable[[CellResult, CheckName], str]


def failure_text(
    results: Results, cell: CellResult, check: CheckName, *, config_file: str, options: Sequence[str] = ()
) -> str:
    return "\n".join(map(inert, _failure(results, cell, check, partial(_rerun, config_file, options))))


def summary_lines(results: Results, *, config_file: str, options: Sequence[str] = ()) -> Iterator[str]:
    return map(inert, _summary(results, partial(_rerun, config_file, options)))


def _failure(results: Results, cell: CellResult, name: CheckName, rerun: _Rerun) -> Iterator[str]:
    check = cell.checks[name]
    groups = group(sighting for sighting in sightings([cell], "worse") if sighting.check == name)
    short = ShortIds(results)
    yield _heading([cell])
    yield from _note(check.note)
    for each in groups[:MAX_CAUSES]:
        yield from _findings(each)
    yield from _more(groups, MAX_CAUSES, "cause", indent="  ")
    for verdict in check.verdicts:
        yield f"  judge    {wording.verdict_line(verdict)}"
    ids = short.of(sighting for each in groups[:MAX_CAUSES] for sighting in each.distinct[:MAX_FINDINGS])
    yield from _next_steps(rerun(cell, name), ids)


def _summary(results: Results, rerun: _Rerun) -> Iterator[str]:
    broken, groups, short = breakdowns(results.cells), by_cause(results), ShortIds(results)
    for breakdown in broken[:MAX_CAUSES]:
        yield _heading(breakdown.cells)
        yield from _note(breakdown.note)
        yield from _next_steps(rerun(breakdown.cells[0], breakdown.check), [])
        yield ""
    for each in groups[:MAX_CAUSES]:
        ids = short.of(each.distinct[:MAX_FINDINGS])
        yield _heading(each.cells)
        yield from _findings(each)
        yield from _next_steps(rerun(each.lead.cell, each.lead.check), ids)
        yield ""
    yield from _more([*broken[MAX_CAUSES:], *groups[MAX_CAUSES:]], 0, "cause")
    yield f"{wording.headline(results)}."
    yield wording.counts(results)
    yield from (f"warning  {plain(warning)}" for warning in results.warnings[:MAX_WARNINGS])
    yield from _more(results.warnings, MAX_WARNINGS, "warning")
    yield from (f"brand    changed: {plain(change)}" for change in results.brand_changes[:MAX_FIGURES])
    yield from _more(results.brand_changes, MAX_FIGURES, "brand change")
    measured = figures(results)
    yield from (f"measured {figure}" for figure in measured[:MAX_FIGURES])
    yield from _more(measured, MAX_FIGURES, "figure")
    yield from (f"panel    {line}" for line in (panel_lines(results.panel) if results.panel else ()))
    yield f"champion {plain(results.champion)}"
    yield f"report   {REPORT}"


def _heading(cells: Sequence[CellResult]) -> str:
    others = f" (and {counted(len(cells) - 1, 'more cell')}, same cause)" if len(cells) > 1 else ""
    return f"{wording.place(cells[0])} got worse{others}"


def _note(note: str) -> Iterator[str]:
    for number, line in enumerate(note_lines(note)):
        yield f"    {line}" if number else f"  {line}"


def _findings(each: Group) -> Iterator[str]:
    distinct = each.distinct
    yield from (f"  {plain(sighting.finding.sentence)}" for sighting in distinct[:MAX_FINDINGS])
    yield from _more(distinct, MAX_FINDINGS, "finding", indent="  ")
    if cause := each.cause:
        yield from (f"    {line}" for line in wording.cause_lines(cause))


def _rerun(config_file: str, options: Sequence[str], cell: CellResult, check: CheckName) -> str:
    picks = [cell.test, f"--deselect={config_file}"] if cell.test else [f"{config_file}::{check}[{cell.id}]"]
    return shlex.join(["pytest", "--taste", *options, *picks])


def _next_steps(rerun: str, ids: Sequence[str]) -> Iterator[str]:
    yield f"  see      {REPORT}#{ids[0]}" if ids else f"  see      {REPORT}"
    yield f"  rerun    {rerun}"
    if ids:
        yield f"  intended? {wording.accept_command(ids)}"


def _more(items: Sequence[object], shown: int, noun: str, *, indent: str = "") -> Iterator[str]:
    if len(items) > shown:
        yield f"{indent}… and {counted(len(items) - shown, f'more {noun}')} in the report"
