"""The uncommitted settings and data that an app needs to run. The base gets copies of its own."""

import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from pytest_taste.champion.base import Base
from pytest_taste.champion.checkout import Checkout
from pytest_taste.champion.git import Git
from pytest_taste.errors import NoChampionError
from pytest_taste.records import digest

SETTINGS = (".env", ".env.*", "*.env", ".flaskenv", ".dev.vars", ".npmrc", "local_settings.py", "settings_local.py")
DATABASES = tuple(f"*.{kind}{log}" for kind in ("db", "sqlite", "sqlite3") for log in ("", "-wal", "-journal"))
UPLOAD_FOLDERS = ("instance", "media", "uploads")
DATABASE_FOLDERS = ("data", "database", "db", "storage", "var")

MIGRATION = re.compile(r"\bmigrat(e|ions?)\b|\b(alembic|db) (upgrade|push)\b")
DATABASE_SETTING = re.compile(r"\b\w*(?:DATABASE|DB)_(?:URL|URI|HOST)\s*=\s*[\"']?([^\s\"']+)")


class LocalFiles:
    """Paths are relative to the top of the repository."""

    def __init__(self, base: Base) -> None:
        self._top = base.repository
        git = Git(self._top)
        others = ("ls-files", "--others", "--exclude-standard", "--directory")
        self._untracked = [Path(entry) for entry in git.entries(*others)]
        self._ignored = [Path(entry) for entry in git.entries(*others, "--ignored")]
        self.needed = sorted({path for path in self._needed() if (self._top / path).is_file()})

    def folders_named(self, name: str) -> set[Path]:
        return {path for path in self._ignored + self._untracked if path.name == name and (self._top / path).is_dir()}

    def digest(self) -> str:
        parts: list[bytes] = []
        for path in self.needed:
            with (self._top / path).open("rb") as file:
                parts += [os.fsencode(path), hashlib.file_digest(file, "sha256").digest()]
        return digest(*parts)

    def copy_into(self, checkout: Checkout) -> None:
        for path in self.needed:
            copy = checkout.folder / path
            if os.path.lexists(copy):
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self._top / path, copy)
            if _matches(path, SETTINGS):
                copy.write_bytes(os.fsencode(checkout.relocate(os.fsdecode(copy.read_bytes()))))

    def refuse_shared_migration(self, commands: str) -> None:
        """Raise if the commands would run the base's migrations on a database of which it has no copy."""
        if not MIGRATION.search(commands):
            return
        lines = [commands, *(f"{name}={value}" for name, value in os.environ.items())]
        for path in self.needed:
            if _matches(path, SETTINGS):
                lines += (self._top / path).read_text(errors="replace").splitlines()
        databases = DATABASE_SETTING.findall("\n".join(line for line in lines if not line.lstrip().startswith("#")))
        if not all(map(self._is_copied, databases)):
            raise NoChampionError(
                "`build` or `serve` runs migrations on a database that both sides share, and the base's could undo "
                "this branch's. Migrate before the run, or use a SQLite file inside the repository."
            )

    def _is_copied(self, database_url: str) -> bool:
        file = re.fullmatch(r"(?:sqlite[\w+]*:///?|file:)(.*)", database_url)
        return file is not None and (not file[1].startswith("/") or str(self._top) in database_url)

    def _needed(self) -> Iterator[Path]:
        # Other files that are untracked but not ignored are this branch's work.
        yield from (path for path in self._untracked if _matches(path, (".env", *DATABASES)))
        for path in self._ignored:
            if path.name in UPLOAD_FOLDERS + DATABASE_FOLDERS:
                inside = (file.relative_to(self._top) for file in (self._top / path).rglob("*"))
                yield from (file for file in inside if path.name in UPLOAD_FOLDERS or _matches(file, DATABASES))
            elif _matches(path, SETTINGS + DATABASES):
                yield path


def _matches(path: Path, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(path.name, pattern) for pattern in patterns)
