"""A failure must reproduce: where to look for it again, and what is left of it afterwards."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pytest_taste.capture.render import Origin
from pytest_taste.census.cell import Cell
from pytest_taste.engine.assessment import Assessment, outcome_of
from pytest_taste.results import Cause, CheckName, Finding, with_causes

_WITNESSES_TO_A_CAUSE = 3


def choose_witnesses(failures: Mapping[Cell, Assessment]) -> list[Cell]:
    """A few cells for each cause. Once it has come back in those, it is no accident in the rest."""
    seen: Counter[str] = Counter()
    witnesses = []
    for cell, assessment in failures.items():
        causes = {finding.id for _, finding in _worse(assessment)}
        if any(seen[cause] < _WITNESSES_TO_A_CAUSE for cause in causes):
            seen.update(causes)
            witnesses.append(cell)
    return witnesses


def reproduced(first: Assessment, second: Assessment) -> Assessment:
    """The second assessment, less the failures that the first did not have."""
    if second.change == "unreachable" != first.change:
        return first  # a state that was reached once can be reached
    seen_first = {(name, finding.rule) for name, finding in _worse(first)}
    checks = {}
    for name, check in second.checks.items():
        findings = tuple(each for each in check.findings if each.standing != "worse" or (name, each.rule) in seen_first)
        outcome = "skipped" if check.outcome == "skipped" else outcome_of(findings)
        checks[name] = check.model_copy(update={"findings": findings, "outcome": outcome})
    return second.model_copy(update={"checks": checks})


def with_origins(assessment: Assessment, origins: Mapping[str, Origin]) -> Assessment:
    def traced(identity: str, cause: Cause) -> Cause:
        return cause.model_copy(update=dict(origins.get(identity, ())))

    return assessment.model_copy(update={"checks": with_causes(assessment.checks, traced)})


def _worse(assessment: Assessment) -> Iterator[tuple[CheckName, Finding]]:
    for name, check in assessment.checks.items():
        yield from ((name, finding) for finding in check.findings if finding.standing == "worse")
