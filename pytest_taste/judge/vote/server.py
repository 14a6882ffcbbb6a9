"""The voting page's server."""

import threading
from http import HTTPStatus

from jinja2 import Environment, PackageLoader, StrictUndefined

from pytest_taste.errors import TasteError
from pytest_taste.judge.vote.ballot import BATCH, Ballot
from pytest_taste.judge.vote.local_page import LocalHandler, LocalServer


class VoteServer(LocalServer):
    def __init__(self, ballot: Ballot, port: int = 0) -> None:
        super().__init__(_Handler, port)
        self.ballot = ballot
        self.url += "0"
        pages = Environment(
            loader=PackageLoader("pytest_taste.judge", "vote"), autoescape=True, undefined=StrictUndefined
        )
        self.template = pages.get_template("vote.html")


class _Handler(LocalHandler):
    server: VoteServer

    def do_GET(self) -> None:
        questions = self.server.ballot.questions
        match self._route(needs_origin=False):
            case None:
                self._send(HTTPStatus.FORBIDDEN)
            case [int(index)] if index < len(questions):
                self._send_page("question", index)
            case ["rest", int(index)] if 0 < index <= len(questions):
                self._send_page("rest", index)
            case [int(index), "A" | "B" as letter, int(number)]:
                try:
                    self._send(HTTPStatus.OK, questions[index].pictures[str(letter)][number].read_bytes(), "image/png")
                except IndexError, FileNotFoundError:
                    self._send(HTTPStatus.NOT_FOUND)
            case _:
                self._send(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        ballot = self.server.ballot
        match self._route(needs_origin=True):
            case None:
                self._send(HTTPStatus.FORBIDDEN)
            case [int(index), "A" | "B" | "tie" | "skip" as choice] if index < len(ballot.questions):
                try:
                    if choice != "skip":
                        ballot.cast(index, choice)
                except TasteError as error:
                    self._send(HTTPStatus.INTERNAL_SERVER_ERROR, f"The vote was not kept. {error}".encode())
                    return
                ends_a_batch = (index + 1) % BATCH == 0 or index + 1 == len(ballot.questions)
                self._send(HTTPStatus.SEE_OTHER, location=f"{self.server.prefix}{'rest/' * ends_a_batch}{index + 1}")
            case ["finish"]:
                self._send_page("finished", 0)
                threading.Thread(target=self.server.shutdown).start()
            case _:
                self._send(HTTPStatus.NOT_FOUND)

    def _send_page(self, kind: str, index: int) -> None:
        server = self.server
        page = server.template.render(kind=kind, index=index, ballot=server.ballot, batch=BATCH, prefix=server.prefix)
        self._send(HTTPStatus.OK, page.encode(), "text/html")
