"""A run's results, cut down to what an agent can act on."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from pytest_taste.records import Record
from pytest_taste.report import wording
from pytest_taste.report.causes import breakdowns, by_cause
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
    def listed(standing: Standing) -> tuple[Located, ...]:
        found = [
            Located(
                finding=finding,
                places=tuple(
                    dict.fromkeys(wording.place(each.cell) for each in group.sightings if each.finding.id == finding.id)
                ),
            )
            for group in by_cause(results, standing)
            for finding, _, _ in group.distinct
        ]
        return tuple(found[:_MOST_FINDINGS])

    return Outcome(
        passed=results.passed,
        headline=wording.headline(results),
        champion=results.champion,
        counts=wording.counts(results),
        failures=tuple(each.note for each in breakdowns(results.cells)),
        worse=listed("worse"),
        better=listed("better"),
        old=listed("old") if with_debt else (),
        warnings=tuple(warnings_of(results)),
    )


def captioned_crops(results: Results, images: Path, causes: int) -> Iterator[tuple[str, bytes]]:
    """Before and after, for the gravest causes."""
    crops = paint_crops(results, images)
    for group in by_cause(results)[:causes]:
        for side, when in (("champion", "before"), ("challenger", "after")):
            if png := crops.get(crop_path(group, side)):
                yield f"Finding {group.lead.finding.id}, {when}, at {wording.place(group.lead.cell)}:", png
