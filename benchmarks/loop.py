"""Does `taste loop`, with `craft` alone, keep exactly the good changes to a degraded trial site?

    python -m benchmarks.loop [--keep DIR]

It runs one scripted builder twice: straight through, and killed three times. Both must end on the same branch.
"""

import argparse
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.projects import ROOT, TASTE, trial_spec, work_folder
from benchmarks.trial.trial import Spec, create_repo, edit
from pytest_taste.loop.log import FILE_NAME
from pytest_taste.loop.record import LoopRecord

SITE = "agency"
SHEET = "site/css/agency.min.css"
DAMAGE = ("team-portraits-stretched", "services-clashing-colours", "portfolio-thumbnail-missing")
CONFIG = {
    "build": f"! grep -q @broken {SHEET} && cp -R site dist",
    "site": "dist",
    "interact": False,
    "workers": 1,
    "viewports": {"desktop": "1280x800"},
}


class Step(NamedTuple):
    name: str
    fate: str
    mends: str = ""  # one of DAMAGE
    css: str = ""
    config: str = ""


SCRIPT = (
    Step("Give the portraits their true shape", "kept", mends=DAMAGE[0]),
    Step(
        "Mend the colours, and fade the captions", "lost", DAMAGE[1], "#portfolio .text-muted {color: #eee !important}"
    ),
    Step("Round the buttons a little", "tied", css=".btn {border-radius: 6px}"),
    Step("Mend the colours, and break the build", "broken", DAMAGE[1], "@broken;"),
    Step("Mend the colours, and turn a rule off", "refused", DAMAGE[1], config="disable: [contrast]"),
    Step("Bring the services back to the palette", "kept", mends=DAMAGE[1]),
    Step("Hide the missing thumbnail", "tied", css="img[src$='05-thumb.jpg'] {visibility: hidden}"),
    Step("Point the thumbnail at its file", "kept", mends=DAMAGE[2]),
)
KILLS = (2, 4, 12)  # lines in the log: before the census, just after it, and as a verdict is written


def damage(name: str) -> Spec:
    return next(each for each in trial_spec(SITE)["changes"] if each["name"] == name)


def build() -> None:
    """The builder, in the loop's worktree."""
    step = SCRIPT[int(os.environ["TASTE_CANDIDATE"]) - 1]
    if step.mends:
        harm = damage(step.mends)
        swaps = [swap | {"old": swap["new"], "new": swap["old"]} for swap in harm.get("replace", [])]
        swaps += [{"file": SHEET.removeprefix("site/"), "old": harm["css"], "new": ""}] if "css" in harm else []
        edit(Path("site"), {"replace": swaps}, None)
    for file, text in ((SHEET, step.css), ("taste.yaml", step.config)):
        with Path(file).open("a", encoding="utf-8") as opened:
            opened.write(text and f"\n{text}\n")
    Path(os.environ["TASTE_SUMMARY"]).write_text(step.name, "utf-8")


def degraded_site(repo: Path) -> None:
    spec = trial_spec(SITE)
    harms = list(map(damage, DAMAGE))
    spec["site"] |= {
        "css": "\n".join(harm.get("css", "") for harm in harms),
        "replace": [swap for harm in harms for swap in harm.get("replace", [])],
    }
    create_repo(repo, spec | {"config": spec["config"] | CONFIG})


def events_in(folder: Path) -> int:
    return (folder / FILE_NAME).read_bytes().count(b"\n") if (folder / FILE_NAME).exists() else 0


def run_loop(repo: Path, name: str, kills: tuple[int, ...]) -> list[str]:
    """Returns each candidate's fate."""
    builder = shlex.join(["env", f"PYTHONPATH={ROOT}", sys.executable, "-m", "benchmarks.loop", "--build"])
    taste = [*TASTE, "loop", "--name", name]
    options, folder = ["--builder", builder, "--rounds", str(len(SCRIPT))], repo / ".taste/loop" / name
    for lines in kills:
        with subprocess.Popen([*taste, *options], cwd=repo) as process:
            while process.poll() is None and events_in(folder) < lines:
                time.sleep(0.02)
            process.send_signal(signal.SIGKILL)
        print(f"(killed after {events_in(folder)} events)", flush=True)
        options = ["--resume"]
    subprocess.run([*taste, *options], cwd=repo, check=True)
    history = LoopRecord(folder).history
    return [history.fate(each) for each in history.candidates.values()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--keep", type=Path, help="leave the repository here, in a new folder")
    parser.add_argument("--build", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.build:
        build()
        return 0
    with work_folder(args.keep) as work:
        repo = work / SITE
        degraded_site(repo)
        fates = {name: run_loop(repo, name, kills) for name, kills in (("straight", ()), ("killed", KILLS))}
        logs = {subprocess.check_output(["git", "log", "--format=%T %B", f"taste-loop/{x}"], cwd=repo) for x in fates}
    print()
    for step, *got in zip(SCRIPT, *fates.values(), strict=True):
        print(
            f"{'ok   ' if set(got) == {step.fate} else 'WRONG'} {step.name:44} want {step.fate:8} got {', '.join(got)}"
        )
    print(f"The two branches {'have the same trees and messages' if len(logs) == 1 else 'DIFFER'}.")
    return int(len(logs) > 1 or any(got != [step.fate for step in SCRIPT] for got in fates.values()))


if __name__ == "__main__":
    sys.exit(main())
