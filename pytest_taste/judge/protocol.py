"""The blind swap. A judge sees two renders as A and B, in both orders, and counts only where it agrees with itself."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from pytest_taste.compare.view import View
from pytest_taste.records import Box
from pytest_taste.results import Finding, Preference, Severity, Verdict

Letter = Literal["A", "B"]


class Pointer(NamedTuple):
    """Where a vision judge saw the loser's fault."""

    picture: int
    part: Box  # in shares of the picture's width and height


@dataclass(frozen=True)
class Answer:
    winner: Letter | Literal["tie", "abstain"]
    reason: str = ""
    severity: Severity = "important"
    flaws: dict[Letter, list[Finding]] = field(default_factory=dict)  # what each has that the other is free of
    pointer: Pointer | None = None


class Judge(Protocol):
    name: str

    def compare(self, a: View, b: View) -> Answer: ...


class Ruling(NamedTuple):
    verdict: Verdict
    severity: Severity
    losses: list[Finding]  # flaws of the challenger that were found in both orders
    gains: list[Finding]
    pointer: Pointer | None = None


def hear(judge: Judge, champion: View, challenger: View) -> Ruling:
    return ruling_of(judge.name, judge.compare(champion, challenger), judge.compare(challenger, champion))


def ruling_of(judge: str, ab: Answer, ba: Answer) -> Ruling:
    verdict = Verdict(
        judge=judge,
        ab="abstain" if ab.winner == "abstain" else preference_of(ab.winner, champion_is="A"),
        ba="abstain" if ba.winner == "abstain" else preference_of(ba.winner, champion_is="B"),
        reason=ba.reason if ba.winner == "abstain" else ab.reason,
    )
    losses = [flaw for flaw in ab.flaws.get("B", ()) if flaw in ba.flaws.get("A", ())]
    gains = [flaw for flaw in ab.flaws.get("A", ()) if flaw in ba.flaws.get("B", ())]
    return Ruling(verdict, ab.severity, losses, gains, ab.pointer or ba.pointer)


def preference_of(winner: Letter | Literal["tie"], *, champion_is: Letter) -> Preference:
    if winner == "tie":
        return "tie"
    return "champion" if winner == champion_is else "challenger"
