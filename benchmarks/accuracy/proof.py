"""Checks in a browser that a change does what its kind says, and keeps a picture as evidence."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops
from playwright.sync_api import TimeoutError as BrowserTimeout

from benchmarks.accuracy.corpus import Case, Outcomes
from benchmarks.accuracy.stage import Stage
from benchmarks.trial.trial import Spec

PROOFS = Path(tempfile.gettempdir()) / "taste-accuracy-proofs"
CLEAR_STEP = 10  # of 255, in any channel
CLEAR_PIXELS = {"broken": 300, "taste": 300, "state": 80, "content": 30, "restyle": 60, "better": 30}
CROP = (900, 520)


@dataclass(frozen=True)
class Sight:
    picture: Image.Image
    overhang: int  # how far the page scrolls sideways, at the width seen and on a phone


class Prover:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.outcomes = Outcomes(PROOFS / "proofs.jsonl")
        self._before: dict[str, Sight] = {}

    def holds(self, case: Case) -> bool:
        if not self.outcomes.get(case):
            self.outcomes.add(case, {"holds": self._try(case)})
        return self.outcomes.get(case)["holds"]

    def _try(self, case: Case) -> bool:
        change, look = case.change, case.change.get("look", {})
        key = json.dumps(look)
        try:
            if key not in self._before:
                self._before[key] = self._see(look)
            with self.stage.changed(change):
                before, after = self._before[key], self._see(look)
        except BrowserTimeout:  # the control to hover or click is covered
            return False
        steps = difference(before.picture, after.picture)
        if change["expect"] == "pass" and after.overhang > before.overhang and "npm" not in change:
            return False
        if change["kind"] == "same":
            return not steps.any()
        save_evidence(before.picture, after.picture, steps > CLEAR_STEP, evidence_path(case))
        return "npm" in change or int((steps > CLEAR_STEP).sum()) >= CLEAR_PIXELS[change["kind"]]

    def _see(self, look: Spec) -> Sight:
        page = self.stage.page
        self.stage.load(look.get("width", 1280))
        for selector in look.get("click", []):
            page.click(selector, timeout=3000)
        if target := look.get("hover") or look.get("focus"):
            # Left to itself, a page that scrolls smoothly would be caught on the way.
            page.locator(target).evaluate("element => element.scrollIntoView({block: 'center', behavior: 'instant'})")
        if "hover" in look:
            page.hover(target, timeout=3000)
        if "focus" in look:
            page.keyboard.press("Shift")  # any key makes the browser treat the next focus as keyboard focus
            page.focus(target)
        picture = self.stage.screenshot(full_page=not target)
        self.stage.resize(375)
        return Sight(picture, picture.width + page.evaluate("document.documentElement.scrollWidth"))


def difference(before: Image.Image, after: Image.Image) -> np.ndarray:
    """The largest step in any channel, for each pixel of a canvas that holds both pictures."""
    canvas = (0, 0, max(before.width, after.width), max(before.height, after.height))
    red, green, blue = ImageChops.difference(before.crop(canvas), after.crop(canvas)).split()
    return np.asarray(ImageChops.lighter(ImageChops.lighter(red, green), blue))


def evidence_path(case: Case) -> Path:
    return PROOFS / f"{case.digest}.jpg"


def save_evidence(before: Image.Image, after: Image.Image, changed: np.ndarray, path: Path) -> None:
    """Before and after, side by side, from where the first difference starts."""
    width, height = CROP
    first = int(changed.any(axis=1).argmax())
    columns = np.flatnonzero(changed[first : first + 120].any(axis=0))
    middle = int(columns[0] + columns[-1]) // 2 if columns.size else 0
    left, top = max(min(middle - width // 2, before.width - width), 0), max(first - 140, 0)
    pair = Image.new("RGB", (2 * width + 12, height), "red")
    for x, picture in ((0, before), (width + 12, after)):
        pair.paste(picture.crop((left, top, left + width, top + height)), (x, 0))
    path.parent.mkdir(exist_ok=True)
    pair.reduce(2).save(path, quality=88)
