"""GitHub's REST API: paging, refusals and rate limits."""

import time
from collections.abc import Iterator
from typing import Any

import httpx
from tenacity import RetryCallState, retry, retry_if_exception_type, stop_after_attempt, stop_before_delay

from pytest_taste.github.host import Host, RefusedError

API_VERSION = "2022-11-28"
PATIENCE_SECONDS = 600


class _NotNowError(RefusedError):
    """A rate limit or an outage. `seconds` is how long GitHub asks for, where it does."""

    def __init__(self, message: str, seconds: float | None = None) -> None:
        super().__init__(message)
        self.seconds = seconds


def _pause(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    asked = error.seconds if isinstance(error, _NotNowError) else None
    return 2.0**state.attempt_number if asked is None else asked


# For a whole operation and not one request: what was read before a wait may be false after it,
# and a POST that timed out may have arrived.
patiently = retry(
    retry=retry_if_exception_type(_NotNowError),
    wait=_pause,
    stop=stop_after_attempt(6) | stop_before_delay(PATIENCE_SECONDS),
    reraise=True,
)


class Api:
    def __init__(self, host: Host, client: httpx.Client) -> None:
        self._host, self._client = host, client
        self.repository = f"/repos/{host.repository}"
        self._headers = {
            "Accept": "application/vnd.github+json",
            "Authorization": f"Bearer {host.token}",
            "User-Agent": "pytest-taste",
            "X-GitHub-Api-Version": API_VERSION,
        }

    def call(self, method: str, path: str, **body: str) -> Any:
        return self._send(method, httpx.URL(self._host.api + path), body or None)[0]

    def each(self, path: str, **query: str) -> Iterator[Any]:
        address = httpx.URL(self._host.api + path, params={**query, "per_page": "100"})
        while True:
            items, response = self._send("GET", address)
            yield from items
            if "next" not in response.links:
                return
            # Only the query is taken, so that the token stays with this server.
            address = address.copy_with(query=httpx.URL(response.links["next"]["url"]).query)

    def login(self) -> str | None:
        """Whose token this is. None for a workflow's or an app's, which has no user."""
        try:
            return str(self.call("GET", "/user")["login"])
        except _NotNowError:
            raise
        except RefusedError:
            return None

    def _send(self, method: str, address: httpx.URL, body: object = None) -> tuple[Any, httpx.Response]:
        request = f"{method} {address.path}"
        try:
            response = self._client.request(method, address, json=body, headers=self._headers, timeout=30)
        except httpx.TransportError as error:
            raise _NotNowError(f"GitHub did not answer {request}: {error}") from None
        try:
            answer = response.json()
        except ValueError:
            answer = None
        if response.is_success and answer is not None:
            return answer, response
        reason = str(answer.get("message")) if isinstance(answer, dict) else response.reason_phrase
        message = f"GitHub answered {request} with {response.status_code}: {reason}"
        if (seconds := _rate_limit(response, reason)) is not None or response.is_server_error:
            raise _NotNowError(message, seconds)
        raise RefusedError(message)


def _rate_limit(response: httpx.Response, reason: str) -> float | None:
    """How long to wait, in the order that GitHub's manual gives. None if this is no rate limit."""
    if response.status_code not in (403, 429):
        return None
    headers = response.headers
    if headers.get("retry-after", "").isdecimal():
        return float(headers["retry-after"])
    if headers.get("x-ratelimit-remaining") == "0" and headers.get("x-ratelimit-reset", "").isdecimal():
        return max(0, float(headers["x-ratelimit-reset"]) - time.time()) + 1
    return 60 if response.status_code == 429 or "rate limit" in reason.lower() else None
