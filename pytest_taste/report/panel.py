"""Who judged, at what cost, and what was left unjudged."""

from collections.abc import Iterator

from pytest_taste.report.wording import usage_line
from pytest_taste.results import PanelSummary, Results, Seat
from pytest_taste.text import counted, plain

_MOST_NAMED = 3


def panel_lines(panel: PanelSummary) -> Iterator[str]:
    yield from map(seat_line, panel.seats)
    yield from cautions(panel)
    if panel.usage.calls or panel.usage.cached:
        unpriced = [seat.judge for seat in panel.seats if seat.usage.calls and seat.usage.cost is None]
        beside = f" (no price is known for {', '.join(unpriced)})" if unpriced and panel.usage.cost is not None else ""
        yield plain(usage_line(panel.usage) + beside)


def cautions(panel: PanelSummary) -> Iterator[str]:
    """Why the panel's verdicts mean less than they seem to."""
    if panel.low_authority:
        yield "low authority: every voting judge is of one family"
    if all(seat.role != "voting" for seat in panel.seats):
        yield "no judge on the panel has a vote, so craft alone decided"
    if unjudged := panel.unjudged:
        names = ", ".join(unjudged[:_MOST_NAMED]) + (", …" if len(unjudged) > _MOST_NAMED else "")
        yield plain(f"the cap {panel.cap} left {counted(len(unjudged), 'cell')} not fully judged: {names}")


def warnings_of(results: Results) -> list[str]:
    if results.panel is None:
        return list(results.warnings)
    amiss = (seat for seat in results.panel.seats if seat.role == "absent" or seat.health != "CONTINUE")
    return [*results.warnings, *(f"Judges: {line}." for line in (*map(seat_line, amiss), *cautions(results.panel)))]


def seat_line(seat: Seat) -> str:
    role = "votes" if seat.role == "voting" else f"is {seat.role}"
    if seat.health == "CONTINUE" or seat.role in ("absent", "recused"):
        return plain(f"{seat.judge} ({seat.family}) {role}{f': {seat.why}' if seat.why else ''}")
    remedy = ". Check it with `taste vote`" if seat.health == "PAUSE_HUMAN" else ""
    return plain(f"{seat.judge} ({seat.family}) {role}. {seat.health}: {seat.why}{remedy}")
