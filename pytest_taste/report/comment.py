"""The pull request's comment and the job summary, in GitHub's Markdown."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pytest_taste.report import wording
from pytest_taste.report.causes import Breakdown, Group, breakdowns, by_cause, distinct_findings
from pytest_taste.report.crops import MAX_CAUSES, crop_path
from pytest_taste.report.figures import figures
from pytest_taste.report.panel import warnings_of
from pytest_taste.results import Results
from pytest_taste.text import note_lines, plain

MAX_BYTES = 65_000  # GitHub allows 65,536 characters, and `taste comment` adds its marker
MAX_FINDINGS = 5
MAX_IDS = 100
MAX_ROWS = 15
_NO_ROOM = "\nThere is more in the report than fits here.\n"


@dataclass(frozen=True)
class Links:
    """Where a reader finds the rest. These are the product's own addresses, so they are not escaped."""

    pictures: Mapping[str, str]  # by `crop_path`; a picture that is not here is left out
    report: str | None = None
    commit: str | None = None


def render_comment(results: Results, links: Links) -> str:
    text = f"## {'✅' if results.passed else '❌'} {wording.headline(results)}\n"
    text += "".join(f"\n> {caveat}\n" for caveat in wording.caveats(results))
    ending = f"\n{_footer(results, links)}\n"
    left_out = ""
    for section in _sections(results, links):
        # Sections go in whole or not at all, so that no fence or fold is left open.
        if len(f"{text}\n{section}\n{_NO_ROOM}{ending}".encode()) <= MAX_BYTES:
            text += f"\n{section}\n"
        else:
            left_out = _NO_ROOM
    return text + left_out + ending


def render_trouble(message: str) -> str:
    """In place of a verdict, for a run that could not give one."""
    return f"## ⚠️ The check did not finish\n\n{_code(note_lines(message))}\n"


def _sections(results: Results, links: Links) -> Iterator[str]:
    broken, groups = breakdowns(results.cells), by_cause(results)
    if results.brand_changes:  # first, since an edit to the lock can be why nothing failed
        yield f"### Brand change\n\n{_list(results.brand_changes, MAX_ROWS)}"
    yield from map(_breakdown, broken[:MAX_CAUSES])
    yield from ("\n\n".join(_cause(group, links)) for group in groups[:MAX_CAUSES])
    folds = {
        "More causes": [
            *(breakdown.note for breakdown in broken[MAX_CAUSES:]),
            *(group.lead.finding.sentence for group in groups[MAX_CAUSES:]),
        ],
        "Warnings": warnings_of(results),
        "Changes that passed": _passed_changes(results),
        "Measured": [str(figure) for figure in figures(results)],
    }
    for standing, title in wording.FOLDS.items():
        folds[title] = [seen.finding.sentence for seen in distinct_findings(results, standing)]
    for title, rows in folds.items():
        if rows:
            yield f"<details><summary>{title} ({len(rows):,})</summary>\n\n{_list(rows, MAX_ROWS)}\n\n</details>"


def _passed_changes(results: Results) -> list[str]:
    settings: dict[tuple[str, str], list[str]] = defaultdict(list)
    for cell in results.cells:
        if cell.change != "same" and not cell.failed:
            settings[cell.state, cell.change].append(wording.setting(cell))
    return [f"{state}: {change} at {', '.join(where)}" for (state, change), where in settings.items()]


def _footer(results: Results, links: Links) -> str:
    compared = f"{links.commit[:7]} compared" if links.commit else "Compared"
    report = f"[Open the full report]({links.report}). " if links.report else ""
    spent = f" Judges: {_text(wording.usage_line(results.panel.usage))}." if results.panel else ""
    return f"{report}{compared} with {_text(results.champion)}. {wording.counts(results)}.{spent}"


def _breakdown(breakdown: Breakdown) -> str:
    title, *rest = note_lines(breakdown.note) or ["A test failed"]
    where = f"In {_text(wording.places(breakdown.cells))}"
    return "\n\n".join([f"### {_text(title)}", where, *([_code(rest)] if rest else [])])


def _cause(group: Group, links: Links) -> Iterator[str]:
    finding, distinct = group.lead.finding, group.distinct
    yield f"### {_text(finding.sentence)}"
    yield f"**{finding.severity.capitalize()}** · in {_text(wording.places(group.cells))}"
    before, after = (_picture(group, side, links) for side in ("champion", "challenger"))
    if before or after:
        row = f"| {before or 'Not on the base branch'} | {after or 'Could not be reached'} |"
        yield f"| Champion (before) | Challenger (after) |\n| --- | --- |\n{row}"
    if group.cause:
        yield _code(wording.cause_lines(group.cause))
    rows = [f"Same cause: {seen.finding.sentence}" for seen in distinct[1:]]
    if rows:
        yield _list(rows, MAX_FINDINGS - 1)
    if group.verdicts:
        verdicts = sorted(group.verdicts, key=lambda each: each.counted != "champion" or bool(each.advisory))
        lines = [f"Judge {_text(wording.verdict_line(each))}" for each in verdicts]
        more = [f"… and {len(lines) - MAX_FINDINGS} more"] if len(lines) > MAX_FINDINGS else []
        yield "\\\n".join([*lines[:MAX_FINDINGS], *more])
    # Whole ids, since a prefix works only where the run was made.
    command = wording.accept_command(seen.finding.id for seen in distinct[:MAX_IDS])
    yield f"If this is intended:\n\n{_code([command])}"
    if len(distinct) > MAX_IDS:
        yield f"That accepts the first {MAX_IDS} of {len(distinct):,} findings."


def _picture(group: Group, side: str, links: Links) -> str | None:
    address = links.pictures.get(crop_path(group, side))
    # In a private repository a picture may not load in place, but its link still opens.
    return address and f"[![The {side}]({address})]({address.removesuffix('?raw=true')})"


def _list(rows: Sequence[str], limit: int) -> str:
    more = [f"… and {len(rows) - limit:,} more"] if len(rows) > limit else []
    return "\n".join(f"- {_text(row)}" for row in [*rows[:limit], *more])


def _code(lines: Sequence[str]) -> str:
    """A block whose fence nothing inside it can close."""
    body = "\n".join(lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", body))])
    return f"{fence}text\n{body}\n{fence}"


def _text(text: str) -> str:
    # GitHub finds mentions, references, emoji and addresses after it has undone escapes.
    # A zero-width space breaks them.
    unlinked = re.sub(r"(?i)([@#:]|www|gh-)(?=\S)", "\\1\u200b", plain(text))
    return re.sub(r"[\\`*_\[\]<>&|~#$!]|^[-+=]|(?<=\d)[.)](?= |$)", r"\\\g<0>", unlinked)
