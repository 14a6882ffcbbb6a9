from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.ink import readings_of
from pytest_taste.compare.properties import LAYOUT, PRESENCE
from pytest_taste.compare.view import View
from pytest_taste.gates.overlap import is_stuck_under
from pytest_taste.rules import Fault, gate


@gate("covered", "critical", causes=LAYOUT | PRESENCE, slack=0.15)
def covered(view: View) -> Iterator[Fault]:
    """Text that something solid lies on. A menu over the page passes, and the page over a menu does not."""
    for node in view.subjects:
        if not (node.cover and node.cover.solid):
            continue
        cover, share = view.scene.nodes[node.cover.by], node.cover.share
        hidden_width = share * sum(line.width for line in node.lines)
        if hidden_width >= node.style.font_size * limit.COVERED_EMS and (fault := covering(view, node, cover, share)):
            yield fault
    yield from _painted_over(view)


def _painted_over(view: View) -> Iterator[Fault]:
    """No hit test finds a pseudo-element or a layer that lets clicks through, but the screenshot shows it."""
    floating = [node for node in view.scene.shown if node.pinned]
    for node, reading in readings_of(view).items():
        is_plain_text = node.tag not in ("input", "select", "textarea", "#canvas-text") and not node.clip
        if reading.is_missing and is_plain_text and not node.cover and view.scene.strength(node) > limit.UNREADABLE:
            if view.is_whole_page and not any((each.box & node.box).area and not each.holds(node) for each in floating):
                yield Fault(node, f"{node.title} is painted over, and none of it can be seen", if_lost=True)


def covering(view: View, node: Node, cover: Node, share: float) -> Fault | None:
    """The fault in `cover` lying on `node`, unless that is how such things work."""
    if node.effect != "revealed" and any(each.effect == "revealed" for each in (cover, *cover.ancestors)):
        return None
    viewport = view.scene.viewport
    if cover.pinned and (cover.box & viewport).area >= viewport.area * limit.VEIL_SHARE and node.effect != "revealed":
        return Fault(cover, f"{cover.label} covers the whole page", of_page=True) if view.is_whole_page else None
    is_full_height = cover.box.height >= viewport.height * limit.VEIL_SHARE
    if cover.pinned and not node.pinned and not (is_full_height or is_stuck_under(view, node.box & cover.box)):
        return None
    if _is_another_slide(node, cover):
        return None
    how = "covered" if share > 0.9 else "partly covered"
    sentence = f"{node.title} is {how} by {cover.label}"
    # Any edit moves other words under a panel that lies on the page already.
    likeness = f"under {cover.kind} on {view.visit.page}"
    return Fault(node, sentence, others=(cover,), amount=share, after=f"{share:.0%}", likeness=likeness)


def _is_another_slide(node: Node, cover: Node) -> bool:
    """Slides that fade into each other are stacked in one place."""
    stack = next(each for each in node.ancestors if each.holds(cover))
    under, over = (next((c for c in stack.children if c.holds(each)), stack) for each in (node, cover))
    return under is not over and under.box == over.box and under.kind == over.kind
