"""The engine's run, between two commits."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pytest_taste.census.cell import Cell
from pytest_taste.champion.choice import Champion
from pytest_taste.config import Config
from pytest_taste.engine.hearing import Hearing, Shots
from pytest_taste.engine.policy import Policy
from pytest_taste.engine.run import Run
from pytest_taste.engine.staging import Launcher
from pytest_taste.judge.panel import Panel
from pytest_taste.results import CellResult, Usage
from pytest_taste.site import Site
from pytest_taste.workspace import Workspace


@dataclass(frozen=True)
class Contestants:
    """Both are launched with the dependencies and local files of the user's checkout."""

    champion: Launcher | None  # None when there is no site yet
    identity: str | None
    challenger: Launcher


class Contest(Run):
    """Its root is a checkout of the challenger. `home` is the user's project, which holds the rubrics."""

    def __init__(self, contestants: Contestants, home: Path, *arguments: Any) -> None:
        self._contestants, self._home = contestants, home
        super().__init__(*arguments)

    @property
    def usage(self) -> Usage:
        return self._hearing.summary().usage if self._hearing else Usage()

    def _open_workspace(self, config: Config) -> Workspace:
        # One cache and one ledger serve the loop, `pytest --taste` and `taste vote`, out of any builder's sight.
        return Workspace(self._home, cache=config.cache)

    def _choose_champion(self, config: Config) -> Champion:
        chosen = super()._choose_champion(config)
        return replace(chosen, launch=self._contestants.champion, identity=self._contestants.identity)

    def _launch_challenger(self) -> AbstractContextManager[Site]:
        return self._contestants.challenger()

    def _open_hearing(self, config: Config) -> Hearing:
        panel = self._stack.enter_context(Panel(self._home, config, self._extensions.judges, self.progress))
        return _ThriftyHearing(self._home, config, panel, self.workspace.store)


class _ThriftyHearing(Hearing):
    """One failed cell reverts a whole change, so no model is paid to look at its other cells."""

    def compare(self, results: Mapping[Cell, CellResult], shots: Shots, policy: Policy) -> dict[Cell, CellResult]:
        return {} if any(each.failed for each in results.values()) else super().compare(results, shots, policy)

    def score(self, results: Mapping[Cell, CellResult], shots: Shots, policy: Policy) -> dict[Cell, CellResult]:
        return {} if any(each.failed for each in results.values()) else super().score(results, shots, policy)
