"""What a page is made of, in a designer's terms: headings, prose, buttons, panels, rows and stacks."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from benchmarks.accuracy.markup import Markup, Span
from benchmarks.trial.trial import Spec

type Rgb = list[int]


@dataclass(eq=False)
class Node:
    """One painted element at desktop width, as survey.js describes it."""

    at: int
    parent_at: int | None
    tag: str
    selector: str
    kin: str  # selects the elements with this tag and these classes
    x: float
    y: float
    width: float
    height: float
    ink_width: float
    text: str
    has_own_text: bool
    lines: int
    size: float
    weight: float
    leading: float
    align: str
    display: str
    wraps: bool
    pinned: bool
    disabled: bool
    colour: Rgb
    backdrop: Rgb | None
    filled: bool
    bordered: bool
    shadowed: bool
    radius: float
    padding: list[float]
    margin: list[float]
    parent: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def is_surface(self) -> bool:
        return self.filled or self.bordered or self.shadowed

    @property
    def is_centred(self) -> bool:
        return "center" in self.align

    @property
    def below(self) -> Node | None:
        """The next sibling, if it sits underneath."""
        later = [n for n in self.parent.children if n.at > self.at and n.height] if self.parent else []
        return later[0] if later and later[0].y >= self.bottom - 1 else None

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator[Node]:
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()


def grouped(nodes: Iterable[Node], key: Callable[[Node], object], at_least: int) -> list[list[Node]]:
    groups = defaultdict(list)
    for node in nodes:
        groups[key(node)].append(node)
    return [group for group in groups.values() if len(group) >= at_least]


def look_alikes(nodes: Iterable[Node], at_least: int = 3) -> list[list[Node]]:
    """Runs of like elements that are near enough to be seen together."""
    runs = []
    for group in grouped(nodes, lambda n: (n.tag, n.size, n.weight, n.filled, n.radius), at_least):
        while group:
            run = [node for node in group if node.y - group[0].y < 700]
            group = [node for node in group if node not in run]
            runs.append(run)
    return [run for run in runs if len(run) >= at_least]


class Survey:
    def __init__(self, found: list[Spec], markup: Markup, sheets: dict[str, str]) -> None:
        self.markup, self.sheets = markup, sheets
        by_offset = {fields["at"]: Node(**fields) for fields in found}
        for node in by_offset.values():
            if node.parent_at is not None:
                node.parent = by_offset[node.parent_at]
                node.parent.children.append(node)
        self.body = next(iter(by_offset.values()))
        self.nodes = nodes = [node for node in by_offset.values() if node.width > 4 and node.height > 4]
        self.texts = [n for n in nodes if n.has_own_text]
        self.headings = [n for n in nodes if n.tag in ("h1", "h2", "h3", "h4", "h5", "h6") and n.text]
        self.prose = [n for n in self.texts if n.tag in ("p", "blockquote") and len(n.text) >= 50]
        self.images = [n for n in nodes if n.tag == "img" and min(n.width, n.height) >= 80]
        self.icons = [n for n in nodes if n.tag == "i" and not n.text and n.size >= 14]
        self.fields = [n for n in nodes if n.tag in ("input", "select") and n.width > 120]
        controls = [n for n in nodes if n.tag in ("a", "button") and len(n.text) > 2 and n.height < 80]
        self.buttons = [n for n in controls if (n.filled or n.bordered) and n.width < 400]
        self.links = [n for n in controls if n.tag == "a" and not n.is_surface]
        self.panels = [n for n in nodes if n.is_surface and n.text and 150 < n.width < 1100 and n.height >= 50]
        self.panels = [n for n in self.panels if n.tag not in ("a", "button", "aside", "nav", "body", "table", "tr")]

    @property
    def families(self) -> list[list[Node]]:
        """Three or more siblings of one sort."""
        flowing = [n for n in self.nodes if not n.pinned and n.tag not in ("td", "th")]
        return grouped(flowing, lambda n: (n.parent_at, *n.kin.split(".")[:2]), 3)

    @property
    def rows(self) -> list[list[Node]]:
        """Cards of one width, side by side."""
        cards = [n for n in self.nodes if n.width >= 150 and n.height >= 70 and not n.pinned]
        return grouped(cards, lambda n: (n.parent_at, round(n.y / 4), round(n.width)), 3)

    @property
    def stacks(self) -> list[list[Node]]:
        """Siblings of one sort, evenly spaced from top to bottom."""
        stacks = []
        for family in self.families:
            gaps = [b.y - a.bottom for a, b in itertools.pairwise(family)]
            if min(gaps) >= -1 and max(gaps) - min(gaps) < 3 and family[0].text and family[0].height < 260:
                stacks.append(family)
        return stacks

    def span(self, node: Node) -> Span:
        return self.markup.spans[node.at]

    def source(self, node: Node) -> str:
        return self.markup.text[node.at : self.span(node).end]

    def closed(self, nodes: Iterable[Node]) -> list[Node]:
        """Those that have an end tag, and so can be cut out or copied."""
        return [node for node in nodes if self.span(node).end]

    def plain(self, nodes: Iterable[Node]) -> list[Node]:
        """Those that hold text and no markup."""
        return [node for node in self.closed(nodes) if self.source(node).count("<") == 2]

    def select(self, nodes: list[Node]) -> str:
        """A selector for these nodes: by class where that matches no others, else one by one."""
        selectors = []
        for group in grouped(nodes, lambda n: n.kin, 1):
            tag, *classes = group[0].kin.split(".")
            matched = [n for n in self.nodes if n.tag == tag and set(classes) <= set(n.kin.split("."))]
            by_class = set(matched) <= set(nodes) and len(group[0].kin) < 60
            selectors += [group[0].kin] if by_class else [node.selector for node in group]
        return ",".join(selectors)
