"""Tells which element of one scene is which of the other.

No one signal survives copy edits, reordering and class renames at once, so it works in three passes: elements that
something identifies uniquely; the containers of those; and then what is left inside each matched container.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product

from pytest_taste.capture.scene import Node, Scene

type Key = Callable[[Node], Hashable]
_LEAST_LIKENESS = 0.9
_LEAST_SHARED_CONTENT = 0.3
_MOST_COMPARISONS = 2500
_PROSE = frozenset({"p", "h1", "h2", "h3", "h4", "h5", "h6"})
_PLACEHOLDER = re.compile(r"#[!0/#]|javascript:.*")
_POINTERS = ("href", "src", "name", "for", "data-testid", "aria-controls", "data-target", "data-bs-target", "data-view")


def _pointers(node: Node) -> tuple[str, ...]:
    values = (node.attributes.get(name, "") for name in _POINTERS)
    return tuple(value for value in values if len(value) > 1 and not _PLACEHOLDER.fullmatch(value))


def _whole(node: Node) -> Hashable:
    return node.tag, node.classes, node.content, node.name, _pointers(node), node.drawn


# Content comes before ids, because frameworks number their ids by position.
_UNIQUE_KEYS: tuple[Key, ...] = (
    lambda node: (node.content or node.name or _pointers(node)) and _whole(node),
    lambda node: node.id and (node.tag, node.id),
    lambda node: node.text and (node.tag, node.text),
    lambda node: _pointers(node) and (node.tag, _pointers(node)),
    lambda node: node.name and (node.tag, node.role, node.name),
)


def match(one: Scene, other: Scene) -> dict[Node, Node]:
    """Each matched node of either scene, mapped to its partner in the other."""
    matcher = _Matcher(one.nodes, other.nodes)
    matcher.join(one.nodes[0], other.nodes[0])
    for key in _UNIQUE_KEYS:
        matcher.join_unique(key)
    matcher.join_containers()
    for node in one.nodes:
        if node in matcher.partners:
            matcher.join_contents(node)
    # A paragraph that has become a heading, or the reverse.
    matcher.join_unique(lambda node: node.tag in _PROSE and node.content)
    # An element that is not drawn is recorded without its place in the tree.
    matcher.join_in_order(one.nodes, other.nodes, lambda node: node.role and (node.tag, node.role, node.name))
    return matcher.partners


def likeness(a: Node, b: Node) -> float:
    return (
        0.5 * (a.tag == b.tag)
        + (_overlap(a.classes, b.classes) if a.classes or b.classes else 0.4)
        + _overlap(a.content.split(), b.content.split())
        + 0.5 * (bool(a.id) and a.id == b.id)
        + 0.5 * (bool(_pointers(a)) and _pointers(a) == _pointers(b))
        + 0.4 * (a.style == b.style)
        + 0.2 * (abs(a.box.width - b.box.width) < 1)
        + 0.2 * ([child.tag for child in a.children] == [child.tag for child in b.children])
    )


def _overlap(these: Iterable[str], those: Iterable[str]) -> float:
    a, b = set(these), set(those)
    return len(a & b) / len(a | b) if a or b else 0


class _Matcher:
    def __init__(self, ones: list[Node], others: list[Node]) -> None:
        self._ones, self._others = ones, others
        self.partners: dict[Node, Node] = {}

    def join(self, a: Node, b: Node) -> None:
        if a not in self.partners and b not in self.partners:
            self.partners[a], self.partners[b] = b, a

    def join_unique(self, key: Key) -> None:
        others = self._free_by(self._others, key)
        for value, nodes in self._free_by(self._ones, key).items():
            if len(nodes) == len(others.get(value, ())) == 1:
                self.join(nodes[0], others[value][0])

    def join_in_order(self, ones: Sequence[Node], others: Sequence[Node], key: Key) -> None:
        grouped = self._free_by(others, key)
        for value, nodes in self._free_by(ones, key).items():
            for a, b in zip(nodes, grouped.get(value, ()), strict=False):
                self.join(a, b)

    def join_containers(self) -> None:
        held: Counter[Node] = Counter()
        shared: Counter[tuple[Node, Node]] = Counter()
        for node in self._ones:
            if partner := self.partners.get(node):
                ones, others = self._free_ancestors(node), self._free_ancestors(partner)
                held.update(ones + others)
                shared.update(
                    (a, b) for a, b in product(ones, others) if a.tag == b.tag or a.classes == b.classes != ()
                )
        shares = {(a, b): 2 * count / (held[a] + held[b]) for (a, b), count in shared.items()}
        self._join_best(
            (2 * share + likeness(a, b), a, b) for (a, b), share in shares.items() if share >= _LEAST_SHARED_CONTENT
        )

    def join_contents(self, node: Node) -> None:
        ones, others = self._free_inside(node), self._free_inside(self.partners[node])
        # The second round looks through a wrapper that only one side has.
        for _ in range(2):
            if not ones or not others:
                return
            self.join_in_order(ones, others, _whole)
            self._join_alike(self._free(ones), self._free(others))
            ones, others = (
                [inner for outer in self._free(side) for inner in (outer, *self._free(outer.children))]
                for side in (ones, others)
            )

    def _join_alike(self, ones: list[Node], others: list[Node]) -> None:
        if len(ones) * len(others) > _MOST_COMPARISONS:
            self.join_in_order(ones, others, lambda node: (node.tag, node.classes))
            self.join_in_order(ones, others, lambda node: node.tag)
            return
        are_last_left = len(ones) == len(others) == 1
        self._join_best(
            (score - abs(here - there) / 50, a, b)
            for (here, a), (there, b) in product(enumerate(ones), enumerate(others))
            if a.tag == b.tag or a.text == b.text != "" or a.classes == b.classes != ()
            if (score := likeness(a, b)) >= _LEAST_LIKENESS or (are_last_left and a.tag not in ("div", "span"))
        )

    def _join_best(self, candidates: Iterable[tuple[float, Node, Node]]) -> None:
        for _, a, b in sorted(candidates, key=lambda candidate: -candidate[0]):
            self.join(a, b)

    def _free(self, nodes: Iterable[Node]) -> list[Node]:
        return [node for node in nodes if node not in self.partners]

    def _free_by(self, nodes: Iterable[Node], key: Key) -> dict[Hashable, list[Node]]:
        groups = defaultdict(list)
        for node in self._free(nodes):
            if value := key(node):
                groups[value].append(node)
        return groups

    def _free_ancestors(self, node: Node) -> list[Node]:
        found = []
        while node.parent and node.parent not in self.partners:
            node = node.parent
            found.append(node)
        return found

    def _free_inside(self, node: Node) -> list[Node]:
        """Unmatched children, and those of any child that only wraps matched elements."""
        found = []
        for child in self._free(node.children):
            is_wrapper = any(inner in self.partners for inner in child.children)
            found += self._free_inside(child) if is_wrapper else [child]
        return found
