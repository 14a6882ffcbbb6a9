#!/usr/bin/env python3
"""Try pytest-taste from the outside, on pull requests whose right verdict is known.

    python benchmarks/trial/trial.py benchmarks/trial/cases/*.yaml [--only WORD] [--keep DIR]

Run it with the Python that has pytest-taste installed. README.md describes the case files.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

DOWNLOADS = Path(tempfile.gettempdir()) / "taste-trial-downloads"
type Spec = dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    case: str
    kind: str
    expect: str
    got: str  # "pass", "fail", "flaky" (only determinism failed) or "error"
    failed_checks: list[str]
    seconds: float

    @property
    def right(self) -> bool:
        return self.got == self.expect


def git(repo: Path, *args: str) -> None:
    identity = ["-c", "user.name=trial", "-c", "user.email=trial@example.test"]
    subprocess.run(["git", *identity, *args], cwd=repo, check=True, capture_output=True)


def unpack_npm(package: str, root: str, target: Path) -> None:
    folder = DOWNLOADS / package.replace("/", "+")
    if not list(folder.glob("*.tgz")):
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive, tempfile.TemporaryDirectory() as scratch:
        archive.extractall(scratch, filter="data")
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(Path(scratch, "package", root), target)


def edit(site: Path, edits: Spec, stylesheet: str | None) -> None:
    """Apply one site description or one change to the folder `site`."""
    if "npm" in edits:
        unpack_npm(edits["npm"], edits.get("root", "."), site)
    for library in edits.get("vendor", []):
        unpack_npm(library["npm"], library["root"], site / library["to"])
    for name, text in edits.get("files", {}).items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, encoding="utf-8")
    for name in edits.get("delete", []):
        (site / name).unlink()
    for swap in edits.get("replace", []):
        text = (site / swap["file"]).read_text(encoding="utf-8")
        if swap["old"] not in text:
            raise SystemExit(f"{swap['file']} does not contain {swap['old']!r}")
        (site / swap["file"]).write_text(text.replace(swap["old"], swap["new"], swap.get("count", 1)), encoding="utf-8")
    if "css" in edits:
        with (site / str(stylesheet)).open("a", encoding="utf-8") as sheet:
            sheet.write("\n" + edits["css"] + "\n")


def write_config(repo: Path, overrides: Spec) -> None:
    config = {"site": "site", "follow_links": False, "third_party": "block", **overrides}
    (repo / "taste.yaml").write_text(yaml.safe_dump(config), encoding="utf-8")


def create_repo(repo: Path, spec: Spec) -> None:
    repo.mkdir(parents=True)
    edit(repo / "site", spec["site"], spec.get("stylesheet"))
    write_config(repo, spec.get("config", {}))
    (repo / ".gitignore").write_text(".taste/\n.pytest_cache/\n", encoding="utf-8")
    git(repo, "init", "-b", "main")
    git(repo, "add", "-A")
    git(repo, "commit", "-m", "Add the site")


def commit_change(repo: Path, spec: Spec, change: Spec) -> None:
    git(repo, "checkout", "-f", "-B", "change", "main")
    edit(repo / "site", change, spec.get("stylesheet"))
    write_config(repo, spec.get("config", {}) | change.get("config", {}))
    git(repo, "add", "-A")
    git(repo, "commit", "--allow-empty", "-m", "Change the site")


def run_gate(repo: Path, log: Path, *options: str) -> tuple[str, list[str]]:
    junit = log.with_suffix(".xml")
    command = [sys.executable, "-m", "pytest", "--taste", f"--junitxml={junit}", *options]
    environment = {key: value for key, value in os.environ.items() if not key.startswith("GITHUB_")}
    with log.open("w") as output:
        try:
            code = subprocess.run(
                command, cwd=repo, env=environment, stdout=output, stderr=output, timeout=900
            ).returncode
        except subprocess.TimeoutExpired:
            return "error", []
    if code not in (0, 1) or not junit.exists():
        return "error", []
    tests = list(ElementTree.parse(junit).iter("testcase"))
    if any(test.find("error") is not None for test in tests) or all(test.find("skipped") is not None for test in tests):
        return "error", []
    failed = sorted({test.attrib["name"].split("[")[0] for test in tests if test.find("failure") is not None})
    if failed == ["determinism"]:
        return "flaky", failed
    return ("fail" if code else "pass"), failed


def try_file(path: Path, work: Path, only: str, cache: str) -> list[Outcome]:
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))
    changes = [c for c in spec["changes"] if only in f"{path.stem}/{c['name']}/{c['kind']}"]
    if not changes:
        return []
    repo = work / path.stem
    shutil.rmtree(repo, ignore_errors=True)
    create_repo(repo, spec)
    outcomes = []
    for change in changes:
        commit_change(repo, spec, change)
        if cache == "cold":
            shutil.rmtree(repo / ".taste", ignore_errors=True)
        options = ["--taste-no-cache"] if cache == "none" else []
        started = time.perf_counter()
        got, failed = run_gate(repo, work / f"{path.stem}.{change['name']}.log", *options)
        seconds = round(time.perf_counter() - started, 1)
        outcome = Outcome(f"{path.stem}/{change['name']}", change["kind"], change["expect"], got, failed, seconds)
        mark = "ok   " if outcome.right else "WRONG"
        print(
            f"{mark} {outcome.case:58} want {outcome.expect}, got {got:5} {seconds:6}s {' '.join(failed)}", flush=True
        )
        outcomes.append(outcome)
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--only", default="", help="run the changes whose file/name/kind contains this")
    parser.add_argument("--keep", type=Path, help="leave the repositories, logs and outcomes.json here")
    parser.add_argument("--cache", choices=("warm", "cold", "none"), default="warm", help="for each change")
    parser.add_argument("--min-caught", type=float, default=0.95)
    parser.add_argument("--max-false-alarms", type=float, default=0.02)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        work = (args.keep or Path(scratch)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        outcomes = [outcome for path in args.files for outcome in try_file(path, work, args.only, args.cache)]
        (work / "outcomes.json").write_text(json.dumps([asdict(o) for o in outcomes], indent=1))
    if not outcomes:
        raise SystemExit("no change matched")

    right = Counter(o.kind for o in outcomes if o.right)
    print(", ".join(f"{kind} {right[kind]}/{n}" for kind, n in sorted(Counter(o.kind for o in outcomes).items())))
    bad = [o for o in outcomes if o.expect == "fail"]
    good = [o for o in outcomes if o.expect == "pass"]
    caught = sum(o.right for o in bad)
    by_judge = sum(o.right and "pairwise" in o.failed_checks for o in bad)
    alarms = sum(not o.right for o in good)
    errors = sum(o.got == "error" for o in outcomes)
    print(f"caught {caught}/{len(bad)} ({by_judge} by the judge), false alarms {alarms}/{len(good)}, errors {errors}")
    return int(caught < args.min_caught * len(bad) or alarms > args.max_false_alarms * len(good) or errors > 0)


if __name__ == "__main__":
    sys.exit(main())
