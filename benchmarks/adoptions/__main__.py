"""Adopt this repository's HEAD in five real projects. Exits 0 only if every verdict is right."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

import yaml

from benchmarks.adoptions.project import Project, Wrong
from benchmarks.adoptions.steps import STEPS, install
from benchmarks.projects import ROOT, work_folder
from pytest_taste.files import write_atomically

PROJECTS = {file.stem: file for file in sorted(Path(__file__).with_name("projects").glob("*.yaml"))}


def adopt(name: str, folder: Path, commit: str) -> bool:
    """Takes the steps that have not passed in this folder yet, and stops at the first wrong one."""
    spec = yaml.safe_load(PROJECTS[name].read_text("utf-8"))
    (folder / "app").mkdir(parents=True, exist_ok=True)
    record = folder / "passed.json"
    passed: dict[str, str] = json.loads(record.read_bytes()) if record.exists() else {}
    if len(passed) < len(STEPS) and not commit.startswith(passed.get(install.__name__, "")):
        del passed[install.__name__]  # the steps that are left should try today's code
    for step in STEPS:
        title = step.__name__
        if title not in passed:
            log = folder / f"{title}.log"
            log.unlink(missing_ok=True)
            start = os.times().elapsed
            try:
                passed[title] = step(Project(folder / "app", log, f"git+{ROOT.as_uri()}@{commit}"), spec)
            except Wrong as wrong:
                print(f"{name:10} {title:11} WRONG: {wrong}\n{log.read_text('utf-8')[-4000:]}", flush=True)
                return False
            write_atomically(record, json.dumps(passed, indent=2).encode())
            note = f"{os.times().elapsed - start:.0f} s"
        else:
            note = "earlier"
        print(f"{name:10} {title:11} {passed[title]} ({note})", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.adoptions", description=__doc__)
    parser.add_argument("--only", choices=PROJECTS, action="append", help="this project; repeatable")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the projects and logs here, and resume from it")
    options = parser.parse_args()
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    with work_folder(options.keep) as folder:
        outcomes = [adopt(name, folder / name, commit) for name in options.only or PROJECTS]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
