"""A layout should fill its measure. A lone item under a full row, or a column pushed aside, leaves a void."""

from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import MEDIA, Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import LAYOUT, SIZE, SPACING
from pytest_taste.records import Box
from pytest_taste.rules import Fault, measure


@measure("stranded", causes=LAYOUT)
def stranded(pair: Pair) -> Iterator[Fault]:
    """Items that filled their rows, and now leave one alone on a row or a large part of each row empty."""
    for old, node in pair.kept:
        before, after = _items(old), _items(node)
        if len(after) < 2 or len(before) != len(after) or not pair.changes_among([node, *after], LAYOUT):
            continue
        rows_before, rows = _rows(before), _rows(after)
        was_full = len(rows_before[0]) > 1 and min(_filled(row, old) for row in rows_before) > limit.FULL_ROW_SHARE
        emptiest = min(rows, key=lambda row: _filled(row, node))
        is_lone = len(emptiest) == 1 and len(rows[0]) > 1 and _filled(emptiest, node) < limit.STRANDED_SHARE
        is_sparse = max(_filled(row, node) for row in rows) < limit.SPARSE_ROW_SHARE
        if was_full and (is_lone or is_sparse):
            share = 1 - _filled(emptiest, node)
            yield Fault(
                emptiest[-1], f"{emptiest[-1].title} is stranded: {share:.0%} of its row is empty", others=(node,)
            )


@measure("off-centre", causes=LAYOUT)
def off_centre(pair: Pair) -> Iterator[Fault]:
    """A block that was centred in its space and now hangs to one side."""
    for old, node in pair.restyled:
        if not (node.parent and old.parent and pair.changes_among([node], LAYOUT)) or node.style.is_inline:
            continue
        room = node.parent.box
        was_centred = abs(old.box.centre_x - old.parent.box.centre_x) <= limit.ALIGNED
        offset = abs(node.box.centre_x - room.centre_x)
        is_substantial = node.box.height > limit.SMALLEST_ITEM and room.width > pair.after.screen_width / 2
        if not (was_centred and is_substantial and offset > room.width * limit.OFF_CENTRE_SHARE):
            continue
        is_alone = not any(
            (each.box & node.box).height > limit.TOUCHING for each in _items(node.parent) if each is not node
        )
        had_margins = old.box.width < old.parent.box.width * limit.FULL_WIDTH_SHARE
        # Narrowing a column of text for the sake of its line length leaves it at the left, and rightly so.
        is_text_column = all(not each.shown or each.lines or each.children for each in node.walk()) and not had_margins
        if is_alone and not (is_text_column and node.box.width > node.style.font_size * limit.TEXT_COLUMN_EMS):
            yield Fault(node, f"{node.title} hangs {offset:.0f} px off centre, leaving a void beside it")


@measure("squeezed", causes=SPACING | SIZE | {"grid-template-columns"})
def squeezed(pair: Pair) -> Iterator[Fault]:
    """Content that has given up much of its width to empty space: a phone's margins, or a column with little in it."""
    screen = pair.after.screen_width
    for old, node in pair.restyled:
        if not pair.changes_among([node], LAYOUT) or not _items(node):
            continue
        before, after = _inner_width(old), _inner_width(node)
        if screen <= limit.PHONE and node.box.height > screen and old.box.width > screen * limit.ROOMY_SHARE:
            if after < min(screen * limit.SQUEEZED_SHARE, before * limit.SQUEEZED_BY):
                sentence = f"{node.title} is squeezed into {after:.0f} px of a {screen:.0f} px screen"
                yield Fault(node, sentence, before=f"{before:.0f} px", after=f"{after:.0f} px")
    resized = (node for _, node in pair.restyled if pair.changes_among([node], LAYOUT))
    for row in dict.fromkeys(each for node in resized for each in (node, node.parent) if each):
        for main, void in _squeezed_columns(pair, row):
            yield Fault(main, f"{main.title} is squeezed by {void.title}, which is mostly empty", others=(void,))


def _squeezed_columns(pair: Pair, row: Node) -> Iterator[tuple[Node, Node]]:
    """Each column that lost width, with the one that took it and has nothing to fill it with."""
    columns = [(pair.partners[node], node) for node in _items(row) if node in pair.partners]
    shrunk = [(old, node) for old, node in columns if node.box.width <= old.box.width * limit.SQUEEZED_BY]
    for was, void in columns if shrunk else ():
        if void.box.width - was.box.width > limit.VOID and _ink_width(void) < void.box.width * limit.VOID_INK_SHARE:
            yield from (
                (node, void) for old, node in shrunk if (was.box & old.box).height and (void.box & node.box).height
            )


def _ink_width(node: Node) -> float:
    parts = [each for each in node.walk() if each.shown]
    pictures = (each.box for each in parts if each.tag in MEDIA or each.style.has_backdrop_image)
    ink = [*pictures, *(line for each in parts for line in each.lines)]
    return Box.around(ink).width if ink else 0


def _inner_width(node: Node) -> float:
    _, right, _, left = node.style.padding
    return max(node.box.width - left - right, 1)


def _items(node: Node) -> list[Node]:
    return [
        child
        for child in node.children
        if child.shown and not child.style.is_out_of_flow and not child.style.is_inline
        if min(child.box.width, child.box.height) > limit.SMALLEST_ITEM
    ]


def _rows(items: list[Node]) -> list[list[Node]]:
    rows: list[list[Node]] = []
    for item in items:
        if rows and item.box.y < rows[-1][0].box.centre_y:
            rows[-1].append(item)
        else:
            rows.append([item])
    return rows


def _filled(row: list[Node], parent: Node) -> float:
    return Box.around(item.box for item in row).width / _inner_width(parent)
