"""Changes that leave a page plainly broken as soon as it loads."""

import re
from random import Random

from benchmarks.accuracy.operators.paint import contrast, faded
from benchmarks.accuracy.operators.proposal import Proposal, operator, pick, rule
from benchmarks.accuracy.survey import Survey


@operator("broken")
def text_cut_off(page: Survey, rng: Random) -> Proposal:
    """A fixed height slices through a line of a paragraph and hides the rest."""
    text = pick(rng, (n for n in page.prose if n.lines >= 2 and not n.padding[0]))
    return Proposal(rule(text, f"height:{text.leading * (text.lines // 2 + 0.5):.0f}px; overflow:hidden"))


@operator("broken")
def text_overlaps_heading(page: Survey, rng: Random) -> Proposal:
    """A negative margin pulls text up over its heading."""
    heading = pick(rng, (n for n in page.headings if n.below in page.texts))
    pull = heading.below.margin[0] + heading.leading * rng.uniform(0.7, 0.9)
    return Proposal(rule(heading, f"margin-bottom:-{pull:.0f}px"))


@operator("broken")
def too_wide_for_phone(page: Survey, rng: Random) -> Proposal:
    """A minimum width pushes a block of text past the edge of a phone."""
    return Proposal(rule(pick(rng, page.prose), f"min-width:{rng.randrange(520, 640)}px"), look={"width": 375})


@operator("broken")
def text_stops_wrapping(page: Survey, rng: Random) -> Proposal:
    """A paragraph stays on one line, which runs off the edge of a phone."""
    return Proposal(rule(pick(rng, page.prose), "white-space:nowrap"), look={"width": 375})


@operator("broken")
def picture_lost(page: Survey, rng: Random) -> Proposal:
    """A picture points at a file that does not exist."""
    span = page.span(pick(rng, page.images))
    tag = re.sub(r'(src="[^"]*)(\.\w+")', r"\1-final\2", page.markup.text[span.start : span.inner_start])
    return Proposal(replace=[page.markup.splice(span.start, span.inner_start, tag)])


@operator("broken")
def text_unreadable(page: Survey, rng: Random) -> Proposal:
    """Text fades almost into its background."""
    texts = [n for n in page.prose + page.headings if n.backdrop and n.has_own_text]
    text = pick(rng, (n for n in texts if contrast(n.colour, n.backdrop) > 3))
    return Proposal(rule(text, f"color:{faded(text.colour, text.backdrop, rng.uniform(1.2, 1.6))}"))


@operator("broken")
def stylesheet_lost(page: Survey, rng: Random) -> Proposal:
    """The main stylesheet's address is wrong, so the page loses its design."""
    own = [name for name in page.sheets if "vendor/@" not in name and "icons" not in name]
    file = max(own, key=lambda name: len(page.sheets[name])).rpartition("/")[2]
    return Proposal(replace=[{"file": page.markup.file, "old": f'{file}"', "new": f'old-{file}"'}])


@operator("broken")
def button_label_clipped(page: Survey, rng: Random) -> Proposal:
    """A button is too narrow for its label, which is cut off."""
    button = pick(rng, (n for n in page.buttons if n.ink_width > 50))
    width = button.padding[3] + button.ink_width * rng.uniform(0.5, 0.65)
    clip = "display:inline-block; box-sizing:border-box; padding-right:0; white-space:nowrap; overflow:hidden"
    return Proposal(rule(button, f"width:{width:.0f}px; {clip}"))


@operator("broken")
def words_broken(page: Survey, rng: Random) -> Proposal:
    """A heading is squeezed until its words break in the middle."""
    heading = pick(rng, (n for n in page.headings if len(n.text) < 30 and re.search(r"\w{7}", n.text)))
    return Proposal(rule(heading, "width:2.6em; overflow-wrap:anywhere"))


@operator("broken")
def control_covered(page: Survey, rng: Random) -> Proposal:
    """A stray box is painted over most of a control."""
    control = pick(rng, (n for n in page.buttons + page.fields if n.parent.display != "inline"))
    parent = control.parent
    place = f"left:{control.x - parent.x - 6:.0f}px; top:{control.y - parent.y - 6:.0f}px"
    size = f"width:{control.width * 0.85 + 6:.0f}px; height:{control.height + 12:.0f}px"
    cover = rule(
        f"{parent.selector}::after", f"content:''; position:absolute; z-index:9; background:#ccd; {place}; {size}"
    )
    return Proposal(rule(parent, "position:relative") + cover)


@operator("broken")
def pushed_off_screen(page: Survey, rng: Random) -> Proposal:
    """On a phone, the start of each line of a paragraph is lost off the left edge."""
    shift = rule(pick(rng, page.prose), f"position:relative; left:-{rng.randrange(110, 160)}px")
    return Proposal(f"@media (max-width:600px){{{shift}}}", look={"width": 375})


@operator("broken")
def content_spills(page: Survey, rng: Random) -> Proposal:
    """A panel is given a fixed height, and its content spills out of the bottom."""
    panel = pick(rng, (n for n in page.panels if 110 < n.height < 500 and n.tag != "pre"))
    fixed = "box-sizing:border-box; min-height:0; flex:none; overflow:visible"
    return Proposal(rule(panel, f"height:{panel.height * 0.4:.0f}px; {fixed}"))


@operator("broken")
def button_unstyled(page: Survey, rng: Random) -> Proposal:
    """One button loses its styles and falls back to the browser's."""
    return Proposal(rule(pick(rng, (n for n in page.buttons if n.filled)), "all:revert"))
