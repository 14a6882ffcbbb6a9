"""A run's results, cut down to what an agent can act on."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from pytest_taste.records import Record
from pytest_taste.report import wording
from pytest_taste.report.causes import Group, breakdowns, by_cause
from pytest_taste.report.crops import crop_path, paint_crops
from pytest_taste.report.panel import warnings_of
from pytest_taste.results import Finding, Results, Standing

_MOST_FINDINGS = 30  # of each standing


class Located(Record):
    finding: Finding
    places: tuple[str, ...]


class Outcome(Record):
    passed: bool
    headline: str
    champion: str
    counts: str
    failures: tuple[str, ...]  # those with no finding, as when the site does not build
    worse: tuple[Located, ...]
    better: tuple[Located, ...]
    old: tuple[Located, ...]
    warnings: tuple[str, ...]


def outcome_of(results: Results, *, with_debt: bool) -> Outcome:
    return Outcome(
        passed=results.passed,
        headline=wording.headline(results),
        champion=results.champion,
        counts=wording.counts(results),
        failures=tuple(each.note for each in breakdowns(results.cells)),
        worse=_listed(results, "worse"),
        better=_listed(results, "better"),
        old=_listed(results, "old") if with_debt else (),
        warnings=tuple(warnings_of(results)),
    )


def _listed(results: Results, standing: Standing) -> tuple[Located, ...]:
    found = (_located(seen.finding, group) for group in by_cause(results, standing) for seen in group.distinct)
    return tuple(islice(found, _MOST_FINDINGS))


def _located(finding: Finding, group: Group) -> Located:
    places = (wording.place(seen.cell) for seen in group.sightings if seen.finding.id == finding.id)
    return Located(finding=finding, places=tuple(dict.fromkeys(places)))


def captioned_crops(results: Results, images: Path, causes: int) -> Iterator[tuple[str, bytes]]:
    """Before and after, for the gravest causes."""
    crops = paint_crops(results, images)
    for group in by_cause(results)[:causes]:
        for side, when in (("champion", "before"), ("challenger", "after")):
            if png := crops.get(crop_path(group, side)):
                yield f"Finding {group.lead.finding.id}, {when}, at {wording.place(group.lead.cell)}:", png
