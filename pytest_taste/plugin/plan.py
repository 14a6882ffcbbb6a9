"""What the process that drives the engine tells those that run the tests."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pytest_taste.files import write_atomically
from pytest_taste.results import CellResult, CheckName, Results
lazy from pytest_taste.report.terminal import failure_text

_FIXTURE_USERS = ".taste/fixture-tests.json"


@dataclass
class Plan:
    """Its fields are plain data, which xdist can send."""

    config_file: str  # it need not exist when --taste-site is given
    node_id: str
    argument: str  # the config file, from where pytest was started
    options: list[str]  # those that a rerun needs too
    names: list[str] = field(default_factory=list)
    url: str | None = None  # the challenger's, unless it did not start

    @property
    def file(self) -> Path:
        return Path(self.config_file)

    def keep_fixture_users(self, ids: list[str]) -> None:
        write_atomically(self.file.parent / _FIXTURE_USERS, json.dumps(ids).encode())

    def fixture_users(self) -> list[str]:
        """The selected tests that use the `taste` fixture."""
        return list(json.loads((self.file.parent / _FIXTURE_USERS).read_bytes()))

    @cached_property
    def results(self) -> Results:
        return Results.model_validate_json((self.file.parent / ".taste/results.json").read_bytes())

    def failure_text(self, cell: CellResult, check: CheckName) -> str:
        return failure_text(self.results, cell, check, config_file=self.argument, options=self.options)
