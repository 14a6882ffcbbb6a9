"""Changes that break nothing, yet spoil hierarchy, type, colour or consistency."""

import itertools
from random import Random

from benchmarks.accuracy.operators.paint import colour, is_light, is_vivid, to_hex
from benchmarks.accuracy.operators.proposal import Proposal, operator, pick, rule
from benchmarks.accuracy.survey import Node, Survey, grouped, look_alikes

# Dark enough to read on white, so that the fault is the clash and not the contrast.
CLASHING = ["#d000c0", "#008a00", "#d80000", "#0018ff", "#a85a00"]


def each_differently(nodes: list[Node], declarations: list[str]) -> Proposal:
    return Proposal("".join(rule(n, d) for n, d in zip(nodes[:6], itertools.cycle(declarations), strict=False)))


def repeated_surfaces(page: Survey) -> list[list[Node]]:
    inputs = [n for n in page.fields if n.tag == "input"]
    return look_alikes(page.panels) + look_alikes(page.buttons) + look_alikes(inputs)


@operator("taste")
def headings_flattened(page: Survey, rng: Random) -> Proposal:
    """Headings shrink to the size and weight of body text, so nothing leads."""
    size = pick(rng, page.prose or page.links).size
    headings = [n for n in page.headings if n.size >= size * 1.1]
    return Proposal(rule(page.select(headings), f"font-size:{min(size, 16):.0f}px; font-weight:400"))


@operator("taste")
def body_outshouts_heading(page: Survey, rng: Random) -> Proposal:
    """A paragraph is larger and bolder than its own heading."""
    heading = pick(rng, (n for n in page.headings if n.below in page.prose and n.size <= 28))
    return Proposal(rule(heading.below, f"font-size:{heading.size * 1.25:.0f}px; font-weight:700; line-height:1.3"))


@operator("taste")
def main_action_demoted(page: Survey, rng: Random) -> Proposal:
    """A main button becomes small plain text that nobody would notice."""
    filled = [n for n in page.buttons if n.filled and is_vivid(n.backdrop) and not n.pinned]
    button = pick(rng, (n for n in filled if is_light(n.parent.backdrop)))
    plain = "background:none; border-color:transparent; box-shadow:none; font-weight:400; font-size:12px"
    return Proposal(rule(button, f"{plain}; color:{to_hex(colour(page.body.colour))}"))


@operator("taste")
def type_sizes_jumbled(page: Survey, rng: Random) -> Proposal:
    """Text of one rank is now set in several sizes."""
    alike = pick(rng, look_alikes(page.headings) or look_alikes(page.prose) or look_alikes(page.links))
    return each_differently(alike, [f"font-size:{alike[0].size * k:.0f}px" for k in rng.sample([0.78, 1.4, 1.12], 3)])


@operator("taste")
def typefaces_jumbled(page: Survey, rng: Random) -> Proposal:
    """Text of one rank is now set in unrelated typefaces."""
    alike = pick(rng, look_alikes(page.headings) + look_alikes(page.prose))
    faces = ["font-family:'Courier New',monospace", "font-family:Times,serif; font-style:italic", "font-family:Arial"]
    return each_differently(alike, rng.sample(faces, 3))


@operator("taste")
def leading_crushed(page: Survey, rng: Random) -> Proposal:
    """The lines of running text are packed until they touch."""
    pick(rng, (n for n in page.prose if n.lines >= 2))
    return Proposal(rule(page.select(page.prose), f"line-height:{rng.choice([0.9, 0.95, 1])}"))


@operator("taste")
def leading_blown(page: Survey, rng: Random) -> Proposal:
    """One paragraph's lines are so far apart that they no longer read as a paragraph."""
    return Proposal(rule(pick(rng, (n for n in page.prose if n.lines >= 2)), f"line-height:{rng.choice([3, 3.4])}"))


@operator("taste")
def tracking_blown(page: Survey, rng: Random) -> Proposal:
    """A paragraph's letters are spaced so widely that its words fall apart."""
    return Proposal(rule(pick(rng, page.prose), f"letter-spacing:{rng.choice([0.28, 0.35])}em"))


@operator("taste")
def prose_shouts(page: Survey, rng: Random) -> Proposal:
    """Running text is set in bold, underlined capitals."""
    pick(rng, page.prose)
    return Proposal(
        rule(page.select(page.prose), "text-transform:uppercase; font-weight:700; text-decoration:underline")
    )


@operator("taste")
def text_colours_clash(page: Survey, rng: Random) -> Proposal:
    """Text of one rank takes loud colours that clash with each other and with the page."""
    texts = [n for n in page.headings + page.prose if is_light(n.backdrop) and n.has_own_text]
    return each_differently(pick(rng, look_alikes(texts)), [f"color:{c}" for c in rng.sample(CLASHING, 4)])


@operator("taste")
def panel_colour_clashes(page: Survey, rng: Random) -> Proposal:
    """One panel turns a neon colour that has nothing to do with the palette."""
    panel = pick(rng, (n for n in page.panels if is_light(n.backdrop) and n.height < 600))
    return Proposal(rule(panel, f"background:{rng.choice(['#aaff00', '#00ffea', '#ffff00'])}"))


@operator("taste")
def accents_compete(page: Survey, rng: Random) -> Proposal:
    """Buttons of one rank each take a loud colour of their own."""
    fills = [f"background:{c}; border-color:{c}; color:#fff" for c in rng.sample(CLASHING, 4)]
    return each_differently(pick(rng, look_alikes(page.buttons) or grouped(page.buttons, lambda n: n.parent, 2)), fills)


@operator("taste")
def one_button_oversized(page: Survey, rng: Random) -> Proposal:
    """One of several like buttons is much bigger than the rest, for no reason."""
    button = rng.choice(pick(rng, look_alikes(page.buttons))[1:])
    size = f"font-size:{button.size * 1.4:.0f}px; padding:{button.padding[0] + 9:.0f}px {button.padding[1] + 6:.0f}px"
    return Proposal(rule(button, f"{size}; height:auto"))


@operator("taste")
def corners_jumbled(page: Survey, rng: Random) -> Proposal:
    """Like components now have square, round and lopsided corners."""
    corners = ["border-radius:0", "border-radius:32px", "border-radius:24px 0"]
    # The corners of a pale outline are too easy to miss.
    bold = [group for group in repeated_surfaces(page) if group[0].filled and not is_light(group[0].backdrop)]
    return each_differently(pick(rng, bold), rng.sample(corners, 3))


@operator("taste")
def one_border_odd(page: Survey, rng: Random) -> Proposal:
    """One of several like components has a heavy border in a style used nowhere else."""
    border = rng.choice(["4px dashed #222", "5px ridge #999", "4px dotted #7a4a00"])
    return Proposal(rule(rng.choice(pick(rng, repeated_surfaces(page))), f"border:{border}"))


@operator("taste")
def one_shadow_odd(page: Survey, rng: Random) -> Proposal:
    """One of several like components casts a harsh shadow that the others lack."""
    shadow = rng.choice(["9px 9px 0 #000", "-8px 10px 4px #000c"])
    return Proposal(rule(rng.choice(pick(rng, repeated_surfaces(page))), f"box-shadow:{shadow}"))


@operator("taste")
def icon_sizes_jumbled(page: Survey, rng: Random) -> Proposal:
    """Icons that shared one size now each have their own."""
    icons = pick(rng, look_alikes(page.icons))
    return each_differently(icons, [f"font-size:{icons[0].size * k:.0f}px" for k in (0.55, 1.6, 1)])
