"""One judge's connection: sends a prompt in its dialect, retries what may pass, and keeps the key to itself."""

import os
import threading
import time
from dataclasses import dataclass

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, wait_exponential_jitter

from pytest_taste.config.judges import JudgeSettings
from pytest_taste.errors import ConfigError, JudgeError
from pytest_taste.judge.vision.caps import CapReached, Caps
from pytest_taste.judge.vision.dialects import DIALECTS, Prompt, Reply
from pytest_taste.judge.vision.failures import Failure, body_of
from pytest_taste.results import Usage
from pytest_taste.text import plain

ATTEMPTS = 4
LONGEST_WAIT = 120  # seconds; a service that asks for more is as good as down
BACKOFF = wait_exponential_jitter(1, jitter=0.5)


@dataclass
class Tab:
    """The calls that were booked for one question, and what it has used."""

    booked: int = 0
    usage: Usage = Usage()  # noqa: RUF009 - it is frozen


def read_key(settings: JudgeSettings) -> str:
    key = os.environ.get(settings.key_variable or "", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise ConfigError(f"${settings.key_variable} holds a line break or another character that no key has.")
    return key


class Transport:
    def __init__(self, settings: JudgeSettings, caps: Caps) -> None:
        self._settings, self._caps, self._key = settings, caps, read_key(settings)
        self.dialect = DIALECTS[settings.provider]
        self.url = _endpoint(settings.base_url or self.dialect.base_url, self.dialect.path)
        self._client = httpx.Client(
            headers=self.dialect.headers(self._key),
            timeout=httpx.Timeout(settings.timeout, connect=min(settings.timeout, 10)),
            trust_env=self.url.host not in ("localhost", "127.0.0.1", "::1"),
        )
        self.rejected: set[str] = set()
        self.usage = Usage()
        self._has_replied = False
        self._down: JudgeError | None = None
        self._stopped = threading.Event()
        self._lock = threading.Lock()

    def close(self) -> None:
        self._stopped.set()
        self._client.close()

    def send(self, prompt: Prompt, max_tokens: int, tab: Tab) -> Reply:
        """Raises JudgeError if the judge is down, and CapReached if a cap leaves no room."""
        failures: list[Failure] = []

        def attempt() -> Reply:
            try:
                return self._send_as_accepted(prompt, max_tokens, tab)
            except Failure as failure:
                failures.append(failure)
                raise

        retrying = Retrying(
            retry=retry_if_exception(_is_worth_retrying),
            stop=stop_after_attempt(ATTEMPTS),
            wait=_pause,
            sleep=self._sleep,
            reraise=True,
        )
        try:
            return retrying(attempt)
        except Failure as failure:
            if failure.is_refusal:
                return Reply("", "refused")
        except CapReached:
            # A low cap must not hide a judge that never answers.
            if self._has_replied or not failures:
                raise
        raise self._go_down(failures)

    def account(self, usage: Usage, tab: Tab) -> None:
        with self._lock:
            self.usage += usage
            tab.usage += usage

    def _sleep(self, seconds: float) -> None:
        self._stopped.wait(seconds)

    def _send_as_accepted(self, prompt: Prompt, max_tokens: int, tab: Tab) -> Reply:
        """Models differ in the parameters that they take, and only their errors tell."""
        while True:
            rejected = frozenset(self.rejected)
            try:
                return self._send_once(prompt, max_tokens, tab, rejected)
            except Failure as failure:
                named = {name for name, words in self.dialect.optional.items() if failure.mentions(words)}
                if named <= rejected:
                    raise
                self.rejected.update(named)

    def _send_once(self, prompt: Prompt, max_tokens: int, tab: Tab, rejected: frozenset[str]) -> Reply:
        if self._stopped.is_set():
            raise self._down or JudgeError(f"The judge {self._settings.label} was interrupted.")
        if tab.booked:
            tab.booked -= 1
        else:
            self._caps.book(1)
        body = self.dialect.body(self._settings.model, prompt, max_tokens, rejected)
        worst_case = self._price(prompt.most_tokens, max_tokens)
        with self._caps.hold(self._settings.label, worst_case or 0) as charge:
            began, usage = time.monotonic(), Usage()
            try:
                reply = self._post(body)
                cost = reply.cost
                if cost is None:  # a service that does not count tokens either is charged the worst case
                    cost = self._price(reply.input_tokens, reply.output_tokens) if reply.input_tokens else worst_case
                usage = Usage(input_tokens=reply.input_tokens, output_tokens=reply.output_tokens, cost=cost)
                charge.dollars = cost or 0
                return reply
            except Failure as failure:
                # An error is not billed. A reply that was lost on the way may have been.
                charge.dollars = 0 if failure.status else charge.dollars
                raise
            finally:
                self.account(usage + Usage(calls=1, seconds=time.monotonic() - began), tab)

    def _post(self, body: dict[str, object]) -> Reply:
        try:
            deadline, content = time.monotonic() + self._settings.timeout, b""
            with self._client.stream("POST", self.url, json=body) as response:
                for chunk in response.iter_bytes():
                    # OpenRouter sends blanks while it waits, which would hold off httpx's own timeout for good.
                    if not chunk.strip() and time.monotonic() > deadline:
                        raise httpx.ReadTimeout("")
                    content += chunk
            reply = self.dialect.reply(body_of(response, content))
        except httpx.ReadTimeout:
            raise Failure(0, f"no answer within its `timeout` of {self._settings.timeout:g} s") from None
        except httpx.RequestError as error:
            raise Failure(0, str(error) or type(error).__name__) from None
        except LookupError, TypeError, AttributeError, ValueError:
            raise Failure(0, f"its reply is not in the {self._settings.provider} dialect") from None
        self._has_replied = True
        return reply._replace(text=self._redacted(reply.text), model=self._redacted(reply.model))

    def _price(self, input_tokens: int, output_tokens: int) -> float | None:
        price = self._settings.price
        return (input_tokens * price.input + output_tokens * price.output) / 1e6 if price else None

    def _go_down(self, failures: list[Failure]) -> JudgeError:
        last = failures[-1]
        tries = f" after {len(failures)} tries" if len(failures) > 1 else ""
        wait = f" It asks for a wait of {last.retry_after:.0f} s." if (last.retry_after or 0) > LONGEST_WAIT else ""
        why = plain(self._redacted(last.explain(self._settings.key_variable)), 600)
        where = self.url.copy_with(query=None)
        self._down = self._down or JudgeError(f"The judge {self._settings.label} at {where} failed{tries}: {why}{wait}")
        self._stopped.set()
        return self._down

    def _redacted(self, text: str) -> str:
        # Local servers are often given a key such as "x", which is no secret and would match ordinary words.
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text


def _endpoint(base_url: str, path: str) -> httpx.URL:
    """People give the address with some of the path or none, as in /v1 for Anthropic or /api for Ollama."""
    url = httpx.URL(base_url)
    prefix = url.path.rstrip("/").removesuffix(path).removesuffix(path.rpartition("/")[0])
    return url.copy_with(path=prefix + path)


def _is_worth_retrying(error: BaseException) -> bool:
    return isinstance(error, Failure) and error.may_pass and (error.retry_after or 0) <= LONGEST_WAIT


def _pause(state: RetryCallState) -> float:
    failure = state.outcome.exception() if state.outcome else None
    return failure.retry_after if isinstance(failure, Failure) and failure.retry_after is not None else BACKOFF(state)
