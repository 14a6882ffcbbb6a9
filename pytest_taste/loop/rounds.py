"""The loop itself. Each step is chosen from the log and ends in one event, so it can be killed at any moment."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase
from time import monotonic, sleep

from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception_type,
    retry_if_not_exception_type,
    stop_after_attempt,
    wait_exponential,
)

from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.judge.vision.caps import CapReached
from pytest_taste.loop import pause
from pytest_taste.loop.desk import Desk, Request
from pytest_taste.loop.events import Direction, Judgement, Released, Reverted, Settled, Stopped, Told, Tried
from pytest_taste.loop.history import History
from pytest_taste.loop.population import deal, novelty
from pytest_taste.loop.record import LoopRecord
from pytest_taste.loop.referee import Referee, refusal_of
from pytest_taste.loop.release import release
from pytest_taste.loop.settings import LoopSettings
from pytest_taste.loop.workshop import Proposal, Workshop
from pytest_taste.text import counted
from pytest_taste.workspace import Workspace

ATTEMPTS = 3
BACKOFF = wait_exponential(5)
_FINISHED = "you finished it"


@dataclass
class Loop:
    settings: LoopSettings
    record: LoopRecord
    workshop: Workshop
    referee: Referee
    say: Callable[[str], None]
    desk: Desk | None = None  # in assisted mode
    _halt: str = ""  # a reason to stop that the log does not show
    _pause: str = ""

    @property
    def _history(self) -> History:
        return self.record.history

    def run(self) -> None:
        while True:
            self._catch_up()
            if self.desk and (request := self.desk.take()):
                self._obey(request)
            elif self._round_is_over():
                self._settle()
            elif not (why := self._why_stop()):
                if not self._is_paused():
                    self._try_a_candidate()
            elif self.desk and self._halt != _FINISHED:
                self._obey(self.desk.wait(f"Stopped: {why}."))
            else:
                self.record.add(Stopped(why=why))
                return

    def _catch_up(self) -> None:
        """Brings the branch, the release and the census into line with the log."""
        while True:
            history = self._history
            self.referee.repository.move(history.start.branch, history.tip, history.commits)
            if self.settings.after_keep and history.has_site and history.released != history.tip:
                self._release()
            elif history.has_site and not history.survey:
                self._show("Taking the census")
                self.record.add(self._retried(partial(self.referee.survey, must_hold_still=not self.desk)))
            elif history.survey and history.survey.restless and not self.desk:
                raise refusal_of(history.survey.restless)
            else:
                return

    def _why_stop(self) -> str:
        history, settings = self._history, self.settings
        if self._halt:
            return self._halt
        if history.open_round:
            return ""
        if history.condition and history.condition.passes and not self.desk:
            return "the scorecard and the metrics pass"
        if len(history.rounds) >= settings.rounds:
            return f"it reached the limit of {counted(settings.rounds, 'round')}"
        if settings.max_cost and not self.referee.purse.left():
            return self._at_the_cap
        if history.rounds_since_a_keep >= settings.patience and not self.desk:
            return f"nothing was kept in {counted(history.rounds_since_a_keep, 'round')}"
        return ""

    @property
    def _at_the_cap(self) -> str:
        return f"it reached the cost cap of ${self.settings.max_cost or 0:g}"

    def _round_is_over(self) -> bool:
        """One that is cut short with nothing to keep stays open, so that a resume goes on with it."""
        return len(self._history.unsettled) >= self.settings.population or bool(self._halt and self._eligible())

    def _eligible(self) -> list[Tried]:
        """A person may keep a tie too, but never a loss."""
        outcomes = ("won", "tied") if self.desk else ("won",)
        return [each for each in self._history.unsettled if each.judgement.outcome in outcomes]

    def _is_paused(self) -> bool:
        """It sleeps only a moment, so that a person's requests are still heard."""
        if self._history.open_round:
            return False
        workspace = Workspace(self.referee.repository.root).folder
        why = pause.why_pause(self.referee.seats(), len(self._history.rounds), workspace)
        if why and why != self._pause:
            self.say(why)
            self._show(why)
        self._pause = why
        if why:
            sleep(pause.POLL_SECONDS)
        return bool(why)

    def _try_a_candidate(self) -> None:
        history, size, began = self._history, self.settings.population, monotonic()
        number, place = len(history.rounds) + 1, len(history.unsettled)
        name = f"{number}{ascii_lowercase[place]}" if size > 1 else str(number)
        try:
            direction, proposal = self._built_already(name) or self._build(name, place)
        except CapReached:
            self._halt = self._at_the_cap
            return
        self._show(f"Round {name}: judging")
        proposal, judgement = self._judge(name, proposal)
        if judgement.outcome == "unjudged":
            self._halt = judgement.reasons[0]
        candidate = Tried(
            id=name,
            round=number,
            champion=history.champion,
            direction=direction,
            summary=proposal.summary,
            commit=proposal.commit,
            files=proposal.files,
            patch=proposal.patch,
            tuning=proposal.tuning,
            novelty=novelty(proposal.patch, (each.patch for each in history.settled)),
            seconds=round(monotonic() - began, 1),
            judgement=judgement,
        )
        self.record.add(candidate)

    def _built_already(self, name: str) -> tuple[Direction, Proposal] | None:
        """A candidate that a cap cut short is built only once, unless git has pruned its commit since."""
        tried = self._history.candidates.get(name)
        if not tried or not self.referee.repository.git.commit(str(tried.commit)):
            return None
        return tried.direction, Proposal(tried.summary, tried.files, tried.commit, tried.patch, tuning=tried.tuning)

    def _build(self, name: str, place: int) -> tuple[Direction, Proposal]:
        direction = deal(self.workshop.deck, self._history, self.record.fitness(), self.settings.population)[place]
        self._show(f"Round {name}: the builder is at work on {direction.name}")
        return direction, self._retried(partial(self.workshop.propose, name, direction))

    def _judge(self, name: str, proposal: Proposal) -> tuple[Proposal, Judgement]:
        if proposal.refusal:
            return proposal, Judgement(outcome="refused", reasons=(proposal.refusal,))
        if not proposal.commit:
            return proposal, Judgement(outcome="unchanged", reasons=("The builder changed no file that git tracks.",))
        if self._history.has_site:
            return proposal, self._retried(partial(self.referee.examine, name, proposal.commit))
        judgement, lock = self._retried(partial(self.referee.examine_draft, name, proposal.commit))
        return self.workshop.equip_draft(proposal, lock) if lock else proposal, judgement

    def _settle(self) -> None:
        """Alone, it keeps the fittest win."""
        fitness = self.record.fitness()
        eligible = sorted(self._eligible(), key=lambda each: (each.judgement.outcome != "won", -fitness[each.id].total))
        if self.desk and eligible and self._halt != _FINISHED:
            self._obey(self.desk.wait("Your turn", offered=tuple(each.id for each in eligible)))
        else:
            kept = eligible[0].id if eligible and not self.desk else None
            self.record.add(Settled(round=len(self._history.rounds) + 1, kept=kept))

    def _obey(self, request: Request) -> None:
        """A request names what it is about, so one from a stale page does nothing."""
        history = self._history
        number, waiting = len(history.rounds) + 1, {each.id for each in history.unsettled}
        is_current = bool(request.offered) and waiting.issuperset(request.offered)
        if request.action in ("keep", "decline") and is_current:
            ratified = {name: name == request.about for name in request.offered}
            self.record.add(Settled(round=number, kept=request.about or None, ratified=ratified))
        elif request.action == "undo" and history.kept and history.champion == request.about:
            self._revert(["A person undid it."], by_person=True)
        elif request.action == "finish":
            self._halt = _FINISHED
        if request.feedback:
            self.record.add(Told(text=request.feedback))

    def _release(self) -> None:
        history = self._history
        self._show("Running after_keep")
        if not (failures := self._retried(partial(release, self.referee, self.settings))):
            self.record.add(Released(commit=history.tip))
        elif history.kept and history.kept[-1].commit == history.tip:
            self._revert(failures)
        else:
            raise TasteError("The release fails on the restored champion too.\n" + "\n".join(failures))

    def _revert(self, reasons: list[str], *, by_person: bool = False) -> None:
        history = self._history
        if history.open_round:  # its candidates were built on what is being taken back
            self.record.add(Settled(round=len(history.rounds) + 1, kept=None))
        change = history.kept[-1]
        commit = self.referee.repository.revert(history.tip, str(change.commit), f'Revert "{change.summary}"')
        self.record.add(Reverted(commit=commit, reasons=tuple(reasons), by_person=by_person))

    def _retried[T](self, step: Callable[[], T]) -> T:
        """Trouble that is no fault of a change never ends a round."""

        def announce(state: RetryCallState) -> None:
            trouble = state.outcome.exception() if state.outcome else None
            self.say(f"Trying again, after: {str(trouble).splitlines()[0]}")

        retrying = Retrying(
            retry=retry_if_exception_type(TasteError) & retry_if_not_exception_type(ConfigError),
            stop=stop_after_attempt(ATTEMPTS),
            wait=BACKOFF,
            before_sleep=announce,
            reraise=True,
        )
        return retrying(step)

    def _show(self, status: str) -> None:
        self.referee.progress.stage(status)
        if self.desk:
            self.desk.show(status)
