from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import LAYOUT, TYPE, WRAPPING
from pytest_taste.compare.view import View
from pytest_taste.records import Box
from pytest_taste.rules import Fault, gate, measure


@gate("sideways-scroll", "critical", causes=LAYOUT | WRAPPING | TYPE, slack=12)
def sideways_scroll(view: View) -> Iterator[Fault]:
    """A page that is wider than the screen. A table that scrolls in its own box passes."""
    scene = view.scene
    excess = scene.width - view.screen_width
    if excess < limit.SIDEWAYS_SCROLL:
        return
    suspects = (node for node in view.subjects if node.scroller is None and not node.pinned and not node.clip)
    # In document order, so the outermost element that goes all the way comes first.
    widest = next((node for node in suspects if _reach(view, node) >= excess - 2), None)
    if widest or view.is_whole_page:
        blame = f": {widest.label} does not fit" if widest else ""
        yield Fault(
            widest or scene.nodes[0],
            f"The page scrolls sideways by {excess:.0f} px{blame}",
            amount=excess,
            after=f"{scene.width:.0f} px wide",
            of_page=True,
        )


def _reach(view: View, node: Node) -> float:
    """How far it goes off either side of the screen."""
    box = Box.around([node.box, *node.lines])
    return max(box.right - view.screen_width, -box.x)


@measure("locked-scroll", "critical", causes=WRAPPING | LAYOUT)
def locked_scroll(pair: Pair) -> Iterator[Fault]:
    """A page that goes on below the screen and can no longer be scrolled."""
    scene = pair.after.scene
    if pair.after.is_whole_page and scene.locked and not pair.before.scene.locked:
        lost = [node for node in pair.after.subjects if node.lines and node.scroller is None and not node.pinned]
        if any(node.box.y > scene.viewport.bottom for node in lost):
            yield Fault(scene.nodes[0], "The page can no longer be scrolled to its end", of_page=True)
