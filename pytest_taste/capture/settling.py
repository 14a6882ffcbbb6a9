"""Waits for a page to come to rest. The page script waits for what it can see; this adds what only the browser sees."""

import time
from contextlib import suppress

from playwright.sync_api import Error, Frame, Page

from pytest_taste.capture.traffic import Traffic

PATIENCE_SECONDS = 10
NAVIGATED = "Execution context was destroyed"
_LONG_HORIZON = 1000
_MOST_ROUNDS = 3
_MOST_REDIRECTS = 5


class Settler:
    def __init__(self, page: Page, traffic: Traffic, abandoned: set[str]) -> None:
        """`abandoned` outlives the page, so that a long poll is waited for once and not at every visit."""
        self._page = page
        self._traffic = traffic
        self._abandoned = abandoned
        self.gave_up_on: set[str] = set()

    def settle(self, horizon: int, *, after: int = 0) -> None:
        """Let `horizon` milliseconds of page time pass, and again whenever that makes the page load more code."""
        # Code that is already on its way must not count as more: whether it had been heard of yet is a race.
        if horizon >= _LONG_HORIZON or self._waiting_for():
            self._wait_for_requests(after)
        for _ in range(_MOST_ROUNDS):
            activity, code = self._traffic.activity, self._traffic.code_requested
            self._run(horizon, after)
            if self._traffic.activity != activity or self._waiting_for():
                self._wait_for_requests(after)
            if self._traffic.code_requested == code:
                break
        for frame in self._page.frames:
            if _is_foreign(frame):
                with suppress(Error):  # an advert can remove itself at any moment
                    self._run_in(frame, horizon, 0)

    def _waiting_for(self) -> set[str]:
        self.gave_up_on |= self._traffic.in_flight & self._abandoned
        return self._traffic.in_flight - self._abandoned

    def _wait_for_requests(self, after: int) -> None:
        """The clock stands still meanwhile, so how long a request takes has no effect on the render."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            activity = self._traffic.activity
            self._run(0, after)
            if self._traffic.activity == activity and not self._waiting_for():
                return
        self.gave_up_on |= self._traffic.in_flight
        self._abandoned |= self._traffic.in_flight

    def _run(self, horizon: int, after: int) -> None:
        for redirects in range(_MOST_REDIRECTS + 1):
            try:
                return self._run_in(self._page.main_frame, horizon, after)
            except Error as error:
                if NAVIGATED not in error.message or redirects == _MOST_REDIRECTS:
                    raise
                self._page.wait_for_load_state("domcontentloaded")
        return None

    def _run_in(self, frame: Frame, horizon: int, after: int) -> None:
        limits = {"horizon": horizon, "after": after, "patience": PATIENCE_SECONDS * 1000}
        given_up = frame.evaluate("(limits) => __taste.settle(limits)", limits | {"abandoned": list(self._abandoned)})
        self.gave_up_on.update(given_up)
        self._abandoned.update(given_up)


def _is_foreign(frame: Frame) -> bool:
    parent = frame.parent_frame
    return parent is not None and frame.url.startswith("http") and frame.url.split("/")[:3] != parent.url.split("/")[:3]
