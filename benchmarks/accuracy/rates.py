"""Catch and false-alarm rates, with Wilson intervals."""

from collections.abc import Iterator

from benchmarks.accuracy.corpus import Case, Outcomes
from pytest_taste.judge.statistics import rate_text


def rate(cases: list[Case], outcomes: Outcomes, field: str) -> str:
    """Only a failure catches a harmful change, and all but a pass is a false alarm on a harmless one."""
    verdicts = [(case.change["expect"], row[field]) for case in cases if (row := outcomes.get(case))]
    if not verdicts:
        return "not run"
    hits = sum(got == "fail" if expect == "fail" else got != "pass" for expect, got in verdicts)
    return rate_text(hits, len(verdicts))


def table(cases: list[Case], tools: dict[str, tuple[Outcomes, str]]) -> Iterator[str]:
    """Lines of a Markdown table, with a column for each tool's outcomes and the field that holds its verdict."""
    rows = [["", *tools]]
    for title, expect in (("caught", "fail"), ("false alarms", "pass")):
        labelled = [case for case in cases if case.change["expect"] == expect]
        kinds = sorted({case.change["kind"] for case in labelled})
        groups = {title: labelled} | {f"  {k}": [c for c in labelled if c.change["kind"] == k] for k in kinds}
        rows += [[name, *(rate(group, *tool) for tool in tools.values())] for name, group in groups.items() if group]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        yield f"| {' | '.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))} |"
