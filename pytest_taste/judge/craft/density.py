"""Space separates things. Without it they fuse, and with too much the page falls apart."""

from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair, path_between
from pytest_taste.compare.properties import SIZE, SPACING
from pytest_taste.judge.craft.layout import Block, Gap, former_gaps, kept_gaps, layout_of
from pytest_taste.judge.craft.rhythm import spacing_changes
from pytest_taste.rules import Fault, measure

_LINE_BOX_EMS = 1.15


@measure("crowding", causes=SPACING | SIZE)
def crowding(pair: Pair) -> Iterator[Fault]:
    """Neighbours that had room between them, and now touch or collide."""
    yield from _slid_onto_pictures(pair)
    for gap in kept_gaps(pair):
        before, after = gap.before, gap.after
        collides = before >= -1 and after < -limit.COLLISION and {block.form for block in gap.now} != {"text"}
        # Text keeps its leading when its margins go, so its gap never quite closes.
        floor = limit.TOUCHING + (sum(map(_half_leading, gap.now)) if gap.axis == "down" else 0)
        touches = before - after >= limit.VISIBLE_GAP and after <= min(floor, before * limit.CLOSED_SHARE)
        is_jammed = before >= limit.SECTION_GAP and after <= min(before * limit.COLLAPSED_SHARE, limit.SECTION_GAP / 2)
        if (collides or ((touches or is_jammed) and not _belong_together(gap))) and spacing_changes(pair, gap):
            first, second = gap.nodes
            how = "runs into" if collides else "is jammed against"
            yield _fault(gap, f"{second.title} {how} {first.title}: their {before:.0f} px gap is now {after:.0f} px")


@measure("hole", causes=SPACING | SIZE)
def hole(pair: Pair) -> Iterator[Fault]:
    """A gap that has grown into a blank stretch of page."""
    for gap in kept_gaps(pair):
        grew = gap.after > min(max(gap.before, 0) * limit.HOLE_GROWTH + limit.HOLE, gap.before + limit.VAST_HOLE)
        if gap.axis == "down" and gap.is_clear and grew and spacing_changes(pair, gap) and _is_empty(pair, gap):
            first, second = gap.nodes
            yield _fault(gap, f"A {gap.after:.0f} px hole has opened between {first.title} and {second.title}")


def _slid_onto_pictures(pair: Pair) -> Iterator[Fault]:
    """A caption is laid over its picture by positioning or by a grid. Text that is still in the flow has slipped."""
    for gap in former_gaps(pair):
        if gap.axis != "down" or {block.form for block in gap.was} != {"picture", "text"}:
            continue
        (first, second), common = gap.nodes, gap.now[0].box & gap.now[1].box
        has_slid = gap.before >= -1 and min(common.width, common.height) > 2 * limit.TOUCHING
        if has_slid and spacing_changes(pair, gap) and not any(map(_makes_layers, path_between(first, second))):
            yield _fault(gap, f"{second.title} runs into {first.title}")


def _makes_layers(node: Node) -> bool:
    return node.style.is_out_of_flow or "grid" in node.style["display"]


def _is_empty(pair: Pair, gap: Gap) -> bool:
    """Styles can put something between two blocks that the markup does not."""
    above, below = (block.box for block in gap.now)
    between = (above & below)._replace(y=above.bottom, height=gap.after).grown(-1)
    blocks = layout_of(pair.after).meeting(between)
    return not any(block.form != "surface" and block.frame is gap.now[0].frame for block in blocks)


def _half_leading(block: Block) -> float:
    style = block.lead.style
    return max(0, style.leading - _LINE_BOX_EMS) * style.font_size / 2 if block.form == "text" else 0


def _belong_together(gap: Gap) -> bool:
    """A heading may sit tight on the text that it heads."""
    first, second = gap.now
    return (
        gap.axis == "down" and first.node.role == "heading" and second.form == "text" and gap.before < limit.SECTION_GAP
    )


def _fault(gap: Gap, sentence: str) -> Fault:
    first, second = gap.nodes
    return Fault(second, sentence, others=(first,), before=f"{gap.before:.0f} px", after=f"{gap.after:.0f} px")
