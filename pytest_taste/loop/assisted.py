"""The server of the assisted page."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from urllib.parse import parse_qs

from pytest_taste.judge.vote.local_page import LocalHandler, LocalServer
from pytest_taste.loop.desk import Action, Desk, Request
from pytest_taste.loop.pages import render_assisted
from pytest_taste.loop.record import LoopRecord
from pytest_taste.records import digest
from pytest_taste.text import plain

LONGEST_FEEDBACK = 2000
_LONGEST_FORM = 12 * LONGEST_FEEDBACK + 1000  # bytes, with every character encoded


class AssistedServer(LocalServer):
    def __init__(self, record: LoopRecord, port: int) -> None:
        super().__init__(_Handler, port)
        self.record, self.desk = record, Desk()

    @property
    def version(self) -> str:
        """Changes whenever the page would."""
        return digest(repr((self.desk.notice, self.desk.has_request, len(self.record.log.events))))


@contextmanager
def serve_assisted(record: LoopRecord, port: int) -> Iterator[AssistedServer]:
    with AssistedServer(record, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), name="taste-assisted", daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class _Handler(LocalHandler):
    server: AssistedServer

    def do_GET(self) -> None:
        server = self.server
        match self._route(needs_origin=False):
            case None:
                self._send(HTTPStatus.FORBIDDEN)
            case [""]:
                page = render_assisted(server.version, server.record, server.desk, server.prefix, LONGEST_FEEDBACK)
                self._send(HTTPStatus.OK, page.encode(), "text/html")
            case ["version"]:
                self._send(HTTPStatus.OK, server.version.encode())
            case ["pictures", str(image)] if re.fullmatch("[0-9a-f]+", image) and server.record.picture(image).exists():
                self._send(HTTPStatus.OK, server.record.picture(image).read_bytes(), "image/png")
            case _:
                self._send(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        offered = self.server.desk.notice.offered
        match self._route(needs_origin=True):
            case None:
                self._send(HTTPStatus.FORBIDDEN)
            case ["keep", name] if str(name) in offered:
                self._hand_in("keep", str(name), offered)
            case ["decline", name] if str(name) in offered:
                self._hand_in("decline", "", offered)
            case ["keep" | "decline", _]:
                self._send(HTTPStatus.CONFLICT, b"That candidate is no longer on offer.")
            case ["undo", name]:
                self._hand_in("undo", str(name))
            case ["tell"]:
                self._hand_in("tell")
            case ["finish"]:
                self._hand_in("finish")
            case _:
                self._send(HTTPStatus.NOT_FOUND)

    def _hand_in(self, action: Action, about: str = "", offered: tuple[str, ...] = ()) -> None:
        length = self.headers.get("Content-Length", "0")
        if not re.fullmatch("[0-9]{1,9}", length) or int(length) > _LONGEST_FORM:
            self._send(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            return
        form = parse_qs(self.rfile.read(int(length)).decode(errors="replace"))
        feedback = plain(form.get("feedback", [""])[0], LONGEST_FEEDBACK)
        self.server.desk.hand_in(Request(action, about, offered, feedback))
        self._send(HTTPStatus.ACCEPTED)
