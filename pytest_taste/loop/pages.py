"""The trajectory page, which holds its own pictures, and the assisted page."""

import base64
import io
from collections.abc import Callable
from functools import cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, PackageLoader
from PIL import Image

from pytest_taste.files import write_atomically
from pytest_taste.loop import charts
from pytest_taste.loop.desk import Desk
from pytest_taste.loop.record import LoopRecord
from pytest_taste.loop.terminal import headline
from pytest_taste.report.page import templates

TRAJECTORY = "trajectory.html"
# By fate, the report's class that has the colour.
_TONES = {"kept": "passed", "won": "passed", "lost": "failed", "broken": "failed", "runner-up": "changed"}
_TONES |= dict.fromkeys(("refused", "rolled back", "undone", "declined", "unjudged"), "important")
_WIDEST = 1200


def write_trajectory(record: LoopRecord) -> Path:
    page = _render("trajectory.html", record, lambda image: _embedded(record.picture(image)))
    write_atomically(record.folder / TRAJECTORY, page.encode())
    return record.folder / TRAJECTORY


def render_assisted(version: str, record: LoopRecord, desk: Desk, prefix: str, longest_feedback: int) -> str:
    """`version` must be read before the rest, so that a change during the rendering is fetched again."""
    more = {"notice": desk.notice, "is_queued": desk.has_request, "longest_feedback": longest_feedback}
    return _render("assisted.html", record, lambda image: f"{prefix}pictures/{image}", version=version, **more)


def _render(name: str, record: LoopRecord, source_of: Callable[[str], str], **more: object) -> str:
    history = record.history
    shown = {"history": history, "headline": headline(history), "fitness": record.fitness(), **more}
    return _templates().get_template(name).render(shown, source_of=source_of, charts=charts, tone=_tone)


@cache
def _templates() -> Environment:
    """The loop's pages include the report's styles."""
    loaders = [PackageLoader(package, "assets") for package in ("pytest_taste.loop", "pytest_taste.report")]
    return templates().overlay(loader=ChoiceLoader(loaders))


def _tone(fate: str) -> str:
    return _TONES.get(fate, "same")


@cache  # the page is written after each event, and always with every picture
def _embedded(png: Path) -> str:
    file = io.BytesIO()
    try:
        with Image.open(png) as image:
            image.thumbnail((_WIDEST, image.height))
            image.save(file, "WEBP", quality=85, method=2)
    except OSError:  # a picture that was deleted is not worth a stopped loop
        return "data:,"
    return f"data:image/webp;base64,{base64.b64encode(file.getvalue()).decode()}"
