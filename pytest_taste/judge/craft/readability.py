"""Running text is read fastest in lower case, at a fair size, with some leading and in lines of moderate length."""

from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.style import pixels
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import LAYOUT, SIZE, TYPE
from pytest_taste.judge.craft.layout import Block, is_code, kept_text
from pytest_taste.rules import Fault, measure

_AVERAGE_LETTER_EMS = 0.47
_SETTING = TYPE | {"text-align"}
_WIDTHS = SIZE | {"padding", "margin", "grid-template-columns"}


@measure("leading", causes=TYPE)
def leading(pair: Pair) -> Iterator[Fault]:
    """Lines of one text that have been packed together or pulled apart."""
    for old, block in kept_text(pair):
        before, after = old.node.style.leading, block.node.style.leading
        if abs(after - before) < limit.LEADING_CHANGE or len(block.rows) < 2:
            continue
        is_display = block.lead.style.font_size >= limit.DISPLAY_TEXT or block.node.role == "heading"
        tight = limit.TIGHT_DISPLAY_LEADING if is_display else limit.TIGHT_LEADING
        if after < min(before, tight) or after > max(before, limit.LOOSE_LEADING):
            how = "cramped" if after < before else "too far apart"
            sentence = f"The lines of {block.node.title} are {how}, at {after:.2g} times the type size"
            yield Fault(block.node, sentence, before=f"{before:.3g}", after=f"{after:.3g}")


@measure("line-length", causes=LAYOUT | TYPE)
def line_length(pair: Pair) -> Iterator[Fault]:
    """A paragraph whose lines have become too long to follow, or too short to read."""
    paragraphs = [(old, block) for old, block in kept_text(pair) if _is_paragraph(block) and old.text == block.text]
    # The trouble with a long line is finding the next one, and a page with a single such turn has little of it.
    turns = sum(len(block.rows) for _, block in paragraphs if _characters(block) > limit.LONG_LINE) - 1
    for old, block in paragraphs:
        before, after = _characters(old), _characters(block)
        is_long = turns > 1 and after > max(limit.LONG_LINE, before * limit.LINE_CHANGE)
        is_short = after < min(limit.SHORT_LINE, before / limit.LINE_CHANGE**2) and len(block.rows) > 3
        if (is_long or is_short) and pair.changes_among((block.node, *block.node.ancestors), _WIDTHS):
            sentence = (
                f"The lines of {block.node.title} are too {'long' if is_long else 'short'}: {after:.0f} characters"
            )
            yield Fault(block.node, sentence, before=f"{before:.0f} characters", after=f"{after:.0f} characters")


@measure("wrapped-label", causes=SIZE | {"white-space"})
def wrapped_label(pair: Pair) -> Iterator[Fault]:
    """The short label of a button or tab, squeezed from one line onto several."""
    for old, block in kept_text(pair):
        path = (block.lead, *block.lead.ancestors[:2])
        control = next((node for node in path if node.is_control), None)
        is_label = control and not control.style.is_inline and len(block.text) < limit.LABEL and old.text == block.text
        if control and is_label and len(old.rows) == 1 < len(block.rows):
            if pair.changes_among([control], frozenset({"width", "max-width", "white-space"})):
                yield Fault(control, f"The label {control.title} now wraps onto {len(block.rows)} lines")


@measure("small-text", causes=TYPE)
def small_text(pair: Pair) -> Iterator[Fault]:
    """Text that has shrunk below a comfortable size."""
    for old, block in kept_text(pair):
        before, after = old.lead.style.font_size, block.lead.style.font_size
        floor = limit.SMALL_PARAGRAPH if _is_paragraph(block) else limit.TINY_TEXT
        if after < floor and after <= before * limit.SHRUNK_TEXT:
            sentence = f"{block.node.title} has shrunk to {after:.3g} px, which is too small to read with ease"
            yield Fault(block.lead, sentence, before=f"{before:.3g} px", after=f"{after:.3g} px")


@measure("typesetting", causes=_SETTING)
def typesetting(pair: Pair) -> Iterator[Fault]:
    """A paragraph set in a way that suits only a label: capitals, bold, wide spacing, centred."""
    for old, block in kept_text(pair):
        if not pair.changes_among([block.lead], _SETTING) or _is_paragraph(old) != _is_paragraph(block):
            continue
        if habits := _bad_habits(block) - _bad_habits(old):
            yield Fault(block.lead, f"{block.node.title} is slow to read: it is {' and '.join(sorted(habits))}")


def _is_paragraph(block: Block) -> bool:
    return len(block.text) >= limit.PARAGRAPH and block.node.role != "heading" and block.node.tag != "pre"


def _characters(block: Block) -> float:
    return max(row.width for row in block.rows) / block.lead.style.font_size / _AVERAGE_LETTER_EMS


def _widest_tracking(block: Block) -> float:
    """Capitals and short labels bear wide spacing. Lower case is read by the shapes of its words, which that undoes."""
    if _is_paragraph(block):
        return limit.LOOSE_TRACKING
    is_in_capitals = block.lead.style["text-transform"] == "uppercase" or block.text.isupper()
    is_label = is_in_capitals or len(block.text) < limit.LABEL
    return limit.LOOSE_LABEL_TRACKING if is_label else limit.LOOSE_PHRASE_TRACKING


def _bad_habits(block: Block) -> set[str]:
    style, is_paragraph = block.lead.style, _is_paragraph(block)
    tracking = pixels(style["letter-spacing"]) / style.font_size
    is_long = is_paragraph and len(block.text) > 2 * limit.PARAGRAPH
    is_quote = any(node.tag in ("blockquote", "figcaption", "q") for node in (block.lead, *block.lead.ancestors))
    is_plain = not any(
        node.is_control or node.role == "heading" or node.tag in ("a", "abbr", "ins", "u", "th", "dt")
        for node in (block.lead, *block.lead.ancestors)
    )
    habits = {
        "squeezed": tracking < limit.TIGHT_TRACKING,
        "spaced out": tracking > _widest_tracking(block)
        or pixels(style["word-spacing"]) / style.font_size > limit.LOOSE_WORDS,
        "in capitals": is_paragraph and style["text-transform"] in ("uppercase", "capitalize"),
        "all bold": is_paragraph and style.font_weight > limit.BOLD and block.lead is block.node,
        "all italic": is_long and style["font-style"] != "normal" and not is_quote,
        "underlined like a link": "underline" in style["text-decoration-line"] and is_plain,
        "centred": is_long and style["text-align"] == "center" and not is_quote,
        "justified in a narrow column": is_paragraph
        and style["text-align"] == "justify"
        and _characters(block) < limit.RIVERS,
        "in a typewriter face": is_paragraph and "monospace" in style["font-family"] and not is_code(block),
        "in a novelty face": is_paragraph and style["font-family"].endswith(("cursive", "fantasy")),
        "set against the right": is_paragraph and style["text-align"] == "right",
    }
    return {habit for habit, holds in habits.items() if holds}
