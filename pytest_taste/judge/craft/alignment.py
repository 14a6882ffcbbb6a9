"""Shared edges are what make separate things read as one composition, and the eye finds a stray one at once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair, path_between
from pytest_taste.compare.properties import FLOW, LAYOUT, SIZE, SPACING
from pytest_taste.judge.craft.layout import (
    REACH,
    Axis,
    Block,
    Gap,
    follows,
    is_bare,
    kept_blocks,
    kept_gaps,
    layout_of,
    place_of,
)
from pytest_taste.judge.craft.tables import column_heads, span_of
from pytest_taste.records import Box
from pytest_taste.rules import Fault, measure

_TEXT_EDGES = {"center": "centre", "-webkit-center": "centre", "right": "right edge", "end": "right edge"}
_DESCENT_EMS = 0.21
_MOVES = {"down": LAYOUT, "across": SPACING | FLOW}


@measure("alignment", causes=LAYOUT)
def alignment(pair: Pair) -> Iterator[Fault]:
    """Neighbours, or like parts of repeated items, that shared an edge, centre or baseline and now share none."""
    for gap in (*kept_gaps(pair), *_columns(pair), *column_heads(pair)):
        (old_a, old_b), (a, b) = gap.was, gap.now
        if not was_moved(pair, gap, gap.axis):
            continue
        shared = [edge for edge, offset in _offsets(old_a, old_b, gap.axis).items() if offset <= limit.ALIGNED]
        shared = [edge for edge in shared if _is_real(old_a, edge) and _is_real(old_b, edge)]
        if not shared:
            continue
        offsets = _offsets(a, b, gap.axis)
        are_alike = a.form == b.form != "text" and place_of(old_a.node) == place_of(old_b.node)
        if gap.axis == "across" and not are_alike and _met_by_chance(old_a, old_b):
            continue
        # Like items in a row line up at the top, even where they stretch to a common bottom.
        edges = ["top"] if are_alike and "top" in shared else offsets
        if min(offsets[edge] for edge in edges) <= limit.MISALIGNED or _is_centred_heading(pair, a, b):
            continue
        moved, other = (a, b) if _is_the_stray(pair, gap) else (b, a)
        edge, off = shared[0], offsets[shared[0]]
        if edge == "left edge" and (_hangs_from_a_rule(moved, other) or _has_gained_a_lead_in(pair, gap)):
            continue
        if _are_one_group(old_a, old_b) or not _is_a_new_layout(pair, gap, moved, edge):
            sentence = f"{moved.node.title} no longer lines up with {other.node.title}: its {edge} is {off:.0f} px off"
            yield Fault(moved.node, sentence, others=(other.node,), before="0 px", after=f"{off:.0f} px")


def _columns(pair: Pair) -> Iterator[Gap]:
    """The same part of items stacked one above another, such as the second field of each row."""
    kept, places = kept_blocks(pair), defaultdict(list)
    for block in kept:
        places[place_of(block.node), block.form, round(block.box.x)].append(block)
    for blocks in places.values():
        for first, second in pairwise(blocks):
            a, b = kept[first], kept[second]
            rows = [_item(block, other) for block, other in ((first, second), (second, first), (a, b), (b, a))]
            if follows(rows[0], rows[1], "down") and follows(rows[2], rows[3], "down"):
                yield Gap("down", (first, second), (a, b), is_clear=False)


def _item(block: Block, other: Block) -> Box:
    """The box of the repeated item that holds `block` and not `other`."""
    branch = _branch(block.node, other.node)
    return branch[-1].box if branch else block.node.box


def _branch(node: Node, other: Node) -> list[Node]:
    """The node and its ancestors, short of the one that holds `other` too."""
    return [each for each in (node, *node.ancestors) if not each.holds(other)]


def _offsets(a: Block, b: Block, axis: Axis) -> dict[str, float]:
    these, those = _edges(a, axis), _edges(b, axis)
    return {edge: abs(these[edge] - those[edge]) for edge in these}


def _edges(block: Block, axis: Axis) -> dict[str, float]:
    box = block.box
    if axis == "down":
        return {"left edge": block.start, "centre": box.centre_x, "right edge": box.right}
    baseline = block.rows[0].bottom - block.lead.style.font_size * _DESCENT_EMS if block.runs else box.bottom
    return {"top": box.y, "middle": box.centre_y, "baseline": baseline, "bottom": box.bottom}


def _is_real(block: Block, edge: str) -> bool:
    """The ragged side of a text meets another edge only by chance."""
    if edge == "centre" and _shares_its_row(block.node):
        return False
    if block.form != "text" or edge not in ("left edge", "centre", "right edge"):
        return True
    style = block.node.style
    room = block.node.box.width - style.padding[1] - style.padding[3] - block.box.width
    hugs_its_text = room < 2 and len(block.rows) == 1
    return hugs_its_text or edge == _TEXT_EDGES.get(style["text-align"], "left edge")


def _shares_its_row(node: Node) -> bool:
    """Then it is the row that is centred, not the item."""
    beside = node.parent.children if node.parent and node.style["display"].startswith("inline") else []
    return any(each.shown and each is not node and (each.box & node.box).height > 0 for each in beside)


def _are_one_group(a: Block, b: Block) -> bool:
    """Parts of one component, or neighbours in one list or column, are read together wherever they go."""
    if {a.node.tag, b.node.tag} == {"th", "td"} and span_of(a.node) == span_of(b.node):
        return True
    branches = _branch(a.node, b.node), _branch(b.node, a.node)
    return all(sum(not is_bare(node) for node in branch) <= limit.GROUP_DEPTH for branch in branches)


def _met_by_chance(a: Block, b: Block) -> bool:
    """Two columns start level. Further down, each goes at its own pace."""
    columns = [(block, _item(block, other)) for block, other in ((a, b), (b, a))]
    return not _are_one_group(a, b) and any(block.box.y - column.y > limit.COLUMN_HEAD for block, column in columns)


def _is_a_new_layout(pair: Pair, gap: Gap, moved: Block, edge: str) -> bool:
    """Whether two blocks that only happened to meet have parted on purpose. A near miss never looks like that."""
    a, b = gap.now
    if _offsets(a, b, gap.axis)[edge] <= limit.NEAR_MISS:
        return a.holder is not b.holder and moved in _moved_as_one(pair)
    if moved in _moved_as_one(pair):
        return True
    return not follows(a.node.box, b.node.box, gap.axis) or any(
        _lines_up_anew(pair, old, block, gap.axis) for old, block in zip(gap.was, gap.now, strict=True)
    )


@lru_cache(maxsize=4)
def _moved_as_one(pair: Pair) -> set[Block]:
    """The blocks that moved sideways by just as much as all the others in their place."""
    places: dict[tuple[str, str], dict[Block, float]] = defaultdict(dict)
    for old, block in kept_blocks(pair).items():
        places[place_of(old.node), old.form][block] = block.box.x - old.box.x
    return {
        block
        for shifts in places.values()
        if len(shifts) > 1 and max(shifts.values()) - min(shifts.values()) <= limit.ALIGNED
        for block, shift in shifts.items()
        if abs(shift) > limit.ALIGNED
    }


@lru_cache(maxsize=4)
def _olds(pair: Pair) -> dict[Block, Block]:
    return {block: old for old, block in kept_blocks(pair).items()}


def _lines_up_anew(pair: Pair, was: Block, block: Block, axis: Axis) -> bool:
    """Whether it now shares an edge with a neighbour, and did not before."""
    return any(
        offset <= limit.ALIGNED < _offsets(was, old, axis)[edge] and _is_real(block, edge) and _is_real(other, edge)
        for other in layout_of(pair.after).meeting(block.box.grown(2 * limit.NEAR_MISS))
        if (old := _olds(pair).get(other))
        for edge, offset in _offsets(block, other, axis).items()
    )


def _hangs_from_a_rule(block: Block, other: Block) -> bool:
    """Text beside a rule, as in a quotation, lines up by the rule."""
    own = _branch(block.node, other.node)
    return any(node.style.borders[3] and abs(node.box.x - other.start) <= limit.ALIGNED for node in own)


def _has_gained_a_lead_in(pair: Pair, gap: Gap) -> bool:
    """Whether something new stands to the left of the indented block, and keeps the edge for it."""
    (_, outer), (was, inner) = sorted(zip(gap.was, gap.now, strict=True), key=lambda each: each[1].start)
    return any(
        _stands_left_of(lead_in, inner) and not _stands_left_of(old, was)
        for beside in _to_the_left(inner.node)
        for lead_in in layout_of(pair.after).inside(beside)
        if abs(lead_in.start - outer.start) <= limit.ALIGNED and lead_in is not outer
        if (old := _olds(pair).get(lead_in))
    )


def _to_the_left(node: Node) -> Iterator[Node]:
    """The near siblings, of the node and of each ancestor, that stand to the left of it."""
    for item, parent in pairwise((node, *node.ancestors)):
        at = bisect_left(parent.children, item.index, key=lambda each: each.index)
        siblings = parent.children[max(0, at - REACH) : at + REACH]
        yield from (each for each in siblings if follows(each.box, item.box, "across"))


def _stands_left_of(block: Block, other: Block) -> bool:
    return block.box.right <= other.box.x and follows(_item(block, other), _item(other, block), "across")


def was_moved(pair: Pair, gap: Gap, axis: Axis) -> bool:
    """Whether styles parted edges that run along `axis`. New copy moves things too, and that is no fault."""
    path = list(path_between(*gap.nodes))
    inside = [run for block in gap.now for run in block.runs]
    if pair.changes_among(path + inside, _MOVES[axis]):
        return True
    beside = (child for node in path if not all(map(node.holds, gap.nodes)) for child in node.children)
    return axis == "down" and bool(pair.changes_among(beside, SIZE | {"margin", "padding"}))


def _is_the_stray(pair: Pair, gap: Gap) -> bool:
    """Whether the first of the two is the one that moved."""
    first, second = (pair.changes_among(_branch(one, other), LAYOUT) for one, other in (gap.nodes, gap.nodes[::-1]))
    return len(first) > len(second)


def _is_centred_heading(pair: Pair, *blocks: Block) -> bool:
    """Centring every heading of a level over left-set text is a style."""
    headings = (block.node for block in blocks if block.node.role == "heading")
    realigned = (node for node in headings if pair.changes_among([node], frozenset({"text-align"})))
    return any(node.tag not in _tags_set_off_centre(pair) for node in realigned)


@lru_cache(maxsize=4)
def _tags_set_off_centre(pair: Pair) -> set[str]:
    return {node.tag for node in pair.after.subjects if node.style["text-align"] != "center"}
