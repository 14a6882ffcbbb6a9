"""The panel: puts each subject to every judge, in both orders, and says whose verdicts count."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import NamedTuple, Self

from pytest_taste.config import Config
from pytest_taste.errors import JudgeError
from pytest_taste.judge.health import bench_shortfall, health_of, last_bench
from pytest_taste.judge.ledger import Ledger, VerdictLine
from pytest_taste.judge.members import Member, members_of
from pytest_taste.judge.pooling import Pooled, pool
from pytest_taste.judge.protocol import Judge, Ruling, hear, ruling_of
from pytest_taste.judge.rubric import PairwiseRubric, load_rubric
from pytest_taste.judge.subject import Pictures, Subject
from pytest_taste.judge.vision.answers import answer_or_abstention, read_answer
from pytest_taste.judge.vision.caps import CapReached, Caps
from pytest_taste.judge.vision.judge import VisionJudge
from pytest_taste.judge.vision.prompts import pairwise_prompt
from pytest_taste.progress import Progress
from pytest_taste.results import Audit, Seat, Slop, Usage
from pytest_taste.workspace import Workspace


class _Question(NamedTuple):
    subject: str  # its id
    member: Member
    persona: str


class Decision(NamedTuple):
    rulings: list[Ruling]
    pooled: Pooled
    is_complete: bool  # no cap kept a judge from it


class Panel:
    def __init__(
        self, root: Path, config: Config, own: Sequence[Judge], progress: Progress, *, on_record: bool = True
    ) -> None:
        """Off the record, as on the bench, the ledger is neither added to nor heeded."""
        workspace = Workspace(root, cache=config.cache)
        self.settings, self._progress, self._on_record = config.panel, progress, on_record
        self.rubric = load_rubric(PairwiseRubric, root, config.panel.rubric)
        self.ledger, self.pictures = Ledger(workspace.folder), Pictures(workspace.folder)
        self.caps = Caps(config.panel.max_calls, config.panel.max_cost)
        self.members = members_of(config, own, self.rubric, self.caps, workspace.store)
        self._rulings: dict[_Question, Ruling | None] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for member in self.members:
            if isinstance(member.judge, VisionJudge):
                member.judge.transport.close()
        self.pictures.prune()

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if member.is_heard]

    def decide(self, subjects: Sequence[Subject]) -> dict[str, Decision]:
        """By subject id. When a cap is reached, it is the last subjects that go unheard."""
        questions = {
            _Question(subject.id, member, persona): subject
            for subject in subjects
            for member in self.present
            for persona in member.personas
        }
        self._hear({question: subject for question, subject in questions.items() if question not in self._rulings})
        seats = {seat.judge: seat for seat in self.seats()}
        heard: dict[str, list[Ruling | None]] = {subject.id: [] for subject in subjects}
        for question in questions:
            heard[question.subject].append(self._rulings[question])
        return {subject: self._decision(rulings, seats) for subject, rulings in heard.items()}

    def seats(self) -> list[Seat]:
        lines = self.ledger.read() if self._on_record else []
        voters = [each.model for each in self.members if each.role == "voting" and isinstance(each.judge, VisionJudge)]
        shortfall = bench_shortfall(last_bench(voters, lines))
        seats = []
        for member in self.members:
            health = health_of(member.name, member.model, lines, self.settings.window)
            role, why = member.role, member.why or health.why
            if role == "voting" and health.outcome == "DEMOTE":
                role = "advisory"
            elif role == "voting" and shortfall and member.model in voters:
                role, why = "advisory", f"this panel {shortfall}"
            usage = member.judge.transport.usage if isinstance(member.judge, VisionJudge) else Usage()
            seats.append(
                Seat(judge=member.name, family=member.family, role=role, why=why, health=health.outcome, usage=usage)
            )
        return seats

    def in_parallel[T](self, label: str, tasks: Sequence[tuple[Member, Callable[[], T]]]) -> list[T | None]:
        """None for a task that a cap stopped, or whose judge has no vote and is down."""
        if not tasks:
            return []
        self._progress.stage(label, len(tasks))
        votes = {seat.judge: seat.role == "voting" for seat in self.seats()}
        results = []
        # These threads, unlike an executor's, do not keep Ctrl-C waiting for a slow model.
        with ThreadPool(self.settings.parallel) as threads, closing(self._progress):
            for result in threads.imap(lambda task: _attempt(*task, has_vote=votes[task[0].name]), tasks):
                results.append(result)
                self._progress.advance()
        return results

    def _hear(self, questions: dict[_Question, Subject]) -> None:
        subjects = {subject.id: subject for subject in questions.values()}
        slop = {subject.id: subject.slop() for subject in subjects.values()}
        remote = {}
        for question, subject in questions.items():
            member = question.member
            if isinstance(member.judge, VisionJudge):
                remote[question] = member, partial(self._ask_model, member.judge, question, subject, slop[subject.id])
            else:  # a project's own code may not be safe in a thread
                self._rulings[question] = _ask_own(member.judge, member, subject)
        self._rulings.update(zip(remote, self.in_parallel("asking the judges", list(remote.values())), strict=True))
        if self._on_record:
            self._record(questions)

    def _ask_model(self, judge: VisionJudge, question: _Question, subject: Subject, slop: list[Slop]) -> Ruling:
        _, member, persona = question
        sides = self.pictures.read(subject.champion), self.pictures.read(subject.challenger)
        orders = (sides, slop), (sides[::-1], slop[::-1])
        prompts = [pairwise_prompt(self.rubric, persona, a, b, marks) for (a, b), marks in orders]
        heard = judge.ask(prompts, read_answer)
        ab, ba = map(answer_or_abstention, heard.answers)
        audit = Audit(
            models=heard.models,
            prompt=heard.prompt,
            rubric=self.rubric.edition,
            subject=subject.id,
            images=subject.champion + subject.challenger,
            usage=heard.usage,
        )
        return _amended(ruling_of(member.name, ab, ba), persona=persona, family=member.family, audit=audit)

    def _record(self, questions: dict[_Question, Subject]) -> None:
        """A verdict that the ledger has already, as on a second run, is not added again."""
        lines = [
            VerdictLine(
                **ruling.verdict.model_dump(include={"judge", "family", "persona", "ab", "ba"}),
                model=question.member.model,
                subject=subject.id,
                rubric=self.rubric.edition,
                images=subject.champion + subject.challenger,
            )
            for question, subject in questions.items()
            if (ruling := self._rulings[question])
        ]
        known = {line.question: line.answer for line in self.ledger.read() if isinstance(line, VerdictLine)}
        self.ledger.append(line for line in lines if known.get(line.question) != line.answer)

    def _decision(self, heard: Sequence[Ruling | None], seats: dict[str, Seat]) -> Decision:
        rulings = [_amended(ruling, advisory=seats[ruling.verdict.judge].advisory) for ruling in heard if ruling]
        pooled = pool((ruling.verdict for ruling in rulings), self.settings.quorum)
        tally = {"quorum": pooled.quorum, "voices": len(pooled.voices), "agreement": pooled.agreement}
        audited = [
            _amended(ruling, audit=audit.model_copy(update=tally)) if (audit := ruling.verdict.audit) else ruling
            for ruling in rulings
        ]
        return Decision(audited, pooled, is_complete=all(heard) or not self.caps.reached)


def _attempt[T](member: Member, task: Callable[[], T], *, has_vote: bool) -> T | None:
    try:
        return task()
    except CapReached:
        return None
    except JudgeError as error:
        if has_vote:
            raise
        member.role, member.why = "absent", str(error)
        return None


def _ask_own(judge: Judge, member: Member, subject: Subject) -> Ruling:
    assert subject.views
    try:
        return _amended(hear(judge, *subject.views()), family=member.family)
    except Exception as error:
        raise JudgeError(f"The judge {member.name}, from pytest_taste_judges, raised {error!r}.") from error


def _amended(ruling: Ruling, **fields: object) -> Ruling:
    return ruling._replace(verdict=ruling.verdict.model_copy(update=fields))
