"""The brand commands' readings, as lines for a terminal and as a chart."""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby

from pytest_taste.brand.catalogue import shipped
from pytest_taste.brand.fidelity import Gap
from pytest_taste.brand.grammar import AXES, VERSION
from pytest_taste.brand.lock import Lock
from pytest_taste.brand.readings import Discovery, Lineage, Neighbour, Reading, Score, leaning
from pytest_taste.config.brand import LOCK_FILE
from pytest_taste.report.page import templates
from pytest_taste.text import counted, plain

_WIDTH = 100
_MOST_PAGES = 5


def lock_lines(lock: Lock) -> Iterator[str]:
    hard, soft = lock.hard, lock.soft
    yield f"Wrote {LOCK_FILE}. Read it, and commit it: the lock is on for as long as it is there."
    yield from _listed("hard", [*(f"{name} {value}" for name, value in hard.colours.items()), *hard.fonts])
    kinds = {"colour": soft.colours, "font": soft.fonts, "type size": soft.type_scale, "space": soft.spacing}
    kinds |= {"corner size": soft.radii, "shadow": soft.shadows, "dark colour": lock.dark.colours if lock.dark else ()}
    yield from _listed("soft", [counted(len(tokens), noun) for noun, tokens in kinds.items() if tokens])
    yield from _listed("profile", [f"{len(lock.profile.grades)} of {len(AXES)} axes"] if lock.profile else [])


def score_lines(score: Score) -> Iterator[str]:
    found, slop = score.fidelity, score.audit.sources[-1].slop
    body = [*_gaps("diverges", found.diverging, "brand"), *_listed("converges", (x.axis for x in found.converging))]
    body += _listed("ungraded", found.ungraded)
    if slop:
        body += _listed("slop", [f"{slop.score} of 100", *slop.marks])
    return _framed(score, body)


def discovery_lines(discovery: Discovery) -> Iterator[str]:
    return _framed(discovery, _ranking(discovery.nearest, with_sources=True))


def lineage_lines(lineage: Lineage) -> Iterator[str]:
    body = [*_ranking(lineage.schools[:3], with_sources=False), "", *_listed("heirs", lineage.heirs)]
    body += [*_listed("inherited", (gap.axis for gap in lineage.inherited)), *_gaps("broken", lineage.broken, "school")]
    return _framed(lineage, body)


def diff_lines(diff: Score) -> Iterator[str]:
    first, second = diff.audit.sources
    body = [f"A {plain(first.name)}    B {plain(second.name)}    = both"]
    for group, axes in groupby(AXES.values(), lambda axis: axis.group):
        body += ["", group]
        for axis in axes:
            a, b = first.grades.get(axis.name), second.grades.get(axis.name)
            track = "  ".join("=" if a == b == n else "A" if a == n else "B" if b == n else "·" for n in range(1, 6))
            body.append(f"  {axis.name:16} {axis.low:>11}  {track}  {axis.high}")
    return _framed(diff, body)


def diff_chart(diff: Score) -> str:
    """As SVG."""
    groups = [(group, list(axes)) for group, axes in groupby(AXES.values(), lambda axis: axis.group)]
    first, second = diff.audit.sources
    return templates().get_template("chart.svg").render(groups=groups, first=first, second=second, found=diff.fidelity)


def grammar_lines() -> Iterator[str]:
    """A Markdown table, which the manual repeats."""
    yield f"Grammar {VERSION}"
    yield ""
    yield "| Group | Axis | 1 to 5 | Measurement | 2, 3, 4 and 5 from | Weight | In a screenshot |"
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for axis in AXES.values():
        steps, weight = ", ".join(f"{step:g}" for step in axis.steps), f"{shipped().weights[axis.name]:.2f}"
        poles, seen = f"{axis.low} to {axis.high}", "yes" if axis.in_pixels else "no"
        yield f"| {' | '.join([axis.group, f'`{axis.name}`', poles, axis.how, steps, weight, seen])} |"


def _framed(reading: Reading, body: Iterable[str]) -> Iterator[str]:
    yield from textwrap.wrap(plain(reading.reading, 2000), _WIDTH, break_on_hyphens=False)
    yield from ("", *body, "")
    yield f"audit      grammar {reading.audit.grammar}, catalogue {reading.audit.catalogue}"
    for source in reading.audit.sources:
        pages = ", ".join(source.pages) if len(source.pages) <= _MOST_PAGES else counted(len(source.pages), "page")
        facts = [source.kind, f"{len(source.grades)} of {len(AXES)} axes", pages, source.conditions, source.digest]
        yield f"           {plain(source.name)}: {plain(' · '.join(filter(None, facts)))}"


def _ranking(neighbours: Iterable[Neighbour], *, with_sources: bool) -> Iterator[str]:
    for each in neighbours:
        source = plain(each.source, 60) + ", same font" * each.shares_font if with_sources else ""
        found, axes = each.fidelity, len(AXES) - len(each.fidelity.ungraded)
        yield f"{found.score:.2f}  {plain(each.name):14} {found.band:20} on {axes:2} axes  {source}".rstrip()


def _gaps(label: str, gaps: Iterable[Gap], owner: str) -> Iterator[str]:
    for number, gap in enumerate(gaps):
        grades = f"{owner} {gap.brand}, here {gap.page}"
        yield f"{'' if number else label:10} {gap.axis:16} {grades}  weight {gap.weight:.2f}  {leaning(gap)}"


def _listed(label: str, items: Iterable[str]) -> list[str]:
    text = ", ".join(map(plain, items))
    return textwrap.wrap(text, _WIDTH, initial_indent=f"{label:11}", subsequent_indent=" " * 11, break_on_hyphens=False)
