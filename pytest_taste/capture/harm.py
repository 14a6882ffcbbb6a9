"""Tells the requests that read from those that could change something."""

import re
from urllib.parse import unquote, urlsplit

_SIGN_OUT = r"(?:log|sign)[-_ ]?(?:out|off)|end[-_ ]session"
_DESTROY = r"delete|destroy|remove|unsubscribe|deactivate|revoke|purge|trash"
_CHANGE = r"archive|approve|reject|cancel|disable|enable|toggle|publish|unpublish|vote|add[-_]to[-_]cart|mark[-_]read"
_IN_ADDRESS = re.compile(rf"(?<![a-z])(?:{_SIGN_OUT}|{_DESTROY})(?![a-z])|(?:/\d+/|action=)(?:{_CHANGE})(?![a-z])")
_IN_LABEL = re.compile(rf"(?:{_SIGN_OUT}|{_DESTROY})\b", re.IGNORECASE)
_ASSET = re.compile(r"\.(?:svg|png|jpe?g|gif|webp|avif|ico|css|m?js|woff2?)$")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_GRAPHQL_QUERY = re.compile(r'"query"\s*:\s*"(?:\\n|\s)*(?:query\b|\{|fragment\b)')
_GRAPHQL_MUTATION = re.compile(r"(?<![A-Za-z])mutation\b|\\nmutation\b")


def sounds_harmful(address: str, label: str = "") -> bool:
    """Whether a link seems to sign out or delete. Many apps do that on a plain GET."""
    parts = urlsplit(address)
    if is_asset(address):
        return False  # trash.svg
    words = _CAMEL_HUMP.sub("-", unquote(f"{parts.path}?{parts.query}")).lower()
    return bool(_IN_ADDRESS.search(words) or _IN_LABEL.match(label))


def is_asset(address: str) -> bool:
    return bool(_ASSET.search(urlsplit(address).path))


def only_reads(method: str, body: bytes | None) -> bool:
    if method in ("GET", "HEAD", "OPTIONS"):
        return True
    text = (body or b"").decode(errors="replace")
    return bool(_GRAPHQL_QUERY.search(text)) and not _GRAPHQL_MUTATION.search(text)
