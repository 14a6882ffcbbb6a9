"""log.jsonl: one event to a line. An event has happened once its whole line is on disk."""

import json
import os
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter

from pytest_taste.errors import TasteError
from pytest_taste.loop.events import FORMAT, Event, Started

FILE_NAME = "log.jsonl"
_EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])


class Log:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        content = self.path.read_bytes() if self.path.exists() else b""
        self._end = content.rfind(b"\n") + 1  # what follows is half a line, from a killed run
        self.events = [self._parse(line, number) for number, line in enumerate(content[: self._end].splitlines(), 1)]

    def append(self, event: Event) -> None:
        line = event.model_dump_json().encode() + b"\n"
        with self.path.open("ab") as file:
            file.truncate(self._end)
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self._end += len(line)
        self.events.append(event)

    def _parse(self, line: bytes, number: int) -> Event:
        try:
            fields = json.loads(line)
            if fields["format"] > FORMAT:
                raise TasteError(
                    f"{self.path} is in format {fields['format']}, from a newer pytest-taste. "
                    f"This one reads format {FORMAT}. Upgrade it."
                )
            event = _EVENT.validate_python(fields)
            if isinstance(event, Started) == (number == 1):
                return event
        except ValueError, LookupError, TypeError:
            pass
        raise TasteError(f"Line {number} of {self.path} is damaged. Start a new loop from this one's branch.")
