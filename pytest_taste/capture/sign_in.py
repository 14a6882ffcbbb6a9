"""Gets the cookies and storage of a signed-in visitor, for one side."""

import json
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

lazy from playwright.sync_api import Page, sync_playwright

from pytest_taste.capture.browser import BrowserOptions, launch
from pytest_taste.errors import ConfigError, TasteError

type SignIn = Callable[[Page, str], object]
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_TYPED_TEXT = re.compile(r'\b(fill|type|pressSequentially)\(".*"\)')  # as Playwright's call log shows it


class SignInError(TasteError):
    """The project's hook failed."""


def read_storage_state(file: Path, url: str, configured_url: str | None) -> dict[str, Any]:
    """A saved session names the address that it was made on. Each side runs on its own."""
    try:
        state = json.loads(file.read_bytes())
        cookies, origins = state["cookies"], state.get("origins", [])
        site = urlsplit(url)
        own_hosts = {*_LOOPBACK, urlsplit(configured_url or url).hostname}
        for cookie in cookies:
            if cookie["domain"].lstrip(".") in own_hosts:
                cookie["domain"] = site.hostname
        for origin in origins:
            if urlsplit(origin["origin"]).hostname in own_hosts:
                origin["origin"] = f"{site.scheme}://{site.netloc}"
    except OSError as error:
        raise ConfigError(f"storage_state: {file} cannot be read: {error.strerror}.") from None
    except ValueError, LookupError, TypeError, AttributeError:
        raise ConfigError(
            f"storage_state: {file} is not a Playwright storage state. "
            f"Save one with `playwright codegen --save-storage={file.name} URL`."
        ) from None
    return {"cookies": cookies, "origins": origins}


def run_sign_in(sign_in: SignIn, url: str, options: BrowserOptions) -> dict[str, Any]:
    """In a thread of its own, because sync Playwright cannot share one with an event loop."""

    def in_a_browser() -> dict[str, Any]:
        with sync_playwright() as playwright:
            browser, _ = launch(playwright, options.names[0], options)
            defaults: dict[str, Any] = {"base_url": url, "ignore_https_errors": True}
            page = browser.new_page(**defaults | options.context)
            try:
                sign_in(page, url)
                page.wait_for_load_state()
            except BaseException as error:  # `pytest.fail` raises no Exception, and Ctrl-C never reaches a thread
                reason = _TYPED_TEXT.sub(r"\1(…)", f"{type(error).__name__}: {error}")
                raise SignInError(f"pytest_taste_sign_in failed on {url}: {reason}") from None
            return dict(page.context.storage_state(indexed_db=True))

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(in_a_browser).result()
