"""What the `taste` fixture gives a test."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from playwright.sync_api import Page

type Checker = Callable[[pytest.Item, Page, str], None]
CHECKER = pytest.StashKey[Checker]()  # absent without --taste


class Taste:
    def __init__(self, item: pytest.Item) -> None:
        self._item = item

    def check(self, page: Page, name: str) -> None:
        """Hold the page, as it stands, to the gates and to the champion. A state that got worse fails the test."""
        __tracebackhide__ = True
        if checker := self._item.config.stash.get(CHECKER, None):
            if not isinstance(name, str) or not name.strip():
                raise TypeError('taste.check takes a page and a name, as in taste.check(page, "checkout").')
            checker(self._item, page, name)
