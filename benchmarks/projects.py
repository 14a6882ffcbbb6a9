"""What the benchmarks share, beyond the trial's own functions, to set up projects and run commands in them."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from benchmarks.trial.trial import Spec, git
from pytest_taste.results import Results
from pytest_taste.workspace import Workspace

ROOT = Path(__file__).parents[1]
TASTE = (sys.executable, "-c", "from pytest_taste.cli import main; main()")


@contextmanager
def work_folder(keep: Path | None) -> Iterator[Path]:
    """The folder that `--keep` names, or else a temporary one."""
    with tempfile.TemporaryDirectory() as scratch:
        yield (keep or Path(scratch)).resolve()


def trial_spec(site: str) -> Spec:
    return yaml.safe_load((ROOT / f"benchmarks/trial/cases/{site}.yaml").read_text(encoding="utf-8"))


def start_history(repo: Path) -> None:
    git(repo, "init", "-b", "main")
    git(repo, "add", "-A")
    git(repo, "commit", "-m", "Add the site")


def results_of(repo: Path) -> Results:
    if results := Workspace(repo).last_results():
        return results
    raise SystemExit(f"The last run in {repo} left no results.")
