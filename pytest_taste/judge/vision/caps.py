"""The caps on calls and money. A request takes its share before it is sent, so they hold across threads."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


class CapReached(Exception):
    """The question was not asked, or not asked again."""


@dataclass
class Charge:
    """Starts as the most that a request can cost. Set `dollars` once the true cost is known."""

    dollars: float


class Caps:
    def __init__(self, max_calls: int, max_cost: float | None) -> None:
        self.reached = ""  # the cap that turned a request away
        self._max_calls, self._max_cost = max_calls, max_cost
        self._calls = 0
        self._spent = 0.0
        self._in_flight: list[tuple[str, float]] = []
        self._overruns: dict[str, float] = {}  # by judge: how many times its estimate a request has cost
        self._change = threading.Condition()

    def book(self, calls: int) -> None:
        with self._change:
            if self._calls + calls > self._max_calls:
                self.reached = f"max_calls: {self._max_calls}"
                raise CapReached
            self._calls += calls

    @contextmanager
    def hold(self, judge: str, estimate: float) -> Iterator[Charge]:
        """Wait until the worst case fits beside the requests in flight, or give up if it never can."""
        with self._change:
            self._change.wait_for(lambda: not self._in_flight or self._may_join(judge, estimate))
            if not self._fits(judge, estimate):
                self.reached = f"max_cost: {self._max_cost:g}"
                raise CapReached
            charge = Charge(self._worst_case(judge, estimate))
            self._in_flight.append(held := (judge, charge.dollars))
        try:
            yield charge
        finally:
            with self._change:
                self._in_flight.remove(held)
                self._spent += charge.dollars
                if charge.dollars or not estimate:
                    self._overruns[judge] = max(self._overruns.get(judge, 1), charge.dollars / (estimate or 1))
                self._change.notify_all()

    def _worst_case(self, judge: str, estimate: float) -> float:
        return estimate * self._overruns.get(judge, 1)

    def _fits(self, judge: str, estimate: float) -> bool:
        held = sum(dollars for _, dollars in self._in_flight)
        return self._max_cost is None or self._spent + held + self._worst_case(judge, estimate) <= self._max_cost

    def _may_join(self, judge: str, estimate: float) -> bool:
        # Some models count a picture as ten times the usual tokens, so a judge's first bill is awaited.
        is_known = judge in self._overruns or all(other != judge for other, _ in self._in_flight)
        return self._max_cost is None or (is_known and self._fits(judge, estimate))
