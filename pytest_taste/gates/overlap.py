from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.properties import LAYOUT, TYPE, WRAPPING
from pytest_taste.compare.view import View
from pytest_taste.records import Box
from pytest_taste.rules import Fault, gate


@gate("overlap", "critical", causes=LAYOUT | WRAPPING | TYPE)
def overlap(view: View) -> Iterator[Fault]:
    """Text printed on other text."""
    lines = [
        (line & node.clip if node.clip else line, node)
        for node in view.scene.shown
        if not node.cover and not node.inert and not _is_a_watermark(node)
        for line in node.letters
    ]
    open_lines: list[tuple[Box, Node]] = []
    reported: set[Node] = set()
    for line, node in sorted(lines, key=lambda entry: entry[0].y):
        open_lines = [entry for entry in open_lines if entry[0].bottom > line.y]
        for other_line, other in open_lines:
            first, second = sorted((node, other), key=lambda each: each.index)
            if second not in reported and _collide(view, (line, node), (other_line, other)):
                reported.add(second)
                what = "its own lines" if first is second else first.title
                yield Fault(second, f"{second.title} is printed over {what}", others=(first,))
        open_lines.append((line, node))


def _is_a_watermark(node: Node) -> bool:
    return min(node.opacity, 1 if node.ink else node.style.colour.alpha) <= limit.WATERMARK_OPACITY


def _collide(view: View, one: tuple[Box, Node], other: tuple[Box, Node]) -> bool:
    (line, a), (other_line, b) = one, other
    common = line & other_line
    if not common.area or not (a in view.scope or b in view.scope):
        return False
    if a.scroller != b.scroller:
        common = view.in_sight(a, view.in_sight(b, common))
    if a.pinned != b.pinned and not is_stuck_under(view, common):
        return False
    small, large = sorted((a.style.font_size, b.style.font_size))
    # A second copy, as a shadow or a highlight. The browser also reports a line twice when an ellipsis ends it.
    is_echo = abs(line.y - other_line.y) < 1 if a is b else a.text == b.text
    return (
        not is_echo
        and large < small * limit.WATERMARK_SIZE_RATIO
        and common.height > min(line.height, other_line.height) * limit.OVERLAP_HEIGHT_SHARE
        and common.width > small * limit.OVERLAP_WIDTH_EMS
    )


def is_stuck_under(view: View, box: Box) -> bool:
    """Whether no scrolling can move this part of the page clear of something that is pinned over it."""
    viewport = view.scene.viewport
    return viewport.y == 0 and (
        box.centre_y < viewport.height * limit.STUCK_SHARE or view.scene.height <= viewport.height
    )
