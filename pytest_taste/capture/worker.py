"""What runs in a worker process: it keeps a browser and its tabs warm, and retries when they fail."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

import psutil
from playwright.sync_api import Browser, Error, Playwright, sync_playwright
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from pytest_taste.capture.browser import Environment, launch
from pytest_taste.capture.job import Job, Setup
from pytest_taste.capture.render import KEEPS_LEAVING, TIMED_OUT, Render, Visit
from pytest_taste.capture.settling import NAVIGATED
from pytest_taste.capture.tab import Tab
from pytest_taste.config import Viewport
from pytest_taste.config.yaml_file import suggestion
from pytest_taste.errors import BrowserError, ConfigError

RETRIES = 3
_MOST_TABS = 6  # two sides in each of three browsers


class Worker:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._browsers: dict[str, tuple[Browser, Environment]] = {}
        self._tabs: dict[tuple[str, str], Tab] = {}
        self._abandoned: set[str] = set()

    def environment(self, name: str) -> tuple[Environment, Viewport | None]:
        """Start a browser, and check the config's selectors with it. The viewport is that of `--device`."""
        browser, environment = self._browser(name)
        config = self._setup.config
        for selector in (*config.mask, *(entry.selector for entry in config.ignore)):
            with browser.new_page() as page:
                if not page.evaluate("(selector) => CSS.supports(`selector(:is(${selector}))`)", selector):
                    raise ConfigError(f"{selector!r}, under `mask` or `ignore`, is not a CSS selector.")
        size = self._device.get("viewport")
        return environment, Viewport(size["width"], size["height"]) if size else None

    def render(self, job: Job) -> list[Render]:
        for tab in self._tabs.values():
            tab.forget_state()
        retrying = Retrying(
            retry=retry_if_exception_type(Error),
            stop=stop_after_attempt(RETRIES + 1),
            wait=wait_exponential(multiplier=0.5),
            reraise=True,
        )
        try:
            return [retrying(self._attempt, visit, job) for visit in job.visits]
        except Error as error:
            if NAVIGATED in error.message:
                return [Render(failure=KEEPS_LEAVING)] * len(job.visits)
            raise BrowserError(
                f"{job.target.url}{job.visits[0].page} could not be rendered, after {RETRIES} retries:\n"
                f"  {error.message.splitlines()[0]}\n"
                "Check that the server stays up and that the machine has memory to spare, then run again."
            ) from None

    def _attempt(self, visit: Visit, job: Job) -> Render:
        limit = self._setup.config.page_timeout
        key = (visit.browser, job.target.url)
        with _watchdog(2 * limit) as hung:
            try:
                tab = self._tabs.get(key)
                if tab is None or tab.target != job.target or not tab.serves(visit):
                    self._discard(key)
                    if len(self._tabs) >= _MOST_TABS:
                        self._discard(next(iter(self._tabs)))
                    options = self._device | self._setup.browser.context
                    browser, _ = self._browser(visit.browser)
                    tab = self._tabs[key] = Tab(browser, self._setup, job.target, options, self._abandoned)
                return tab.render(visit, job)
            except Error:
                self._discard(key)
                if hung.is_set():
                    return Render(failure=f"{TIMED_OUT} ({limit:g} s)")
                raise

    def _discard(self, key: tuple[str, str]) -> None:
        if tab := self._tabs.pop(key, None):
            with suppress(Error):
                tab.close()

    def _browser(self, name: str) -> tuple[Browser, Environment]:
        if name not in self._browsers or not self._browsers[name][0].is_connected():
            self._browsers[name] = launch(self._playwright, name, self._setup.browser)
        return self._browsers[name]

    @cached_property
    def _playwright(self) -> Playwright:
        return sync_playwright().start()

    @cached_property
    def _device(self) -> dict[str, Any]:
        name, devices = self._setup.browser.device, self._playwright.devices
        if name and name not in devices:
            raise ConfigError(f"Playwright knows no device called {name!r}. {suggestion(name, devices)[:200]}")
        return {key: value for key, value in devices[name].items() if key != "default_browser_type"} if name else {}


@contextmanager
def _watchdog(seconds: float) -> Iterator[threading.Event]:
    """A script that never ends blocks every call to its page. Ending the browser is the only way to get out."""
    hung = threading.Event()

    def end_browsers() -> None:
        hung.set()
        for driver in psutil.Process().children():
            for process in driver.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    process.kill()

    timer = threading.Timer(seconds, end_browsers)
    timer.daemon = True
    timer.start()
    try:
        yield hung
    finally:
        timer.cancel()
