"""Refactors that change no pixel."""

import re
from random import Random

from benchmarks.accuracy.operators.content import rewrite
from benchmarks.accuracy.operators.proposal import Proposal, operator, pick
from benchmarks.accuracy.survey import Survey


@operator("same")
def class_renamed(page: Survey, rng: Random) -> Proposal:
    """A class is renamed in the markup and in the stylesheets."""
    html = page.markup.text
    used = sorted(
        {name for n in page.nodes for name in n.kin.split(".")[1:] if re.fullmatch(r"[a-z]+-[a-z]{4,}", name)}
    )
    # Scripts look these up by name.
    used = [name for name in used if not re.search("nav|menu|drop|modal|layout|form", name)]
    name = pick(rng, (name for name in used if any(f".{name}" in sheet for sheet in page.sheets.values())))
    new = f"ui{rng.randrange(16**4):04x}"
    files = [page.markup.file, *(file for file, sheet in page.sheets.items() if name in sheet)]
    pick(rng, [name] if not re.search(f'(src|href)="[^"]*{name}', html) else [])
    return Proposal(replace=[{"file": file, "old": name, "new": new, "count": -1} for file in files])


@operator("same")
def wrapper_added(page: Survey, rng: Random) -> Proposal:
    """A block gains an unstyled wrapper."""
    blocks = [n for n in page.closed(page.nodes) if n.parent and n.parent.display == n.display == "block"]
    block = pick(rng, (n for n in blocks if n.text and n.tag != "li" and len(page.source(n)) < 700))
    return rewrite(page, block, f'<div class="slot">{page.source(block)}</div>')


@operator("same")
def hooks_added(page: Survey, rng: Random) -> Proposal:
    """Some elements gain an attribute for tests to find them by."""
    nodes = sorted(rng.sample(page.texts, min(3, len(page.texts))), key=lambda n: -n.at)
    ends = [n.at + 1 + len(n.tag) for n in nodes]
    return Proposal(replace=[page.markup.splice(at, at, f' data-testid="part-{i}"') for i, at in enumerate(ends)])


@operator("same")
def styles_restated(page: Survey, rng: Random) -> Proposal:
    """A colour moves into a custom property, with the same value."""
    text = pick(rng, (n for n in page.headings + page.prose if n.has_own_text))
    red, green, blue = text.colour
    return Proposal(f":root{{--ink:rgb({red} {green} {blue})}}{text.selector}{{color:var(--ink)}}")
