"""Which file of a static site answers which path."""

import hashlib
import mimetypes
import os
from collections.abc import Iterator
from functools import cached_property, lru_cache
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from pytest_taste.records import digest

PRIVATE_NAMES = {".git", ".taste"}
APP_SHELL_PAGES = {"/index.html", "/404.html", "/200.html"}

# A table of our own, since the module's functions read the machine's and would differ from one to the next.
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".apng": "image/apng",
    ".cjs": "text/javascript",
    ".map": "application/json",
    ".xhtml": "application/xhtml+xml",
    ".xml": "application/xml",
}


def media_type(file: Path) -> str:
    name = _MEDIA_TYPES.get(file.suffix.lower(), "application/octet-stream")
    return f"{name}; charset=utf-8" if name.startswith("text/") else name


class Answer(NamedTuple):
    status: HTTPStatus
    file: Path | None = None

    @property
    def tag(self) -> str:
        """The ETag: a digest of all that a browser could tell from this answer."""
        content = (media_type(self.file), _digest_of(self.file, *_stamp(self.file))) if self.file else ()
        return f'"{digest(str(self.status.value), *content)}"'


def _stamp(file: Path) -> tuple[int, ...]:
    stat = file.stat()
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


@lru_cache(maxsize=65_536)
def _digest_of(file: Path, *_stamp: int) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


class Folder:
    def __init__(self, root: Path, base_path: str = "") -> None:
        self.root = root.resolve()
        self.base_path = base_path

    def answer(self, quoted_path: str, *, is_navigation: bool) -> Answer:
        path = unquote(quoted_path)
        if not f"{path}/".startswith(f"{self.base_path}/"):
            return Answer(HTTPStatus.NOT_FOUND)
        path = path.removeprefix(self.base_path)
        if file := self.page(path):
            return Answer(HTTPStatus.OK, file) if os.access(file, os.R_OK) else Answer(HTTPStatus.FORBIDDEN)
        if self.page(f"{path}/"):
            return Answer(HTTPStatus.FOUND)  # relative links in about/index.html only work from /about/
        if is_navigation and (file := self.app_shell(path)):
            return Answer(HTTPStatus.OK, file)
        return Answer(HTTPStatus.NOT_FOUND, self.file("404.html") if is_navigation else None)

    def file(self, path: str) -> Path | None:
        """The file at exactly this URL path, unless it is private or outside the folder."""
        file = self.root / path.lstrip("/")
        try:
            parts = (*PurePosixPath(path).parts, *file.resolve(strict=True).relative_to(self.root).parts)
        except OSError, ValueError:
            return None
        return file if PRIVATE_NAMES.isdisjoint(map(str.lower, parts)) and file.is_file() else None

    def page(self, path: str) -> Path | None:
        """The file for this URL path, by the rules that static hosts share."""
        if path.endswith("/"):
            return self.file(f"{path}index.html") or self.file(f"{path}index.htm")
        return self.file(path) or self.file(f"{path}.html")

    def app_shell(self, path: str) -> Path | None:
        """index.html, when the path can only be a route of a client-routed app."""
        if PurePosixPath(path).suffix or not self._has_one_page:
            return None
        return self.file("index.html")

    def page_paths(self) -> Iterator[str]:
        """The URL path of each HTML file, less those of packages and hidden folders."""
        for parent, subfolders, names in os.walk(self.root):
            subfolders[:] = sorted(name for name in subfolders if name != "node_modules" and not name.startswith("."))
            pages = sorted(name for name in names if name.lower().endswith((".html", ".htm")))
            yield from (f"/{Path(parent, name).relative_to(self.root).as_posix()}" for name in pages)

    @cached_property
    def _has_one_page(self) -> bool:
        return all(path in APP_SHELL_PAGES for path in self.page_paths())
