"""Writes a run's results, its page and its comment to a folder."""

import shutil
from pathlib import Path

from pytest_taste.files import write_atomically
from pytest_taste.report import crops
from pytest_taste.report.comment import Links, render_comment
from pytest_taste.report.page import render_page
from pytest_taste.results import Results


def write_reports(results: Results, folder: Path) -> None:
    """Write results.json, report.html and comment.md. The screenshots must be in `folder/images` already."""
    write_atomically(folder / "results.json", results.model_dump_json().encode())
    write_atomically(folder / "report.html", render_page(results).encode())
    close_ups = crops.paint_crops(results, folder / "images")
    shutil.rmtree(folder / crops.FOLDER, ignore_errors=True)
    for path, png in close_ups.items():
        write_atomically(folder / path, png)
    links = Links({path: path for path in close_ups}, report="report.html")
    write_atomically(folder / "comment.md", render_comment(results, links).encode())
