"""How near one set of grades is to another."""

from collections.abc import Mapping

from pytest_taste.brand.catalogue import shipped
from pytest_taste.brand.grammar import AXES
from pytest_taste.records import Record

BANDS = {"on-brand": 0.85, "close-but-divergent": 0.65, "family-resemblance": 0.40, "out-of-distribution": 0}
_SCALE = 5


class Gap(Record):
    axis: str
    brand: int
    page: int
    weight: float

    @property
    def size(self) -> int:
        return abs(self.brand - self.page)


class Fidelity(Record):
    score: float
    band: str
    converging: tuple[Gap, ...]  # the same grade; the weightiest first
    diverging: tuple[Gap, ...]  # the costliest first
    ungraded: tuple[str, ...]  # one side or both have nothing to measure


def compare(brand: Mapping[str, int], page: Mapping[str, int], weights: Mapping[str, float] | None = None) -> Fidelity:
    """F = Σ w·(1 − |brand − page| / 5) / Σ w, over the axes that both have."""  # noqa: RUF002
    weights = weights or shipped().weights
    shared = [axis for axis in AXES if axis in brand and axis in page]
    gaps = [Gap(axis=axis, brand=brand[axis], page=page[axis], weight=weights[axis]) for axis in shared]
    total = sum(gap.weight for gap in gaps)
    score = round(sum(gap.weight * (1 - gap.size / _SCALE) for gap in gaps) / total, 3) if gaps else 0
    return Fidelity(
        score=score,
        band=band_of(score),
        converging=tuple(sorted((gap for gap in gaps if not gap.size), key=lambda gap: -gap.weight)),
        diverging=tuple(sorted((gap for gap in gaps if gap.size), key=lambda gap: -gap.weight * gap.size)),
        ungraded=tuple(axis for axis in AXES if axis not in shared),
    )


def band_of(score: float) -> str:
    return next(band for band, least in BANDS.items() if score >= least)
