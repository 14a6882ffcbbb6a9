"""The cache: scenes and images named by their content, and small records named by what they answer."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from pytest_taste.capture.render import Render
from pytest_taste.capture.scene import Scene
from pytest_taste.files import write_atomically
from pytest_taste.records import Record, digest
from pytest_taste.version import code_digest

SIZE_LIMIT = 1_000_000_000


@dataclass(frozen=True)
class Store:
    folder: Path
    remembers: bool = True  # false keeps no records, so that all work is done again

    def blob(self, name: str) -> Path:
        return self.folder / "blobs" / name

    def put(self, data: bytes, suffix: str) -> str:
        name = digest(data)
        if not self._use(path := self.blob(name + suffix)) or path.stat().st_size != len(data):
            write_atomically(path, data)
        return name

    def scene(self, render: Render) -> Scene:
        return _parse_scene(self.blob(f"{render.scene}.json"))

    def read(self, key: str) -> bytes | None:
        path = self._record(key)
        return path.read_bytes() if self.remembers and self._use(path) else None

    def write(self, key: str, data: bytes) -> None:
        if self.remembers:
            write_atomically(self._record(key), data)

    def recall[R: Record](self, kind: type[R], key: str) -> R | None:
        """A record that is damaged is not there."""
        try:
            return kind.model_validate_json(self.read(key) or b"")
        except ValidationError:
            return None

    def keep(self, key: str, record: Record) -> None:
        self.write(key, record.model_dump_json().encode())

    def render(self, key: str) -> Render | None:
        render = self.recall(Render, key)
        return render if render and all(map(self._is_whole, render.blobs)) else None

    def keep_render(self, key: str, render: Render) -> None:
        self.keep(key, render.model_copy(update={"origins": ()}))

    def prune(self, limit: int = SIZE_LIMIT) -> None:
        """Delete the files that were used longest ago, until the rest fit."""
        files = [(path.stat(), path) for path in self.folder.rglob("*") if path.is_file()]
        for stat, path in sorted(files, key=lambda file: -file[0].st_mtime):
            if (limit := limit - stat.st_size) < 0:
                path.unlink()

    def _record(self, key: str) -> Path:
        return self.folder / "records" / digest(code_digest(), key)

    def _is_whole(self, name: str) -> bool:
        path = self.blob(name)
        return self._use(path) and digest(path.read_bytes()) == path.stem

    @staticmethod
    def _use(path: Path) -> bool:
        try:
            os.utime(path)
        except FileNotFoundError:
            return False
        return True


@lru_cache(maxsize=16)
def _parse_scene(path: Path) -> Scene:
    return Scene.parse(path.read_bytes())
