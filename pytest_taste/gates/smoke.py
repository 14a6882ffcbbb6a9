"""Faults of the page as a whole."""

import re
from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import PRESENCE
from pytest_taste.compare.view import View
from pytest_taste.rules import Fault, gate, measure

# Line numbers and the content hashes in a bundler's file names change with every build.
_VOLATILE = re.compile(r"(?<=[.-])[\w-]{8,}(?=\.\w+$)|\d+")


@gate("page-error", causes=frozenset())
def page_error(view: View) -> Iterator[Fault]:
    """An exception that no script caught."""
    for error in view.render.errors:
        yield Fault(view.scene.nodes[0], f"A script threw {error}", detail=_VOLATILE.sub("#", error), of_page=True)


@gate("error-response", "critical", causes=frozenset())
def error_response(view: View) -> Iterator[Fault]:
    """A page, stylesheet, script, font or data request of this site that got an error status."""
    root = view.scene.nodes[0]
    if view.render.status >= 400:
        path = view.render.path
        yield Fault(root, f"{path} answers with status {view.render.status}", detail=path, of_page=True)
    shown_broken = {node.attributes.get("src", "").partition("?")[0] for node in view.scene.nodes if node.natural}
    for request in view.render.failed_requests:
        if request.path not in shown_broken:
            sentence = f"The {request.kind} {request.path} answers with status {request.status}"
            yield Fault(root, sentence, detail=_VOLATILE.sub("#", request.path), of_page=True)


@gate("blank", "critical", causes=PRESENCE)
def blank(view: View) -> Iterator[Fault]:
    """A page with nothing on it."""
    if view.is_whole_page and view.scene.is_blank:
        yield Fault(view.scene.nodes[0], "The page is blank", of_page=True)


@measure("emptied", "critical", causes=PRESENCE)
def emptied(pair: Pair) -> Iterator[Fault]:
    """A page that has lost nearly all of its text."""
    before, after = (sum(len(node.text) for node in view.scene.shown) for view in (pair.before, pair.after))
    if pair.after.is_whole_page and before > limit.ENOUGH_TEXT and 0 < after < before * limit.BLANK_SHARE:
        sentence = f"The page has lost {1 - after / before:.0%} of its text"
        yield Fault(pair.after.scene.nodes[0], sentence, of_page=True)
