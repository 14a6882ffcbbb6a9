"""Signs of life while the engine works."""

import shutil
from typing import TextIO

from pytest_taste.text import plain

_CLEAR_LINE = "\r\x1b[K"
_BAR_WIDTH = 20
_FIRST_MILESTONE = 25


class Progress:
    """One live line on a terminal. Elsewhere, a line for each stage and each time that its count doubles."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._live = stream.isatty()
        self._label = ""
        self._total: int | None = None
        self._done = 0
        self._milestone = _FIRST_MILESTONE

    def stage(self, label: str, total: int | None = None) -> None:
        self._label, self._total, self._done, self._milestone = plain(label), total, 0, _FIRST_MILESTONE
        if self._live:
            self._redraw()
        else:
            self._write(f"taste: {self._label}{f' ({total})' if total else ''}\n")

    def add(self, n: int) -> None:
        """More work was found."""
        self._total = (self._total or 0) + n
        if self._live:
            self._redraw()

    def advance(self) -> None:
        self._done += 1
        if self._live:
            self._redraw()
        elif self._done == self._milestone:
            self._milestone *= 2
            self._write(f"taste: {self._label} {self._count()}\n")

    def close(self) -> None:
        if self._live and self._label:
            self._write(_CLEAR_LINE)
        self._label = ""

    def _count(self) -> str:
        return f"{self._done}/{self._total}" if self._total else str(self._done or "")

    def _redraw(self) -> None:
        parts = ["taste:", self._label, self._count()]
        if self._total:
            filled = _BAR_WIDTH * min(self._done, self._total) // self._total
            parts.append("#" * filled + "." * (_BAR_WIDTH - filled))
        # A line that wraps cannot be erased.
        self._write(_CLEAR_LINE + " ".join(parts).rstrip()[: shutil.get_terminal_size().columns - 1])

    def _write(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()
