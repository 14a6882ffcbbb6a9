"""Where the loop's thread and the assisted page meet."""

from queue import Empty, SimpleQueue
from typing import Literal, NamedTuple

Action = Literal["keep", "decline", "undo", "tell", "finish"]


class Request(NamedTuple):
    action: Action
    about: str = ""  # the candidate to keep or to undo
    offered: tuple[str, ...] = ()  # the candidates that the person had before them
    feedback: str = ""


class Notice(NamedTuple):
    status: str
    offered: tuple[str, ...] = ()
    is_waiting: bool = False


class Desk:
    def __init__(self) -> None:
        self.notice = Notice("Starting")
        self._requests: SimpleQueue[Request] = SimpleQueue()

    @property
    def has_request(self) -> bool:
        return not self._requests.empty()

    def show(self, status: str) -> None:
        self.notice = Notice(status)

    def hand_in(self, request: Request) -> None:
        # First, so that the page which follows the request does not offer the same choice again.
        if self.notice.is_waiting:
            self.show("Working")
        self._requests.put(request)

    def take(self) -> Request | None:
        try:
            return self._requests.get_nowait()
        except Empty:
            return None

    def wait(self, status: str, offered: tuple[str, ...] = ()) -> Request:
        self.notice = Notice(status, offered, is_waiting=True)
        return self._await_request()

    def _await_request(self) -> Request:
        request = self._requests.get()
        self.show("Working")
        return request
