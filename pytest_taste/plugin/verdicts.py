"""Gives each test that uses the `taste` fixture the verdict on its states, which were judged before it began."""

from collections import Counter, defaultdict
from collections.abc import Generator
from functools import cached_property
from typing import TYPE_CHECKING

import pytest

from pytest_taste.plugin.fixture import CHECKER
from pytest_taste.plugin.plan import Plan
from pytest_taste.results import CellResult

if TYPE_CHECKING:
    from playwright.sync_api import Page


class Verdicts:
    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self._plan = plan
        self._calls: Counter[str] = Counter()
        config.stash[CHECKER] = self._require_judged

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self) -> None:
        self._calls.clear()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        failure = "\n\n".join(
            self._plan.failure_text(cell, name)
            for cell in self._cells(item)
            for name, check in cell.checks.items()
            if check.outcome == "failed"
        )
        if failure and not self._plan.url:  # with no site, the test could only fail for a worse reason
            pytest.fail(failure, pytrace=False)
        try:
            yield
        except BaseException:
            item.add_report_section("call", "taste", failure)
            raise
        if failure:
            pytest.fail(failure, pytrace=False)

    def _require_judged(self, item: pytest.Item, page: Page, name: str) -> None:
        self._calls[name] += 1
        if item.nodeid not in self._users:
            reasons = ["Name `taste` among the arguments of the test, or of one of its fixtures."]
        elif sum(cell.state == f"{item.nodeid} > {name}" for cell in self._cells(item)) < self._calls[name]:
            reasons = [each for each in self._plan.results.warnings if each.startswith(f"{item.nodeid} ")]
        else:
            return
        reason = "\n".join(reasons) or "A test must check the same names each time that it runs."
        pytest.fail(f"{name!r} was not checked.\n{reason}", pytrace=False)

    def _cells(self, item: pytest.Item) -> list[CellResult]:
        return self._cells_by_test[item.nodeid] if item.nodeid in self._users else []

    @cached_property
    def _cells_by_test(self) -> dict[str | None, list[CellResult]]:
        cells = defaultdict(list)
        for cell in self._plan.results.cells:
            cells[cell.test].append(cell)
        return cells

    @cached_property
    def _users(self) -> set[str]:
        return set(self._plan.fixture_users())
