"""Records each third-party response once and replays it, so that both sides see the same outside world."""

import os
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

from playwright.sync_api import Error, Route
from pydantic import ConfigDict, ValidationError

from pytest_taste.files import write_atomically
from pytest_taste.records import Record, digest

_REPLAYED_HEADERS = ("content-type", "content-security-policy", "x-frame-options", "cross-origin-resource-policy")
_ASSETS = frozenset({"document", "font", "image", "media", "script", "stylesheet"})
_TIMEOUT_MS = 8000
_MOST_BYTES = 50_000_000


class _Recording(Record):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    status: int = 0  # none came
    headers: dict[str, str] = {}  # noqa: RUF012
    allows_other_origins: bool = False
    body: bytes = b""


@dataclass(frozen=True)
class Outside:
    lasting: Path  # kept as long as the champion's renders
    passing: Path  # deleted with the run: failures, and answers to requests that may carry credentials

    def replay(self, route: Route, own_origin: str) -> bool:
        """Returns whether the answer is a lasting one."""
        request = route.request
        # A request may name the page that made it, and the two sides are on different ports.
        host = urlsplit(own_origin).netloc
        address = request.url.replace(host, "").replace(quote(host), "")
        name = digest(request.method, address, (request.post_data_buffer or b"").replace(host.encode(), b""))
        recording = self._find(name) or self._record(route, name)
        if not recording.status:
            route.abort()
            return False
        headers = dict(recording.headers)
        if recording.allows_other_origins:
            headers["access-control-allow-origin"] = request.headers.get("origin", "*")
            headers["access-control-allow-credentials"] = "true"
        route.fulfill(status=recording.status, headers=headers, body=recording.body)
        return (self.lasting / name).exists()

    def _find(self, name: str) -> _Recording | None:
        for folder in (self.lasting, self.passing):
            with suppress(FileNotFoundError, ValidationError):
                return _Recording.model_validate_json((folder / name).read_bytes())
        return None

    def _record(self, route: Route, name: str) -> _Recording:
        request = route.request
        try:
            response = route.fetch(timeout=_TIMEOUT_MS)
            body = None if int(response.headers.get("content-length", 0)) > _MOST_BYTES else response.body()
            recording = (
                _Recording()
                if body is None or len(body) > _MOST_BYTES  # a stream states no length, or a compressed one
                else _Recording(
                    status=response.status,
                    headers={key: value for key, value in response.headers.items() if key in _REPLAYED_HEADERS},
                    allows_other_origins="access-control-allow-origin" in response.headers,
                    body=body,
                )
            )
            response.dispose()
        except Error:
            recording = _Recording()
        is_private = request.resource_type not in _ASSETS or {"authorization", "cookie"} & request.all_headers().keys()
        is_public = request.method == "GET" and 0 < recording.status < 400 and not is_private
        folder = self.lasting if is_public else self.passing
        # Two workers can fetch at once. A link fails where a rename would overwrite, so both replay the first answer.
        draft = folder / f".{uuid.uuid4().hex}"
        write_atomically(draft, recording.model_dump_json().encode())
        with suppress(FileExistsError):
            os.link(draft, folder / name)
        draft.unlink()
        return self._find(name) or recording
