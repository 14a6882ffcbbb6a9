"""An icon is a piece of the text beside it, and a picture is sized for its slot."""

from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import SIZE
from pytest_taste.judge.craft.layout import kept_blocks
from pytest_taste.rules import Fault, measure

_SIZING = SIZE | {"font-size", "transform"}


@measure("proportion", causes=_SIZING)
def proportion(pair: Pair) -> Iterator[Fault]:
    """An icon or picture that has grown or shrunk out of scale with what is around it."""
    for old, block in kept_blocks(pair).items():
        node, parent, old_parent = block.node, block.node.parent, old.node.parent
        if block.form != "picture" or not parent or not old_parent or not pair.changes_among([node, parent], _SIZING):
            continue
        if old.node.attributes.get("src") != node.attributes.get("src"):
            continue
        before, after = _size(old.node), _size(node)
        text_growth = _surrounding_type(node) / _surrounding_type(old.node)
        growth = after / before / max(text_growth, 1)
        is_outsized = growth >= (limit.OUTSIZED if before <= limit.ICON else limit.OUTSIZED_PICTURE)
        if is_outsized or (after / before <= limit.SHRUNK_PICTURE and before - after > limit.VISIBLE_GAP):
            what = "icon" if before <= limit.ICON else "picture"
            sentence = (
                f"The {what} {node.title} has gone from {before:.0f} to {after:.0f} px, out of scale with its setting"
            )
            yield Fault(node, sentence, before=f"{before:.0f} px", after=f"{after:.0f} px")


def _size(node: Node) -> float:
    return node.style.font_size if node.glyph else max(node.box.area**0.5, 1)


def _surrounding_type(node: Node) -> float:
    return next((each for each in node.ancestors if each.content), node).style.font_size
