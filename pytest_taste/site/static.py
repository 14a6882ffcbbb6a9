"""A quiet, read-only HTTP server for a folder. Its answers depend on the files' content and nothing else."""

import re
import socket
import socketserver
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import quote

from pytest_taste.site.folder import Folder, media_type


@contextmanager
def serve_folder(folder: Folder | Path) -> Iterator[str]:
    with _Server(folder if isinstance(folder, Folder) else Folder(folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), name="taste-static", daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}{quote(server.folder.base_path)}"
        finally:
            server.shutdown()


class _Server(socketserver.ThreadingTCPServer):
    # Not HTTPServer, whose reverse DNS lookup can stall the start for seconds.
    daemon_threads = True
    request_queue_size = socket.SOMAXCONN

    def __init__(self, folder: Folder) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        # Browsers drop connections whenever a page closes.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Stay silent."""

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        answer = self.server.folder.answer(path, is_navigation=self.headers["Sec-Fetch-Dest"] == "document")
        headers = {"ETag": answer.tag}
        if answer.file:
            self._send_file(answer.file, answer.status, headers)
        elif answer.status is HTTPStatus.FOUND:
            self._send_head(answer.status, 0, headers | {"Location": f"{path}/{mark}{query}"})
        else:
            self._send_problem(answer.status, headers)

    do_HEAD = do_GET

    def _refuse(self) -> None:
        # The body is drained, since closing a socket with unread data resets it before the answer arrives.
        length = self.headers.get("Content-Length", "0")
        remaining = int(length) if length.isdecimal() else 0
        while remaining and (chunk := self.rfile.read(min(remaining, 65_536))):
            remaining -= len(chunk)
        self._send_problem(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET, HEAD", "Connection": "close"})

    do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = _refuse

    def _send_file(self, file: Path, status: HTTPStatus, headers: dict[str, str]) -> None:
        with file.open("rb") as content:
            size = file.stat().st_size
            span = range(size)
            headers |= {"Content-Type": media_type(file), "Accept-Ranges": "bytes"}
            if status is HTTPStatus.OK and (part := self._requested_span(size)):
                status, span = HTTPStatus.PARTIAL_CONTENT, part
                headers["Content-Range"] = f"bytes {span[0]}-{span[-1]}/{size}"
            self._send_head(status, len(span), headers)
            if span and self.command != "HEAD":
                self.connection.sendfile(content, span.start, len(span))

    def _requested_span(self, size: int) -> range | None:
        # A browser cannot seek in a video without ranges. HTTP lets a server ignore the rarer forms.
        if bounds := re.fullmatch(r"bytes=(\d{1,18})-(\d{0,18})", self.headers.get("Range", "")):
            return range(int(bounds[1]), min(int(bounds[2] or size) + 1, size))
        return None

    def _send_problem(self, status: HTTPStatus, headers: Mapping[str, str]) -> None:
        body = f"{status.value} {status.phrase}\n".encode()
        self._send_head(status, len(body), {"Content-Type": "text/plain; charset=utf-8", **headers})
        if self.command != "HEAD":
            self.wfile.write(body)

    def _send_head(self, status: HTTPStatus, length: int, headers: Mapping[str, str]) -> None:
        # send_response would add a Date, which differs between the two sides.
        self.send_response_only(status)
        for name, value in {"Content-Length": str(length), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
