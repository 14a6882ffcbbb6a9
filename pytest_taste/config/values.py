"""The kinds of value in taste.yaml, each accepted the ways that people type it."""

import re
from collections.abc import Sized
from contextlib import suppress
from typing import Annotated, NamedTuple, TypeVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator

VIEWPORT_SIDES = range(100, 8193)
_SIZE = r"^\s*(\d+)(?:px)?\s*[xX×]\s*(\d+)(?:px)?\s*$"


class Viewport(NamedTuple):
    width: int
    height: int


def _listed(value: object) -> object:
    if value is None:
        return ()
    return (value,) if isinstance(value, str) else value


def _not_empty(values: Sized) -> Sized:
    if not values:
        raise ValueError("give at least one, or leave the key out.")
    return values


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("the value is empty.")
    return text.strip()


def _page(path: str) -> str:
    if re.match(r"(\w+:)?//", path):
        raise ValueError(f"give a path on the site, such as /pricing, in place of the address `{path}`.")
    if re.search(r",\s+/|,/|\s/", path):
        raise ValueError(f"`{path}` looks like several pages. Write them as a list: [/, /pricing].")
    return path if path.startswith("/") else "/" + path.removeprefix("./")


def _page_pattern(pattern: str) -> str:
    return pattern if pattern.startswith("*") else _page(pattern)


def _base_path(path: str) -> str:
    return _page(path).rstrip("/")


def _address(url: str) -> str:
    with suppress(ValueError):  # a malformed host or port
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    raise ValueError(f"expected an address such as http://localhost:8000, but found `{url}`.")


def _viewport(value: object) -> Viewport:
    """From `375x812`, `[375, 812]` or `{width: 375, height: 812}`."""
    if isinstance(value, dict) and value.keys() == set(Viewport._fields):
        value = value["width"], value["height"]
    text = "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value or "")
    if size := re.fullmatch(_SIZE, text):
        return Viewport(int(size[1]), int(size[2]))
    raise ValueError(f"expected WIDTHxHEIGHT, such as 375x812, but found `{text:.60}`.")


def _usable_viewport(viewport: Viewport) -> Viewport:
    if any(side not in VIEWPORT_SIDES for side in viewport):
        raise ValueError(
            f"width and height must be from {VIEWPORT_SIDES[0]} to {VIEWPORT_SIDES[-1]} pixels, "
            f"but found {viewport.width}x{viewport.height}."
        )
    return viewport


def _viewport_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", name):
        raise ValueError("a viewport's name goes into test ids. Use up to 40 ASCII letters, digits, - and _.")
    return name


def switch(value: object) -> object:
    """For a section that may also be a plain `true` or `false`."""
    word = str(value).lower()
    if word in ("true", "yes", "on"):
        return {}
    return None if word in ("false", "no", "off") else value


# What each of these takes beside the full form, as JSON Schema.
SHORTHANDS: dict[object, dict[str, object]] = {
    _listed: {"type": ["string", "null"]},
    _viewport: {"type": "string", "pattern": _SIZE},
    switch: {"type": "boolean"},
}

NOT_EMPTY = AfterValidator(_not_empty)

T = TypeVar("T")  # a `type` statement would name the alias in the schema
Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Text = Annotated[str, AfterValidator(_filled)]
Page = Annotated[Text, AfterValidator(_page)]
PagePattern = Annotated[Text, AfterValidator(_page_pattern)]
BasePath = Annotated[str, AfterValidator(_base_path)]
Address = Annotated[Text, AfterValidator(_address)]
ViewportName = Annotated[str, AfterValidator(_viewport_name)]
ViewportSize = Annotated[Viewport, BeforeValidator(_viewport), AfterValidator(_usable_viewport)]
