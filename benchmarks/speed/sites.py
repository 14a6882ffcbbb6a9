"""The sites that are timed. Each gives its pages, with the file that holds each one's text."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path

from benchmarks.projects import ROOT
from benchmarks.trial.trial import unpack_npm

type Pages = dict[str, Path]
DOCSIFY_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Manual</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="stylesheet" href="themes/vue.css">
<div id="app"></div><script>window.$docsify = {name: "Manual"}</script><script src="docsify.min.js"></script>"""


def dashboard(site: Path) -> Pages:
    unpack_npm("startbootstrap-sb-admin-2@4.1.4", ".", site)
    names = "index 404 blank buttons cards charts login register tables utilities-border utilities-color"
    return {f"/{name}.html": site / f"{name}.html" for name in names.split()}


def business(site: Path) -> Pages:
    unpack_npm("startbootstrap-modern-business@5.0.7", "dist", site)
    return {f"/{file.name}": file for file in sorted(site.glob("*.html"))}


def docsify(site: Path) -> Pages:
    """A client-rendered app, which fetches and lays out some of this project's manual."""
    unpack_npm("docsify@4.13.1", "lib", site)
    (site / "index.html").write_text(DOCSIFY_PAGE, encoding="utf-8")
    names = ("capture", "census", "fixture", "report", "rubrics", "sign-in", "verdicts")
    manual = ROOT / "docs"
    return {f"/#/{name}": Path(shutil.copy(manual / f"{name}.md", site)) for name in names}


SITES: dict[str, Callable[[Path], Pages]] = {site.__name__: site for site in (dashboard, business, docsify)}


def reword(file: Path, word: str) -> None:
    """A visible, harmless change: a word before the first heading's text, or the first paragraph's."""
    text = file.read_text(encoding="utf-8")
    for start in (r"^# ", r"<h1[^>]*>", r"<h2[^>]*>", r'<p class="lead[^>]*>'):
        edited, count = re.subn(start, rf"\g<0>{word} ", text, count=1)
        if count:
            file.write_text(edited, encoding="utf-8")
            return
    raise ValueError(f"{file} has no heading")
