"""Starts pytest again to run the tests that use the `taste` fixture against one side, and acts in that process."""

import sys
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_taste.engine.rehearsal import Rehearsal, Tests
from pytest_taste.errors import TasteError
from pytest_taste.plugin.fixture import CHECKER

if TYPE_CHECKING:
    from playwright.sync_api import Page


def tests_to_rehearse(config: pytest.Config, ids: list[str]) -> Tests:
    def command(file: Path) -> list[str]:
        # The user's own arguments, so that the tests are the same, less what would overwrite this run's output.
        scratch = file.parent
        by_plugin = {
            "main": ["--maxfail=0", "--continue-on-collection-errors"],
            "tmpdir": [f"--basetemp={scratch / 'tmp'}"],
            "junitxml": ["--junitxml="],
            "cacheprovider": ["-o", f"cache_dir={scratch / 'cache'}"],
            "playwright": [f"--output={scratch / 'output'}"],
            "pytest_cov": ["--no-cov"],
        }
        ours = [
            each for name, options in by_plugin.items() if config.pluginmanager.has_plugin(name) for each in options
        ]
        theirs = list(config.invocation_params.args)
        end = theirs.index("--") if "--" in theirs else len(theirs)
        return [sys.executable, "-m", "pytest", *theirs[:end], *ours, f"--taste-rehearsal={file}", *theirs[end:]]

    return Tests(tuple(ids), config.invocation_params.dir, command)


class Rehearser:
    def __init__(self, config: pytest.Config, file: Path) -> None:
        self._rehearsal = Rehearsal.load(file)
        config.stash[CHECKER] = self._record
        config.option.base_url = self._rehearsal.url
        config.option.usepdb = config.option.trace = False  # nobody is at this process's terminal

    def _record(self, item: pytest.Item, page: Page, name: str) -> None:
        try:
            self._rehearsal.record(item.nodeid, name, page)
        except TasteError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None]:
        yield
        items[:] = [item for item in items if item.nodeid in self._rehearsal.tests]

    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        if call.excinfo and call.when != "teardown":
            # Playwright puts what it waited for on the lines after the first.
            lines = str(call.excinfo.value).strip().splitlines() or [call.excinfo.typename]
            waits = [line.strip(" -") for line in lines[1:] if "waiting for" in line]
            self._rehearsal.record_stop(item.nodeid, " ".join([lines[0], *waits[:1]]))
