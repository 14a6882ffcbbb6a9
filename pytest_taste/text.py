"""Makes text fit to print, whoever wrote it."""

import re

_ESCAPE_SEQUENCE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
# Control characters, and the marks that reorder the text around them.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str, limit: int = 400) -> str:
    """One printable line of text that a page, a build or a model wrote."""
    line = _CONTROL.sub("", " ".join(_ESCAPE_SEQUENCE.sub("", text).split()))
    return line if len(line) <= limit else line[: limit - 1] + "…"


def encodable(text: str) -> str:
    """A file's name, an argument or a model's JSON may hold what UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def inert(line: str) -> str:
    """CI runners obey `::command` after any indent, and `##[command]` anywhere in a line."""
    return re.sub(r"^(\s*)::", r"\1\\::", line).replace("##[", "## [").replace("##vso[", "## vso[")


def note_lines(note: str, limit: int = 30) -> list[str]:
    """A long note keeps its opening, which says what failed, and its end, where a build says why."""
    lines = [line for line in map(plain, note.splitlines()) if line]
    if len(lines) <= limit:
        return lines
    return [lines[0], f"… {counted(len(lines) - limit + 1, 'line')} left out", *lines[1 - limit :]]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
