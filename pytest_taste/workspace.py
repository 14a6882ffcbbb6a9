""".taste/, the only folder that a run writes to."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from pytest_taste.capture.job import PASSING_WORLD
from pytest_taste.capture.store import Store
from pytest_taste.errors import TasteError
from pytest_taste.files import write_atomically
from pytest_taste.results import Results

FOLDER = ".taste"
_OUTPUTS = ("results.json", "report.html", "comment.md")


class Workspace:
    def __init__(self, root: Path, *, cache: bool = True) -> None:
        self.folder = root / FOLDER
        self.store = Store(self.folder / "cache", remembers=cache)

    @contextmanager
    def claimed(self, on_wait: Callable[[], None]) -> Iterator[None]:
        """One run at a time: a second would overwrite the results that the first one's tests read."""
        lock = FileLock(self.folder / "lock")
        try:
            self.folder.mkdir(exist_ok=True)
            write_atomically(self.folder / ".gitignore", b"*\n")
            lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            lock.acquire()
        except OSError as error:
            raise TasteError(
                f"{self.folder} cannot be written to: {error.strerror}. "
                "A run writes nowhere else in the checkout, so it is enough to make or mount that folder writable."
            ) from None
        self._forget_passing_world()  # a killed run leaves it behind
        try:
            yield
        finally:
            self._forget_passing_world()
            lock.release()

    def _forget_passing_world(self) -> None:
        shutil.rmtree(self.store.folder / "outside" / PASSING_WORLD, ignore_errors=True)

    def clear_results(self) -> None:
        """So that a run which stops early cannot leave the last one's verdict behind."""
        for name in _OUTPUTS:
            (self.folder / name).unlink(missing_ok=True)

    def last_results(self) -> Results | None:
        file = self.folder / "results.json"
        try:
            return Results.model_validate_json(file.read_bytes())
        except FileNotFoundError, ValidationError:  # or another version wrote it
            return None
