""".taste/loop/NAME/: one loop's log, pictures and directives."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from pytest_taste.capture.store import Store
from pytest_taste.config.yaml_file import suggestion
from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.files import write_atomically
from pytest_taste.judge.ledger import Ledger
from pytest_taste.loop.events import Event
from pytest_taste.loop.history import History
from pytest_taste.loop.log import FILE_NAME, Log
from pytest_taste.loop.population import Fitness, fitnesses
from pytest_taste.loop.repository import Repository
from pytest_taste.workspace import Workspace

BRANCH_PREFIX = "taste-loop/"


class LoopRecord:
    def __init__(self, folder: Path) -> None:
        self.folder, self.log, self.pictures = folder, Log(folder), Store(folder)
        self.listeners: list[Callable[[Event], None]] = []
        self._history = History(self.log.events) if self.log.events else None

    @property
    def history(self) -> History:
        """Replaced and never changed, so another thread may read it."""
        assert self._history
        return self._history

    def add(self, event: Event) -> None:
        self.log.append(event)
        self._history = History(self.log.events)
        for listener in self.listeners:
            listener(event)

    def fitness(self) -> dict[str, Fitness]:
        return fitnesses(self.history, Ledger(self.folder.parents[1]).read())

    def picture(self, image: str) -> Path:
        return self.pictures.blob(f"{image}.png")


def folder_to_resume(root: Path, name: str | None) -> Path:
    """The loop of that name, or else the one that ran last."""
    logs = {log.parent.name: log for log in _loops(root).glob(f"*/{FILE_NAME}") if _has_started(log.parent)}
    if not logs:
        raise ConfigError(f"There is no loop to resume in {_loops(root)}.")
    if name and name not in logs:
        raise ConfigError(f"There is no loop called `{name}`. {suggestion(name, sorted(logs))}")
    return (logs[name] if name else max(logs.values(), key=lambda log: log.stat().st_mtime)).parent


def new_folder(repository: Repository, name: str | None) -> Path:
    def is_taken(name: str) -> bool:
        return _has_started(loops / name) or bool(repository.git.commit(f"refs/heads/{BRANCH_PREFIX}{name}"))

    loops = _loops(repository.root)
    if name is not None and not re.fullmatch(r"[A-Za-z0-9][\w-]{0,59}", name, re.ASCII):
        raise ConfigError("--name goes into a branch's name. Use up to 60 ASCII letters, digits, - and _.")
    if repository.git.commit(f"refs/heads/{(stem := BRANCH_PREFIX.rstrip('/'))}"):
        raise ConfigError(f"The branch `{stem}` is in the way of `{BRANCH_PREFIX}NAME`. Rename it.")
    if name and is_taken(name):
        raise ConfigError(f"There is already a loop called `{name}`. Add --resume, or choose another name.")
    return loops / (name or next(str(number) for number in count(1) if not is_taken(str(number))))


@contextmanager
def claim(root: Path, folder: Path) -> Iterator[LoopRecord]:
    write_atomically(Workspace(root).folder / ".gitignore", b"*\n")
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise TasteError(f"The loop `{folder.name}` is still running.") from None
    try:
        yield LoopRecord(folder)
    finally:
        lock.release()


def _loops(root: Path) -> Path:
    return Workspace(root).folder / "loop"


def _has_started(folder: Path) -> bool:
    return (folder / FILE_NAME).exists() and b"\n" in (folder / FILE_NAME).read_bytes()
