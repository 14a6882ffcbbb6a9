"""Where the points of the trajectory page's drawings lie."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from pytest_taste.loop.condition import FAULTS, SLOP
from pytest_taste.loop.history import History

CURVE_WIDTH, CURVE_HEIGHT = 240, 56
COLUMN, ROW, RADIUS = 72, 52, 16


class Curve(NamedTuple):
    name: str
    first: float
    last: float
    path: str  # for SVG

    @property
    def tone(self) -> str:
        if self.first == self.last:
            return "same"
        has_fallen, less_is_better = self.last < self.first, self.name.startswith((FAULTS, SLOP))
        return "better" if has_fallen == less_is_better else "worse"


class Twig(NamedTuple):
    id: str
    x: int
    y: int
    stem: str  # the path from the champion that it was built on
    grafts: list[str]  # those from the candidates that its direction was bred from


class Tree(NamedTuple):
    width: int
    height: int
    twigs: list[Twig]


def curves(history: History) -> Iterator[Curve]:
    """The champion's gains so far, and each of its measures, by round."""
    if not history.curve:
        return
    gains = {each.round: each.judgement.gains for each in history.kept}
    yield _curve("gains kept", list(accumulate(gains.get(number, 0) for number in history.curve)))
    conditions = history.curve.values()
    for name in dict.fromkeys(name for condition in conditions for name in condition.measures):
        # A kind of fault that is not listed is at nought. A mark that is not listed is unknown.
        known = (each for each in conditions if name in each.measures or name.startswith(FAULTS))
        yield _curve(name, [each.measures.get(name, 0) for each in known])


def family_tree(history: History) -> Tree:
    """A column for each round. The top row is the line of champions."""
    places = {"": (RADIUS + 8, ROW // 2)}
    for number in dict.fromkeys(each.round for each in history.candidates.values()):
        candidates = history.of_round(number)
        others = [each.id for each in candidates if history.fate(each) != "kept"]
        for each in candidates:
            row = others.index(each.id) + 1 if each.id in others else 0
            places[each.id] = (places[""][0] + number * COLUMN, ROW // 2 + row * ROW)
    twigs = [
        Twig(
            each.id,
            *places[each.id],
            _branch(places[each.champion], places[each.id]),
            [_graft(places[parent], places[each.id]) for parent in each.direction.parents],
        )
        for each in history.candidates.values()
    ]
    right, bottom = map(max, zip(*places.values(), strict=True))
    return Tree(right + RADIUS + 8, bottom + ROW // 2, twigs)


def _curve(name: str, values: list[float]) -> Curve:
    low, high = min(values), max(values)
    heights = [CURVE_HEIGHT * ((high - value) / (high - low) if high > low else 0.5) for value in values]
    step = CURVE_WIDTH / len(values)
    return Curve(name, values[0], values[-1], f"M0 {heights[0]:.1f}" + "".join(f"V{y:.1f}h{step:.1f}" for y in heights))


def _branch(start: tuple[int, int], end: tuple[int, int]) -> str:
    """Along the champion's row, and then down to the candidate."""
    (x, y), (to_x, to_y) = start, end
    bend = to_x - COLUMN // 2
    return f"M{x} {y}H{to_x - COLUMN + RADIUS}C{bend + 8} {y} {bend - 8} {to_y} {to_x - RADIUS} {to_y}"


def _graft(start: tuple[int, int], end: tuple[int, int]) -> str:
    (x, y), (to_x, to_y) = start, end
    return f"M{x} {y}Q{(x + to_x) // 2} {max(y, to_y) + ROW // 2} {to_x} {to_y}"
