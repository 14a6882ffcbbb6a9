"""The pictures that a loop keeps of its renders, since the cache may drop those."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pytest_taste.capture.store import Store
from pytest_taste.loop.events import CloseUp, Portrait
from pytest_taste.report.causes import Group, Sighting
from pytest_taste.report.crops import paint
from pytest_taste.report.pictures import Picture, close_ups, whole
from pytest_taste.report.wording import place
from pytest_taste.results import CellResult, Finding

_MOST_PORTRAITS = 3
_TALLEST = 2400
_OUTLINE = "#1f6feb"  # on both sides, since the report's red would mark a gain as a fault
_ANY_CHANGE = Finding(id="", rule="", severity="minor", standing="noted", sentence="", element="")


@dataclass(frozen=True)
class Darkroom:
    renders: Store
    kept: Store

    def portraits(self, cells: Sequence[CellResult]) -> tuple[Portrait, ...]:
        """The top of the first pages, as the challenger shows them."""
        pages = [cell for cell in cells if cell.state == cell.page and cell.challenger][:_MOST_PORTRAITS]
        return tuple(Portrait(place=place(cell), image=self._keep(_top_of(cell))) for cell in pages)

    def close_up(self, findings: Group | None, changed: Sequence[CellResult]) -> CloseUp | None:
        """Both sides around the findings, or else around what changed."""
        if not findings and not changed:
            return None
        findings = findings or Group((Sighting(_ANY_CHANGE, changed[0], "pairwise"),))
        before, after = (
            self._keep(picture) if picture and picture.window.area else None for picture in close_ups(findings)
        )
        return CloseUp(place=place(findings.lead.cell), before=before, after=after)

    def _keep(self, picture: Picture) -> str:
        return self.kept.put(paint(picture, _OUTLINE, self.renders.blob("")), ".png")


def _top_of(cell: CellResult) -> Picture:
    page = whole(cell.challenger, {})[0]
    window = page.window._replace(height=min(page.window.height, _TALLEST))
    return replace(page, window=window, tiles=tuple(tile for tile in page.tiles if (tile.box & window).area))
