"""Playwright Test's `toHaveScreenshot` with @axe-core/playwright, fully parallel, in the browser that we use."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.trial.trial import DOWNLOADS
from pytest_taste.capture.browser import BrowserOptions, launch
from pytest_taste.config import Config
from pytest_taste.site.static import serve_folder

PACKAGES = ("@playwright/test@1.66", "@axe-core/playwright@4")
FOLDER = DOWNLOADS / "peer"


def install() -> None:
    """With no baselines."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / "package.json").write_text('{"type": "module"}')
    subprocess.run(["npm", "install", "--silent", *PACKAGES], cwd=FOLDER, check=True)
    shutil.copy(Path(__file__).with_name("peer.spec.js"), FOLDER)
    use = {"launchOptions": {"executablePath": our_browser()}}
    config = {"fullyParallel": True, "workers": os.cpu_count(), "reporter": "json", "use": use}
    (FOLDER / "playwright.config.js").write_text(f"export default {json.dumps(config)};")
    shutil.rmtree(FOLDER / "peer.spec.js-snapshots", ignore_errors=True)


def run(site: Path, pages: list[str], *options: str) -> None:
    viewports = Config(site=".").viewports
    with serve_folder(site) as url:
        cells = json.dumps({"url": url, "pages": pages, "viewports": viewports})
        command = [FOLDER / "node_modules/.bin/playwright", "test", *options]
        done = subprocess.run(command, cwd=FOLDER, env=os.environ | {"PEER_CELLS": cells}, capture_output=True)
    counts = json.loads(done.stdout)["stats"]
    if counts["expected"] + counts["unexpected"] != len(pages) * len(viewports):
        raise SystemExit(f"The peer did not run every cell: {counts}")


def our_browser() -> str:
    """The path of the program that pytest-taste chooses."""
    with sync_playwright() as playwright:
        launch(playwright, "chromium", BrowserOptions())
        (driver,) = psutil.Process().children()
        return driver.children()[0].exe()
