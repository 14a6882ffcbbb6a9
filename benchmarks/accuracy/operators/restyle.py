"""Consistent changes of look, and improvements."""

import re
from collections import Counter
from random import Random

from coloraide import Color

from benchmarks.accuracy.operators.paint import colour, contrast, darkened, is_light, is_vivid, to_hex, turned
from benchmarks.accuracy.operators.proposal import Proposal, on_desktop, operator, pick, rule
from benchmarks.accuracy.survey import Survey, look_alikes

COLOUR = re.compile(r"#[0-9a-fA-F]{6}\b|(?<=rgb\()\d+, ?\d+, ?\d+|(?<=rgba\()\d+, ?\d+, ?\d+|(?<=-rgb: )\d+, \d+, \d+")
RADIUS = re.compile(r"radius: ?([\d.]+)(px|rem|em)(?: ?!important)?[;}]")


def accent(page: Survey, rng: Random) -> Color:
    used = Counter(tuple(c) for n in page.texts for c in (n.colour, n.backdrop) if is_vivid(c))
    return colour(list(pick(rng, used.most_common(1))[0]))


@operator("restyle")
def hue_shifted(page: Survey, rng: Random) -> Proposal:
    """The accent and all of its shades move to another hue, at the same contrast."""
    hue = accent(page, rng).get("oklch.h")
    degrees = pick(rng, (to - hue for to in (190, 225, 255, 295) if 30 < abs(to - hue) < 130))
    swaps = []
    for file, sheet in page.sheets.items():
        # Longest first, since one triple can be the tail of another.
        for old in sorted(set(COLOUR.findall(sheet)), key=lambda text: (-len(text), text)):
            paint = Color(old if old.startswith("#") else f"rgb({old})")
            if paint.get("oklch.c") > 0.045 and abs(paint.get("oklch.h") - hue) < 12:
                moved = turned(paint, degrees)
                new = to_hex(moved) if old.startswith("#") else ",".join(f"{c * 255:.0f}" for c in moved.coords())
                swaps.append({"file": file, "old": old, "new": new, "count": -1})
    return Proposal(replace=swaps)


@operator("restyle")
def corners_rescaled(page: Survey, rng: Random) -> Proposal:
    """Every small corner radius is scaled by the same factor."""
    factor, swaps = rng.choice([0.3, 1.8]), {}
    for file, sheet in page.sheets.items():
        for found in RADIUS.finditer(sheet):
            pixels = float(found[1]) * (1 if found[2] == "px" else 16)
            if 0 < pixels <= 12:
                new = found[0].replace(found[1] + found[2], f"{pixels * factor:.2f}px")
                swaps[file, found[0]] = {"file": file, "old": found[0], "new": new, "count": -1}
    return Proposal(replace=list(swaps.values()))


@operator("restyle")
def shadows_softened(page: Survey, rng: Random) -> Proposal:
    """Every panel gets the same soft shadow."""
    outermost = [n for n in page.panels if not any(a in page.panels for a in n.ancestors())]
    shadow = rng.choice(["0 2px 8px #0000001f", "0 6px 18px #0f172a1a"])
    return Proposal(rule(page.select(outermost), f"box-shadow:{shadow}"))


@operator("restyle")
def typeface_swapped(page: Survey, rng: Random) -> Proposal:
    """All text moves to one plain sans-serif typeface."""
    texts = "body,h1,h2,h3,h4,h5,h6,p,a,li,button,input,label,select,textarea"
    return Proposal(rule(texts, "font-family:Helvetica,Arial,sans-serif"))


@operator("restyle")
def headings_tightened(page: Survey, rng: Random) -> Proposal:
    """The letters of all headings are set a touch closer."""
    return Proposal(rule("h1,h2,h3,h4,h5,h6", f"letter-spacing:-{rng.choice([0.01, 0.02])}em"))


@operator("restyle")
def sections_respaced(page: Survey, rng: Random) -> Proposal:
    """Every section's vertical padding is scaled a little, by the same factor."""
    factor = rng.choice([0.85, 1.2])
    sections = [n for n in page.nodes if n.width > 600 and min(n.padding[0], n.padding[2]) >= 24]
    pick(rng, sections)
    rules = []
    for top, bottom in sorted({(n.padding[0], n.padding[2]) for n in sections}):
        alike = [n for n in sections if (n.padding[0], n.padding[2]) == (top, bottom)]
        rules.append(rule(page.select(alike), f"padding-block:{top * factor:.0f}px {bottom * factor:.0f}px"))
    return Proposal(on_desktop("".join(rules)))


@operator("restyle")
def leading_retuned(page: Survey, rng: Random) -> Proposal:
    """All paragraphs take one comfortable line height."""
    return Proposal(rule("p", f"line-height:{rng.choice([1.45, 1.6, 1.7])}"))


@operator("restyle")
def type_rescaled(page: Survey, rng: Random) -> Proposal:
    """On wide screens the whole type and spacing scale moves by a few per cent."""
    return Proposal(on_desktop(rule("html", f"font-size:{rng.choice([97, 103])}%")))


@operator("restyle")
def buttons_roomier(page: Survey, rng: Random) -> Proposal:
    """Every button gets a little more room at its sides."""
    more = rng.choice([3, 4])
    sides = sorted({n.padding[1] for n in page.buttons})
    alike = {side: page.select([n for n in page.buttons if n.padding[1] == side]) for side in sides}
    return Proposal("".join(rule(selector, f"padding-inline:{side + more:.0f}px") for side, selector in alike.items()))


@operator("restyle")
def card_featured(page: Survey, rng: Random) -> Proposal:
    """One card is labelled as featured, and outlined in the page's own colour."""
    card = rng.choice(pick(rng, look_alikes(n for n in page.panels if n.height > 130 and is_light(n.backdrop))))
    ink = darkened([round(c * 255) for c in accent(page, rng).coords()], [255, 255, 255], 4.6)
    span = page.span(card)
    tag = page.markup.text[span.start : span.inner_start].replace('class="', 'class="featured ', 1)
    badge = "position:absolute;top:-11px;left:16px;padding:0 8px;border-radius:4px;font-size:12px;line-height:20px"
    css = f".featured{{position:relative;outline:2px solid {ink}}}.featured-tag{{{badge};background:{ink};color:#fff}}"
    pick(rng, page.closed([card]) if "featured" in tag else [])
    label = page.markup.splice(span.inner_end, span.inner_end, '<span class="featured-tag">Featured</span>')
    return Proposal(css, [label, page.markup.splice(span.start, span.inner_start, tag)])


@operator("better")
def contrast_mended(page: Survey, rng: Random) -> Proposal:
    """All text of one faint colour is darkened until it is easy to read."""
    faint = [n for n in page.texts if is_light(n.backdrop) and 1.5 < contrast(n.colour, n.backdrop) < 4.8]
    text = pick(rng, (n for n in faint if not n.disabled))
    alike = [n for n in faint if n.colour == text.colour]
    return Proposal(rule(page.select(alike), f"color:{darkened(text.colour, text.backdrop, 6)}"))


@operator("better")
def prose_links_underlined(page: Survey, rng: Random) -> Proposal:
    """Links in running text are underlined, so they no longer rely on colour."""
    links = [n for n in page.links if n.parent.has_own_text and n.display == "inline"]
    return Proposal(rule(page.select(links), "text-decoration:underline; text-underline-offset:.18em"))
