"""Which directions a round takes, and how well each candidate did."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, cycle, islice, zip_longest
from statistics import fmean
from typing import NamedTuple

from pytest_taste.judge.ledger import Line, VoteLine
from pytest_taste.loop.deck import Deck
from pytest_taste.loop.events import Direction, Tried
from pytest_taste.loop.history import History

# docs/loop.md gives these. Change both together.
WEIGHTS = {"judges": 0.6, "people": 0.25, "novelty": 0.15}
_VOTES = {"challenger": 1, "tie": 0.5, "champion": 0}
_MOST_PARENTS = 3


class Fitness(NamedTuple):
    """Each part is from 0 to 1."""

    judges: float
    people: float | None  # None until someone has voted
    novelty: float

    @property
    def parts(self) -> dict[str, float]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    @property
    def total(self) -> float:
        return fmean(self.parts.values(), [WEIGHTS[name] for name in self.parts])

    def __str__(self) -> str:
        return f"fitness {self.total:.2f}: " + ", ".join(f"{name} {value:.2f}" for name, value in self.parts.items())


def fitnesses(history: History, ledger: Sequence[Line]) -> dict[str, Fitness]:
    """By candidate. People vote on the assisted page, and with `taste vote`."""
    votes = {(line.voter, line.subject): line for line in ledger if isinstance(line, VoteLine)}.values()

    def fitness(candidate: Tried) -> Fitness:
        judgement = candidate.judgement
        said = [_VOTES[vote.preference] for vote in votes if vote.subject in judgement.subjects]
        said += [history.ratified[candidate.id]] if candidate.id in history.ratified else []
        judges = 1 - 0.5 / (1 + judgement.gains) if judgement.outcome in ("won", "tied") else 0
        return Fitness(judges, fmean(said) if said else None, candidate.novelty)

    return {name: fitness(candidate) for name, candidate in history.candidates.items()}


def novelty(patch: str, earlier: Iterable[str]) -> float:
    """How little its changed lines share with the most alike of the earlier patches."""
    words = _words(patch)
    if not words:
        return 0
    return round(1 - max((len(words & other) / len(words | other) for other in map(_words, earlier)), default=0), 2)


def deal(deck: Deck, history: History, fitness: Mapping[str, Fitness], size: int) -> list[Direction]:
    """The next round's directions. Nothing is left to chance, so a loop that resumes is dealt the same."""
    if not history.has_site:
        return [Direction(cards=("first draft",))] * size
    asked = [Direction(cards=("follow the feedback",))] if history.fresh_feedback else []
    past = history.settled
    dealt = Counter(each.direction.name for each in past)
    twists = ["", *deck.twists]
    # The plain cards first. The twisted ones only fill a round that is larger than the deck.
    fresh = [
        Direction(cards=(card,), twist=twist)
        for twist in twists
        for card in sorted(deck.directions, key=lambda card: dealt[card])
    ]
    sound = (each for each in past if fitness[each.id].judges and set(each.direction.cards) <= set(deck.directions))
    best = sorted(sound, key=lambda each: (-fitness[each.id].total, -each.round))[:_MOST_PARENTS]
    bred = _distinct(each for each in _offspring(best, twists[1:]) if not dealt[each.name])
    # One place always goes to the deck, so that an early success cannot crowd out the rest.
    return list(islice(cycle(_distinct([*asked, *bred[: max(0, size - len(asked) - 1)], *fresh])), size))


def _offspring(parents: Sequence[Tried], twists: Sequence[str]) -> Iterator[Direction]:
    """Mutations and crosses by turns, the fittest parents' first."""
    mutations = (
        Direction(cards=parent.direction.cards, twist=twist, parents=(parent.id,))
        for twist in twists
        for parent in parents
    )
    crosses = (
        Direction(cards=tuple(sorted(cards)), parents=(one.id, other.id))
        for one, other in combinations(parents, 2)
        if len(cards := {one.direction.cards[0], other.direction.cards[-1]}) == 2
    )
    return filter(None, (*pair for pair in zip_longest(mutations, crosses)))


def _distinct(directions: Iterable[Direction]) -> list[Direction]:
    first: dict[str, Direction] = {}
    for direction in directions:
        first.setdefault(direction.name, direction)
    return list(first.values())


def _words(patch: str) -> set[str]:
    changed = re.findall(r"^[+-](?![+-]{2} )(.*)", patch, re.MULTILINE)
    return set(re.findall(r"[\w#.-]+", " ".join(changed)))
