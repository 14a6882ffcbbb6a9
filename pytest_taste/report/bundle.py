"""A run's folder, away from the run: a shard's, or an artifact that a pull request's own code may have written."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from pytest_taste.errors import TasteError
from pytest_taste.files import write_atomically
from pytest_taste.judge import ledger
from pytest_taste.records import Box
from pytest_taste.report.writing import write_reports
from pytest_taste.results import FINDING_ID, Results
from pytest_taste.text import plain

_LARGEST_FILE = 90_000_000  # GitHub takes no file above 100 MB
_FARTHEST = 1e9
_WIDEST_TILE = 20_000
_IMAGE = re.compile(r"\w{1,64}")


class Bundle:
    """Nothing in the folder is trusted. Names are checked before they become paths, and links are not followed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def has_results(self) -> bool:
        return (self.folder / "results.json").exists()

    def results(self) -> Results:
        if not self.has_results:
            raise TasteError(f"{self.folder} holds no results.json. `pytest --taste` did not run, or did not finish.")
        try:
            # The commenting job runs the base branch's version, which a pull request may be upgrading.
            results = Results.model_validate_json(self._read("results.json"), extra="ignore")
            trouble = next(_troubles(results), None)
        except ValidationError as error:
            first = error.errors()[0]
            trouble = f"{'.'.join(map(str, first['loc'])) or 'the file'}: {first['msg']}"
        if trouble:
            raise TasteError(f"{self.folder / 'results.json'} is not results that this version reads. {plain(trouble)}")
        return results

    def ledger(self) -> bytes:
        return self._read(ledger.FILE_NAME) if (self.folder / ledger.FILE_NAME).exists() else b""

    def images(self, results: Results) -> Path:
        """The folder of screenshots, once each that the results name is known to be a file of its own."""
        for name in results.image_files:
            self._file(f"images/{name}")
        return self.folder / "images"

    def copy_images(self, results: Results, images: Path) -> None:
        for name in results.image_files:
            write_atomically(images / name, self._read(f"images/{name}"))

    def _read(self, name: str) -> bytes:
        return self._file(name).read_bytes()

    def _file(self, name: str) -> Path:
        file = self.folder.resolve() / name
        if not file.exists():
            raise TasteError(f"{file} is missing. Keep the whole folder of a run together.")
        if file.resolve() != file or not file.is_file() or file.stat().st_size > _LARGEST_FILE:
            raise TasteError(f"{file} is a link, a folder or above {_LARGEST_FILE:,} bytes, so it was not read.")
        return file


def write_bundle(results: Results, sources: Sequence[tuple[Bundle, Results]], folder: Path) -> None:
    """Write the reports of `results`, with the screenshots that each source's results name and no others."""
    for bundle, part in sources:
        bundle.copy_images(part, folder / "images")
    wanted = results.image_files
    for file in (folder / "images").glob("*.png"):
        if file.name not in wanted and re.fullmatch(r"[0-9a-f]{32}", file.stem):
            file.unlink()
    write_reports(results, folder)


def may_publish(results: Results, *, signed_in_too: bool) -> bool:
    return signed_in_too or not results.signed_in


def publishable(results: Results, *, signed_in_too: bool) -> Results:
    """The results, less any pictures from behind a login."""
    if may_publish(results, signed_in_too=signed_in_too):
        return results
    cells = tuple(cell.model_copy(update={"champion": (), "challenger": ()}) for cell in results.cells)
    return results.model_copy(update={"cells": cells})


def _troubles(results: Results) -> Iterator[str]:
    """What the records' types allow and a run never writes."""
    for cell in results.cells:
        yield from (f"No image is named {each.image}" for each in cell.tiles if not _IMAGE.fullmatch(each.image))
        yield from (f"No finding has the id {each.id}" for each in cell.findings if not FINDING_ID.fullmatch(each.id))
        yield from (f"No tile is {each.box}" for each in cell.tiles if not _is_on_a_page(each.box))
        boxes = [*cell.regions, *(box for each in cell.findings for box in (each.box, each.champion_box) if box)]
        yield from (f"No element is at {box}" for box in boxes if not _is_near(box))


def _is_near(box: Box) -> bool:
    return all(abs(value) < _FARTHEST for value in box)


def _is_on_a_page(box: Box) -> bool:
    return _is_near(box) and 0 < box.width <= _WIDEST_TILE and box.height > 0
