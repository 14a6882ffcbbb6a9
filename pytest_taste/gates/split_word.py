from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.compare.properties import LAYOUT, TYPE, WRAPPING
from pytest_taste.compare.view import View
from pytest_taste.rules import Fault, gate


@gate("split-word", causes=LAYOUT | WRAPPING | TYPE)
def split_word(view: View) -> Iterator[Fault]:
    """A word or a number broken across two lines. Addresses, code and other long tokens may break anywhere."""
    for node in view.subjects:
        word = node.split_word
        if word and len(word) <= limit.LONGEST_ORDINARY_WORD and not {"/", "@", "_", "="} & set(word):
            if not any(each.tag in ("code", "pre", "kbd", "samp") for each in (node, *node.ancestors)):
                yield Fault(node, f'"{word}" is broken across two lines', after=f'"{word}" is split')
