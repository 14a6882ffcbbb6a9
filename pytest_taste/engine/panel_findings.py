"""The panel's decisions, as findings."""

from collections.abc import Iterator, Sequence

from pytest_taste.capture.scene import Node
from pytest_taste.compare.cause import find_culprit
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import ANY
from pytest_taste.engine.examiner import box_of, merged
from pytest_taste.engine.policy import PANEL_RULE, SCORECARD_RULE
from pytest_taste.judge.panel import Decision
from pytest_taste.judge.subject import Subject
from pytest_taste.records import Box
from pytest_taste.results import SEVERITIES, CellResult, Finding, Scoring, finding_id


def pooled_note(decision: Decision) -> str:
    voices, quorum = decision.pooled
    if not decision.rulings:
        return ""
    if not voices:
        return "No verdict of the panel counts."
    said = ", ".join(f"{family}: {vote}" for family, vote in voices.items())
    if len(voices) < quorum:
        return f"The panel is short of its quorum of {quorum} ({said})."
    preference = decision.pooled.preference
    return f"The panel {'calls it a tie' if preference == 'tie' else f'prefers the {preference}'} ({said})."


def pairwise_findings(
    result: CellResult, subject: Subject, decision: Decision, *, was_shown: bool
) -> Iterator[Finding]:
    """A judge's places hold only in the cell that it `was_shown`, not in the others that share the change."""
    counted = [ruling for ruling in decision.rulings if not ruling.verdict.advisory]
    losses = [loss for ruling in counted for loss in ruling.losses] if was_shown else []
    yield from merged(losses)
    if decision.pooled.preference != "champion" or losses:
        return
    against = (ruling for ruling in counted if ruling.verdict.counted == "champion")
    lead = min(against, key=lambda ruling: SEVERITIES.index(ruling.severity))
    verdict = lead.verdict
    finding = Finding(
        id=finding_id(PANEL_RULE, result.state),
        rule=PANEL_RULE,
        severity=lead.severity,
        standing="worse",
        sentence=f"looks worse to {verdict.judge} in both orders (A is the champion): {verdict.reason}",
        element=result.state,
        box=subject.locate(lead.pointer) if was_shown else None,
    )
    assert subject.views
    placed = _placed(finding, Pair.of(*subject.views()), result.regions)
    yield placed.model_copy(update={"sentence": f"{placed.element} {placed.sentence}"})


def scorecard_finding(result: CellResult, shortfalls: Sequence[str], scorings: Sequence[Scoring]) -> Finding:
    counted = (each for each in scorings if each.scores and not each.advisory)
    harshest = min(counted, key=lambda each: sum(each.scores.values()))
    return Finding(
        id=finding_id(SCORECARD_RULE, result.state),
        rule=SCORECARD_RULE,
        severity="important",
        standing="worse",
        sentence=f"It falls short on the scorecard: {'; '.join(shortfalls)}. {harshest.judge}: {harshest.reason}",
        element=result.state,
    )


def _placed(finding: Finding, pair: Pair, regions: Sequence[Box]) -> Finding:
    """On the changed element that the judge pointed at, or else on the largest."""
    nodes = {region: node for region in regions if (node := _element_at(pair, region))}
    if not nodes:
        return finding
    pointed = finding.box
    region = max(nodes, key=lambda region: ((region & pointed).area if pointed else 0, region.area))
    node, culprit = nodes[region], find_culprit(pair, [nodes[region]], ANY)
    # The id owes nothing to what a model said, so that an accepted one holds when the model is asked again.
    identity = finding_id(PANEL_RULE, *sorted({each.label for each in nodes.values()}))
    return finding.model_copy(
        update={
            "id": identity,
            "element": node.label,
            "box": region,
            "champion_box": box_of(pair.partners.get(node)),
            "cause": culprit.as_cause() if culprit and pair.changes(node) else None,
        }
    )


def _element_at(pair: Pair, region: Box) -> Node | None:
    """The first element that changed there, in document order."""
    there = [node for node in pair.after.subjects if (node.box & region).area]

    def has_changed(node: Node) -> bool:
        old = pair.partners.get(node)
        return old is None or old.text != node.text or bool(pair.changes(node))

    # A picture can be replaced with no trace in the scene.
    inside = (node for node in there if region.grown(1).holds(node.box))
    return next(filter(has_changed, there), None) or next(inside, None)
