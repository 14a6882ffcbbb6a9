from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.properties import LAYOUT, SURFACE, TYPE
from pytest_taste.compare.view import View
from pytest_taste.rules import Fault, gate


@gate("jolt", causes=LAYOUT | TYPE | SURFACE, slack=2)
def jolt(view: View) -> Iterator[Fault]:
    """A hover or a focus that moves the control's neighbours. A card that lifts as a whole passes."""
    control = view.scene.target
    if not view.probe or control is None or view.scene.scrolled:
        return
    moved = [
        node
        for node in view.scene.shown
        if node.shift >= limit.HOVER_SHIFT and not control.holds(node) and not node.holds(control)
        if (node.lines or node.is_control or node.tag == "img") and not _moves_by_itself(node, control)
    ]
    if moved:
        node = max(moved, key=lambda each: each.shift)
        sentence = f"{view.probe.capitalize()} on {control.title} moves {node.title} by {node.shift:.0f} px"
        yield Fault(control, sentence, amount=node.shift, after=f"{node.shift:.0f} px")


def _moves_by_itself(node: Node, control: Node) -> bool:
    return any(
        each.effect and (_is_displaced(each) or (each.style.is_out_of_flow and not _is_only_stretched(each, control)))
        for each in (node, *node.ancestors)
    )


def _is_only_stretched(box: Node, control: Node) -> bool:
    """A fixed bar that a swelling control has made taller. One that slides, or opens to show more, means to."""
    return box.holds(control) and not box.shift and not any(each.effect == "revealed" for each in box.walk())


def _is_displaced(node: Node) -> bool:
    style = node.style
    is_transformed = style["transform"] != "none" or style["translate"] != "none" or style["scale"] != "none"
    return is_transformed or (style["position"] == "relative" and style["inset"] != "auto")
