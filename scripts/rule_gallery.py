"""Write docs/rules.md and its pictures from the rules' docstrings and the examples that the tests check.

python -m scripts.rule_gallery
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from pytest_taste.compare.view import View
from pytest_taste.config import Config
from pytest_taste.engine.policy import Policy
from pytest_taste.gates import determinism, dom
from pytest_taste.records import Box
from pytest_taste.results import Finding
from pytest_taste.rules import Rule
from tests.gallery.examples import EXAMPLES, VIEWPORT, example_shot
from tests.studio import Studio, open_studio
from tests.verdicts import findings, judge

DOCS = Path(__file__).parents[1] / "docs"
HEIGHT, CAPTION, GUTTER = 250, 40, 24
INKS = {"fails": "#b3261e", "passes": "#1d6b45"}
INTRODUCTION = """\
# Rules

Each picture shows two changes to one small page: the left one fails the rule, and the right one passes every rule.
Under it is what a run says about the left one. The changes are in
[`tests/gallery/examples.yaml`](../tests/gallery/examples.yaml), and the numbers behind the rules in
[`thresholds.py`](../pytest_taste/thresholds.py).

To let a finding pass, accept it, ignore a selector or turn the rule off: see
[How verdicts are made](verdicts.md#letting-a-finding-pass). `off-token` and `fidelity` come with
[the token lock](brand.md), and `lighthouse` with [Lighthouse](lighthouse.md).

<!-- Written by `python -m scripts.rule_gallery`. -->
"""


def manual(studio: Studio) -> Iterator[str]:
    policy = Policy(Config(site="."))
    yield INTRODUCTION
    yield "## `gates`\n\nA gate fails on a fault that is new, or clearly worse than on the champion.\n"
    for rule in policy.gates:
        yield entry(studio, rule.name, rule.find.__doc__)
    yield "## `dom`\n\nWhat the champion lets a visitor do must still be there, and still work.\n"
    for name, description in dom.RULES.items():
        yield entry(studio, name, description)
    yield f"## `determinism`\n\n### `{determinism.RULE}`\n\n{determinism.DESCRIPTION}\n"
    yield "## `pairwise`\n\nThe `craft` judge's measures. It also counts the gates that can be seen.\n"
    reasons = set()
    for rule in policy.measures:
        reason = "" if reason_for(rule) in reasons else f" {reason_for(rule)}"
        reasons.add(reason_for(rule))
        yield entry(studio, rule.name, f"{rule.find.__doc__}{reason}")


def reason_for(rule: Rule) -> str | None:
    return sys.modules[rule.find.__module__].__doc__


def entry(studio: Studio, rule: str, description: str | None) -> str:
    text = f"### `{rule}`\n\n{description}\n"
    if rule not in EXAMPLES:
        return text
    shots = {outcome: example_shot(studio, rule, outcome) for outcome in INKS}
    found = findings(judge(studio, example_shot(studio, rule), shots["fails"]))
    finding = next(each for each in found if each.rule.partition(":")[0] == rule)
    picture = Image.new("RGB", (2 * VIEWPORT[0] + GUTTER, HEIGHT + CAPTION), "white")
    for column, (outcome, shot) in enumerate(shots.items()):
        part = panel(View(studio.store, *shot), EXAMPLES[rule].get("show"), outcome, finding)
        picture.paste(part, (column * (VIEWPORT[0] + GUTTER), 0))
    picture.quantize(128, dither=Image.Dither.NONE).save(DOCS / "rules" / f"{rule}.png", optimize=True)
    return f"{text}\n![What fails and what passes {rule}](rules/{rule}.png)\n\n```text\n{finding.sentence}\n```\n"


def panel(view: View, show: str | None, outcome: str, finding: Finding) -> Image.Image:
    page = Image.new("RGB", (VIEWPORT[0], round(view.scene.height) + HEIGHT), "white")
    for tile in view.render.tiles:
        page.paste(Image.fromarray(view.image(tile)), (round(tile.box.x), round(tile.box.y)))
    if outcome == "fails" and finding.box and not view.probe:
        box = finding.box.grown(4)
        ImageDraw.Draw(page).rounded_rectangle((box.x, box.y, box.right, box.bottom), 4, outline=INKS[outcome], width=2)
    subject = next((node.box for node in view.scene.shown if show in (node.tag, *node.classes)), Box(0, 0, 0, 0))
    top = round(max(0, min(subject.centre_y - HEIGHT / 2, subject.y - 8, view.scene.height - HEIGHT)))
    framed = Image.new("RGB", (VIEWPORT[0], HEIGHT + CAPTION), INKS[outcome])
    framed.paste(page.crop((2, top, VIEWPORT[0] - 2, top + HEIGHT - 2)), (2, CAPTION))
    ImageDraw.Draw(framed).text((24, CAPTION / 2), outcome, "white", ImageFont.load_default(20), anchor="lm")
    return framed


def main() -> None:
    (DOCS / "rules").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, open_studio(Path(scratch)) as studio:
        (DOCS / "rules.md").write_text("\n".join(manual(studio)), encoding="utf-8")


if __name__ == "__main__":
    main()
