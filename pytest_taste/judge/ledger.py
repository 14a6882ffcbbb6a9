"""The ledger: every verdict, human vote and bench result, one JSON object to a line.

Lines are only ever added, and each stands alone, so the union of two ledgers is a ledger.
"""

import json
import uuid
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from filelock import FileLock
from pydantic import AwareDatetime, ConfigDict, Field, TypeAdapter, ValidationError

from pytest_taste.errors import TasteError
from pytest_taste.files import write_atomically
from pytest_taste.records import Record
from pytest_taste.results import Opinion, Preference

FILE_NAME = "ledger.jsonl"


class _Line(Record):
    model_config = ConfigDict(extra="ignore")

    format: Literal[1] = 1
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    time: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))


class VerdictLine(_Line):
    """It holds none of a page's words or a model's, so a ledger may be kept in public."""

    kind: Literal["verdict"] = "verdict"
    judge: str
    model: str
    family: str
    persona: str = ""
    subject: str
    ab: Opinion
    ba: Opinion
    rubric: str = ""
    images: tuple[Annotated[str, Field(pattern=r"^[0-9a-f]+$")], ...] = ()

    @property
    def question(self) -> tuple[str, ...]:
        return self.judge, self.model, self.persona, self.subject

    @property
    def answer(self) -> tuple[str, str]:
        return self.ab, self.ba


class VoteLine(_Line):
    kind: Literal["vote"] = "vote"
    voter: str
    subject: str
    preference: Preference


class BenchLine(_Line):
    kind: Literal["bench"] = "bench"
    models: tuple[str, ...]  # one judge's, or a whole panel's
    right: int = Field(ge=0)
    wrong: int = Field(ge=0)
    pairs: str  # a digest of the pictures and their labels
    rubric: str


Line = VerdictLine | VoteLine | BenchLine
_LINE: TypeAdapter[Line] = TypeAdapter(Annotated[Line, Field(discriminator="kind")])


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def read(self) -> list[Line]:
        """Oldest first. A line that is torn, or of another format, stays in the file and is passed over."""
        lines: dict[str, Line] = {}
        try:
            texts = self.path.read_bytes().splitlines() if self.path.exists() else []
        except OSError as error:
            raise TasteError(f"{self.path} cannot be read: {error.strerror}.") from None
        for text in texts:
            with suppress(ValidationError):
                line = _LINE.validate_json(text)
                lines[line.id] = line
        return sorted(lines.values(), key=lambda line: (line.time, line.id))

    def append(self, lines: Iterable[Line]) -> None:
        data = b"".join(line.model_dump_json().encode() + b"\n" for line in lines)
        if not data:
            return
        try:
            with FileLock(self.path.with_suffix(".lock")), self.path.open("a+b") as file:
                file.seek(max(0, file.tell() - 1))
                # A killed run may have left half a line.
                file.write(data if file.read(1) in (b"", b"\n") else b"\n" + data)
        except OSError as error:
            raise TasteError(f"{self.path} cannot be written to: {error.strerror}.") from None

    def join(self, *copies: bytes) -> None:
        """Take in the lines of other ledgers, such as a shard's."""
        if joined := union(*copies, self.path.read_bytes() if self.path.exists() else b""):
            write_atomically(self.path, joined)


def union(*ledgers: bytes) -> bytes:
    """Every line once, in the order given. A later copy cannot rewrite a line, and a torn one is dropped."""
    lines: dict[str, bytes] = {}
    for text in (text for ledger in ledgers for text in ledger.splitlines()):
        # Not read as a `Line`, so that a newer format is kept too.
        with suppress(ValueError, RecursionError):
            line = json.loads(text)
            if isinstance(line, dict) and line.keys() >= {"format", "id"}:
                lines.setdefault(str(line["id"]), text + b"\n")
    return b"".join(lines.values())
