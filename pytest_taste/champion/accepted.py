"""baselines/accepted.yaml: findings that are deliberate."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from pydantic import field_validator

from pytest_taste.champion.base import Base
from pytest_taste.config.values import Text
from pytest_taste.config.yaml_file import parse_yaml, read_file
from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.files import write_atomically
from pytest_taste.records import Record

FILE = "baselines/accepted.yaml"
FORMAT = 1
_HEADER = f"""\
# Findings that are deliberate. An entry applies only to the pull request that adds it.
format: {FORMAT}
"""
_EMPTY_LIST = re.compile(rb"^accepted:[ \t]*(\[ *\])?\s*?\n", re.MULTILINE)


class Entry(Record):
    id: str
    reason: Text
    finding: str = ""  # the sentence, for reviewers

    @field_validator("id")
    @classmethod
    def _is_an_id(cls, text: str) -> str:
        if not re.fullmatch(r"[0-9a-fA-F]{4,12}", text.strip()):
            raise ValueError(f"expected 4 to 12 hex digits, but found `{text}`.")
        return text.strip().lower()


class _File(Record):
    format: int = FORMAT
    accepted: tuple[Entry, ...] | None = None

    @field_validator("format")
    @classmethod
    def _is_known(cls, version: int) -> int:
        if version > FORMAT:
            raise ValueError(f"format {version} is from a newer pytest-taste. Upgrade it")
        return version


def accepted_since(root: Path, base: Base | None) -> frozenset[str]:
    """The ids, or prefixes of ids, that were added since the champion."""
    now = Counter((entry.id, entry.reason) for entry in _entries(_read(root)))
    if not now:
        return frozenset()
    try:
        then = Counter((entry.id, entry.reason) for entry in _entries(base.read(FILE) if base else None))
    except ConfigError:
        then = Counter()  # this branch may be the one that mends the file
    return frozenset(finding_id for finding_id, _ in now - then)


def accept(root: Path, entries: Iterable[Entry]) -> None:
    """Add lines, and leave the rest of the file as it was written."""
    old = _read(root)
    known, entries = _entries(old), tuple(entries)
    lines = "".join(f"- {json.dumps(entry.model_dump(), ensure_ascii=False)}\n" for entry in entries)
    start = old.rstrip() + b"\n" if old.strip() else _HEADER.encode()
    if not known:
        start = _EMPTY_LIST.sub(b"", start) + b"accepted:\n"
    for indent in ("", "  ", "    "):
        text = start + "".join(indent + line for line in lines.splitlines(keepends=True)).encode()
        if _reads_as(text, (*known, *entries)):
            return _write(root, text)
    raise ConfigError(
        f"{FILE} is not UTF-8 text that ends with its `accepted:` list, so add these lines to that yourself:\n{lines}"
    )


def _read(root: Path) -> bytes:
    return read_file(root / FILE) if (root / FILE).exists() else b""


def _write(root: Path, text: bytes) -> None:
    try:
        write_atomically(root / FILE, text)
    except OSError as error:
        raise TasteError(f"{FILE} cannot be written: {error.strerror}.") from None


def _entries(text: bytes | None) -> tuple[Entry, ...]:
    return parse_yaml(text or b"", _File, FILE).accepted or ()


def _reads_as(text: bytes, entries: tuple[Entry, ...]) -> bool:
    try:
        return _entries(text) == entries
    except ConfigError:
        return False
