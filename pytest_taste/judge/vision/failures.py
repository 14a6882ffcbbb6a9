"""What a service means when it does not reply with an answer."""

import json
import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

_OUT_OF_CREDIT = re.compile(r"insufficient_quota|credit balance|insufficient credit", re.IGNORECASE)
_FILTERED = re.compile(r"content[_ ](filter|policy|management policy)|moderation|prohibited_content", re.IGNORECASE)
_CANNOT_SEE = re.compile(r"mmproj|image input is not supported|does not support (image|vision)", re.IGNORECASE)


class Failure(Exception):
    """A request that brought no reply. `status` is 0 when no response came at all."""

    def __init__(self, status: int, message: str, *, details: str = "", retry_after: float | None = None) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after
        self._message, self._all = message, f"{message} {details}"

    def mentions(self, words: tuple[str, ...]) -> bool:
        return self.status in (400, 422) and any(word in self._all.lower() for word in words)

    @property
    def is_refusal(self) -> bool:
        """The service's filter objected to the pictures. That is no sign of it being down."""
        return self.status in (400, 403) and bool(_FILTERED.search(self._all))

    @property
    def may_pass(self) -> bool:
        is_transient = self.status in (0, 408, 409, 429) or self.status >= 500
        return is_transient and not _OUT_OF_CREDIT.search(self._all) and not _CANNOT_SEE.search(self._all)

    def explain(self, key_variable: str | None) -> str:
        if self.status == 401:
            # Its message is left out, as services quote part of the key in it.
            remedy = f"Check the key in ${key_variable}." if key_variable else "Name its key in `api_key_env`."
            return f"HTTP 401, the key was not accepted. {remedy}"
        said = self._message.rstrip(".")
        return f"{f'HTTP {self.status}, ' if self.status else ''}{said}. {self._remedy()}"

    def _remedy(self) -> str:
        if self.status == 402 or _OUT_OF_CREDIT.search(self._all):
            return "The account is out of credit."
        if _CANNOT_SEE.search(self._all):
            return "Serve a model that takes images."
        if self.may_pass:
            return "Run again when it is back, or take it out of `judges`."
        return "Check its `provider`, `model` and `base_url`."


def body_of(response: httpx.Response, content: bytes) -> dict[str, Any]:
    """The JSON of a reply. Raises Failure for an error, be it in the status or inside a 200."""
    body: Any = None
    with suppress(ValueError, RecursionError):
        body = json.loads(content)
    if isinstance(body, list) and body:  # Gemini's errors
        body = body[0]
    status, error = response.status_code, _error_in(body)
    if response.is_success and not error:
        if isinstance(body, dict):
            return body
        raise Failure(0, "its reply was not JSON, or was cut off")

    details = error if isinstance(error, dict) else {"message": error}
    if response.is_success:
        code = details.get("code")
        status = code if isinstance(code, int) and code >= 400 else 502
    message = str(details.get("message") or error or response.reason_phrase or "no reason given")
    raise Failure(status, message, details=json.dumps(error), retry_after=_retry_after(response.headers))


def _error_in(body: Any) -> Any:
    if not isinstance(body, dict):
        return None
    match body:
        case {"choices": [{"error": error}, *_]} if error:
            return error
        case {"object": "error"}:  # vLLM
            return body
    return body.get("error") or body.get("detail")


def _retry_after(headers: httpx.Headers) -> float | None:
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(name, "")):
            return float(value) / per_second
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time())
    return None
