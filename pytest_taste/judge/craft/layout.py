"""A page as the eye groups it: text, pictures and surfaces, and the gaps between them.

Elements that paint nothing are left out, so adding a wrapper changes nothing here.
"""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from pytest_taste.capture.scene import MEDIA, Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.surfaces import is_surface
from pytest_taste.compare.view import View
from pytest_taste.records import Box

Form = Literal["text", "picture", "surface"]
Axis = Literal["down", "across"]
_REACH = 30  # how far on in document order a neighbour is looked for
_DIGITS = re.compile(r"\d+")


@dataclass(eq=False)
class Block:
    node: Node
    form: Form
    box: Box  # what is painted; for text, its lines
    holder: Node | None  # the nearest surface around it
    frame: Node | None  # the same, less full-width bands, which the eye aligns across
    runs: list[Node] = field(default_factory=list)  # for text, the nodes that hold it

    @property
    def text(self) -> str:
        return " ".join(run.text for run in self.runs)

    @property
    def lead(self) -> Node:
        """The node with most of the text, whose style is the block's."""
        return max(self.runs, key=lambda run: len(run.text), default=self.node)

    @cached_property
    def start(self) -> float:
        """The left edge, with any icon that is set in the text."""
        icons = (each for each in self.node.children if each.shown and (each.glyph or each.tag in MEDIA))
        inline = (each.box.x for each in icons if self.runs and each.style["display"].startswith("inline"))
        return min([self.box.x, *inline])

    @property
    def rows(self) -> list[Box]:
        rows: list[Box] = []
        for line in sorted((line for run in self.runs for line in run.lines), key=lambda line: line.centre_y):
            if rows and line.centre_y - rows[-1].centre_y < min(line.height, rows[-1].height) * 0.35:
                rows[-1] = Box.around([rows[-1], line])
            else:
                rows.append(line)
        return rows


class Layout:
    def __init__(self, view: View) -> None:
        self._view = view
        self.blocks: dict[tuple[Node, Form], Block] = {}
        around: dict[Node | None, tuple[Node | None, Node | None]] = {None: (None, None)}
        for node in view.scene.nodes:
            holder, frame = around[node.parent]
            if node.style.is_out_of_flow or node.style["position"] == "sticky":
                holder = frame = node
            around[node] = self._add(node, holder, frame) if node.shown and not node.inert else (holder, frame)
        self.neighbours = {axis: self._neighbours(axis) for axis in ("down", "across")}

    def is_band(self, node: Node) -> bool:
        return node.box.width >= self._view.screen_width - 2

    def owner_of(self, box: Node) -> Node:
        """Whose text a box holds: its own, unless it is the permalink that generators put round all of a heading."""
        parent = box.parent
        if parent and parent.role == "heading" and parent.content == box.content:
            return box if is_surface(self._view.scene, box) else parent
        return box

    def _add(self, node: Node, holder: Node | None, frame: Node | None) -> tuple[Node | None, Node | None]:
        if node.tag in MEDIA or node.glyph or node.masked:
            self.blocks[node, "picture"] = Block(node, "picture", node.box, holder, frame)
        if node.tag in ("html", "body", "#canvas-text"):
            return holder, frame
        if node.tag not in MEDIA and not node.style.is_inline and is_surface(self._view.scene, node):
            self.blocks[node, "surface"] = Block(node, "surface", node.box, holder, frame)
            holder, frame = node, frame if self.is_band(node) and node.children else node
        elif node.view:
            holder = frame = node
        if node.lines:
            owner = self.owner_of(next((each for each in (node, *node.ancestors) if not each.style.is_inline), node))
            lines = [line & node.clip for line in node.lines if (line & node.clip).area] if node.clip else node.lines
            lines = lines or node.lines
            block = self.blocks.setdefault((owner, "text"), Block(owner, "text", lines[0], holder, frame))
            block.box = Box.around([block.box, *lines])
            block.runs.append(node)
        return holder, frame

    def _neighbours(self, axis: Axis) -> dict[Block, Block]:
        """For each block, the next one below it or to its right in the same frame."""
        frames = defaultdict(list)
        for block in self.blocks.values():
            is_band = block.form == "surface" and self.is_band(block.node) and block.node.children
            if block.form == "text" or not (is_band or block.frame is block.node):
                frames[block.frame].append(block)
        found = {}
        for blocks in frames.values():
            for at, block in enumerate(blocks):
                later = [other for other in blocks[at + 1 : at + _REACH] if follows(block.box, other.box, axis)]
                if later:
                    found[block] = min(later, key=lambda other: round(distance(block.box, other.box, axis) / 4))
        return found


def distance(first: Box, second: Box, axis: Axis) -> float:
    return second.y - first.bottom if axis == "down" else second.x - first.right


def follows(first: Box, second: Box, axis: Axis) -> bool:
    common = first & second
    if axis == "down":
        return common.width > 0 and common.height < min(first.height, second.height) / 2 and second.y > first.y
    return common.height > 0 and common.width < min(first.width, second.width) / 2 and second.x > first.x


class Gap(NamedTuple):
    """Two blocks that were neighbours, as they were and as they are."""

    axis: Axis
    was: tuple[Block, Block]
    now: tuple[Block, Block]
    is_clear: bool  # nothing has come between them

    @property
    def before(self) -> float:
        return distance(self.was[0].box, self.was[1].box, self.axis)

    @property
    def after(self) -> float:
        return distance(self.now[0].box, self.now[1].box, self.axis)

    @property
    def nodes(self) -> tuple[Node, Node]:
        return self.now[0].node, self.now[1].node


@lru_cache(maxsize=4)
def layout_of(view: View) -> Layout:
    return Layout(view)


@lru_cache(maxsize=4)
def kept_blocks(pair: Pair) -> dict[Block, Block]:
    """Each block in scope that both sides have, from how it was to how it is."""
    after, kept = layout_of(pair.after), {}
    for (old, form), block in layout_of(pair.before).blocks.items():
        if (node := pair.partners.get(old)) and node in pair.after.scope:
            if heir := after.blocks.get((after.owner_of(node) if form == "text" else node, form)):
                kept[block] = heir
    return kept


def is_code(block: Block) -> bool:
    return any(node.tag in ("code", "pre", "kbd", "samp") for node in (block.lead, *block.lead.ancestors[:3]))


def heading_level(block: Block) -> int:
    """0 for other text."""
    heading = next((n for n in (block.lead, *block.lead.ancestors[:3]) if n.role == "heading"), None)
    if heading is None:
        return 0
    level = heading.attributes.get("aria-level") or heading.tag[1:]
    return int(level) if level.isdecimal() else 2


def kept_text(pair: Pair) -> list[tuple[Block, Block]]:
    return [(old, block) for old, block in kept_blocks(pair).items() if block.form == "text"]


@lru_cache(maxsize=4)
def kept_gaps(pair: Pair) -> list[Gap]:
    kept, after = kept_blocks(pair), layout_of(pair.after)
    gaps = []
    for axis in ("down", "across"):
        for first, second in layout_of(pair.before).neighbours[axis].items():
            a, b = kept.get(first), kept.get(second)
            if a and b and a.frame is b.frame and a.node.index <= b.node.index and _keep_order(a.box, b.box, axis):
                gaps.append(Gap(axis, (first, second), (a, b), after.neighbours[axis].get(a) is b))
    return gaps


def _keep_order(first: Box, second: Box, axis: Axis) -> bool:
    if axis == "down":
        return second.centre_y > first.centre_y and (first & second).height < min(first.height, second.height) * 0.6
    return second.x > first.centre_x and second.y < first.bottom and first.y < second.bottom


@lru_cache(maxsize=8192)
def place_of(node: Node) -> str:
    """Where a node sits in the page's components. The same part of each card in a list has the same place."""
    path = (each for each in (node, *node.ancestors) if not is_bare(each))
    # An icon's classes say which icon it is, not where it belongs.
    return "/".join(_family(each.tag, () if each.glyph or each.tag == "svg" else each.classes[:1]) for each in path)


def is_bare(node: Node) -> bool:
    return node.tag in ("div", "span") and not node.classes and not node.text and len(node.children) == 1


@cache
def _family(tag: str, classes: tuple[str, ...]) -> str:
    """Columns of different widths are one family."""
    return ".".join([tag, *(_DIGITS.sub("", name) for name in classes)])
