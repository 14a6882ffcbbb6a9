"""From many verdicts to one: personas make a judge's vote, judges a family's, and families the panel's."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pytest_taste.results import Preference, Verdict


def majority(votes: Iterable[Preference | None]) -> Preference | None:
    """What more than half of the counted votes say, or else a tie. None when no vote counted."""
    tally = Counter(vote for vote in votes if vote)
    if not tally:
        return None
    ((leader, count),) = tally.most_common(1)
    return leader if count > tally.total() / 2 else "tie"


class Pooled(NamedTuple):
    voices: dict[str, Preference]  # by family, where it has a vote that counts
    quorum: int

    @property
    def preference(self) -> Preference | None:
        return majority(self.voices.values()) if len(self.voices) >= self.quorum else None

    @property
    def agreement(self) -> float | None:
        return max(Counter(self.voices.values()).values()) / len(self.voices) if self.voices else None


def pool(verdicts: Iterable[Verdict], quorum: int) -> Pooled:
    families: dict[str, dict[str, list[Preference | None]]] = defaultdict(lambda: defaultdict(list))
    for verdict in verdicts:
        if not verdict.advisory:
            families[verdict.family][verdict.judge].append(verdict.counted)
    votes = {family: majority(map(majority, judges.values())) for family, judges in families.items()}
    return Pooled({family: vote for family, vote in votes.items() if vote}, quorum)
