"""Hooks for a project's conftest.py. It must be the one beside taste.yaml, or one that pytest loads at start-up."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Page

    from pytest_taste.judge.protocol import Judge
    from pytest_taste.rules import Rule


def pytest_taste_context_options() -> dict[str, Any] | None:
    """Return keyword arguments for Playwright's `new_context`, such as a locale or extra headers.

    The census runs before any fixture exists, so `browser_context_args` does not reach it.
    """


def pytest_taste_sign_in(page: Page, url: str) -> None:
    """Sign in to the site at `url`. Called once for each side; the cookies and storage left in `page` are kept."""


def pytest_taste_gates() -> Iterable[Rule] | None:
    """Return rules to add to the `gates` test."""


def pytest_taste_measures() -> Iterable[Rule] | None:
    """Return rules to add to the `craft` judge."""


def pytest_taste_judges() -> Iterable[Judge] | None:
    """Return judges to hear beside `craft`. Each is asked in both orders, if the looks differ and the gates pass."""
