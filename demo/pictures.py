"""Make the README's pictures, and the sample that demo/report gates, from a real run of the harmful pull request."""

import io
import shutil
import tempfile
from pathlib import Path

import cmarkgfm
from cmarkgfm import Options
from PIL import Image
from playwright.sync_api import Page, sync_playwright
from run import HARMFUL, check, create_repository

from pytest_taste.capture.browser import BrowserOptions, launch
from pytest_taste.report.bundle import Bundle

DEMO = Path(__file__).parent
PICTURES = DEMO.parent / "docs" / "pictures"
SAMPLE = DEMO / "report" / "sample"
SAMPLE_CELLS = ("home--tablet", "home--click-what-to-bring--mobile", "tides--mobile")


def photograph(run: Path) -> None:
    markdown = (run / "comment.md").read_text(encoding="utf-8")
    body = cmarkgfm.github_flavored_markdown_to_html(markdown, options=Options.CMARK_OPT_UNSAFE)
    style = (DEMO / "comment.css").read_text(encoding="utf-8")
    page_text = f'<!doctype html><meta charset="utf-8"><style>{style}</style><article>{body}</article>'
    (run / "comment.html").write_text(page_text, encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright, "chromium", BrowserOptions())[0].new_page()
        _shoot(page, run / "report.html", width=1200, down_to=".cause", margin=16)
        _shoot(page, run / "comment.html", width=840, down_to="article", margin=16)


def _shoot(page: Page, file: Path, *, width: int, down_to: str, margin: int) -> None:
    page.set_viewport_size({"width": width, "height": 3000})
    page.goto(file.as_uri(), wait_until="networkidle")
    bottom = page.locator(down_to).first.evaluate("element => element.getBoundingClientRect().bottom")
    shot = page.screenshot(clip={"x": 0, "y": 0, "width": width, "height": bottom + margin})
    _save_small(shot, PICTURES / f"{file.stem}.png")


def keep_sample(run: Path) -> None:
    results = Bundle(run).results()
    cells = tuple(results.by_id[name] for name in SAMPLE_CELLS)
    shutil.rmtree(SAMPLE, ignore_errors=True)
    for name in {f"images/{tile.image}.png" for cell in cells for tile in (*cell.champion, *cell.challenger)}:
        _save_small((run / name).read_bytes(), SAMPLE / name)
    text = results.model_copy(update={"cells": cells}).model_dump_json(exclude_defaults=True)
    (SAMPLE / "results.json").write_text(f"{text}\n", encoding="utf-8")


def _save_small(png: bytes, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(file, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="taste-pictures-") as scratch:
        repository = Path(scratch)
        create_repository(repository)
        check(repository, HARMFUL)
        photograph(repository / ".taste")
        keep_sample(repository / ".taste")
    print(f"\nWrote {PICTURES} and {SAMPLE}")


if __name__ == "__main__":
    main()
