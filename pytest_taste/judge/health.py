"""Whether a judge deserves its vote, going by the ledger."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pytest_taste.judge.ledger import BenchLine, Line, VerdictLine, VoteLine
from pytest_taste.judge.pooling import majority
from pytest_taste.judge.statistics import Ratings, agreement, kappa, rate_text, wilson
from pytest_taste.results import HealthOutcome, Preference, after_the_swap

# docs/judges.md gives these as the protocol. Change both together.
FEWEST_VERDICTS = 5
FEWEST_SHARED = 10
FLIP_RATE = 0.3  # a coin's is 0.5. Above this a judge is in doubt, and demoted once all of its interval is above
DOUBTFUL_ABSTENTIONS = 0.5
POOR_KAPPA, FAIR_KAPPA = 0.2, 0.4
AMPLE_AGREEMENT = 0.8  # kappa is near 0 when nearly every answer is a tie, however well two raters agree
BENCH_ACCURACY, BENCH_LOWER_BOUND = 0.65, 0.55


@dataclass(frozen=True)
class Health:
    answered: int  # verdicts in the window with an answer in both orders
    flips: int
    abstentions: int
    with_peers: Ratings
    with_people: Ratings
    bench: BenchLine | None

    @property
    def outcome(self) -> HealthOutcome:
        return next(self._concerns())[0]

    @property
    def why(self) -> str:
        return next(self._concerns())[1]

    def _concerns(self) -> Iterator[tuple[HealthOutcome, str]]:
        """The gravest first."""
        has_record = self.answered >= FEWEST_VERDICTS
        flipping = f"it changed its answer with the order in {self.flips} of {self.answered} verdicts"
        asked = self.answered + self.abstentions
        if has_record and wilson(self.flips, self.answered)[0] > FLIP_RATE:
            yield "DEMOTE", flipping
        if shortfall := bench_shortfall(self.bench):
            yield "DEMOTE", f"it {shortfall}"
        if discord := _discord(self.with_people, POOR_KAPPA, "people"):
            yield "DEMOTE", discord
        if has_record and self.flips / self.answered > FLIP_RATE:
            yield "PAUSE_HUMAN", flipping
        if asked >= FEWEST_VERDICTS and self.abstentions / asked > DOUBTFUL_ABSTENTIONS:
            yield "PAUSE_HUMAN", f"it abstained from {self.abstentions} of {asked} verdicts"
        if discord := _discord(self.with_people, FAIR_KAPPA, "people"):
            yield "PAUSE_HUMAN", discord
        # Once people have voted enough, they settle who is right.
        if len(self.with_people) < FEWEST_SHARED:
            if discord := _discord(self.with_peers, POOR_KAPPA, "other families"):
                yield "PAUSE_HUMAN", discord
        yield "CONTINUE", ""


def health_of(judge: str, model: str, lines: Sequence[Line], window: int) -> Health:
    """A question that was asked again counts once. A judge that is given another model starts afresh."""
    latest: dict[tuple[str, ...], VerdictLine] = {}
    for line in reversed(lines):
        if isinstance(line, VerdictLine):
            latest.setdefault(line.question, line)
    own = [line for line in latest.values() if (line.judge, line.model) == (judge, model)][:window]
    answered = [line for line in own if "abstain" not in (line.ab, line.ba)]
    families = {line.family for line in own}
    votes = {(line.voter, line.subject): line for line in lines if isinstance(line, VoteLine)}

    mine = _by_subject(map(_counted, own))
    peers = _by_subject(_counted(line) for line in latest.values() if line.family not in families)
    people = _by_subject((vote.subject, vote.preference) for vote in votes.values())
    return Health(
        answered=len(answered),
        flips=sum(line.ab != line.ba for line in answered),
        abstentions=len(own) - len(answered),
        with_peers=[(mine[subject], peers[subject]) for subject in mine if subject in peers],
        with_people=[(mine[subject], people[subject]) for subject in mine if subject in people],
        bench=last_bench([model], lines),
    )


def last_bench(models: Iterable[str], lines: Sequence[Line]) -> BenchLine | None:
    wanted, benches = sorted(models), (line for line in reversed(lines) if isinstance(line, BenchLine))
    return next((line for line in benches if sorted(line.models) == wanted), None)


def passes_bench(right: int, total: int) -> bool:
    return right / total >= BENCH_ACCURACY and wilson(right, total)[0] >= BENCH_LOWER_BOUND


def bench_shortfall(bench: BenchLine | None) -> str:
    if bench and (total := bench.right + bench.wrong) and not passes_bench(bench.right, total):
        return f"scored {rate_text(bench.right, total)} on the bench"
    return ""


def _discord(ratings: Ratings, least: float, others: str) -> str:
    value = kappa(ratings)
    if len(ratings) < FEWEST_SHARED or value is None or value >= least or agreement(ratings) >= AMPLE_AGREEMENT:
        return ""
    return f"its kappa with {others} is {value:.2f} over {len(ratings)} changes"


def _counted(line: VerdictLine) -> tuple[str, Preference | None]:
    return line.subject, after_the_swap(line.ab, line.ba)


def _by_subject(votes: Iterable[tuple[str, Preference | None]]) -> dict[str, Preference]:
    grouped = defaultdict(list)
    for subject, vote in votes:
        grouped[subject].append(vote)
    return {subject: vote for subject, all_votes in grouped.items() if (vote := majority(all_votes))}
