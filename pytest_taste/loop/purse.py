"""What a loop has left to spend."""

from dataclasses import dataclass

from pytest_taste.loop.events import Spent
from pytest_taste.loop.record import LoopRecord
from pytest_taste.results import Usage


@dataclass(frozen=True)
class Purse:
    record: LoopRecord
    max_cost: float | None

    def left(self) -> float | None:
        return None if self.max_cost is None else max(0, self.max_cost - (self.record.history.total_usage.cost or 0))

    def pay(self, candidate: str, usage: Usage) -> None:
        if usage.calls or usage.cached:
            self.record.add(Spent(on=candidate, usage=usage))
