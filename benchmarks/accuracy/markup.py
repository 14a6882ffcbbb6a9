"""A page's source, with the place of each element in it."""

import itertools
from dataclasses import dataclass
from html.parser import HTMLParser

from benchmarks.trial.trial import Spec


@dataclass
class Span:
    tag: str
    start: int
    inner_start: int
    inner_end: int | None = None  # None for void elements, and where the end tag is left out
    end: int | None = None


class Markup(HTMLParser):
    def __init__(self, file: str, text: str) -> None:
        super().__init__()
        self.file, self.text = file, text
        self.spans: dict[int, Span] = {}
        self._open: list[Span] = []
        self._line_starts = [0, *itertools.accumulate(len(line) + 1 for line in text.split("\n"))]
        self.feed(text)

    def _here(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        start = self._here()
        self.spans[start] = Span(tag, start, start + len(self.get_starttag_text() or ""))
        self._open.append(self.spans[start])

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        self._open.pop()

    def handle_endtag(self, tag: str) -> None:
        if any(span.tag == tag for span in self._open):
            while (span := self._open.pop()).tag != tag:
                pass
            span.inner_end = self._here()
            span.end = self.text.index(">", span.inner_end) + 1

    def annotated(self) -> str:
        """The source with each element's offset in `data-at`, which ties the browser's elements to it."""
        cuts = [0, *(span.start + 1 + len(span.tag) for span in self.spans.values())]
        pieces = [
            f'{self.text[a:b]} data-at="{at}"' for (a, b), at in zip(itertools.pairwise(cuts), self.spans, strict=True)
        ]
        return "".join(pieces) + self.text[cuts[-1] :]

    def splice(self, start: int, end: int, new: str) -> Spec:
        """A short `replace` entry that puts `new` in place of this range and of no earlier look-alike."""
        alike = (a == b for a, b in zip(self.text[start:end], new, strict=False))
        shared = sum(itertools.takewhile(bool, alike))
        start, new = start + shared, new[shared:]
        lead = max(start - 12, 0)
        while self.text.find(self.text[lead:end]) != lead:
            lead = max(lead - 12, 0)
        return {"file": self.file, "old": self.text[lead:end], "new": self.text[lead:start] + new}
