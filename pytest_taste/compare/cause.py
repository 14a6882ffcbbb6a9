"""Finds the authored change behind a fault."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import INHERITED
from pytest_taste.results import Cause, Change

_MOST_CHANGES = 4
_MOST_RELATIVES = 150


class Culprit(NamedTuple):
    node: Node
    changes: tuple[Change, ...]

    def as_cause(self) -> Cause:
        return Cause(element=self.node.label, changes=self.changes)


def find_culprit(pair: Pair, nodes: Sequence[Node], properties: frozenset[str]) -> Culprit | None:
    """The restyled element nearest to `nodes`, among those whose change is of a kind that could do the damage."""
    for suspect in _suspects(nodes):
        changes = [change for change in pair.changes(suspect) if change.property in properties]
        if not changes:
            continue
        own = [change for change in changes if _source_of(pair, suspect, change) is suspect]
        if own:
            return Culprit(suspect, tuple(own[:_MOST_CHANGES]))
        source = _source_of(pair, suspect, changes[0])
        return Culprit(source, tuple(change for change in changes if change in pair.changes(source))[:_MOST_CHANGES])
    return None


def _source_of(pair: Pair, node: Node, change: Change) -> Node:
    while change.property in INHERITED and node.parent and change in pair.changes(node.parent):
        node = node.parent
    return node


def _suspects(nodes: Sequence[Node]) -> Iterator[Node]:
    yield from nodes
    for distance in range(max((len(node.ancestors) for node in nodes), default=0)):
        yield from (node.ancestors[distance] for node in nodes if distance < len(node.ancestors))
    for node in nodes:
        yield from islice(node.walk(), _MOST_RELATIVES)
    for node in nodes:
        for relative in node.ancestors[:2]:
            yield from relative.children[:_MOST_RELATIVES]
