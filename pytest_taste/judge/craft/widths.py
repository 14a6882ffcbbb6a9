"""Boxes of one width read as a set. One that falls short, or a row with no two alike, reads as an accident."""

from collections.abc import Iterator
from itertools import combinations

from pytest_taste import thresholds as limit
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import LAYOUT
from pytest_taste.judge.craft.alignment import was_moved
from pytest_taste.judge.craft.layout import Gap, kept_gaps, place_of
from pytest_taste.rules import Fault, measure


@measure("ragged-edge", causes=LAYOUT)
def ragged_edge(pair: Pair) -> Iterator[Fault]:
    """A picture and its caption box, or like boxes in a stack or a row, that were one width and no longer are."""
    gaps = [gap for gap in kept_gaps(pair) if _were_one_width(gap)]
    next_in_row = {gap.now[0]: gap.now[1] for gap in gaps if gap.axis == "across"}
    for gap in gaps:
        narrow, wide = sorted(gap.now, key=lambda block: block.box.width)
        # A wide card beside a narrow one is a layout. Three widths in a row are not.
        row = (*gap.now, next_in_row.get(gap.now[1], wide)) if gap.axis == "across" else gap.now
        is_ragged = all(abs(a.box.width - b.box.width) > limit.RAGGED_EDGE for a, b in combinations(row, 2))
        if is_ragged and was_moved(pair, gap, "down"):
            difference = wide.box.width - narrow.box.width
            sentence = f"{narrow.node.title} is {difference:.0f} px narrower than {wide.node.title}, which it matched"
            yield Fault(narrow.node, sentence, others=(wide.node,))


def _were_one_width(gap: Gap) -> bool:
    a, b = gap.was
    forms = {a.form, b.form}
    are_alike = forms == {"surface"} and place_of(a.node) == place_of(b.node)
    if any(old.node.content != new.node.content for old, new in zip(gap.was, gap.now, strict=True)):
        return False
    if gap.axis == "across":
        return are_alike and a.box.height > limit.ICON and abs(a.box.width - b.box.width) <= limit.ALIGNED
    is_one_card = forms == {"picture", "surface"} and gap.before < limit.TOUCHING
    was_flush = max(abs(a.box.x - b.box.x), abs(a.box.right - b.box.right)) <= limit.ALIGNED
    return (are_alike or is_one_card) and was_flush
