"""Passes a page's web socket messages on, and knows when the page is waiting for one."""

import time
from collections.abc import Callable
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import WebSocketRoute

# Nothing says that a message will be answered, so this wait is short, and running out of it is no news.
_ANSWER_SECONDS = 2


class _Cue(NamedTuple):
    path: str
    after: Literal["opening", "sending"]


class Sockets:
    def __init__(self, may_send: Callable[[str], bool], on_answer: Callable[[], None]) -> None:
        self._may_send, self._on_answer = may_send, on_answer
        self._awaited: dict[WebSocketRoute, tuple[_Cue, float]] = {}
        self._never_answered: set[_Cue] = set()

    def connect(self, socket: WebSocketRoute) -> None:
        server, path = socket.connect_to_server(), urlsplit(socket.url).path

        def from_page(message: str | bytes) -> None:
            if self._may_send(path):
                self._await(socket, _Cue(path, "sending"))
                server.send(message)

        def from_server(message: str | bytes) -> None:
            socket.send(message)
            if self._awaited.pop(socket, None):
                self._on_answer()

        socket.on_message(from_page)
        server.on_message(from_server)
        self._await(socket, _Cue(path, "opening"))

    def reset(self) -> None:
        self._awaited.clear()

    def unanswered(self) -> set[str]:
        for socket, (cue, deadline) in list(self._awaited.items()):
            if time.monotonic() > deadline:
                self._never_answered.add(cue)
                del self._awaited[socket]
        return {cue.path for cue, _ in self._awaited.values()}

    def _await(self, socket: WebSocketRoute, cue: _Cue) -> None:
        if cue not in self._never_answered:
            self._awaited[socket] = cue, time.monotonic() + _ANSWER_SECONDS
