"""A photograph behind a section reads as the section's ground only while it fills it, whole and undistorted."""

import re
from collections.abc import Iterator

from pytest_taste.compare.pair import Pair
from pytest_taste.rules import Fault, measure

_SIZING = frozenset({"background-size"})
_SLIGHT_ZOOM = re.compile(r"1\d\d%( auto)?|auto 1\d\d%")


@measure("backdrop", causes=_SIZING)
def backdrop(pair: Pair) -> Iterator[Fault]:
    """A background picture that was scaled to cover its box, and is now tiled, stretched or left short."""
    for old, node in pair.restyled:
        image = node.style["background-image"]
        if pair.changes_among([node], _SIZING) and "url(" in image and image == old.style["background-image"]:
            before, after = old.style["background-size"], node.style["background-size"]
            if _covers(before) and not _covers(after):
                yield Fault(node, f"The picture behind {node.title} no longer covers it", before=before, after=after)


def _covers(sizes: str) -> bool:
    """The last layer is the lowest, under any tint."""
    size = sizes.rpartition(", ")[2]
    return size == "cover" or bool(_SLIGHT_ZOOM.fullmatch(size))
