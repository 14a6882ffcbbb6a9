"""Size and weight tell a reader what to read first, and how the page is divided."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest
from statistics import median

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import COLOUR, TYPE
from pytest_taste.judge.craft.layout import Block, heading_level, kept_text
from pytest_taste.rules import Fault, measure

_REACH = 3  # text blocks after a heading that it is compared with


@measure("hierarchy", causes=TYPE | COLOUR)
def hierarchy(pair: Pair) -> Iterator[Fault]:
    """A heading that no longer stands out from its text, or from the headings under it."""
    texts = kept_text(pair)
    headings = [at for at, (_, block) in enumerate(texts) if heading_level(block)]
    for at, next_at in zip_longest(headings, headings[1:]):
        old, block = texts[at]
        lessers = [entry for entry in texts[at + 1 : at + 1 + _REACH] if not heading_level(entry[1])][:1]
        if next_at is not None and heading_level(texts[next_at][1]) > heading_level(block):
            lessers.append(texts[next_at])
        for old_lesser, lesser in lessers:
            before, after = _prominence(old) / _prominence(old_lesser), _prominence(block) / _prominence(lesser)
            is_outgrown = before >= 1 and after < 1 / limit.STANDS_OUT
            is_flat = before >= limit.STANDS_OUT and after <= limit.FLAT
            is_dwarfed = before > limit.TOWERS and after <= limit.STANDS_OUT
            if is_flat or is_outgrown or is_dwarfed or _has_faded(pair, (old.lead, block.lead), lesser.lead):
                sentence = f"The heading {block.node.title} no longer stands out from {lesser.node.title}"
                yield Fault(block.lead, sentence, others=(lesser.lead,), before=_set_in(old), after=_set_in(block))
                break


@measure("lost-focal-point", causes=TYPE)
def lost_focal_point(pair: Pair) -> Iterator[Fault]:
    """A price, a figure or a slogan in display type, which has shrunk to the size of the text after it."""
    for (old, block), (old_next, following) in pairwise(kept_text(pair)):
        if not heading_level(block) and _prominence(block) < _prominence(old) / limit.OUTSIZED:
            before, after = _prominence(old) / _prominence(old_next), _prominence(block) / _prominence(following)
            if before >= limit.OUTSIZED and after <= limit.STANDS_OUT:
                node = next((run for run in block.runs if pair.changes_among([run], TYPE)), block.lead)
                yield Fault(node, f"{node.title} was the focal point, and now reads like {following.node.title}")


@measure("outsized-text", causes=TYPE)
def outsized_text(pair: Pair) -> Iterator[Fault]:
    """Text that has grown out of all proportion to the rest."""
    texts = kept_text(pair)
    growths = [block.lead.style.font_size / old.lead.style.font_size for old, block in texts]
    largest = max((old.lead.style.font_size for old, _ in texts), default=0)
    usual = min(median(growths), limit.STANDS_OUT) if growths else 1
    for (old, block), growth in zip(texts, growths, strict=True):
        is_title = old.lead.style.font_size == largest
        if growth / max(usual, 1) >= (limit.OUTSIZED_TITLE if is_title else limit.OUTSIZED) and old.text == block.text:
            sentence = f"{block.node.title} is {growth:.1f} times its old size, and out of scale with the page"
            yield Fault(block.lead, sentence, before=_set_in(old), after=_set_in(block))


def _prominence(block: Block) -> float:
    return max(
        run.style.font_size * (limit.BOLD_PROMINENCE if run.style.font_weight >= limit.BOLD else 1)
        for run in block.runs
        if len(run.text) * 4 >= len(block.lead.text)
    )


def _has_faded(pair: Pair, heading: tuple[Node, Node], text: Node) -> bool:
    before, after = pair.before.scene.strength(heading[0]), pair.after.scene.strength(heading[1])
    is_grey = heading[1].style.colour.chroma < limit.ACCENT_CHROMA
    of_text = pair.after.scene.strength(text)
    is_faint = after < min(limit.CONTRAST, before * limit.FADED_SHARE, of_text * limit.FAINTER_SHARE)
    return is_grey and is_faint and not heading[1].is_on_image and heading[0].style.colour != heading[1].style.colour


def _set_in(block: Block) -> str:
    return f"{block.lead.style.font_size:g} px, weight {block.lead.style.font_weight:g}"
