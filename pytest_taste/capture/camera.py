"""Observes a page that is already in its state: the scene, the tiles and axe."""

import base64
import io
from typing import Any

from playwright.sync_api import Page
lazy from PIL import Image

from pytest_taste.capture.render import Render, Violation
from pytest_taste.capture.store import Store
from pytest_taste.records import Box, Record, digest
from pytest_taste.results import Tile


class _Audit(Record):
    violations: tuple[Violation, ...]


class Camera:
    def __init__(self, page: Page, store: Store) -> None:
        self._page = page
        self._store = store
        browser = page.context.browser
        is_chromium = browser is not None and browser.browser_type.name == "chromium"
        self._devtools = page.context.new_cdp_session(page) if is_chromium else None

    def call(self, function: str, argument: object = None) -> Any:
        """Call one of the functions in scripts/api.js."""
        return self._page.evaluate(f"(argument) => __taste.{function}(argument)", argument)

    def observe(self, *, whole_page: bool, pictures: bool = True, audit: bool = True) -> Render:
        seen = self.call("observe")
        scene = self._store.put(seen["scene"].encode(), ".json")
        render = Render(path=seen["path"], markup=seen["markup"], scene=scene)
        if not pictures:
            return render
        tiles = tuple(self._tile(stop) for stop in [*self.call("planTiles", whole_page), None])
        violations = self._violations(render, whole_page=whole_page) if audit else ()
        return render.model_copy(update={"tiles": tiles, "violations": violations})

    def snapshot(self) -> Tile:
        """The viewport as it stands."""
        return Tile(image=self._store.put(self._screenshot(), ".png"), box=Box(*self.call("viewport")))

    def _tile(self, stop: dict[str, int] | None) -> Tile:
        shown = self.call("showTile", stop)
        image = self._screenshot()
        if "crop" in shown:
            image = _cropped(image, Box(*shown["crop"]))
        return Tile(image=self._store.put(image, ".png"), box=Box(*shown["box"]), scroller=(stop or {}).get("panel"))

    def _screenshot(self) -> bytes:
        if self._devtools is None:
            return self._page.screenshot(scale="css", caret="initial")
        # The same pixels as `page.screenshot` in half the time.
        return base64.b64decode(self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})["data"])

    def _violations(self, render: Render, *, whole_page: bool) -> tuple[Violation, ...]:
        """axe is the dearest part of a render, and its answer is a function of the markup and the scene."""
        key = digest("axe", render.markup, render.scene)
        audit = self._store.recall(_Audit, key)
        if audit is None:
            audit = _Audit(violations=self.call("audit", whole_page))
            self._store.keep(key, audit)
        return audit.violations


def _cropped(png: bytes, box: Box) -> bytes:
    output = io.BytesIO()
    with Image.open(io.BytesIO(png)) as image:
        image.crop((box.x, box.y, max(box.right, box.x + 1), max(box.bottom, box.y + 1))).save(
            output, "PNG", compress_level=1
        )
    return output.getvalue()
