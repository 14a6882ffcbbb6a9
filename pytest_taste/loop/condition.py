"""Reads a run's results for how the challenger stands on its own: its faults, marks and metrics."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest
from statistics import fmean

from pytest_taste.engine.assessment import NOT_ABOUT_LOOKS
from pytest_taste.gates.smoke import blank
from pytest_taste.judge.scorecard import by_family, mean_scores
from pytest_taste.loop.events import Condition, Weakness
from pytest_taste.loop.pictures import Darkroom
from pytest_taste.report.causes import Group, group, sightings
from pytest_taste.report.wording import place, places
from pytest_taste.results import CellResult, Results
from pytest_taste.text import counted, plain

FAULTS, SCORECARD, LIGHTHOUSE, SLOP = "faults", "scorecard", "lighthouse", "slop"
_MOST_EVIDENCE = 4
_Card = tuple[CellResult, dict[str, float]]  # a cell, and its mark on each axis of the scorecard


def pages_to_freeze(results: Results) -> tuple[str, ...]:
    """Those that show something. A page that does not cannot be named in `pages`."""
    empty = {each.cell.page for each in sightings(results.cells, "old") if each.finding.rule == blank.name}
    return tuple(dict.fromkeys(cell.page for cell in results.cells if cell.champion and cell.page not in empty))


def condition_of(results: Results, pages: Collection[str], darkroom: Darkroom) -> Condition:
    cells = [cell for cell in results.cells if cell.page in pages]
    debt, cards = _debt(cells), _cards(cells)
    slops = (cell.brand.slop for cell in cells if cell.brand and cell.brand.slop)
    slop = max(slops, key=lambda each: each.score, default=None)

    measures: dict[str, float] = {FAULTS: sum(map(len, debt.values()))}
    measures |= {f"{FAULTS}: {rule}": len(groups) for rule, groups in debt.items()}
    measures |= _marks(cards) | _lowest_metrics(cells) | ({SLOP: slop.score} if slop else {})

    # Mending what no judge can see never wins a round, so the builder is not sent after it.
    faults = (_fault(rule, groups) for rule, groups in debt.items() if rule not in NOT_ABOUT_LOOKS)
    weaknesses = [each for pair in zip_longest(faults, _weak_axes(cards)) for each in pair if each]
    if slop and slop.marks:
        weaknesses.append(Weakness(name=f"generic design: {slop.score} of 100", evidence=slop.marks))

    is_scored_in_full = bool(cards) and not (results.panel and results.panel.unjudged)
    return Condition(
        measures=measures,
        weaknesses=tuple(weaknesses),
        portraits=darkroom.portraits(cells),
        passes=is_scored_in_full and not any(cell.failed for cell in cells),
    )


def _debt(cells: Sequence[CellResult]) -> dict[str, list[Group]]:
    """The gates' old faults, by rule."""
    debt = defaultdict(list)
    for cause in group(each for each in sightings(cells, "old") if each.check == "gates"):
        debt[cause.lead.finding.rule.partition(":")[0]].append(cause)
    return debt


def _cards(cells: Sequence[CellResult]) -> list[_Card]:
    rubrics = ((cell, check) for cell in cells if (check := cell.checks.get("rubric")) and check.outcome != "skipped")
    return [(cell, mean_scores(by_family(check.scorings))) for cell, check in rubrics]


def _marks(cards: Sequence[_Card]) -> dict[str, float]:
    if not cards:
        return {}
    marks = mean_scores([card for _, card in cards])
    return {SCORECARD: round(fmean(marks.values()), 2)} | {f"{SCORECARD}: {axis}": mark for axis, mark in marks.items()}


def _lowest_metrics(cells: Sequence[CellResult]) -> dict[str, float]:
    """Each of Lighthouse's categories, on the page where it is lowest."""
    scores = defaultdict(list)
    for metric in (metric for cell in cells if (check := cell.checks.get("lighthouse")) for metric in check.metrics):
        scores[f"{LIGHTHOUSE}: {metric.name}"].append(metric.score)
    return {name: min(each) for name, each in scores.items()}


def _fault(rule: str, groups: Sequence[Group]) -> Weakness:
    evidence = (
        plain(f"{each.lead.finding.sentence} ({each.lead.finding.element}), at {places(each.cells)}")
        for each in groups[:_MOST_EVIDENCE]
    )
    return Weakness(name=f"{rule}: {counted(len(groups), 'fault')}", evidence=tuple(evidence))


def _weak_axes(cards: Sequence[_Card]) -> Iterator[Weakness]:
    marks = mean_scores([card for _, card in cards]) if cards else {}
    for axis in sorted(marks, key=marks.__getitem__):
        cell, card = min(cards, key=lambda scored: scored[1][axis])
        said = (plain(f"{each.judge}: {each.reason}") for each in cell.checks["rubric"].scorings if each.scores)
        yield Weakness(name=f"{axis}: {marks[axis]:g} of 10", evidence=(f"{card[axis]:g} at {place(cell)}", *said))
