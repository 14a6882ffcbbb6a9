"""Locks each trial site. An off-palette button and a stray font must then fail, and ordinary changes pass.

python -m benchmarks.brand.lock WORK [--only WORD] [--interact]
"""

import argparse
import subprocess
import sys
from pathlib import Path

from benchmarks.projects import TASTE, trial_spec
from benchmarks.trial import trial
from benchmarks.trial.trial import Spec
from pytest_taste.config.brand import TOKEN_RULE
from pytest_taste.workspace import Workspace

# For each site, a button and some text.
TARGETS = {
    "agency": ("header.masthead .btn-primary", ".service-heading"),
    "api-docs": (".swagger-ui .btn.authorize", ".swagger-ui .info .title"),
    "dashboard": (".btn-primary", ".card-header h6"),
}


def strays(button: str, text: str) -> list[Spec]:
    styles = {
        "off-palette-button": f"{button} {{background: #8e24aa !important; color: #fff !important}}",
        "stray-font": f"{text} {{font-family: Georgia, serif !important}}",
    }
    return [{"name": name, "kind": "brand", "expect": "fail", "css": css} for name, css in styles.items()]


def try_site(name: str, work: Path, only: str, *, interact: bool) -> list[bool]:
    spec = trial_spec(name)
    spec["config"] |= {"viewports": {"desktop": "1280x800"}} if interact else {"interact": False}
    changes = [*strays(*TARGETS[name]), *(each for each in spec["changes"] if each["kind"] in ("content", "same"))]
    changes = [change for change in changes if only in f"{name}/{change['name']}"]
    repo = work / name
    if changes and not repo.exists():
        trial.create_repo(repo, spec)
        subprocess.run([*TASTE, "brand", "init"], cwd=repo, check=True)
        trial.git(repo, "add", "-A")
        trial.git(repo, "commit", "-m", "Lock the brand")
    return [try_change(repo, spec, change) for change in changes]


def try_change(repo: Path, spec: Spec, change: Spec) -> bool:
    trial.commit_change(repo, spec, change)
    got, _ = trial.run_gate(repo, repo.with_name(f"{repo.name}.{change['name']}.log"))
    results = Workspace(repo).last_results()
    findings = [each for cell in (results.cells if results else ()) for each in cell.checks["gates"].findings]
    worse, old = ({x.id for x in findings if (x.rule, x.standing) == (TOKEN_RULE, s)} for s in ("worse", "old"))
    # Another rule may fail a stray too, and that must not count for the lock.
    is_right = got == change["expect"] and bool(worse) == (got == "fail")
    case = f"{repo.name}/{change['name']}"
    print(
        f"{'ok   ' if is_right else 'WRONG'} {case:44} {got}, off-token: {len(worse)} new, {len(old)} old", flush=True
    )
    return is_right


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a site that is already locked here is kept")
    parser.add_argument("--only", default="", help="run the changes whose site/name contains this")
    parser.add_argument("--interact", action="store_true", help="with click, hover and focus states, at one viewport")
    args = parser.parse_args()
    work = args.work.resolve()
    outcomes = [each for name in TARGETS for each in try_site(name, work, args.only, interact=args.interact)]
    print(f"{sum(outcomes)} of {len(outcomes)} right")
    return int(not outcomes or not all(outcomes))


if __name__ == "__main__":
    sys.exit(main())
