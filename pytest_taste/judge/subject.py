"""A subject is one change, as the panel is shown it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from pytest_taste.capture.store import Store
from pytest_taste.compare.view import Pixels, View
from pytest_taste.judge.protocol import Pointer
from pytest_taste.judge.vision import crops
from pytest_taste.judge.vision.sheet import Sheet
from pytest_taste.records import Box
from pytest_taste.results import Slop

_KEPT_BYTES = 200_000_000


class Pictures:
    """The pictures that judges were shown, kept for audits and for `taste vote`."""

    def __init__(self, folder: Path) -> None:
        self._store = Store(folder / "judged")

    def keep(self, pixels: Pixels, windows: Iterable[Box]) -> tuple[str, ...]:
        return tuple(self._store.put(crops.as_png(crops.cut(pixels, window)), ".png") for window in windows)

    def path(self, image: str) -> Path:
        return self._store.blob(f"{image}.png")

    def read(self, images: Iterable[str]) -> list[bytes]:
        return [self.path(image).read_bytes() for image in images]

    def prune(self) -> None:
        self._store.prune(_KEPT_BYTES)


@dataclass(frozen=True)
class Subject:
    id: str  # equal for cells that share the change
    champion: tuple[str, ...]  # digests of pictures
    challenger: tuple[str, ...]
    windows: tuple[Box, ...]  # where the challenger's pictures are on its sheet
    page: Box  # where that sheet is on the page
    unseen: int  # changed parts that did not fit in the question
    views: Callable[[], tuple[View, View]] | None = None  # for the judges that read scenes
    slop: Callable[[], list[Slop]] = list  # of each side, where judges may be told

    def locate(self, pointer: Pointer | None) -> Box | None:
        """The part of the challenger's page that a judge pointed at."""
        if pointer is None or pointer.picture >= len(self.windows):
            return None
        (x, y, width, height), part = self.windows[pointer.picture], pointer.part
        left, top = self.page.x + x + part.x * width, self.page.y + y + part.y * height
        box = Box(*map(round, (left, top, part.width * width, part.height * height))) & self.page
        return box if box.area else None


def subject_of(champion: Sheet, challenger: Sheet, pictures: Pictures, known: Iterable[Box] = ()) -> Subject | None:
    """None when nothing differs. The `known` changes, on the challenger's page, are the last to be left out."""
    sides = champion.pixels, challenger.pixels
    own = sides if champion.own is None or challenger.own is None else (champion.own, challenger.own)
    own_changes = crops.differences(*own)
    found = own_changes if own is sides else crops.differences(*sides)
    if not own_changes or not found:
        return None
    on_sheet = [box._replace(x=box.x - challenger.page.x, y=box.y - challenger.page.y) for box in known]
    windows = crops.windows(*sides, found)
    ranked = sorted(windows, key=lambda window: not any((window.other & box).area for box in on_sheet))
    theirs, ours = zip(*sorted(ranked[: crops.MOST_WINDOWS], key=windows.index), strict=True)
    return Subject(
        id=crops.fingerprint(*own, own_changes),
        champion=pictures.keep(champion.pixels, theirs),
        challenger=pictures.keep(challenger.pixels, ours),
        windows=ours,
        page=challenger.page,
        unseen=len(windows) - len(ours),
    )
