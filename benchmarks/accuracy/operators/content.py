"""Ordinary edits to copy, items and sections."""

import re
from random import Random

from benchmarks.accuracy.operators.paint import is_light
from benchmarks.accuracy.operators.proposal import Proposal, operator, pick
from benchmarks.accuracy.survey import Node, Survey, look_alikes

TITLES = [
    "Basics",
    "Overview",
    "What is new",
    "How it works",
    "Made to last",
    "Good to know first",
    "Simple from the start",
    "Built around your own needs",
    "Everything you need to get going today",
    "A closer look at how we plan, build and look after things",
]
LABELS = [
    "Go",
    "Open",
    "Start",
    "Explore",
    "Continue",
    "Learn more",
    "Get started",
    "See the details",
    "Find out more today",
]
SENTENCES = [
    "We review every detail before it goes out.",
    "Most people are up and running in an afternoon.",
    "Write to us at any time, and we will reply within a day.",
    "Small updates arrive each month.",
    "You can change your mind later without losing any work.",
    "The guide covers each step with an example.",
]


def about_as_long(options: list[str], node: Node, rng: Random) -> str:
    others = sorted((o for o in options if o.lower() != node.text.lower()), key=lambda o: abs(len(o) - len(node.text)))
    return rng.choice(others[:2])


def sentences(rng: Random, length: float) -> str:
    text = ""
    for sentence in rng.sample(SENTENCES, len(SENTENCES)):
        text = f"{text} {sentence}".strip()
        if len(text) >= length - 20:
            break
    return text


def reworded(page: Survey, node: Node, text: str) -> str:
    span, source = page.span(node), page.markup.text
    return source[span.start : span.inner_start] + text + source[span.inner_end : span.end]


def rewrite(page: Survey, node: Node, markup: str) -> Proposal:
    return Proposal(replace=[page.markup.splice(node.at, page.span(node).end, markup)])


def append(page: Survey, node: Node, markup: str) -> Proposal:
    return rewrite(page, node, page.source(node) + "\n" + re.sub(r'\sid="[^"]*"', "", re.sub(r"\s+", " ", markup)))


def lists(page: Survey) -> list[list[Node]]:
    """Siblings whose number and order are a matter of content: no forms, menus, separators or single full rows."""

    def is_content(family: list[Node]) -> bool:
        whole = page.closed(family) == family and all(re.search(r"\w", n.text) for n in family)
        return whole and not any(re.search("<(input|select|h1|dt|dd)|page-|toggle", page.source(n)) for n in family)

    families = [f for f in page.families if is_content(f) and len(f) >= len(f[0].parent.children) - 1]
    wrapping = [f for f in families if len(f) > 4 and any(f[0] in row and len(row) < len(f) for row in page.rows)]
    return wrapping + [f for f in families if f[0].tag in ("li", "tr") or (f in page.stacks and f[0].tag != "p")]


def column_prose(page: Survey) -> list[Node]:
    """Whole sentences in a reading column, which can grow without unbalancing a set of cards."""
    cards = [card for group in page.rows + look_alikes(page.panels) for card in group]
    in_cards = {node for card in cards for node in card.walk()}
    paragraphs = [n for n in page.closed(page.prose) if n.tag == "p" and n.text.endswith((".", "!", "?"))]
    return [n for n in paragraphs if n not in in_cards and 300 < n.width < 1000]


@operator("content")
def heading_reworded(page: Survey, rng: Random) -> Proposal:
    """A heading gets new words of about the same length."""
    heading = pick(rng, page.plain(page.headings))
    return rewrite(page, heading, reworded(page, heading, about_as_long(TITLES, heading, rng)))


@operator("content")
def label_reworded(page: Survey, rng: Random) -> Proposal:
    """A link that stands by itself gets a new label."""
    links = [n for n in page.buttons + page.links if n.tag == "a" and not n.parent.has_own_text]
    control = pick(rng, page.plain(n for n in links if "brand" not in n.kin))
    return rewrite(page, control, reworded(page, control, about_as_long(LABELS, control, rng)))


@operator("content")
def paragraph_rewritten(page: Survey, rng: Random) -> Proposal:
    """A paragraph is rewritten at about the same length."""
    text = pick(rng, page.plain(page.prose))
    return rewrite(page, text, reworded(page, text, sentences(rng, len(text.text))))


@operator("content")
def paragraph_lengthened(page: Survey, rng: Random) -> Proposal:
    """A paragraph gains a sentence or two."""
    text = pick(rng, column_prose(page))
    end = page.span(text).inner_end
    return Proposal(replace=[page.markup.splice(end, end, " " + sentences(rng, rng.randrange(50, 110)))])


@operator("content")
def paragraph_shortened(page: Survey, rng: Random) -> Proposal:
    """A paragraph is edited down."""
    text = pick(rng, (n for n in page.plain(page.prose) if len(n.text) > 75))
    return rewrite(page, text, reworded(page, text, sentences(rng, len(text.text) * 0.55)))


@operator("content")
def paragraph_added(page: Survey, rng: Random) -> Proposal:
    """A second paragraph follows one that was there, in the same style."""
    text = pick(rng, (n for n in column_prose(page) if 8 <= n.margin[2] <= 32))
    return append(page, text, reworded(page, text, sentences(rng, 110)))


@operator("content")
def figures_updated(page: Survey, rng: Random) -> Proposal:
    """A price, date or count is updated."""
    text = pick(rng, (n for n in page.plain(page.texts) if re.search(r"\d\d", n.text) and "&#" not in page.source(n)))
    span = page.span(text)
    inner = page.markup.text[span.inner_start : span.inner_end]
    updated = re.sub(r"(?<=\d)\d\b", lambda digit: str((int(digit[0]) + rng.randrange(1, 4)) % 10), inner)
    return rewrite(page, text, reworded(page, text, updated))


@operator("content")
def item_added(page: Survey, rng: Random) -> Proposal:
    """A list gains an item like the others."""
    item = rng.choice(pick(rng, (f for f in lists(page) if f[0].width < 150 or f[0].y != f[1].y))[1:])
    label = pick(rng, page.plain(n for n in item.walk() if n.has_own_text))
    renamed = reworded(page, label, about_as_long(TITLES, label, rng))
    return append(page, item, page.source(item).replace(page.source(label), renamed, 1))


@operator("content")
def item_removed(page: Survey, rng: Random) -> Proposal:
    """A list or grid loses one of its items."""
    return rewrite(page, rng.choice(pick(rng, lists(page))[1:]), "")


@operator("content")
def items_reordered(page: Survey, rng: Random) -> Proposal:
    """Two neighbouring items change places."""
    siblings = [f for f in lists(page) + page.rows if page.closed(f) == f and f[0].parent.tag != "ol"]
    pairs = [(f[i], f[i + 1]) for f in siblings for i in range(len(f) - 1)]
    first, second = pick(rng, ((a, b) for a, b in pairs if a.kin == b.kin and page.source(a) != page.source(b)))
    between = page.markup.text[page.span(first).end : second.at]
    swapped = page.source(second) + between + page.source(first)
    return Proposal(replace=[page.markup.splice(first.at, page.span(second).end, swapped)])


@operator("content")
def section_added(page: Survey, rng: Random) -> Proposal:
    """A new heading and paragraph are added in the style of their neighbours."""
    prose = column_prose(page)
    heading = pick(rng, (n for n in page.closed(page.headings) if n.below in prose and n.below.below in page.headings))
    title, text = reworded(page, heading, rng.choice(TITLES[1:7])), reworded(page, heading.below, sentences(rng, 140))
    return append(page, heading.below, title + text)


@operator("content")
def notice_added(page: Survey, rng: Random) -> Proposal:
    """A quiet, well-padded notice is added under a paragraph."""
    text = pick(rng, (n for n in column_prose(page) if is_light(n.backdrop)))
    notice = append(page, text, f'<p class="site-note" role="note">{sentences(rng, 60)}</p>')
    box = f"margin:16px 0;padding:12px 16px;border-radius:{pick(rng, page.panels or [text]).radius:.0f}px"
    return Proposal(f"p.site-note{{{box};background:#eef1f5;color:#333b45}}", notice.replace)
