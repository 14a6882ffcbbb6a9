"""Keeps credentials out of baselines/, which all who can read the repository can read."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from pytest_taste.config import Config
from pytest_taste.site.command import SECRET_VARIABLE, SHORTEST_SECRET

SIGN_IN_OPTIONS = ("storage_state", "http_credentials", "extra_http_headers", "client_certificates")
_PASSWORD_FIELD = re.compile(r"passw|passcode|passphrase|pwd|secret|token", re.IGNORECASE)
_TOKEN_IN_ADDRESS = re.compile(r"[?&;][\w-]*(?:token|csrf|session|secret|signature|nonce)[\w-]*=[\w%.~-]{8}", re.I)
# Shorter or plainer values, such as a cookie that says `dark`, would be found on every page.
_OPAQUE = re.compile(r"(?=[\w+%-]*\d)[\w+%-]{16,}")


def way_in(config: Config, context: Mapping[str, Any], *, has_hook: bool) -> str | None:
    """What signs the browser in, if anything does."""
    ways = {
        "pytest_taste_sign_in": has_hook,
        "`storage_state`": config.storage_state,
        "the password in `url`": urlsplit(config.url or "").username,
        **{f"the context option `{name}`": context.get(name) for name in SIGN_IN_OPTIONS},
        **{f"the state `{state}`": True for state, _ in _typed_passwords(config)},
    }
    return next((name for name, is_used in ways.items() if is_used), None)


def champion_has_password(config: Config) -> bool:
    return bool(config.champion and urlsplit(config.champion.url).username)


class Credentials:
    """Those that a run was given. A page that repeats one must not be written down."""

    def __init__(self, config: Config, context: Mapping[str, Any], session: Mapping[str, Any] | None) -> None:
        holders = [(f"${name}", value) for name, value in os.environ.items() if SECRET_VARIABLE.match(name)]
        holders += [(f"the header {name}", value) for name, value in (context.get("extra_http_headers") or {}).items()]
        for state in (session, context.get("storage_state")):
            holders += _stored_values(state) if isinstance(state, Mapping) else ()
        self._names = {part: name for name, value in holders for part in _OPAQUE.findall(value)}

        passwords = [password for _, password in _typed_passwords(config)]
        passwords += [unquote(urlsplit(config.url or "").password or "")]
        passwords += [(context.get("http_credentials") or {}).get("password", "")]
        for password in (each for each in passwords if len(each) >= SHORTEST_SECRET):
            spellings = password, quote(password, safe=""), json.dumps(password, ensure_ascii=False)[1:-1]
            self._names |= dict.fromkeys(spellings, "the password")

    def found_in(self, text: str, *, is_signed_in: bool) -> str | None:
        """Names the credential, never its value. A token in a link is private only if the page is."""
        if name := next((name for value, name in self._names.items() if value in text), None):
            return f"the value of {name}"
        link = _TOKEN_IN_ADDRESS.search(text) if is_signed_in else None
        return link and f"an address with the parameter `{link[0][1:].partition('=')[0]}`"


def _stored_values(state: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    yield from ((f"the cookie {cookie['name']}", cookie["value"]) for cookie in state.get("cookies", ()))
    for origin in state.get("origins", ()):
        yield from ((f"localStorage's {item['name']}", item["value"]) for item in origin.get("localStorage", ()))
        yield "an IndexedDB record", json.dumps(origin.get("indexedDB", ()))


def _typed_passwords(config: Config) -> list[tuple[str, str]]:
    steps = ((state.name, step) for state in config.states for step in state.steps)
    return [(name, step.value or "") for name, step in steps if _PASSWORD_FIELD.search(step.fill or "")]
