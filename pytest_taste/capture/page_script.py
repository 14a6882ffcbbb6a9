"""Joins the files in scripts/ into the one script that runs in every frame."""

import json
from functools import cache
from importlib.resources import files

from pytest_taste.config import Config

HEIGHT_LIMIT = 50_000

_PARTS = (
    *("base", "geometry", "clock", "masks", "motion", "settle", "sweep"),  # holding still
    *("semantics", "styles", "text", "survey", "covers", "scene", "scheme"),  # looking
    *("tiles", "steps", "audit", "origins", "api"),
)


@cache
def _source() -> str:
    axe = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
    ours = (files("pytest_taste.capture").joinpath(f"scripts/{part}.js").read_text(encoding="utf-8") for part in _PARTS)
    # Inside a function, axe is compiled only by the visits that call it, and no module loader of the page's sees it.
    return "\n".join([*ours, f"function installAxe(define, module) {{\n{axe}\nreturn window.axe; }}"])


def page_script(config: Config, root: str, *, owns_page: bool = True) -> str:
    """`owns_page` is false in a page that has already loaded, whose clock and requests are not ours to take over."""
    options = {
        "root": root,
        "ownsPage": owns_page,
        "mask": config.mask,
        "ignore": [entry.selector for entry in config.ignore],
        "heightLimit": HEIGHT_LIMIT,
    }
    return f"((options) => {{\n{_source()}\n}})({json.dumps(options)})"
