"""Where a loop stands, worked out from its events."""

from collections import defaultdict
from collections.abc import Sequence

from pytest_taste.loop.events import (
    Condition,
    Configured,
    Event,
    Referred,
    Released,
    Reverted,
    Settled,
    Spent,
    Started,
    Stopped,
    Surveyed,
    Told,
    Tried,
)
from pytest_taste.results import Usage


class History:
    def __init__(self, events: Sequence[Event]) -> None:
        start, *rest = events
        assert isinstance(start, Started)
        self.start = start
        self.options = dict(start.options)
        self.goal: str | None = None
        self.commits = [start.commit]  # of the branch, oldest first
        self.released = start.commit
        self.reference: Referred | None = None
        self.survey: Surveyed | None = None
        self.candidates: dict[str, Tried] = {}
        self.rounds: list[Settled] = []
        self.kept: list[Tried] = []  # and not taken back since
        self.reverted: dict[str, Reverted] = {}  # by candidate
        self.ratified: dict[str, bool] = {}
        self.feedback: list[str] = []
        self.fresh_feedback: list[str] = []  # no finished round has answered it
        self._heard = 0  # how much of the feedback a builder has read
        self.usage: dict[str, Usage] = defaultdict(Usage)
        self.curve: dict[int, Condition] = {}  # the champion's, after each round
        self.stopped = ""
        for event in rest:
            self._apply(event)

    @property
    def tip(self) -> str:
        return self.commits[-1]

    @property
    def has_site(self) -> bool:
        return self.start.has_site or bool(self.kept)

    @property
    def condition(self) -> Condition | None:
        """The champion's."""
        improvements = self.kept if self.start.has_site else self.kept[1:]
        if improvements:
            return improvements[-1].judgement.condition
        return self.survey.condition if self.survey else None

    @property
    def champion(self) -> str:
        """Its candidate's id. Empty for the site that the loop started from."""
        return self.kept[-1].id if self.kept else ""

    @property
    def settled(self) -> list[Tried]:
        """The candidates of the rounds that are over."""
        return [each for each in self.candidates.values() if each.round <= len(self.rounds)]

    @property
    def open_round(self) -> list[Tried]:
        return self.of_round(len(self.rounds) + 1)

    @property
    def unsettled(self) -> list[Tried]:
        """The open round's candidates, less one that a cap cut short: its place is still to be filled."""
        return [each for each in self.open_round if each.judgement.outcome != "unjudged"]

    @property
    def rounds_since_a_keep(self) -> int:
        return len(self.rounds) - (self.kept[-1].round if self.kept else 0)

    @property
    def total_usage(self) -> Usage:
        return sum(self.usage.values(), Usage())

    def of_round(self, number: int) -> list[Tried]:
        return [each for each in self.candidates.values() if each.round == number]

    def fate(self, candidate: Tried) -> str:
        outcome = candidate.judgement.outcome
        if candidate.id in self.reverted:
            return "undone" if self.reverted[candidate.id].by_person else "rolled back"
        if any(each is candidate for each in self.kept):
            return "kept"
        if candidate.round > len(self.rounds):
            return outcome
        if candidate.id in self.ratified:
            return "declined"
        return "runner-up" if outcome == "won" else outcome

    def reasons(self, candidate: Tried) -> tuple[str, ...]:
        """Why it met its fate."""
        if candidate.id in self.reverted:
            return self.reverted[candidate.id].reasons
        lead = {"declined": ["A person declined it."], "runner-up": ["It won, but was not the round's choice."]}
        return (*lead.get(self.fate(candidate), ()), *candidate.judgement.reasons)

    def _apply(self, event: Event) -> None:
        match event:
            case Configured():
                self.options |= event.options
                self.goal, self.stopped = event.goal, ""
            case Referred():
                self.reference = event
            case Surveyed():
                self.survey = event
            case Tried():
                earlier = self.candidates.get(event.id)
                if not earlier or earlier.commit != event.commit:  # else it was judged again, and no builder read more
                    self._heard = len(self.feedback)
                self.candidates[event.id] = event
            case Settled():
                self.rounds.append(event)
                self.ratified |= event.ratified
                self.fresh_feedback = self.feedback[self._heard :]
                if event.kept:
                    self.kept.append(kept := self.candidates[event.kept])
                    self.commits.append(str(kept.commit))
            case Released():
                self.released = event.commit
            case Reverted():
                undone = self.kept.pop()
                self.reverted[undone.id] = event
                self.commits.append(event.commit)
                self.ratified |= {undone.id: False} if event.by_person else {}
                self.survey = self.survey if self.has_site else None
            case Told():
                self.feedback.append(event.text)
                self.fresh_feedback.append(event.text)
            case Spent():
                self.usage[event.on] += event.usage
            case Stopped():
                self.stopped = event.why
        if self.condition:
            self.curve[len(self.rounds)] = self.condition
