"""A page as the eye groups it: text, pictures and surfaces, and the gaps between them.

Elements that paint nothing are left out, so adding a wrapper changes nothing here.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import MEDIA, Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.surfaces import is_surface
from pytest_taste.compare.view import View
from pytest_taste.records import Box

Form = Literal["text", "picture", "surface"]
Axis = Literal["down", "across"]
REACH = 30  # how far on in document order a neighbour is looked for
_STRIP = 200  # the height of the strips that blocks are looked up by
_DIGITS = re.compile(r"\d+")


@dataclass(eq=False)
class Block:
    node: Node
    form: Form
    box: Box  # what is painted; for text, its lines
    holder: Node | None  # the nearest surface around it
    frame: Node | None  # the same, less full-width bands, which the eye aligns across
    runs: list[Node] = field(default_factory=list)  # for text, the nodes that hold it

    @cached_property
    def text(self) -> str:
        return " ".join(run.text for run in self.runs)

    @cached_property
    def lead(self) -> Node:
        """The node with most of the text, whose style is the block's."""
        return max(self.runs, key=lambda run: len(run.text), default=self.node)

    @cached_property
    def start(self) -> float:
        """The left edge, with any icon that is set in the text."""
        icons = (each for each in self.node.children if each.shown and (each.glyph or each.tag in MEDIA))
        inline = (each.box.x for each in icons if self.runs and each.style["display"].startswith("inline"))
        return min([self.box.x, *inline])

    @cached_property
    def rows(self) -> list[Box]:
        rows: list[Box] = []
        for line in sorted((line for run in self.runs for line in run.lines), key=lambda line: line.centre_y):
            if rows and line.centre_y - rows[-1].centre_y < min(line.height, rows[-1].height) * limit.SAME_ROW_SHARE:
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

    def meeting(self, box: Box) -> set[Block]:
        return {block for strip in _strips(box) for block in self._by_strip.get(strip, ()) if box.meets(block.box)}

    def inside(self, node: Node) -> Iterator[Block]:
        return (block for each in node.walk() for form in get_args(Form) if (block := self.blocks.get((each, form))))

    def owner_of(self, box: Node) -> Node:
        """Whose text a box holds: its own, unless it is the permalink that generators put round all of a heading."""
        parent = box.parent
        if parent and parent.role == "heading" and parent.content == box.content:
            return box if is_surface(self._view.scene, box) else parent
        return box

    @cached_property
    def _by_strip(self) -> dict[int, list[Block]]:
        strips = defaultdict(list)
        for block in self.blocks.values():
            for strip in _strips(block.box):
                strips[strip].append(block)
        return strips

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
                later = [other for other in blocks[at + 1 : at + REACH] if follows(block.box, other.box, axis)]
                if later:
                    found[block] = min(later, key=lambda other: round(distance(block.box, other.box, axis) / 4))
        return found


def _strips(box: Box) -> range:
    top, bottom = sorted((box.y, box.bottom))
    return range(int(top // _STRIP), int(bottom // _STRIP) + 1)


def distance(first: Box, second: Box, axis: Axis) -> float:
    return second.y - first.bottom if axis == "down" else second.x - first.right


def follows(first: Box, second: Box, axis: Axis) -> bool:
    """Whether the second lies below the first, or to its right, and faces it."""
    # Plain numbers, because this is asked some sixty times for each block.
    x, y, width, height = first
    other_x, other_y, other_width, other_height = second
    if axis == "across":
        x, y, width, height = y, x, height, width
        other_x, other_y, other_width, other_height = other_y, other_x, other_height, other_width
    if other_y <= y or min(x + width, other_x + other_width) <= max(x, other_x):
        return False
    return max(0, min(y + height, other_y + other_height) - other_y) < min(height, other_height) / 2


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


@lru_cache(maxsize=4)
def kept_text(pair: Pair) -> list[tuple[Block, Block]]:
    return [(old, block) for old, block in kept_blocks(pair).items() if block.form == "text"]


@lru_cache(maxsize=4)
def former_gaps(pair: Pair) -> list[Gap]:
    """Between all neighbours that both sides have, wherever they are now."""
    kept, after = kept_blocks(pair), layout_of(pair.after)
    return [
        Gap(axis, (first, second), (a, b), is_clear=after.neighbours[axis].get(a) is b)
        for axis in get_args(Axis)
        for first, second in layout_of(pair.before).neighbours[axis].items()
        if (a := kept.get(first)) and (b := kept.get(second))
    ]


@lru_cache(maxsize=4)
def kept_gaps(pair: Pair) -> list[Gap]:
    """Between those that still lie in one frame, and in the same order."""
    return [gap for gap in former_gaps(pair) if _keep_order(*gap.now, gap.axis)]


def _keep_order(a: Block, b: Block, axis: Axis) -> bool:
    if a.frame is not b.frame or a.node.index > b.node.index:
        return False
    first, second = a.box, b.box
    if axis == "down":
        is_level = (first & second).height >= min(first.height, second.height) * limit.LEVEL_SHARE
        return second.centre_y > first.centre_y and not is_level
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
