"""What a pixel diff and axe alone say of the same changes. Both see each page as it loads."""

import itertools
from collections import Counter
from pathlib import Path

import numpy as np
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from pixelmatch.contrib.PIL import pixelmatch

from benchmarks.accuracy.corpus import Case, Outcomes
from benchmarks.accuracy.proof import difference
from benchmarks.accuracy.stage import HEIGHTS, Stage, open_browser, open_stage

THRESHOLD = 0.2  # Playwright Test's default
# No pixel whose channels all move by less than this can reach the threshold.
LEAST_STEP = 255 * THRESHOLD - 1


def peer_outcomes(split: str) -> Outcomes:
    return Outcomes(Path(__file__).with_name("peers") / f"{split}.jsonl")


def pixels_differ(before: Image.Image, after: Image.Image) -> bool:
    """Whether pixelmatch would count any pixel. It is slow, so it sees one suspect and its neighbours at a time."""
    if before.size != after.size:
        return True
    for y, x in np.argwhere(difference(before, after) >= LEAST_STEP).tolist():
        left, top = max(x - 2, 0), max(y - 2, 0)
        box = (left, top, min(x + 3, before.width), min(y + 3, before.height))
        mask = Image.new("RGBA", before.crop(box).size)
        pixelmatch(before.crop(box), after.crop(box), mask, threshold=THRESHOLD, diff_mask=True)
        if mask.getpixel((x - left, y - top)) == (255, 0, 0, 255):
            return True
    return False


def steady_screenshot(stage: Stage) -> Image.Image:
    """Like Playwright Test, wait for two screenshots in a row to agree."""
    picture = stage.screenshot()
    for _ in range(5):
        previous, picture = picture, stage.screenshot()
        if picture == previous:
            break
    return picture


def violations(stage: Stage) -> Counter[str]:
    """How many elements break each rule, seriously or critically."""
    found = Axe().run(stage.page).response["violations"]
    return Counter(rule["id"] for rule in found for node in rule["nodes"] if node["impact"] in ("serious", "critical"))


def run_peers(split: str, cases: list[Case]) -> None:
    outcomes = peer_outcomes(split)
    with open_browser() as browser:
        for _, group in itertools.groupby((c for c in cases if not outcomes.get(c)), lambda case: case.file):
            pending = list(group)
            with open_stage(browser, pending[0].spec) as stage:
                before = {}
                for width in HEIGHTS:
                    stage.load(width)
                    before[width] = steady_screenshot(stage), violations(stage)
                for case in pending:
                    pixels = axe = False
                    with stage.changed(case.change):
                        for width, (picture, counts) in before.items():
                            if not (pixels and axe):
                                stage.load(width)
                                pixels = pixels or pixels_differ(picture, steady_screenshot(stage))
                                axe = axe or bool(violations(stage) - counts)
                    outcomes.add(case, {"pixels": "fail" if pixels else "pass", "axe": "fail" if axe else "pass"})
                    print(case.id, flush=True)
