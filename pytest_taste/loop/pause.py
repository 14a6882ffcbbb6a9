"""The check on the judges' health, which may hold a loop until a person has voted."""

from collections.abc import Sequence
from pathlib import Path

from pytest_taste.judge.ledger import Ledger, VoteLine
from pytest_taste.judge.vote.ballot import BATCH, Ballot
from pytest_taste.report.panel import seat_line
from pytest_taste.results import PanelSummary, Seat
from pytest_taste.text import counted

EVERY, EVERY_WITH_ONE_FAMILY = 5, 3  # rounds
POLL_SECONDS = 2.0


def why_pause(seats: Sequence[Seat], rounds: int, workspace: Path) -> str:
    """Votes cannot mend a judge that flips, so the pause also ends once people have seen its latest changes."""
    every = EVERY_WITH_ONE_FAMILY if PanelSummary(seats=tuple(seats)).low_authority else EVERY
    doubtful = [seat for seat in seats if seat.role == "voting" and seat.health == "PAUSE_HUMAN"]
    if not rounds or rounds % every or not doubtful:
        return ""
    voted = {line.subject for line in Ledger(workspace).read() if isinstance(line, VoteLine)}
    owed = sum(question.subject not in voted for question in Ballot(workspace, voter="").questions[:BATCH])
    return f"Paused for {counted(owed, 'vote')}. {'. '.join(map(seat_line, doubtful))}." if owed else ""
