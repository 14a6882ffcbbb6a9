"""A loop's events, told in the terminal."""

from collections.abc import Iterable, Iterator

from pytest_taste.loop.events import Event, Released, Reverted, Settled, Stopped, Surveyed, Told, Tried
from pytest_taste.loop.history import History
from pytest_taste.loop.record import LoopRecord
from pytest_taste.report.wording import usage_line
from pytest_taste.text import counted, plain

_MOST_REASONS = 3
_INDENT = " " * 16


def headline(history: History) -> str:
    if not history.rounds:
        return "No round yet"
    return f"{counted(len(history.kept), 'change')} kept in {counted(len(history.rounds), 'round')}"


def lines_of(event: Event, record: LoopRecord) -> Iterator[str]:
    history = record.history
    match event:
        case Surveyed():
            yield f"Froze the census at {counted(event.cells, 'cell')} on {counted(len(event.pages), 'page')}."
            yield from (f"Warning: {line}" for line in event.restless)
        case Tried():
            yield _row(event.id, event.judgement.outcome, f"{event.summary} [{event.direction.name}]")
            yield from _details(f"Token: {change}" for change in event.tuning)
            yield from _details(event.judgement.reasons[:_MOST_REASONS])
            if event.has_rivals:
                yield from _details([str(record.fitness()[event.id])])
            if event.id in history.usage:
                yield from _details([usage_line(history.usage[event.id])])
        case Settled(kept=str(kept)):
            yield _row(kept, "kept", f"as {history.tip[:7]}")
        case Settled(ratified=ratified) if ratified:
            yield from (_row(name, "declined", "") for name in ratified)
        case Released():
            yield from _details([f"after_keep and the smoke check passed on {event.commit[:7]}"])
        case Reverted():
            yield _row(next(reversed(history.reverted)), "reverted", f"by {event.commit[:7]}")
            yield from _details(event.reasons)
        case Told():
            yield _row("", "feedback", event.text)
        case Stopped():
            spent = f"; {usage_line(history.total_usage)}" if history.usage else ""
            yield f"\n{headline(history)}{spent}. Stopped: {event.why}."


def _row(candidate: str, word: str, text: str) -> str:
    return f"{candidate:>4}  {word:<10}{plain(text)}".rstrip()


def _details(lines: Iterable[str]) -> Iterator[str]:
    return (_INDENT + plain(line) for line in lines)
