"""The `determinism` test: which elements differ between renders that should be the same."""

from collections.abc import Iterator, Sequence

from pytest_taste.capture.scene import MEDIA, Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.regions import differing_in_place
from pytest_taste.compare.view import View

RULE = "unstable"
DESCRIPTION = "An element that differs from one load to the next, and holds still on the champion."


def unstable(first: View, others: Sequence[View]) -> list[list[Node]]:
    """For each of the other renders, the elements in which it differs from the first."""
    return [list(_differences(first, other)) if other.render.look != first.render.look else [] for other in others]


def _differences(one: View, other: View) -> Iterator[Node]:
    pair = Pair.of(one, other)
    found = [
        node
        for view in (one, other)
        for node in view.scene.shown
        if not (partner := pair.partners.get(node)) or not partner.shown or _differ(node, partner)
    ]
    # What differs in the scene moves all that follows it, so pixels can name a cause only when the scene names none.
    if found:
        yield from found
        return
    pictures = [node.box for node in one.scene.shown if node.tag in MEDIA or "url(" in node.style["background-image"]]
    for region in differing_in_place(one, other):
        # The same markup and styles can paint other pixels only in a picture. Elsewhere, the browser slipped.
        if one.render.markup == other.render.markup and not any((box & region).area for box in pictures):
            continue
        holders = (node for node in one.scene.shown if node.box.grown(2).holds(region))
        yield min(holders, key=lambda node: (node.box.area, -node.index), default=one.scene.nodes[0])


def _differ(a: Node, b: Node) -> bool:
    return a.text != b.text or a.style != b.style
