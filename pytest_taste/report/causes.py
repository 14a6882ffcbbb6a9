"""Findings, gathered across cells and checks so that one mistake is told once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pytest_taste.results import SEVERITIES, Cause, CellResult, Change, CheckName, Finding, Results, Standing, Verdict

SHORTEST_ID = 4


class Sighting(NamedTuple):
    """A finding as one test saw it."""

    finding: Finding
    cell: CellResult
    check: CheckName


@dataclass(frozen=True)
class Group:
    """Every sighting of the findings that share a cause, worst first."""

    sightings: tuple[Sighting, ...]

    @property
    def lead(self) -> Sighting:
        return self.sightings[0]

    @cached_property
    def distinct(self) -> list[Sighting]:
        """The worst sighting of each finding."""
        return _first_of_each_finding(self.sightings)

    @cached_property
    def cells(self) -> list[CellResult]:
        return list({sighting.cell.id: sighting.cell for sighting in self.sightings}.values())

    @property
    def cause(self) -> Cause | None:
        """The lead's cause, with the other properties that the same rule changed."""
        causes = [finding.cause for finding, _, _ in self.distinct if finding.cause]
        changes: dict[str, Change] = {}
        for change in (change for cause in causes for change in cause.changes):
            changes.setdefault(change.property, change)
        return causes[0].model_copy(update={"changes": tuple(changes.values())}) if causes else None

    @property
    def verdicts(self) -> list[Verdict]:
        """What the judges said of the lead cell."""
        return verdicts(self.lead.cell)


@dataclass(frozen=True)
class Breakdown:
    """Tests that failed for one reason with no finding to show, as when the challenger does not build."""

    note: str
    check: CheckName
    cells: tuple[CellResult, ...]


class ShortIds:
    """Maps a finding's id to its shortest prefix that no other finding of the run shares."""

    def __init__(self, results: Results) -> None:
        self._ids = results.finding_ids

    def __getitem__(self, full: str) -> str:
        at = bisect_left(self._ids, full)
        neighbours = [other for other in self._ids[max(at - 1, 0) : at + 2] if other != full]
        prefixes = (full[:length] for length in range(SHORTEST_ID, len(full)))
        return next((prefix for prefix in prefixes if not any(n.startswith(prefix) for n in neighbours)), full)

    def of(self, seen: Iterable[Sighting]) -> list[str]:
        return [self[sighting.finding.id] for sighting in seen]


def sightings(cells: Iterable[CellResult], standing: Standing) -> Iterator[Sighting]:
    for cell in cells:
        for name, check in cell.checks.items():
            yield from (Sighting(finding, cell, name) for finding in check.findings if finding.standing == standing)


def group(seen: Iterable[Sighting]) -> list[Group]:
    """Group by cause: the most severe first, then the most widespread."""
    ranked = sorted(seen, key=lambda sighting: (_rank(sighting), sighting.finding.cause is None))
    # A cause's computed values can differ between viewports, so one sighting speaks for each id.
    keys = {finding.id: _source(finding) for finding, _, _ in _first_of_each_finding(ranked)}
    members: dict[Hashable, list[Sighting]] = defaultdict(list)
    for sighting in ranked:
        members[keys[sighting.finding.id]].append(sighting)
    groups = (Group(tuple(together)) for together in members.values())
    return sorted(groups, key=lambda each: (_rank(each.lead), -len(each.cells)))


def by_cause(results: Results, standing: Standing = "worse") -> list[Group]:
    return group(sightings(results.cells, standing))


def distinct_findings(results: Results, standing: Standing) -> list[Sighting]:
    """The worst sighting of each finding, in the order of their causes."""
    return [seen for each in by_cause(results, standing) for seen in each.distinct]


def breakdowns(cells: Iterable[CellResult]) -> list[Breakdown]:
    failed: dict[str, list[tuple[CellResult, CheckName]]] = defaultdict(list)
    for cell in cells:
        for name, check in cell.checks.items():
            if check.outcome == "failed" and not any(finding.standing == "worse" for finding in check.findings):
                reasons = (verdict.reason for verdict in check.verdicts if verdict.counted == "champion")
                failed[check.note or next(reasons, f"The {name} test failed")].append((cell, name))
    return [
        Breakdown(note, tests[0][1], tuple({cell.id: cell for cell, _ in tests}.values()))
        for note, tests in failed.items()
    ]


def verdicts(cell: CellResult) -> list[Verdict]:
    return [verdict for check in cell.checks.values() for verdict in check.verdicts]


def _source(finding: Finding) -> Hashable:
    """One stylesheet rule is one cause, whichever elements it reaches."""
    cause = finding.cause
    if cause is None:
        return finding.id
    return (cause.selector, cause.file) if cause.file or cause.location else cause


def _rank(sighting: Sighting) -> int:
    return SEVERITIES.index(sighting.finding.severity)


def _first_of_each_finding(seen: Iterable[Sighting]) -> list[Sighting]:
    first: dict[str, Sighting] = {}
    for sighting in seen:
        first.setdefault(sighting.finding.id, sighting)
    return list(first.values())
