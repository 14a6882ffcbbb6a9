"""The collected tests. They do no work: each reads one check from the run's results."""

from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any, get_args

import pytest

from pytest_taste.plugin.plan import Plan
from pytest_taste.results import CHECKS, Check, CheckName


class TasteFile(pytest.File):
    def __init__(self, *, plan: Plan, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.plan = plan

    def collect(self) -> Iterator[TasteItem]:
        # Given whole, the id is parsed as --lf parses it, with the part in brackets as a parameter.
        return (TasteItem.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}") for name in self.plan.names)


class TasteItem(pytest.Item):
    parent: TasteFile

    def runtest(self) -> None:
        name, cell_id = parse_name(self.name)
        cell = self.parent.plan.results.by_id[cell_id]
        check = cell.checks.get(name) or Check(outcome="skipped", note="The site did not start.")
        if check.outcome == "skipped":
            pytest.skip(check.note)
        if check.outcome == "failed":
            pytest.fail(self.parent.plan.failure_text(cell, name), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def names_for(cell_ids: list[str], *, scorecard: bool = False, audited: Container[str] = ()) -> list[str]:
    """`audited` holds the ids of the cells that stand for a page in Lighthouse."""
    checks = [*CHECKS, *["rubric"] * scorecard]
    return [f"{check}[{each}]" for each in cell_ids for check in (*checks, *["lighthouse"] * (each in audited))]


def parse_name(name: str) -> tuple[CheckName, str]:
    check, _, cell_id = name.removesuffix("]").partition("[")
    return next(each for each in get_args(CheckName) if each == check), cell_id
