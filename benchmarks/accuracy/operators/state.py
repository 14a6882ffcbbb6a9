"""Changes that do harm only on hover, on focus or after a click."""

from random import Random

from benchmarks.accuracy.operators.paint import colour, faded, to_hex
from benchmarks.accuracy.operators.proposal import Proposal, operator, pick, rule
from benchmarks.accuracy.survey import Node, Survey


def label_vanishes(page: Survey, rng: Random, state: str) -> Proposal:
    control = pick(rng, (n for n in page.buttons or page.links if n.backdrop and n.has_own_text and not n.disabled))
    paint = f"color:{faded(control.colour, control.backdrop, 1.2)}; background:{to_hex(colour(control.backdrop))}"
    return Proposal(rule(f"{component(control)}:{state}", paint), look={state: control.selector})


def component(control: Node) -> str:
    """State styles are written for a class, so a slip in one reaches all of its instances."""
    return control.kin if "." in control.kin or control.tag == "button" else control.selector


@operator("state")
def hover_label_vanishes(page: Survey, rng: Random) -> Proposal:
    """On hover a control's label takes the colour of its background."""
    return label_vanishes(page, rng, "hover")


@operator("state")
def focus_label_vanishes(page: Survey, rng: Random) -> Proposal:
    """With keyboard focus a control's label takes the colour of its background."""
    return label_vanishes(page, rng, "focus")


@operator("state")
def hover_shoves_neighbours(page: Survey, rng: Random) -> Proposal:
    """On hover a control swells and shoves what is around it."""
    control = pick(
        rng, (n for n in page.buttons + page.links if len(n.parent.children) > 1 and not n.pinned and not n.disabled)
    )
    top, side = control.padding[0] + rng.randrange(10, 16), control.padding[1] + rng.randrange(16, 26)
    swell = f"display:inline-block; height:auto; padding:{top:.0f}px {side:.0f}px"
    return Proposal(rule(f"{component(control)}:hover", swell), look={"hover": control.selector})


@operator("state")
def focus_ring_removed(page: Survey, rng: Random) -> Proposal:
    """A reset removes the ring that showed keyboard users where they are."""
    control = pick(rng, page.links or page.buttons)
    return Proposal(rule("a:focus,button:focus", "outline:none; box-shadow:none"), look={"focus": control.selector})


@operator("state")
def menu_cut_off(page: Survey, rng: Random) -> Proposal:
    """An open menu is capped in height, so its later items cannot be seen."""
    opener = pick(rng, (n for n in page.nodes if ".dropdown-toggle" in n.kin))
    clip = rule(".dropdown-menu.show", f"max-height:{rng.randrange(54, 66)}px; overflow:hidden")
    return Proposal(clip, look={"click": [opener.selector]})
