"""Drives the engine from pytest's hooks. Under xdist this runs in the controller, and the workers only read."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, get_args

import pytest

from pytest_taste.config import config_path
from pytest_taste.engine.shards import dealt, parse_shard, share_of
from pytest_taste.errors import TasteError, blaming_the_machine
from pytest_taste.plugin import settings
from pytest_taste.plugin.collection import Collection
from pytest_taste.plugin.items import names_for, parse_name
from pytest_taste.plugin.plan import Plan
from pytest_taste.plugin.rehearsal import Rehearser, tests_to_rehearse
from pytest_taste.plugin.selection import picked, require_known, take_picks
from pytest_taste.plugin.verdicts import Verdicts
from pytest_taste.results import CHECKS, CheckName, Results
lazy from pytest_taste.census.crawl import Census
lazy from pytest_taste.engine.auditing import audited_cells
lazy from pytest_taste.engine.run import Run, open_run
lazy from pytest_taste.progress import Progress
lazy from pytest_taste.report.publishing import publish_trouble
lazy from pytest_taste.report.terminal import summary_lines
lazy from pytest_taste.workspace import Workspace

_WORKER_INPUT = "taste"
_NARROWING_OPTIONS = ("keyword", "markexpr", "deselect", "collectonly", "lf", "taste_shard")


def activate(config: pytest.Config) -> None:
    register = config.pluginmanager.register
    shared = getattr(config, "workerinput", {}).get(_WORKER_INPUT)
    with _as_exit_code():
        plan = Plan(**shared) if shared else _plan(config)
        picks = take_picks(config, plan.file)
        if rehearsal := config.getoption("taste_rehearsal"):
            register(Rehearser(config, Path(rehearsal)), "taste-rehearser")
            return
        if not shared:
            register(Controller(config, plan, picks), "taste-controller")
    register(Collection(config, plan), "taste-collection")
    register(Verdicts(config, plan), "taste-verdicts")


def _plan(config: pytest.Config) -> Plan:
    root = settings.project_root(config)
    file = config_path(root) or root / "taste.yaml"
    node_id, argument = (
        Path(os.path.relpath(file, start)).as_posix() for start in (config.rootpath, config.invocation_params.dir)
    )
    return Plan(str(file), node_id, argument, settings.rerun_options(config))


class Controller:
    def __init__(self, config: pytest.Config, plan: Plan, picks: list[str]) -> None:
        self._config, self._plan, self._picks = config, plan, picks
        self._shard = None if (text := config.getoption("taste_shard")) is None else parse_shard(text)
        self._stack = ExitStack()
        self._begun: tuple[Run, Census] | None = None
        self._results: Results | None = None
        self._has_checked = False
        config.add_cleanup(self._stack.close)

    def _begin(self) -> tuple[Run, Census]:
        """The census runs once, before collection, so that every worker collects the same tests."""
        if self._begun is None:
            with self._trouble_published():
                run = self._open_run()
                is_narrowed = any(self._picks) or any(self._config.getoption(name, None) for name in _NARROWING_OPTIONS)
                census = run.take_census(pictures=not is_narrowed)
                self._plan.names = self._names(run, census)
            if not run.build_failure and (site := run.sides.challenger.target):
                self._plan.url = site.url
            self._begun = run, census
        return self._begun

    @contextmanager
    def _trouble_published(self) -> Iterator[None]:
        with _as_exit_code():
            try:
                with blaming_the_machine():
                    yield
            except TasteError as error:
                publish_trouble(Workspace(self._plan.file.parent), error)
                raise

    def _open_run(self) -> Run:
        config, root, progress = self._config, self._plan.file.parent, Progress(sys.stdout)
        workspace = Workspace(root)
        # First, so that a bad config or a missing browser cannot leave the last run's verdict behind.
        if not config.getoption("collectonly") and (workspace.folder / "results.json").exists():
            with workspace.claimed(lambda: progress.stage("waiting for another run to finish")):
                workspace.clear_results()
        arguments = settings.taste_config(config, root), settings.browser_options(config), settings.extensions(config)
        return self._stack.enter_context(open_run(root, *arguments, progress))

    def _names(self, run: Run, census: Census) -> list[str]:
        cells = census.cells
        # A site that does not start has none of its cells, and must fail whichever was asked for.
        picks = [] if run.build_failure else self._picks
        audited = {cell.id for cell in ([] if run.build_failure else audited_cells(run.config, cells))}
        names_of = partial(names_for, scorecard=run.config.scorecard is not None, audited=audited)
        require_known(picks, names_of([cell.id for cell in cells]))
        if self._shard:
            self._shard = dealt(self._shard, (cell.page for cell in cells))
            share = share_of(self._shard)
            cells = [cell for cell in cells if cell.page in share]
        return picked(names_of([cell.id for cell in cells]), picks)

    def _check(self, node_ids: Iterable[str]) -> None:
        run, census = self._begin()
        prefix = f"{self._plan.node_id}::"
        selected = [parse_name(each.removeprefix(prefix)) for each in node_ids if each.startswith(prefix)]
        ids = {cell_id for _, cell_id in selected}
        users = self._plan.fixture_users()
        deselected = set(get_args(CheckName)).difference((name for name, _ in selected), CHECKS if users else ())
        tests = tests_to_rehearse(self._config, users) if users else None
        if (ids or tests or self._shard) and self._results is None:  # `taste merge` needs an empty shard's results too
            with self._trouble_published():
                self._results = run.check(census, ids, self._shard, tests, deselected)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        self._begin()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        option = self._config.option
        runs_nothing = option.collectonly or (session.testsfailed and not option.continue_on_collection_errors)
        if not runs_nothing and not self._config.pluginmanager.has_plugin("dsession"):
            self._check(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self) -> None:
        self._begin()

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_WORKER_INPUT] = asdict(self._plan)

    # xdist hands out no test until this returns, and only the workers know what -k selected.
    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        self._check(ids)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._results and not self._has_checked and report.when == "call" and not report.skipped:
            is_ours = report.nodeid.startswith(f"{self._plan.node_id}::")
            self._has_checked = is_ours or any(cell.test == report.nodeid for cell in self._results.cells)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus == pytest.ExitCode.OK and self._checked_nothing:
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._results:
            terminalreporter.section("taste")
            for line in summary_lines(self._results, config_file=self._plan.argument, options=self._plan.options):
                terminalreporter.line(line)
        if self._begun and self._checked_nothing:
            terminalreporter.line("No taste test ran, so this run says nothing about the UI.", yellow=True)

    @property
    def _checked_nothing(self) -> bool:
        return not self._has_checked and not self._config.getoption("collectonly")


@contextmanager
def _as_exit_code() -> Iterator[None]:
    """`pytest_cmdline_main` takes the exit code from the cause."""
    try:
        with blaming_the_machine():
            yield
    except TasteError as error:
        raise pytest.UsageError(str(error)) from error
