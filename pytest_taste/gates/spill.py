from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import MEDIA, Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import LAYOUT, TYPE, WRAPPING
from pytest_taste.compare.surfaces import is_surface
from pytest_taste.compare.view import View
from pytest_taste.records import Box
from pytest_taste.rules import Fault, gate, measure


@gate("spill", causes=LAYOUT | WRAPPING | TYPE, slack=12)
def spill(view: View) -> Iterator[Fault]:
    """Content that sticks out of the card, button or dialog that it is in. A positioned badge passes."""
    scene = view.scene
    spilled: set[Node] = set()
    for node in view.subjects:
        is_solid = node.tag in MEDIA or (is_surface(scene, node) and not node.style.is_inline)
        if not (is_solid or node.lines) or node.tag == "#canvas-text" or not spilled.isdisjoint(node.ancestors):
            continue
        parts = [(node.box, node.parent)] if is_solid else []
        if node.lines:
            parts.append((Box.around(node.letters), node))
        for box, start in parts:
            holder = _holder(view, node, start) if start else None
            if holder and (distance := overshoot(box, holder.box)) > limit.SPILL:
                spilled.add(node)
                sentence = f"{node.title} spills {distance:.0f} px out of {holder.label}"
                yield Fault(node, sentence, others=(holder,), amount=distance, after=f"{distance:.0f} px outside")
                break


@measure("stray-overlay", causes=LAYOUT)
def stray_overlay(pair: Pair) -> Iterator[Fault]:
    """An overlay that fitted the element it belongs to, and now spreads beyond it."""
    for old, node in pair.kept:
        if node.style["position"] == "absolute" and node.parent and old.parent and is_surface(pair.after.scene, node):
            fitted = not overshoot(old.box, old.parent.box.grown(1)) and old.box.area > old.parent.box.area / 2
            distance = overshoot(node.box & node.clip if node.clip else node.box, node.parent.box)
            if fitted and distance > 2 * limit.SPILL and pair.partners.get(old.parent) is node.parent:
                yield Fault(node, f"{node.label} spreads {distance:.0f} px beyond {node.parent.label}, which it fitted")


def overshoot(inner: Box, outer: Box) -> float:
    return max(0, outer.x - inner.x, outer.y - inner.y, inner.right - outer.right, inner.bottom - outer.bottom)


def _holder(view: View, node: Node, start: Node) -> Node | None:
    """The visible box that should hold the node, unless the node is meant to leave it or is kept in by other means."""
    if start is not node and _is_placed_by_hand(node):
        return None
    for each in (start, *start.ancestors):
        if each.style["overflow"] != "visible" or each.tag in ("body", "html", "iframe"):
            return None
        if each.shown and not each.style.is_inline and is_surface(view.scene, each):
            return each
        if _is_placed_by_hand(each):
            return None
    return None


def _is_placed_by_hand(node: Node) -> bool:
    style = node.style
    is_nudged = style["position"] == "relative" and style["inset"] not in ("auto", "0px", "")
    is_pulled = style["margin"].startswith("-") and node.tag in MEDIA
    return style.is_out_of_flow or is_nudged or is_pulled or style["transform"] not in ("none", "")
