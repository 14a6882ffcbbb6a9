import re
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.manual import DOCS, MANUAL, ROOT, html_of, name_of

BENCHMARKS = [ROOT / "benchmarks/README.md", *sorted(ROOT.glob("benchmarks/*/README.md"))]


def links(page):
    """The file and the anchor of each relative link and picture."""
    addresses = (urlsplit(unescape(each)) for each in re.findall(r'<(?:a href|img src)="(.*?)"', html_of(page)))
    relative = (each for each in addresses if not each.scheme)
    return [((page.parent / unquote(each.path)).resolve() if each.path else page, each.fragment) for each in relative]


def anchors(page):
    headings = (unescape(re.sub(r"<.*?>", "", each)) for each in re.findall(r"<h\d>(.*?)</h\d>", html_of(page)))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("file", [*MANUAL, *BENCHMARKS], ids=name_of)
def test_every_link_leads_somewhere(file):
    assert [target for target, _ in links(file) if not target.exists()] == []
    assert [(target.name, anchor) for target, anchor in links(file) if anchor and anchor not in anchors(target)] == []


def test_the_readme_leads_to_every_page():
    assert set(DOCS.glob("*.md")) - {file for file, _ in links(ROOT / "README.md")} == set()
