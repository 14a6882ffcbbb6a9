"""One release of a site in a browser, where changes are tried on and taken off again."""

import contextlib
import functools
import io
import json
import re
import shutil
import tempfile
import threading
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.accuracy.markup import Markup
from benchmarks.accuracy.survey import Survey
from benchmarks.trial import trial
from benchmarks.trial.trial import Spec

HEIGHTS = {1280: 800, 768: 1024, 375: 812}
SURVEY = Path(__file__).with_name("survey.js")


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


class Stage:
    def __init__(self, page: Page, origin: str, folder: Path, spec: Spec) -> None:
        self.page, self.origin, self.folder, self.spec = page, origin, folder, spec
        self.path = spec["config"]["pages"][0]

    @contextlib.contextmanager
    def changed(self, change: Spec) -> Iterator[None]:
        touched = {self.spec["stylesheet"], *(swap["file"] for swap in change.get("replace", []))}
        originals = {name: (self.folder / name).read_bytes() for name in touched if "npm" not in change}
        trial.edit(self.folder, change, self.spec["stylesheet"])
        try:
            yield
        finally:
            if "npm" in change:
                trial.edit(self.folder, self.spec["site"], None)
            for name, content in originals.items():
                (self.folder / name).write_bytes(content)

    def load(self, width: int = 1280) -> None:
        self.resize(width)
        self.page.mouse.move(0, 0)
        self.page.goto(self.origin + self.path)

    def resize(self, width: int) -> None:
        self.page.set_viewport_size({"width": width, "height": HEIGHTS[width]})

    def screenshot(self, *, full_page: bool = True) -> Image.Image:
        png = self.page.screenshot(full_page=full_page, animations="disabled")
        return Image.open(io.BytesIO(png)).convert("RGB")

    def survey(self) -> Survey:
        file = self.path.lstrip("/")
        markup = Markup(file, (self.folder / file).read_text(encoding="utf-8"))
        with self.changed({"replace": [{"file": file, "old": markup.text, "new": markup.annotated()}]}):
            self.load()
            self.screenshot(full_page=False)  # waits for fonts and ends transitions
            found = json.loads(self.page.evaluate(SURVEY.read_text(encoding="utf-8")))
        names = [url.removeprefix(f"{self.origin}/") for url in found["sheets"] if url.startswith(self.origin)]
        sheets = {name: (self.folder / name).read_text(encoding="utf-8") for name in names}
        return Survey(found["nodes"], markup, sheets)


@contextlib.contextmanager
def open_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))


@contextlib.contextmanager
def open_stage(browser: Browser, spec: Spec) -> Iterator[Stage]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "site")
        trial.edit(folder, spec["site"], None)
        handler = functools.partial(QuietHandler, directory=str(folder))
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.new_context() as context:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            origin = f"http://127.0.0.1:{server.server_port}"
            # Routing also turns the HTTP cache off, so an edited file is always fetched again.
            context.route(re.compile(f"^(?!{re.escape(origin)}/)"), lambda route: route.abort())
            context.set_default_timeout(15_000)
            try:
                yield Stage(context.new_page(), origin, folder, spec)
            finally:
                server.shutdown()
