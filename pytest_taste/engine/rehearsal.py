"""A rehearsal is one run of the user's tests against one side, in another process, that records each `taste.check`."""

import pickle
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pytest_taste.capture.job import Trace
from pytest_taste.capture.render import Render, Visit
from pytest_taste.capture.store import Store
from pytest_taste.config import Config
from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.files import write_atomically
from pytest_taste.records import Record, digest
from pytest_taste.site.command import Command
lazy from pytest_taste.capture.borrowed import observe_borrowed, visit_of

if TYPE_CHECKING:
    from playwright.sync_api import Page

_TESTS_RAN = (0, 1)  # whether they passed or not


@dataclass(frozen=True)
class Tests:
    """The user's tests that call `taste.check`, and the way to run them."""

    ids: tuple[str, ...]
    folder: Path
    command: Callable[[Path], Sequence[str]]  # takes the file of a `Rehearsal`, in a folder that it may write to


class Sighting(Record):
    test: str
    name: str
    visit: Visit
    render: Render
    at: int


class _Stop(Record):
    test: str
    reason: str


class Recording(NamedTuple):
    sightings: dict[Visit, Sighting]
    stops: dict[str, str]  # why each test that did not pass ended


@dataclass(frozen=True)
class Rehearsal:
    """What the other process is told. It answers in files, so it may spread over workers of its own."""

    url: str
    tests: frozenset[str]
    config: Config
    store: Store
    traces: Mapping[Visit, Trace]
    folder: Path

    @staticmethod
    def load(file: Path) -> Rehearsal:
        rehearsal: Rehearsal = pickle.loads(file.read_bytes())
        return rehearsal

    def record(self, test: str, name: str, page: Page) -> None:
        visit = visit_of(page, f"{test} > {name}")
        file = self.folder / f"{digest(visit.page, str(visit.viewport.width), visit.scheme, visit.browser)}.sighting"
        if file.exists():
            raise ConfigError(f"This test has already checked {name!r} at this width. Give each state its own name.")
        render = observe_borrowed(page, self.url, self.config, self.store, self.traces.get(visit, ()))
        sighting = Sighting(test=test, name=name, visit=visit, render=render, at=time.monotonic_ns())
        write_atomically(file, sighting.model_dump_json().encode())

    def record_stop(self, test: str, reason: str) -> None:
        stop = _Stop(test=test, reason=reason.replace(self.url, ""))
        write_atomically(self.folder / f"{digest(test)}.stop", stop.model_dump_json().encode())


def rehearse(tests: Tests, url: str, config: Config, store: Store, traces: Mapping[Visit, Trace]) -> Recording:
    with tempfile.TemporaryDirectory(prefix="taste-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        file = folder / "rehearsal"
        file.write_bytes(pickle.dumps(Rehearsal(url, frozenset(tests.ids), config, store, traces, folder)))
        _run(tests, file, config.timeout * len(tests.ids))
        sightings = [Sighting.model_validate_json(each.read_bytes()) for each in folder.glob("*.sighting")]
        stops = [_Stop.model_validate_json(each.read_bytes()) for each in folder.glob("*.stop")]
    sightings.sort(key=lambda each: each.at)
    return Recording({each.visit: each for each in sightings}, {stop.test: stop.reason for stop in stops})


def _run(tests: Tests, file: Path, timeout: float) -> None:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    with Command(join(tests.command(file)), tests.folder, {}) as command:
        exit_code = command.wait(timeout)
        if exit_code not in _TESTS_RAN:
            ending = f"did not finish in {timeout:g} s." if exit_code is None else f"ended with exit code {exit_code}."
            raise TasteError(f"The tests that use the `taste` fixture could not be run: {command.failure(ending)}")
