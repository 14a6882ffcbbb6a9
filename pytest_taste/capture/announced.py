"""Hears of a page's requests as the page makes them, in Chromium.

Playwright tells of one only when it reaches the network. On a busy machine that can be after the page has come
to rest, and no page script can see an `import()` or a background image begin.
"""

import time
from collections.abc import Callable
from typing import Any

from playwright.sync_api import CDPSession

_TYPES = frozenset({"Font", "Image", "Script", "Stylesheet"})
# By then Playwright knows of it. The end of a request is not always announced, as when its frame goes away.
_HANDOVER_SECONDS = 3


class Announced:
    def __init__(self, on_request: Callable[[str], None]) -> None:
        self._on_request = on_request
        self._open: dict[str, tuple[str, float]] = {}

    def listen(self, devtools: CDPSession) -> None:
        devtools.on("Network.requestWillBeSent", self._began)
        devtools.on("Network.loadingFinished", self._ended)
        devtools.on("Network.loadingFailed", self._ended)
        devtools.send("Network.enable", {"maxTotalBufferSize": 0, "maxResourceBufferSize": 0})

    def reset(self) -> None:
        self._open.clear()

    def addresses(self) -> set[str]:
        return {address for address, deadline in self._open.values() if time.monotonic() < deadline}

    def _began(self, event: dict[str, Any]) -> None:
        address = event["request"]["url"]
        # A web worker's script has no loader, and ends out of this session's sight.
        if event.get("type") in _TYPES and event["loaderId"] and address.startswith("http"):
            self._open[event["requestId"]] = address, time.monotonic() + _HANDOVER_SECONDS
            self._on_request(event["type"].lower())

    def _ended(self, event: dict[str, Any]) -> None:
        self._open.pop(event["requestId"], None)
