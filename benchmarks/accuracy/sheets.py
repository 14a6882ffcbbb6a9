"""Contact sheets of before and after, for checking labels by eye."""

from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.accuracy.corpus import Case
from benchmarks.accuracy.proof import CROP, evidence_path

COLUMNS, ROWS = 2, 7
CAPTION = 20
CELL = (CROP[0] + 26, CROP[1] // 2 + CAPTION)


def draw_sheets(cases: list[Case], folder: Path) -> None:
    """Draw the evidence that `generate` left, with each operator's changes together."""
    shown = sorted((c for c in cases if evidence_path(c).exists()), key=lambda c: (c.change["kind"], c.change["name"]))
    folder.mkdir(parents=True, exist_ok=True)
    for number, start in enumerate(range(0, len(shown), COLUMNS * ROWS)):
        sheet = Image.new("RGB", (COLUMNS * CELL[0], ROWS * CELL[1]), "#333")
        for index, case in enumerate(shown[start : start + COLUMNS * ROWS]):
            x, y = index % COLUMNS * CELL[0], index // COLUMNS * CELL[1]
            ImageDraw.Draw(sheet).text((x, y), f"{case.change['kind']}: {case.id}", fill="yellow", font_size=17)
            with Image.open(evidence_path(case)) as evidence:
                sheet.paste(evidence, (x, y + CAPTION))
        sheet.save(folder / f"{number:02}.png")
