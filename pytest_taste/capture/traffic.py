"""Watches and guards all that a page sends."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Error, Page, Request, Response, Route, WebSocketRoute

from pytest_taste.capture.announced import Announced
from pytest_taste.capture.harm import only_reads, sounds_harmful
from pytest_taste.capture.outside import Outside
from pytest_taste.capture.render import SIGNS_OUT_OR_DELETES, Blocked, FailedRequest, Input
from pytest_taste.capture.sockets import Sockets
from pytest_taste.records import digest

_NEVER_ENDS = frozenset({"eventsource", "media", "websocket"})
_DATA = frozenset({"fetch", "xhr"})
CONNECTION_LOST = ("CONNECTION_REFUSED", "CONNECTION_RESET", "CONNECTION_CLOSED", "EMPTY_RESPONSE", "Could not connect")


@dataclass
class Log:
    """What happened since the page was asked for, or since just before the last step."""

    errors: set[str] = field(default_factory=set)
    failed: set[FailedRequest] = field(default_factory=set)
    blocked: set[Blocked] = field(default_factory=set)
    links: set[str] = field(default_factory=set)
    data: list[Request] = field(default_factory=list)


class Traffic:
    def __init__(self, context: BrowserContext, page: Page, root: str, outside: Outside | None) -> None:
        """With no `outside`, requests to other origins are refused."""
        self._page = page
        self._root = root
        self._origin = "{}://{}".format(*urlsplit(root))
        self._outside = outside
        self._in_flight: set[Request] = set()
        self._sockets = Sockets(self._may_send, self._note_activity)
        self._announced = Announced(self._note_activity)
        self.log = Log()
        self.guarding = False  # the census is acting, so nothing may be written and the page may not be left
        self.clicked = ""  # the name of the control, which may be all that tells what its requests do
        self.status = 200
        self.media_type = self.refused_redirect = self._asked_for = ""
        self.activity = 0  # counts what the page script cannot see begin
        self.code_requested = 0
        self.connection_lost: str | None = None
        self.inputs: set[Input] = set()  # since the page was asked for, like `outside_answers`
        self.outside_answers: list[bool] = []  # whether each is a lasting one

        context.route("**/*", self._route)
        context.route_web_socket("**/*", self._route_socket)
        page.on("requestfinished", self._finished)
        page.on("requestfailed", self._failed)
        page.on("response", self._answered)
        page.on("pageerror", lambda error: self.log.errors.add(self._describe(error)))
        page.on("dialog", lambda dialog: dialog.accept() if dialog.type == "beforeunload" else dialog.dismiss())
        page.on("popup", lambda popup: popup.close())
        if context.browser and context.browser.browser_type.name == "chromium":
            self._devtools = context.new_cdp_session(page)
            self._announced.listen(self._devtools)
            # Playwright follows a redirect without asking the route.
            self._devtools.on("Fetch.requestPaused", self._route_redirect)
            self._devtools.send("Fetch.enable", {"patterns": [{"resourceType": "Document"}]})

    def reset(self, page: str) -> None:
        self._asked_for = page
        self.log, self.guarding, self.status, self.connection_lost = Log(), False, 200, None
        self.clicked = self.media_type = self.refused_redirect = ""
        self.inputs, self.outside_answers = set(), []
        self._in_flight.clear()
        self._sockets.reset()
        self._announced.reset()

    @property
    def in_flight(self) -> set[str]:
        addresses = {request.url for request in self._in_flight} | self._announced.addresses()
        return set(map(self._name, addresses)) | self._sockets.unanswered()

    def data_digests(self) -> dict[str, str]:
        digests = defaultdict(set)
        for request in self.log.data:
            with suppress(Error):  # the browser has let go of the body
                if response := request.response():
                    digests[self._name(request.url)].add(digest(response.body().replace(self._origin.encode(), b"")))
        return {name: digest(*sorted(digests[name])) for name in sorted(digests)}

    def _route(self, route: Route, request: Request) -> None:
        is_own = self._is_own(request.url)
        if self.guarding and self._leaves_page(request):
            if is_own and request.method == "GET" and sounds_harmful("", self.clicked):
                self._block(request, SIGNS_OUT_OR_DELETES)
            elif is_own and request.method == "GET":
                self.log.links.add(self._local(request.url))
            else:
                self._block(request, "it writes" if is_own else "it leaves the site")
            route.fulfill(status=204)  # the one answer that keeps the browser on the page
        elif self.guarding and not only_reads(request.method, request.post_data_buffer):
            self._block(request, "it writes")
            route.abort()
        elif self.guarding and sounds_harmful(request.url, self.clicked):
            self._block(request, SIGNS_OUT_OR_DELETES)
            route.abort()
        elif is_own:
            self._begin(request)
            route.continue_()
        elif self._outside and request.resource_type != "eventsource":
            answers = self.outside_answers
            self._begin(request)
            with suppress(Error):  # the page was left while the answer was on its way
                answers.append(self._outside.replay(route, self._origin))
        elif self._leaves_page(request):
            route.fulfill(content_type="text/html", body="")  # so that the address still tells where it went
        else:
            route.abort()

    def _route_redirect(self, paused: dict[str, Any]) -> None:
        url, answer = paused["request"]["url"], {"requestId": paused["requestId"]}
        is_own, is_redirect = self._is_own(url), "redirectedRequestId" in paused
        with suppress(Error):  # the page was left meanwhile
            if is_redirect and is_own and sounds_harmful(url) and not sounds_harmful(self._asked_for):
                self.refused_redirect = self._name(url)
                self._devtools.send("Fetch.failRequest", answer | {"errorReason": "BlockedByClient"})
            elif is_redirect and not is_own and not self._outside:
                html = [{"name": "Content-Type", "value": "text/html"}]
                self._devtools.send("Fetch.fulfillRequest", answer | {"responseCode": 200, "responseHeaders": html})
            else:
                self._devtools.send("Fetch.continueRequest", answer)

    def _route_socket(self, socket: WebSocketRoute) -> None:
        """One to another origin opens and stays silent: a conversation cannot be replayed."""
        if self._is_own(socket.url.replace("ws", "http", 1)):
            self._sockets.connect(socket)

    def _may_send(self, path: str) -> bool:
        if self.guarding:
            self.log.blocked.add(Blocked(what=f"a message to {path}", why="it may write"))
        return not self.guarding

    def _note_activity(self, kind: str = "message") -> None:
        self.activity += kind not in _DATA
        self.code_requested += kind in ("script", "document")

    def _leaves_page(self, request: Request) -> bool:
        try:
            return request.is_navigation_request() and request.frame.parent_frame is None
        except Error:  # a new window has no frame yet
            return True

    def _block(self, request: Request, why: str) -> None:
        self.log.blocked.add(Blocked(what=f"{request.method} {self._name(request.url)}", why=why))

    def _begin(self, request: Request) -> None:
        if request.resource_type not in _NEVER_ENDS:
            self._in_flight.add(request)
            self._note_activity(request.resource_type)

    def _finished(self, request: Request) -> None:
        if request in self._in_flight and request.resource_type in _DATA and self._is_own(request.url):
            self.log.data.append(request)
        self._in_flight.discard(request)

    def _failed(self, request: Request) -> None:
        self._in_flight.discard(request)
        if self._is_own(request.url) and any(sign in (request.failure or "") for sign in CONNECTION_LOST):
            self.connection_lost = f"{request.failure} at {request.url}"

    def _answered(self, response: Response) -> None:
        request = response.request
        is_navigation = request.is_navigation_request() and request.frame == self._page.main_frame
        if self._is_own(request.url) and (tag := response.headers.get("etag")):
            self.inputs.add(Input(urlsplit(request.url).path, is_navigation, tag))
        if is_navigation:
            if not self.guarding:
                self.status, self.media_type = response.status, response.headers.get("content-type", "")
        elif response.status >= 400 and self._is_own(request.url) and not request.url.endswith("/favicon.ico"):
            path = self._name(request.url)
            self.log.failed.add(FailedRequest(path=path, kind=request.resource_type, status=response.status))

    def _describe(self, error: Error) -> str:
        return self._local(f"{error.name or 'Error'}: {error.message}".splitlines()[0][:200])

    def _is_own(self, url: str) -> bool:
        return url.startswith(f"{self._origin}/")

    def _local(self, text: str) -> str:
        return text.replace(f"{self._root}/", "/").replace(self._origin, "")

    def _name(self, url: str) -> str:
        """Without the query, which may hold a token. The page script names its waits the same way."""
        return self._local(url.partition("?")[0].partition("#")[0])
