"""Runs the real `pytest --taste` on each change, in one repository for each case file."""

import itertools
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.accuracy.corpus import Case, Outcomes
from benchmarks.trial import trial


def run_cases(cases: list[Case], work: Path, jobs: int) -> Outcomes:
    """Run the cases that `work` holds no verdict for. An error is no verdict, so it is tried again."""
    outcomes = Outcomes(work / "outcomes.jsonl")
    pending = [case for case in cases if (outcomes.get(case) or {"got": "error"})["got"] == "error"]
    files = [list(group) for _, group in itertools.groupby(pending, lambda case: case.file)]
    # One at a time, since sites share the downloads of their libraries.
    for first, *_ in files:
        shutil.rmtree(work / first.file, ignore_errors=True)
        trial.create_repo(work / first.file, first.spec)
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(lambda group: [run_case(case, work, outcomes) for case in group], files))
    return outcomes


def run_case(case: Case, work: Path, outcomes: Outcomes) -> None:
    repo, change = work / case.file, case.change
    results, log = repo / ".taste" / "results.json", work / f"{case.file}.{change['name']}.log"
    trial.commit_change(repo, case.spec, change)
    results.unlink(missing_ok=True)
    started = time.perf_counter()
    got, failed = trial.run_gate(repo, log)
    seconds = round(time.perf_counter() - started, 1)
    if results.exists():
        shutil.copy(results, log.with_suffix(".json"))
    outcome = {"kind": change["kind"], "expect": change["expect"], "got": got, "failed_checks": failed}
    outcomes.add(case, outcome | {"seconds": seconds})
    mark = "ok   " if got == change["expect"] else "WRONG"
    print(f"{mark} {case.id:48} want {change['expect']}, got {got:5} {seconds:6}s {' '.join(failed)}", flush=True)
