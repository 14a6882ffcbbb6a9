"""A page holds together on one or two typefaces and a short scale of sizes, each with its own job."""

from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.compare.pair import Pair
from pytest_taste.judge.craft.layout import Block, heading_level, is_code, kept_text
from pytest_taste.rules import Fault, measure


@measure("typefaces", causes=frozenset({"font-family"}))
def typefaces(pair: Pair) -> Iterator[Fault]:
    """One more typeface, unless it takes over a whole job: the headings, the title or the body text."""
    texts = [(old, block) for old, block in kept_text(pair) if not is_code(block)]
    before, after = {_face(old) for old, _ in texts}, {_face(block) for _, block in texts}
    if len(after) <= len(before) or not pair.after.is_whole_page:
        return
    blocks = [block for _, block in texts]
    for face in sorted(after - before):
        users = [block for old, block in texts if _face(block) == face and _stack(old) != _stack(block)]
        if users and (len(after) - len(before) > 1 or not _has_a_job(users, blocks)):
            sentence = f"{users[0].node.title} brings in {face}, which makes {len(after)} typefaces on the page"
            yield Fault(users[0].lead, sentence, before=str(len(before)), after=str(len(after)))


@measure("type-scale", causes=frozenset({"font-size"}))
def type_scale(pair: Pair) -> Iterator[Fault]:
    """The same text set in several more sizes than before."""
    texts = kept_text(pair)
    before, after = {_size(old) for old, _ in texts}, {_size(block) for _, block in texts}
    if len(after) - len(before) >= max(limit.NEW_SIZES, len(before) * limit.NEW_SIZES_SHARE):
        stray = next(block.lead for _, block in texts if _size(block) not in before)
        sentence = f"The page's {len(before)} type sizes have become {len(after)}"
        yield Fault(stray, sentence, before=str(len(before)), after=str(len(after)))


def _face(block: Block) -> str:
    return block.lead.style["face"]


def _size(block: Block) -> float:
    return round(block.lead.style.font_size, 1)


def _stack(block: Block) -> str:
    return block.lead.style["font-family"]


def _rank(block: Block) -> tuple[int, float]:
    return heading_level(block), block.lead.style.font_size


def _has_a_job(users: list[Block], blocks: list[Block]) -> bool:
    largest = max(blocks, key=lambda block: block.lead.style.font_size)
    ranks = {_rank(block) for block in users if heading_level(block)}
    has_its_headings = bool(ranks) and set(users).issuperset(each for each in blocks if _rank(each) in ranks)
    is_body = sum(len(block.text) for block in users) * 2 > sum(len(block.text) for block in blocks)
    return has_its_headings or users == [largest] or is_body
