"""The two statistics by which judges are judged."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from statistics import NormalDist, fmean

_Z = NormalDist().inv_cdf(0.975)

type Ratings = Sequence[tuple[Hashable, Hashable]]


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The 95% score interval of a proportion."""
    centre = hits + _Z**2 / 2
    spread = _Z * math.sqrt(hits * (total - hits) / total + _Z**2 / 4)
    return max((centre - spread) / (total + _Z**2), 0), min((centre + spread) / (total + _Z**2), 1)


def rate_text(hits: int, total: int) -> str:
    low, high = wilson(hits, total)
    return f"{hits}/{total} {hits / total:.1%} ({low:.1%} to {high:.1%})"


def agreement(ratings: Ratings) -> float:
    return fmean(one == other for one, other in ratings)


def kappa(ratings: Ratings) -> float | None:
    """Cohen's kappa. There is none when both raters only ever gave one and the same answer."""
    ones, others = Counter(one for one, _ in ratings), Counter(other for _, other in ratings)
    chance = sum(count * others[answer] for answer, count in ones.items()) / len(ratings) ** 2 if ratings else 1
    return None if chance == 1 else (agreement(ratings) - chance) / (1 - chance)
