"""A server for one person's page. It answers on loopback, to that page, under an address that cannot be guessed."""

import secrets
import socketserver
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler

from pytest_taste.errors import TasteError

_HEADERS = {
    "Content-Security-Policy": "default-src 'unsafe-inline'; img-src 'self'; connect-src 'self'; form-action 'self'",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class LocalServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, handler: type[LocalHandler], port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), handler)
        except OSError as error:
            raise TasteError(f"Port {port} cannot be used: {error.strerror}. Choose another with --port.") from None
        self.host = f"127.0.0.1:{self.server_address[1]}"
        self.prefix = f"/{secrets.token_urlsafe(12)}/"
        self.url = f"http://{self.host}{self.prefix}"


class LocalHandler(BaseHTTPRequestHandler):
    server: LocalServer

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Stay silent."""

    def _route(self, *, needs_origin: bool) -> list[str | int] | None:
        """The parts of the path, or None if another site is asking, be it through a name that leads here."""
        own_origin = f"http://{self.server.host}"
        origin = self.headers.get("Origin", "" if needs_origin else own_origin)
        if self.headers["Host"] != self.server.host or origin != own_origin:
            return None
        if not self.path.startswith(self.server.prefix):
            return None
        parts = self.path.partition("?")[0].removeprefix(self.server.prefix).split("/")
        return [int(part) if part.isdecimal() and len(part) < 9 else part for part in parts]

    def _send(self, status: HTTPStatus, body: bytes = b"", media_type: str = "text/plain", location: str = "") -> None:
        body = body or status.phrase.encode()
        self.send_response(status)
        media_type += "; charset=utf-8" * media_type.startswith("text/")
        headers = {"Content-Type": media_type, "Content-Length": str(len(body)), "Location": location, **_HEADERS}
        for name, value in headers.items():
            if value:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
