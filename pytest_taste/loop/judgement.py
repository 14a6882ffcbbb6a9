"""Reads a run's results as a win, a tie or a loss."""

from collections.abc import Collection, Iterable, Iterator

from pytest_taste.config.brand import TOKEN_RULE
from pytest_taste.config.lighthouse import LIGHTHOUSE_RULE
from pytest_taste.engine.policy import SCORECARD_RULE
from pytest_taste.gates import smoke
from pytest_taste.judge.craft.judge import Craft
from pytest_taste.judge.pooling import pool
from pytest_taste.loop.condition import condition_of
from pytest_taste.loop.events import Judgement, Outcome
from pytest_taste.loop.pictures import Darkroom
from pytest_taste.report import wording
from pytest_taste.report.causes import Group, Sighting, breakdowns, group, sightings, verdicts
from pytest_taste.report.panel import cautions
from pytest_taste.results import CellResult, Results, finding_id
from pytest_taste.rules import Rule
from pytest_taste.text import note_lines, plain

_MOST_REASONS = 8


def judgement_of(
    results: Results, pages: Collection[str], quorum: int, darkroom: Darkroom, *, is_draft: bool = False
) -> Judgement:
    """Any cell can lose a round. Only those of the frozen `pages` can win it."""
    frozen = [cell for cell in results.cells if cell.page in pages]
    losses = group(_losses(results))
    failures = [line for each in breakdowns(results.cells) for line in note_lines(each.note, 4)]
    gains = group(each for each in sightings(frozen, "better") if _is_earned(each, results))
    preferred = [cell for cell in frozen if _panel_prefers_challenger(cell, quorum)]

    outcome: Outcome
    if losses or failures:
        outcome, reasons = "lost", [*failures, *_sentences(losses)]
    elif is_draft:
        outcome, reasons = "won", ["The draft passes the gates."]
    elif results.panel and results.panel.unjudged:
        outcome, reasons = "unjudged", list(cautions(results.panel))[-1:]  # the last names the cap
    elif gains or preferred:
        outcome, reasons = "won", list(_sentences(gains))
        reasons += [f"The panel prefers it at {wording.places(preferred)}."] if preferred else []
    else:
        is_same = all(cell.change == "same" for cell in results.cells)
        outcome, reasons = "tied", ["It looks just like the champion." if is_same else "No judge finds it better."]

    heard = [verdict for cell in results.cells for verdict in verdicts(cell) if verdict.audit]
    changed = [cell for cell in (*preferred, *results.cells) if cell.change != "same"]
    return Judgement(
        outcome=outcome,
        reasons=tuple(reasons[:_MOST_REASONS]),
        gains=len(gains) + len(preferred) if outcome == "won" else 0,
        critiques=tuple(dict.fromkeys(map(wording.verdict_line, heard)))[:_MOST_REASONS],
        subjects=tuple(dict.fromkeys(verdict.audit.subject for verdict in heard if verdict.audit)),
        close_up=darkroom.close_up(next(iter(losses or gains), None), changed),
        condition=condition_of(results, pages, darkroom) if outcome in ("won", "tied") else None,
    )


def smoke_failures(results: Results) -> list[str]:
    """A deployed site may differ in small ways, so only the faults of a page as a whole count."""
    rules = {value.name for value in vars(smoke).values() if isinstance(value, Rule)}
    seen = sightings(results.cells, "worse")
    return list(
        _sentences(group(each for each in seen if each.finding.rule in rules or each.cell.change == "unreachable"))
    )


def _losses(results: Results) -> Iterator[Sighting]:
    yield from (each for each in sightings(results.cells, "worse") if not _is_under_a_bar(each))
    # A pull request may drop a state. Here that would shrink the census.
    yield from (each for each in sightings(results.cells, "noted") if each.cell.change == "removed")


def _is_under_a_bar(loss: Sighting) -> bool:
    """The champion may be under it too. A bar says when to stop, not what to keep."""
    metrics = loss.cell.checks[loss.check].metrics
    floors = {finding_id(LIGHTHOUSE_RULE, loss.cell.page, metric.name, "floor") for metric in metrics}
    return loss.finding.rule == SCORECARD_RULE or loss.finding.id in floors


def _is_earned(gain: Sighting, results: Results) -> bool:
    """Not by taking the faulty element away, nor by moving the token that the champion wears."""
    is_gone = gain.finding.champion_box is not None and gain.finding.box is None
    return not is_gone and not (results.brand_changes and gain.finding.rule == TOKEN_RULE)


def _panel_prefers_challenger(cell: CellResult, quorum: int) -> bool:
    return pool((each for each in verdicts(cell) if each.judge != Craft.name), quorum).preference == "challenger"


def _sentences(groups: Iterable[Group]) -> Iterator[str]:
    for each in groups:
        cause = f" Cause: {'; '.join(wording.cause_lines(each.cause))}" if each.cause else ""
        yield plain(f"{each.lead.finding.sentence.rstrip('.')}, at {wording.places(each.cells)}.{cause}", 800)
