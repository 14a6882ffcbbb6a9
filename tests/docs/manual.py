"""The manual's pages, as GitHub's own parser reads them."""

import re
from functools import cache
from html import unescape
from pathlib import Path

from cmarkgfm import Options, github_flavored_markdown_to_html

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
MANUAL = sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md"), ROOT / "conftest_examples/README.md"])


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@cache
def html_of(page):
    return github_flavored_markdown_to_html(page.read_text("utf-8"), Options.CMARK_OPT_UNSAFE)


def blocks(page):
    """The language and the text of each fenced block."""
    found = re.findall(r'<pre(?: lang="(\w+)")?><code>(.*?)</code></pre>', html_of(page), re.DOTALL)
    return [(language, unescape(text)) for language, text in found]


def lines_of_code(page):
    """Of fenced blocks and of inline code alike."""
    pieces = re.findall(r"<code>(.*?)</code>", html_of(page), re.DOTALL)
    return [line for piece in pieces for line in unescape(piece).splitlines()]


def examples(language):
    return [(page, text) for page in MANUAL for each, text in blocks(page) if each == language]
