"""How each judge voted over a whole run, and what it cost."""

from collections import Counter, defaultdict
from typing import NamedTuple

from pytest_taste.report import wording
from pytest_taste.report.causes import verdicts
from pytest_taste.results import Results, Seat, Verdict
from pytest_taste.text import counted


class Row(NamedTuple):
    judge: str
    seat: str
    votes: str
    cost: str
    work: str


def judge_rows(results: Results) -> list[Row]:
    given: dict[str, list[Verdict]] = defaultdict(list)
    for verdict in (verdict for cell in results.cells for verdict in verdicts(cell)):
        given[verdict.judge].append(verdict)
    seats = {seat.judge: seat for seat in (results.panel.seats if results.panel else ())}
    return [_row(judge, seats.get(judge), given[judge]) for judge in dict.fromkeys([*given, *seats])]


def _row(judge: str, seat: Seat | None, given: list[Verdict]) -> Row:
    tally = Counter(map(_outcome, given))
    votes = ", ".join(f"{number:,} {outcome}" for outcome, number in tally.most_common())
    votes = votes and f"{counted(len(given), 'verdict')}: {votes}"
    if seat is None:
        return Row(judge, "embedded", votes, "Free", "no model") if judge == "craft" else Row(judge, "", votes, "", "")
    health = "" if seat.health == "CONTINUE" else seat.health
    place = " · ".join(filter(None, [seat.family, seat.role, health, seat.why]))
    return Row(judge, place, votes, wording.cost(seat.usage), wording.work(seat.usage))


def _outcome(verdict: Verdict) -> str:
    if verdict.counted is None:
        return "abstained" if verdict.abstained else "changed with the order"
    return "tied" if verdict.counted == "tie" else f"for the {verdict.counted}"
