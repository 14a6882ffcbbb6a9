import pytest
from tenacity import wait_none

from pytest_taste.loop import rounds
from pytest_taste.loop.events import Condition, Judgement, Surveyed
from pytest_taste.loop.referee import Referee
from pytest_taste.site import command
from tests.judge.conftest import pauses, service  # noqa: F401
from tests.loop.workbench import SITE, Workbench
from tests.repos import leave_github_actions


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A repository with no commit, which is the current folder."""
    leave_github_actions(monkeypatch)
    monkeypatch.setattr(rounds, "BACKOFF", wait_none())
    monkeypatch.setattr(command, "_secret_variables", set())
    bench = Workbench.create(tmp_path / "my shöp")
    monkeypatch.chdir(bench.path)
    return bench


@pytest.fixture
def bench(bare):
    bare.commit(SITE)
    return bare


@pytest.fixture
def scripted_verdicts(monkeypatch):
    """For tests of the rounds alone: a change wins, ties or loses by the word that its patch adds."""

    def examine(referee, candidate, commit):
        patch = referee.repository.patch(referee.record.history.tip, commit)
        outcome = next((word for word in ("lost", "tied", "unjudged") if word in patch.rpartition("\n+")[2]), "won")
        return Judgement(outcome=outcome, reasons=(f"It {outcome}.",), gains=patch.count("!"), condition=condition)

    condition = Condition(measures={"faults": 1})
    monkeypatch.setattr(Referee, "examine", examine)
    monkeypatch.setattr(Referee, "survey", lambda *_, **__: Surveyed(pages=("/",), cells=1, condition=condition))


@pytest.fixture
def no_browser(scripted_verdicts, monkeypatch):
    monkeypatch.setattr(Referee, "smoke_test", lambda *_: [])
