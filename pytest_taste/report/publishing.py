"""Puts a run's outcome in .taste/."""

import os
import shutil
from contextlib import suppress

from pytest_taste.errors import TasteError
from pytest_taste.files import write_atomically
from pytest_taste.report.comment import render_trouble
from pytest_taste.report.writing import write_reports
from pytest_taste.results import Results
from pytest_taste.workspace import Workspace


def publish(workspace: Workspace, results: Results) -> None:
    images = workspace.folder / "images"
    shutil.rmtree(images, ignore_errors=True)
    images.mkdir()
    for name in results.image_files:
        try:
            os.link(workspace.store.blob(name), images / name)
        except OSError:
            shutil.copyfile(workspace.store.blob(name), images / name)
    write_reports(results, workspace.folder)


def publish_trouble(workspace: Workspace, error: TasteError) -> None:
    """For CI to show. A folder that was never made, or another run's verdict, is left as it is."""
    if workspace.folder.is_dir() and not (workspace.folder / "results.json").exists():
        with suppress(OSError):  # that may be the trouble
            write_atomically(workspace.folder / "comment.md", render_trouble(str(error)).encode())
