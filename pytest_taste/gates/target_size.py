import math
from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.properties import SIZE, SPACING, TYPE
from pytest_taste.compare.view import View
from pytest_taste.rules import Fault, gate

_NEIGHBOURS = 6  # in document order, on either side


@gate("target-size", causes=SIZE | SPACING | TYPE, slack=0.15)
def target_size(view: View) -> Iterator[Fault]:
    """A control under 24 pixels with another too near it. Links set in text are exempt, as in WCAG."""
    controls = [node for node in view.subjects if node.is_control and node.role != "clickable" and not view.probe]
    for at, node in enumerate(controls):
        side = min(node.box.width, node.box.height)
        if not 2 < side < limit.TARGET_SIZE - 2 or _is_set_in_text(node):
            continue
        nearby = controls[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]
        if other := next((other for other in nearby if _crowds(node, other)), None):
            size = f"{node.box.width:.0f}×{node.box.height:.0f} px"
            yield Fault(
                node,
                f"{node.title} is hard to tap: it is {size} and close to {other.title}",
                others=(other,),
                amount=limit.TARGET_SIZE / side,
                after=size,
                noisy=True,
            )


def _is_set_in_text(node: Node) -> bool:
    return node.role == "link" and node.style.is_inline


def _crowds(node: Node, other: Node) -> bool:
    if node.holds(other) or other.holds(node) or node.pinned != other.pinned or (node.box & other.box).area > 1:
        return False
    x, y, box = node.box.centre_x, node.box.centre_y, other.box
    reach = math.hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom))
    return reach < limit.TARGET_SIZE / 2 - 1
