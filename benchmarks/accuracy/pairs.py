"""Renders changes as labelled pairs of pictures, for `taste bench`."""

import random
import shutil
import tempfile
from pathlib import Path

import yaml

from benchmarks.accuracy.corpus import Case
from benchmarks.trial import trial
from pytest_taste.judge.bench import LABELS_FILE
from pytest_taste.judge.vision.crops import differences
from pytest_taste.judge.vision.sheet import read_picture
from pytest_taste.report.bundle import Bundle
from pytest_taste.report.crops import paint
from pytest_taste.report.pictures import whole

# A broken page fails a gate, and so never reaches a vision judge.
LABELS = {"taste": "worse", "better": "better", "content": "harmless", "restyle": "harmless"}
SETTINGS = {"interact": False, "viewports": {"desktop": "1280x800"}}


def balanced(cases: list[Case], count: int) -> list[Case]:
    """As many that are worse as that are not, so that a judge which always says tie scores no more than half."""
    usable = [case for case in cases if case.change["kind"] in LABELS]
    worse, others = ([case for case in usable if case.change["expect"] == expect] for expect in ("fail", "pass"))
    each, rng = min(count // 2, len(worse), len(others)), random.Random(0)
    return sorted(rng.sample(worse, each) + rng.sample(others, each), key=lambda case: case.id)


def write_pairs(cases: list[Case], folder: Path) -> int:
    """Returns how many were written. A change that cannot be seen at this width is left out."""
    labels = {}
    with tempfile.TemporaryDirectory() as scratch:
        for case in cases:
            repo, name = Path(scratch, case.file), case.id.replace("/", "--")
            if not repo.exists():
                trial.create_repo(repo, case.spec)
            trial.commit_change(repo, case.spec, case.change | {"config": case.change.get("config", {}) | SETTINGS})
            trial.run_gate(repo, Path(scratch, "run.log"))
            if _write_pair(Bundle(repo / ".taste"), Path(scratch, name)):
                shutil.copytree(Path(scratch, name), folder / name, dirs_exist_ok=True)
                labels[name] = LABELS[case.change["kind"]]
                (folder / LABELS_FILE).write_text(yaml.safe_dump(labels), encoding="utf-8")
            print(f"{labels.get(name, 'left out'):9}{case.id}", flush=True)
    return len(labels)


def _write_pair(run: Bundle, folder: Path) -> bool:
    results = run.results()
    cell = next((cell for cell in results.cells if cell.change == "changed"), None)
    if cell is None:
        return False
    folder.mkdir()
    files = {folder / "before.png": cell.champion, folder / "after.png": cell.challenger}
    for file, tiles in files.items():
        file.write_bytes(paint(whole(tiles, {})[0], "", run.images(results)))
    return bool(differences(*(read_picture(file).pixels for file in files)))
