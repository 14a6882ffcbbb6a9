"""A whole run, top to bottom.

config → site → census → capture → compare → gates, dom, determinism → judges → Lighthouse → results
"""

import tempfile
import time
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from pytest_taste.capture.browser import BrowserOptions, Environment
from pytest_taste.capture.job import Setup
from pytest_taste.capture.pool import Pool
from pytest_taste.census.cell import assign_ids
from pytest_taste.census.crawl import Census, Crawl, page_cells
from pytest_taste.champion.accepted import accepted_since
from pytest_taste.champion.baselines import Conditions
from pytest_taste.champion.choice import NO_CHAMPION, Champion, choose_champion
from pytest_taste.champion.credentials import champion_has_password, way_in
from pytest_taste.config import Config
from pytest_taste.engine.fingerprint import conditions_of
from pytest_taste.engine.notices import broken_cell, notices
from pytest_taste.engine.policy import Extensions, Policy
from pytest_taste.engine.rehearsal import Tests
from pytest_taste.engine.staging import Staging
from pytest_taste.errors import SiteError
from pytest_taste.memory import collecting_rarely
from pytest_taste.progress import Progress
from pytest_taste.results import CheckName, Results, Shard
from pytest_taste.site import Site, launch, stop_all
from pytest_taste.workspace import Workspace
lazy from pytest_taste.engine.auditing import Auditing
lazy from pytest_taste.engine.branding import brand_changes, lock_of, with_readings
lazy from pytest_taste.engine.hearing import Hearing
lazy from pytest_taste.engine.tested_states import TestedStates
lazy from pytest_taste.engine.trial import Trial
lazy from pytest_taste.judge.panel import Panel
lazy from pytest_taste.lighthouse import Lighthouse
lazy from pytest_taste.report.publishing import publish
lazy from pytest_taste.report.sources import with_locations


@contextmanager
def open_run(
    root: Path,
    config: Config,
    browser: BrowserOptions,
    extensions: Extensions,
    progress: Progress,
    *,
    alone: bool = False,
) -> Iterator[Run]:
    """Every process that the run starts ends with this block. `alone`, the working tree stands for both sides."""
    with ExitStack() as stack:
        stack.callback(stop_all)
        stack.callback(progress.close)
        yield Run(stack, root, config, browser, extensions, progress, alone=alone)


class Run:
    def __init__(
        self,
        stack: ExitStack,
        root: Path,
        config: Config,
        browser: BrowserOptions,
        extensions: Extensions,
        progress: Progress,
        *,
        alone: bool = False,
    ) -> None:
        self._began = time.monotonic()
        self._stack, self.root, self._extensions, self.progress = stack, root, extensions, progress
        self.browser = browser = replace(browser, path=config.browser_path, context=extensions.context_options)
        self._warnings: list[str] = []
        self.build_failure: SiteError | None = None

        self.workspace = self._open_workspace(config)
        stack.enter_context(self.workspace.claimed(lambda: progress.stage("waiting for another run to finish")))
        stack.callback(self.workspace.store.prune)
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="taste-", ignore_cleanup_errors=True)))
        self._pool = Pool(Setup(config, browser, self.workspace.store, scratch))
        stack.callback(self._pool.close)
        self._starting = [self._pool.warm_up(name) for name in browser.names]

        # A run alone gives no verdict, and may be the one that replaces a broken lock.
        lock = None if alone else lock_of(root, config)
        policy = Policy(config, more_gates=extensions.gates, more_measures=extensions.measures, lock=lock)
        policy.check_rule_names()
        self._lighthouse = Lighthouse(root, config) if config.lighthouse and not alone else None
        self._hearing = self._open_hearing(config) if config.judges or extensions.judges else None
        self._written_config = config
        self.way_in = way_in(config, browser.context, has_hook=extensions.sign_in is not None)
        self.champion = NO_CHAMPION if alone else self._choose_champion(config)
        self._warnings += self.champion.warnings
        accepted = accepted_since(root, self.champion.base)
        self.policy = replace(policy, config=self.config, accepted=accepted, unstable=self.champion.unstable)

        self.sides = Staging(
            root=root,
            config=self.config,
            browser=browser,
            environments=self.environments,
            extensions=extensions,
            champion=self.champion,
            challenger=self._launch_challenger,
            pool=self._pool,
            store=self.workspace.store,
            progress=progress,
            stack=stack,
            warn=self._warnings.append,
        ).sides

    @cached_property
    def environments(self) -> list[Environment]:
        return [future.result()[0] for future in self._starting]

    @cached_property
    def config(self) -> Config:
        config, device = self._written_config, self._starting[0].result()[1]
        return config.model_copy(update={"viewports": {"device": device}}) if device else config

    def conditions(self) -> Conditions:
        return conditions_of(self.config, self.browser, self.environments, is_signed_in=bool(self.way_in))

    @collecting_rarely()
    def take_census(self, *, pictures: bool = True) -> Census:
        """With `pictures`, every cell is captured on the way. Leave them out when few cells will be checked."""
        other = "" if self.champion is NO_CHAMPION else f" and {self.champion.description}"
        self.progress.stage(f"crawling this branch{other}")
        is_signed_in = bool(self.config.storage_state or self._extensions.sign_in)
        try:
            return Crawl(
                self.config, self.sides, self.browser.names, pictures=pictures, is_signed_in=is_signed_in
            ).take()
        except SiteError as error:
            self.build_failure = error
            cells = page_cells(self.config, self.browser.names, self.config.pages)
            assign_ids(cells)
            return Census(cells)
        finally:
            self.progress.close()

    @collecting_rarely()
    def check(
        self,
        census: Census,
        ids: Collection[str],
        shard: Shard | None = None,
        tests: Tests | None = None,
        deselected: Collection[CheckName] = (),
        *,
        writes: bool = True,
    ) -> Results:
        """Decide the cells with these ids and those that `tests` reach, and write the results and the reports."""
        if writes:
            self.workspace.clear_results()
        cells = [cell for cell in census.cells if cell.id in ids]
        if self._hearing:
            self._hearing.deselected = deselected
        if self.build_failure:
            decided = [broken_cell(cell, self.build_failure) for cell in cells]
        else:
            self.sides.visit(cells, pictures=True)
            trial = Trial(self._pool, self.sides, self.policy, self.progress, census.cells)
            decided = with_readings(trial.decide(cells, self._hearing), cells, self.sides, self.policy)
        if tests:  # after the census's cells, because they may write to the site
            states = TestedStates(tests, self.config, self._pool, self.sides, self.progress)
            tested, warnings = states.decide(self.policy, census.cells, self.build_failure, self._hearing)
            decided += tested
            self._warnings += warnings
        if self._lighthouse and not self.build_failure and "lighthouse" not in deselected:
            auditing = Auditing(self._lighthouse, self.sides, self.policy, self.progress)
            decided = auditing.decide(decided, census.cells)
        self.progress.close()
        results = Results(
            champion=self.champion.description,
            browser=", ".join(environment.browser for environment in self.environments),
            seconds=round(time.monotonic() - self._began, 1),
            cells=tuple(decided),
            skipped=census.skipped,
            warnings=(*self._warnings, *census.warnings, *notices(self.sides, cells)),
            # A test may have signed in by itself.
            signed_in=bool(self.way_in or tests or champion_has_password(self.config)),
            shard=shard,
            panel=self._hearing.summary() if self._hearing else None,
            brand_changes=brand_changes(self.policy.lock, self.config, self.champion.base),
        )
        results = with_locations(results, self.champion.base)
        if writes:
            publish(self.workspace, results)
        return results

    def _open_workspace(self, config: Config) -> Workspace:
        return Workspace(self.root, cache=config.cache)

    def _open_hearing(self, config: Config) -> Hearing:
        panel = self._stack.enter_context(Panel(self.root, config, self._extensions.judges, self.progress))
        return Hearing(self.root, config, panel, self.workspace.store)

    def _choose_champion(self, config: Config) -> Champion:
        return choose_champion(self.root, config, self.workspace.store, self.conditions)

    def _launch_challenger(self) -> AbstractContextManager[Site]:
        return launch(self.root, self.config)
