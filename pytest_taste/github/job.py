"""What a job shows on its own page, with no token: the summary, annotations and outputs."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from pytest_taste.report import wording
from pytest_taste.report.causes import breakdowns, by_cause
from pytest_taste.results import Results
from pytest_taste.text import inert, note_lines, plain

MAX_ANNOTATIONS = 10  # GitHub drops the rest


def errors(results: Results) -> list[str]:
    """An annotation for each cause, worst first, on its file and line where those are known."""
    return list(islice(_errors(results), MAX_ANNOTATIONS))


def _errors(results: Results) -> Iterator[str]:
    for breakdown in breakdowns(results.cells):
        yield _command("error", note_lines(breakdown.note, 10), title=wording.places(breakdown.cells))
    for group in by_cause(results):
        finding, cause = group.lead.finding, group.cause
        where = {"file": cause.location.path, "line": str(cause.location.line)} if cause and cause.location else {}
        lines = [finding.sentence, f"In {wording.places(group.cells)}", *([wording.changes(cause)] if cause else [])]
        yield _command("error", lines, **where, title=f"The UI got worse: {finding.rule} ({finding.severity})")


def warning(text: str) -> str:
    return _command("warning", [text], title="pytest-taste")


def add_to_summary(markdown: str) -> None:
    _append("GITHUB_STEP_SUMMARY", markdown)


def set_output(name: str, *, value: bool) -> None:
    _append("GITHUB_OUTPUT", f"{name}={str(value).lower()}\n")


def _append(variable: str, text: str) -> None:
    if file := os.environ.get(variable):
        with Path(file).open("a", encoding="utf-8") as stream:
            stream.write(text)


def _command(kind: str, lines: list[str], **properties: str) -> str:
    named = ",".join(
        f"{name}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}" for name, value in properties.items()
    )
    return f"::{kind} {named}::{'%0A'.join(map(_escaped, lines))}"


def _escaped(text: str) -> str:
    return inert(plain(text, 1000)).replace("%", "%25")
