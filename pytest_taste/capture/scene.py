"""The scene: each element of a render, with its box, text, role and styles."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pytest_taste.capture.style import WHITE, Colour, Style
from pytest_taste.records import Box

LANDMARKS = frozenset({"banner", "complementary", "contentinfo", "form", "main", "navigation", "search"})
MEDIA = frozenset({"img", "svg", "canvas", "video", "iframe"})
_LONGEST_TITLE = 36
_DARK_CANVAS = Colour(0.07, 0.07, 0.07)
_STATE_CLASS = re.compile(r"(is-)?(active|collapsed|current|focus(ed)?|hover|open|selected|show|visible)")


class Cover(NamedTuple):
    by: int  # a node's index
    share: float  # of the text's area
    solid: bool


@dataclass(eq=False, repr=False)
class Node:
    """An element, or a piece of text on a canvas. Fields that name another node hold its index in the scene."""

    index: int
    parent: Node | None
    tag: str
    box: Box
    style: Style
    shown: bool  # some of it can be seen, if need be by scrolling
    drawn: bool  # it has a box, whether or not that can be seen
    id: str = ""
    classes: tuple[str, ...] = ()
    role: str = ""
    name: str = ""
    address: str | None = None  # how to find it again; only controls have one
    attributes: dict[str, str] = field(default_factory=dict)
    opacity: float = 1  # with that of its ancestors
    text: str = ""  # its own, not its children's
    content: str = ""  # the start of all the text inside it
    lines: tuple[Box, ...] = ()
    ink: str | None = None  # the text's colour, where that is not `color`
    split_word: str | None = None
    glyph: bool = False  # it draws an icon from a font
    natural: tuple[int, int] | None = None  # an image's own size
    clip: Box | None = None  # set when it cuts the node
    clipper: int | None = None
    scroller: int | None = None
    view: Box | None = None  # what a scroller shows at once
    pinned: bool = False  # fixed or sticky, itself or through an ancestor
    inert: bool = False
    masked: bool = False
    ignored: tuple[int, ...] = ()  # positions in the config's `ignore`
    cover: Cover | None = None  # what lies on its text
    blocker: int | None = None  # what takes its clicks
    effect: Literal["revealed", "changed"] | None = None  # what the last step did to it
    shift: float = 0  # how far the last step moved it
    children: list[Node] = field(default_factory=list)

    def __repr__(self) -> str:
        return f"<{self.label} #{self.index}>"

    @property
    def is_control(self) -> bool:
        return self.address is not None

    @cached_property
    def ancestors(self) -> tuple[Node, ...]:
        """Nearest first."""
        found, node = [], self.parent
        while node:
            found.append(node)
            node = node.parent
        return tuple(found)

    @property
    def is_on_image(self) -> bool:
        return any(each.style.has_backdrop_image for each in (self, *self.ancestors))

    def walk(self) -> Iterator[Node]:
        """This node and all inside it."""
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack.extend(reversed(node.children))

    def holds(self, other: Node) -> bool:
        return other is self or self in other.ancestors

    @cached_property
    def kind(self) -> str:
        """What instances of one component have in common: the tag and classes, or else those of the parent too."""
        if self._own_kind != self.tag or self.parent is None:
            return self._own_kind
        parent = self.parent
        while parent.parent and parent.tag in ("div", "span") and not parent.classes:
            parent = parent.parent
        return f"{parent._own_kind} {self.tag}"

    @cached_property
    def _own_kind(self) -> str:
        return ".".join([self.tag, *sorted(name for name in self.classes if not _STATE_CLASS.fullmatch(name))])

    @cached_property
    def label(self) -> str:
        """A short selector for people to read."""
        if self.classes:
            return f"{self.tag if self.tag != 'div' else ''}.{'.'.join(self.classes[:3])}"
        if self.id:
            return f"{self.tag}#{self.id}"
        named = next((node for node in self.ancestors if node.classes or node.id), None)
        return f"{named.label} {self.tag}" if named and named.tag not in ("html", "body") else self.tag

    @property
    def title(self) -> str:
        """How a sentence names it."""
        if self.name or self.text:
            return _quoted(self.name or self.content)
        holder = next((node for node in (self, *self.ancestors[:3]) if node.content), None)
        words = next((node.text for node in holder.walk() if node.text), "") if holder else ""
        return f"{self.label} {'with' if holder is self else 'near'} {_quoted(words)}" if words else self.label

    @cached_property
    def letters(self) -> tuple[Box, ...]:
        """The lines, less the room above and below the letters."""
        if self.tag == "#canvas-text":
            return self.lines
        heights = (min(line.height, self.style.font_size * 0.72) for line in self.lines)
        return tuple(
            Box(line.x, line.centre_y - height / 2, line.width, height)
            for line, height in zip(self.lines, heights, strict=True)
        )


@dataclass(eq=False, repr=False)
class Scene:
    nodes: list[Node]
    viewport: Box  # where the state left the page scrolled
    width: float  # as far as it scrolls
    height: float
    locked: bool  # the page cannot be scrolled up and down
    canvas: Colour
    scrolled: bool  # the last step scrolled the page
    target: Node | None  # the control of the last step

    @classmethod
    def parse(cls, text: bytes | str) -> Scene:
        raw = json.loads(text)
        styles = [Style(raw["styles"][0] | differences) for differences in raw["styles"]]
        nodes: list[Node] = []
        for fields in raw["nodes"]:
            parent = nodes[fields.pop("parent")] if "parent" in fields else None
            drawn = "style" in fields
            node = Node(len(nodes), parent, style=styles[fields.pop("style", 0)], drawn=drawn, **_typed(fields))
            nodes.append(node)
            if parent:
                parent.children.append(node)
        for node in reversed(nodes):
            node.content = " ".join(filter(None, [node.text, *[child.content for child in node.children]]))[:400]
        return cls(
            nodes,
            Box(*raw["viewport"]),
            raw["width"],
            raw["height"],
            raw["locked"],
            _DARK_CANVAS if raw["dark_canvas"] else WHITE,
            raw["scrolled"],
            nodes[raw["target"]] if "target" in raw else None,
        )

    @cached_property
    def shown(self) -> list[Node]:
        return [node for node in self.nodes if node.shown]

    @property
    def is_blank(self) -> bool:
        return not any(node.lines or node.tag in MEDIA or node.is_control for node in self.shown)

    @cached_property
    def responded(self) -> bool:
        """Whether the last step did more than scroll, or restyle its own control."""
        return any(
            node.effect == "revealed" or (node.effect and not (self.target and self.target.holds(node)))
            for node in self.nodes
        )

    def backdrop(self, node: Node) -> Colour:
        """The colour that the node's ancestors paint behind it. Images and gradients are left out."""
        colour = self.canvas
        for ancestor in reversed(node.ancestors):
            if ancestor.style.background.alpha:
                colour = ancestor.style.background.over(colour)
        return colour

    def fill(self, node: Node) -> Colour:
        """The colour behind the node's own content."""
        return node.style.background.over(self.backdrop(node))

    def strength(self, node: Node) -> float:
        """The contrast of the node's text, going by styles alone."""
        fill = self.fill(node)
        return node.style.colour.over(fill, node.opacity).contrast(fill)


def _quoted(words: str) -> str:
    if len(words) > _LONGEST_TITLE:
        start = words[:_LONGEST_TITLE]
        words = f"{start.rpartition(' ')[0] or start}…"
    return f'"{words}"'


def _typed(fields: dict[str, Any]) -> dict[str, Any]:
    for name in fields.keys() & {"box", "clip", "view"}:
        fields[name] = Box(*fields[name])
    for name in fields.keys() & {"classes", "natural", "ignored"}:
        fields[name] = tuple(fields[name])
    if "lines" in fields:
        fields["lines"] = tuple(Box(*line) for line in fields["lines"])
    if "cover" in fields:
        fields["cover"] = Cover(**fields["cover"])
    return fields
