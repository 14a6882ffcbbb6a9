"""A box needs a margin of its own colour around its content: even, and in proportion to it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair, path_between
from pytest_taste.compare.properties import SIZE, SPACING, SURFACE
from pytest_taste.compare.surfaces import is_surface, is_tinted
from pytest_taste.judge.craft.layout import Block, kept_blocks, kept_text, layout_of
from pytest_taste.records import Box
from pytest_taste.rules import Fault, measure

_SIDES = ("top", "right", "bottom", "left")
_INSETS = frozenset({"padding", "margin", "height", "width", "max-width", "grid-template-columns"})


class _Filling(NamedTuple):
    holder: Node
    was: Box
    now: Box
    blocks: list[tuple[Block, Block]]


@measure("padding", causes=SPACING | SIZE | SURFACE | _INSETS)
def padding(pair: Pair) -> Iterator[Fault]:
    """Text that had room inside its box, or at the side of the screen, and now touches the edge."""
    yield from _tight_new_boxes(pair)
    for holder, was, now, blocks in _fillings(pair):
        for old, block in blocks:
            if block.form != "text" or not pair.changes_among(path_between(holder, block.node), _INSETS):
                continue
            for side, before, after in zip(_SIDES, _insets(was, old.box), _insets(now, block.box), strict=True):
                is_set_against = side != "right" or block.node.style["text-align"] in ("right", "end")
                touching = limit.TOUCHING if side in ("top", "bottom") else limit.TOUCHING - 1
                room = max(touching, min(before * limit.STRIPPED_SHARE, 2 * limit.TOUCHING))
                is_lost = before >= limit.VISIBLE_GAP + 1 and -limit.SPILL < after <= min(
                    room, before * limit.LOST_PADDING_SHARE
                )
                if is_lost and is_set_against and (holder.parent or side in ("left", "right")):
                    what = holder.label if holder.parent else "the screen"
                    sentence = f"{block.node.title} touches the {side} edge of {what}"
                    before_text, after_text = f"{before:.0f} px", f"{after:.0f} px"
                    yield Fault(block.node, sentence, others=(holder,), before=before_text, after=after_text)
                    break


@measure("lopsided", causes=SPACING)
def lopsided(pair: Pair) -> Iterator[Fault]:
    """A box whose padding was even and is now far larger on one side."""
    for old, node in pair.restyled:
        holder = node if is_surface(pair.after.scene, node) else node.parent
        if not holder or not is_surface(pair.after.scene, holder) or holder.tag in ("html", "body") or not node.content:
            continue
        if node.tag in ("input", "select", "ul", "ol") or any(child.style.is_out_of_flow for child in node.children):
            continue  # the room is for an icon or a marker
        for one, other in ((0, 2), (1, 3)):
            small, large = sorted((node.style.padding[one], node.style.padding[other]))
            was_even = abs(old.style.padding[one] - old.style.padding[other]) <= 2 and old.style.padding[one] > 0
            if was_even and large > small * limit.LOPSIDED_RATIO and large - small >= limit.LOPSIDED:
                sentence = f"{node.title} is lopsided: {large:.0f} px of padding faces {small:.0f} px"
                yield Fault(node, sentence, before=old.style["padding"], after=node.style["padding"])
                break


@measure("hollow", causes=SPACING | SIZE)
def hollow(pair: Pair) -> Iterator[Fault]:
    """A box that has grown until it is mostly empty."""
    after, inside = layout_of(pair.after), defaultdict(list)
    for block in after.blocks.values():
        if block.holder is not block.node:
            inside[block.holder].append(block.box)
    for holder, was, now, blocks in _fillings(pair):
        content = Box.around([*inside[holder], *(block.box for _, block in blocks)]).height
        blank_before, blank = was.height - Box.around(old.box for old, _ in blocks).height, now.height - content
        if now.width < was.width / 2:
            continue  # a bar that has become a sidebar is as tall as the page
        is_hero = after.is_band(holder) and any(block.node.tag == "h1" for _, block in blocks)
        has_grown = blank > max(blank_before, 0) * limit.HOLLOW_GROWTH + limit.HOLLOW
        if has_grown and blank > content * limit.HOLLOW_SHARE and holder.parent and not is_hero:
            path = path_between(holder, blocks[0][1].node)
            if pair.changes_among(path, frozenset({"height", "min-height", "padding", "aspect-ratio"})):
                sentence = f"{holder.title} is mostly empty: {content:.0f} px of content in a {now.height:.0f} px box"
                yield Fault(holder, sentence, before=f"{was.height:.0f} px", after=f"{now.height:.0f} px")


def _tight_new_boxes(pair: Pair) -> Iterator[Fault]:
    """A frame or a fill that was put round text with no room added."""
    for _, block in kept_text(pair):
        holder = block.holder
        old = pair.partners.get(holder) if holder else None
        if holder and old and is_surface(pair.after.scene, holder) and not is_surface(pair.before.scene, old):
            top, _, _, left = _insets(holder.box, block.box)
            is_plain_to_see = all(holder.style.borders) or is_tinted(
                pair.after.scene, holder, limit.PLAINLY_OTHER_COLOUR
            )
            if is_plain_to_see and top >= -1 and 0 <= left - holder.style.borders[3] < 2 and holder.box.x > 0:
                yield Fault(holder, f"{block.node.title} touches the left edge of the box that it has gained")


def _fillings(pair: Pair) -> Iterator[_Filling]:
    """Each surface that both sides have, with the blocks directly in it. The root stands for the screen."""
    contents = defaultdict(list)
    for old, block in kept_blocks(pair).items():
        if block.holder is not block.node or block.form == "text":
            contents[old.holder, block.holder].append((old, block))
    for (old_holder, holder), blocks in contents.items():
        if old_holder is None and holder is None:
            page = Box(0, 0, pair.after.screen_width, pair.after.scene.height)
            yield _Filling(pair.after.scene.nodes[0], page, page, blocks)
        elif old_holder and holder and pair.partners.get(old_holder) is holder and not holder.view:
            if is_surface(pair.after.scene, holder) and is_surface(pair.before.scene, old_holder):
                yield _Filling(holder, old_holder.box, holder.box, blocks)


def _insets(outer: Box, inner: Box) -> tuple[float, float, float, float]:
    return inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom, inner.x - outer.x
