"""The phrases that the terminal, the page and the comment share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pytest_taste.report.causes import breakdowns, by_cause, sightings
from pytest_taste.results import Audit, Cause, CellResult, Results, Standing, Usage, Verdict
from pytest_taste.text import counted, plain

FOLDS: dict[Standing, str] = {"better": "Improvements", "accepted": "Accepted", "noted": "Noted", "old": "Old debt"}
_STANDINGS: dict[Standing, str] = {"better": "better", "old": "old debt", "accepted": "accepted", "noted": "noted"}


def setting(cell: CellResult) -> str:
    """The viewport, with the scheme and the browser where they are not the usual ones."""
    unusual = [part for part in (cell.scheme, cell.browser) if part not in ("light", "chromium")]
    return " ".join([cell.viewport, *unusual])


def place(cell: CellResult) -> str:
    return plain(f"{cell.state} @{setting(cell)}")


def places(cells: Sequence[CellResult]) -> str:
    return place(cells[0]) + (f" and {counted(len(cells) - 1, 'more cell')}" if len(cells) > 1 else "")


def changes(cause: Cause) -> str:
    return plain(", ".join(f"{change.property} {change.before} → {change.after}" for change in cause.changes))


def file_of(cause: Cause) -> str:
    return plain(f"{cause.location.path}:{cause.location.line}" if cause.location else cause.file or "")


def source(cause: Cause) -> str:
    """The stylesheet rule and its file, as far as they are known."""
    file = file_of(cause)
    parts = [cause.selector and f"rule {cause.selector}", file and f"in {file}"]
    return plain(" ".join(part for part in parts if part))


def cause_lines(cause: Cause) -> list[str]:
    lines = [f"{plain(cause.element)}   {changes(cause)}".rstrip(), source(cause)]
    return [line for line in lines if line]


def judge_name(verdict: Verdict) -> str:
    return plain(verdict.judge + (f" as {verdict.persona}" if verdict.persona else ""))


def without_a_vote(advisory: str) -> str:
    return plain(advisory) and f", but has no vote: {plain(advisory)}"


def ruling(verdict: Verdict) -> str:
    if verdict.abstained:
        return "abstained"
    if verdict.counted is None:
        return "changed its answer with the order, so it does not count"
    said = "calls it a tie" if verdict.counted == "tie" else f"prefers the {verdict.counted}"
    return said + without_a_vote(verdict.advisory)


def verdict_line(verdict: Verdict) -> str:
    return plain(f"{judge_name(verdict)} {ruling(verdict)} (AB {verdict.ab}, BA {verdict.ba}): {verdict.reason}")


def cost(usage: Usage) -> str:
    if not usage.calls:
        return "Free"
    return "Price unknown" if usage.cost is None else f"${usage.cost:,.{2 if usage.cost >= 1 else 4}f}"


def work(usage: Usage) -> str:
    tokens = usage.input_tokens + usage.output_tokens
    parts = [counted(usage.calls, "call"), usage.cached and f"{usage.cached:,} cached", tokens and f"{tokens:,} tokens"]
    return ", ".join(part for part in parts if part)


def usage_line(usage: Usage) -> str:
    return f"{work(usage)}, {cost(usage).lower()}"


def audit_line(audit: Audit) -> str:
    parts = [", ".join(audit.models), f"rubric {audit.rubric}", f"prompt {audit.prompt[:8]}", usage_line(audit.usage)]
    if audit.agreement is not None:
        parts.append(f"{audit.agreement:.0%} of {audit.voices} families agree, quorum {audit.quorum}")
    return plain(" · ".join(filter(None, parts)))


def accept_command(ids: Iterable[str]) -> str:
    return f'taste accept {" ".join(ids)} --reason "..."'


def headline(results: Results) -> str:
    if not results.cells:
        return "Nothing was checked"
    if failed := sum(cell.failed for cell in results.cells):
        reasons = len(by_cause(results)) + len(breakdowns(results.cells))
        return f"{failed:,} of {counted(len(results.cells), 'cell')} got worse, from {counted(reasons, 'cause')}"
    return "Nothing got worse"


def caveats(results: Results) -> list[str]:
    """What a reader must know before trusting that they see everything."""
    said = []
    if results.shard:
        said.append(f"This is shard {results.shard.number} of {results.shard.total}. Other shards hold other pages.")
    if results.signed_in and not any(cell.tiles for cell in results.cells):
        said.append("The pictures are left out, because they may show what is behind a login.")
    return said


def counts(results: Results) -> str:
    return "; ".join(filter(None, [_cell_counts(results), _other_counts(results)]))


def _cell_counts(results: Results) -> str:
    tally = Counter(cell.change for cell in results.cells)
    parts = [f"{tally[kind]:,} {kind}" for kind in ("same", "changed", "new", "removed", "unreachable") if tally[kind]]
    return f"{counted(len(results.cells), 'cell')}: {', '.join(parts)}".removesuffix(": ")


def _other_counts(results: Results) -> str:
    """All that was found and fails nothing. Empty when there is none."""
    tally = {
        label: len({sighting.finding.id for sighting in sightings(results.cells, standing)})
        for standing, label in _STANDINGS.items()
    }
    tally["skipped by the census"] = len(results.skipped)
    return ", ".join(f"{number:,} {label}" for label, number in tally.items() if number)
