"""Changes that break nothing, yet spoil alignment, rhythm, proximity or balance."""

import itertools
from random import Random

from benchmarks.accuracy.operators.proposal import Proposal, on_desktop, operator, pick, rule
from benchmarks.accuracy.survey import Node, Survey, look_alikes


def padded_inside(page: Survey) -> list[Node]:
    """The boxes whose padding keeps left-aligned text off the edge of a panel."""
    boxes = (n for panel in page.panels for n in (panel, *panel.children) if panel.width - n.width < 4)
    return [n for n in boxes if n.padding[3] >= 12 and len(n.text) > 20 and not n.is_centred]


@operator("taste")
def card_out_of_line(page: Survey, rng: Random) -> Proposal:
    """One card sits lower than the rest of its row."""
    card = rng.choice(pick(rng, page.rows))
    return Proposal(on_desktop(rule(card, f"margin-top:{card.margin[0] + rng.randrange(22, 40):.0f}px")))


@operator("taste")
def edges_staggered(page: Survey, rng: Random) -> Proposal:
    """Blocks that shared a left edge now each start somewhere else."""
    flush = [n for n in page.nodes if n.text and n.display == "block" and not n.is_centred and n.height < 200]
    first = pick(rng, (n for n in flush if n.below in flush and n.below.below in flush and n.x == n.below.x))
    shifts = zip((first, first.below.below), rng.sample([18, 30, 44], 2), strict=True)
    return Proposal("".join(rule(n, f"margin-left:{n.margin[3] + shift:.0f}px") for n, shift in shifts))


@operator("taste")
def heading_aligned_apart(page: Survey, rng: Random) -> Proposal:
    """One heading is aligned differently from its own text and from the other headings."""
    alike = pick(rng, look_alikes(page.headings, 2) or [page.headings])
    heading = pick(rng, (n for n in alike if n.below and n.width - n.ink_width > 80))
    return Proposal(rule(heading, f"text-align:{'left' if heading.is_centred else 'right'}"))


@operator("taste")
def gaps_uneven(page: Survey, rng: Random) -> Proposal:
    """Items that were evenly spaced now have gaps of several sizes."""
    stack = pick(rng, (s for s in page.stacks if s[0].display not in ("table-row", "inline")))
    extras = itertools.cycle([rng.randrange(36, 52), 0, rng.randrange(14, 22), 0])
    pairs = zip(stack[:-1][:5], extras, strict=False)
    return Proposal("".join(rule(n, f"margin-bottom:{n.margin[2] + more:.0f}px") for n, more in pairs if more))


@operator("taste")
def padding_lost(page: Survey, rng: Random) -> Proposal:
    """Panels lose their padding, so their text touches their edges."""
    boxes = padded_inside(page)
    kin = pick(rng, boxes).kin
    return Proposal(rule(page.select([n for n in boxes if n.kin == kin]), "padding:0"))


@operator("taste")
def padding_lopsided(page: Survey, rng: Random) -> Proposal:
    """One panel's content is jammed into its top left corner, with slack on the other sides."""
    return Proposal(rule(pick(rng, padded_inside(page)), f"padding:1px 40px {rng.randrange(48, 72)}px 2px"))


@operator("taste")
def headings_adrift(page: Survey, rng: Random) -> Proposal:
    """Headings sit against what comes before them, and far from the text that they head."""
    followers = {n.below for n in page.nodes}
    headings = [n for n in page.headings if n in followers and n.below and n.below not in page.headings]
    tag = pick(rng, headings).tag
    headings = [n for n in headings if n.tag == tag]
    return Proposal(
        rule(page.select(headings), f"margin-top:0; padding-top:0; margin-bottom:{rng.randrange(72, 96)}px")
    )


@operator("taste")
def column_stranded(page: Survey, rng: Random) -> Proposal:
    """Columns grow a little, so the last of a row drops onto a line of its own beside a void."""
    row = pick(rng, (r for r in page.rows if r[0].parent.wraps and len(r) == len(r[0].parent.children)))
    parent = row[0].parent
    columns = rule(f"{parent.selector}>*", f"flex:none; max-width:none; margin-inline:0; width:{100 // len(row) + 3}%")
    return Proposal(on_desktop(columns + rule(parent, "justify-content:flex-start")))


@operator("taste")
def hole_opens(page: Survey, rng: Random) -> Proposal:
    """A large void opens between two blocks that belong together."""
    above = pick(rng, (n for n in page.headings + page.prose if n.below and n.below.text))
    return Proposal(rule(above, f"margin-bottom:{rng.randrange(260, 420)}px"))


@operator("taste")
def blocks_crowded(page: Survey, rng: Random) -> Proposal:
    """The space between and around the blocks of a section is gone."""

    def is_airy(node: Node) -> bool:
        return sum(n.below.y - n.bottom >= 14 for n in node.children if n.below) >= 3

    section = pick(rng, filter(is_airy, page.nodes))
    return Proposal(rule(f"{section.selector} *", "margin-top:0; margin-bottom:0; padding-top:0; padding-bottom:0"))


@operator("taste")
def gutters_gone(page: Survey, rng: Random) -> Proposal:
    """The gutters of a row are gone, so its cards run into one another."""
    rows = [r for r in page.rows if r[0].padding[1] >= 8 and not r[0].is_surface]
    row = pick(rng, (r for r in rows if any(n.is_surface and n.width > r[0].width - 60 for n in r[0].children)))
    return Proposal(rule(f"{row[0].parent.selector}>*", "padding-left:0; padding-right:0"))


@operator("taste")
def lines_too_short(page: Survey, rng: Random) -> Proposal:
    """A paragraph is squeezed into a ribbon a word or two wide, with empty space beside it."""
    text = pick(rng, (n for n in page.prose if n.width > n.size * 20 and len(n.text) > 70))
    return Proposal(rule(text, f"max-width:{rng.choice([7, 8, 9])}em"))


@operator("taste")
def lines_too_long(page: Survey, rng: Random) -> Proposal:
    """The text column loses its maximum width, so lines run from edge to edge."""
    text = pick(rng, (n for n in page.prose if len(n.text) > 170 and n.width > 500 and n.size <= 18))
    columns = [n for n in (text, *text.ancestors()) if n.width < 1270]
    return Proposal(on_desktop(rule(page.select(columns), "max-width:none; width:100%; flex-basis:100%")))


@operator("taste")
def picture_stretched(page: Survey, rng: Random) -> Proposal:
    """A picture is squashed out of its proportions."""
    image = pick(rng, page.images)
    size = f"width:{image.width:.0f}px; height:{image.height * rng.uniform(0.45, 0.6):.0f}px"
    return Proposal(on_desktop(rule(image, f"{size}; object-fit:fill")))
