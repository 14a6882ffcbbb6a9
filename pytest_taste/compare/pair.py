"""Two renders of one cell, with their elements matched."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from pytest_taste.capture.scene import Node
from pytest_taste.compare.match import match
from pytest_taste.compare.properties import style_changes
from pytest_taste.compare.view import View
from pytest_taste.results import Change


@dataclass(frozen=True, eq=False)
class Pair:
    before: View
    after: View
    partners: dict[Node, Node]  # both ways
    _changes: dict[Node, tuple[Change, ...]] = field(default_factory=dict)

    @classmethod
    def of(cls, before: View, after: View) -> Pair:
        # Matched in an order that the scenes decide, so that swapping the sides cannot change the outcome.
        first, second = sorted((before, after), key=lambda view: view.render.scene)
        if first.scene is second.scene:
            return cls(before, after, {node: node for node in first.scene.nodes})
        partners = match(first.scene, second.scene)
        # What a step changed on one side is looked at on both.
        for view, other in ((before, after), (after, before)):
            view.scope |= {partners[node] for node in other.scope if node in partners and not partners[node].inert}
        return cls(before, after, partners)

    @cached_property
    def swapped(self) -> Pair:
        return Pair(self.after, self.before, self.partners)

    @cached_property
    def kept(self) -> list[tuple[Node, Node]]:
        """Each element in scope that both sides show, as it was and as it is."""
        return [(old, node) for node in self.after.subjects if (old := self.partners.get(node)) and old.shown]

    @cached_property
    def restyled(self) -> list[tuple[Node, Node]]:
        return [(old, node) for old, node in self.kept if self.changes(node)]

    def changes(self, node: Node) -> tuple[Change, ...]:
        """How the styles of a node of `after` differ from its partner's."""
        if node not in self._changes:
            old = self.partners.get(node)
            self._changes[node] = style_changes(old, node) if old and old.drawn and node.drawn else ()
        return self._changes[node]

    def changes_among(self, nodes: Iterable[Node], properties: frozenset[str]) -> frozenset[Change]:
        return frozenset(change for node in nodes for change in self.changes(node) if change.property in properties)


def path_between(a: Node, b: Node) -> Iterator[Node]:
    """Both nodes and their ancestors, up to and including the one that holds both."""
    for start, other in ((a, b), (b, a)):
        for node in (start, *start.ancestors):
            yield node
            if node.holds(other):
                break
