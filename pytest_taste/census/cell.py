"""A cell, and how it is named."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from urllib.parse import unquote

from pytest_taste.capture.render import Visit
from pytest_taste.records import digest

_LONGEST_LABEL = 40
_LONGEST_ID_BYTES = 160  # file systems allow 255, and the id is only a part of a name


class Setting(NamedTuple):
    viewport: str
    scheme: Literal["light", "dark"] = "light"
    browser: str = "chromium"


@dataclass(eq=False)
class Cell:
    """A state in one setting. A side's visit is None where that side has no way to the state."""

    page: str
    setting: Setting
    champion: Visit | None
    challenger: Visit | None
    steps: tuple[str, ...] = ()  # as people read them: click "Account"
    parent: Cell | None = field(default=None, repr=False)
    id: str = ""
    is_linked: bool = True  # the challenger still leads to this page
    is_behind_login: bool = False

    @property
    def state(self) -> str:
        return " > ".join([self.page, *self.steps])

    @property
    def is_probe(self) -> bool:
        """Whether its last step is a hover or a focus."""
        return bool(self.challenger and self.challenger.probe)


def shortened_label(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 12]}…{label[-10:]}"


def describe_step(action: str, label: str, ordinal: int = 1) -> str:
    return f'{action} "{shortened_label(label)}"' + (f" ({ordinal})" if ordinal > 1 else "")


def assign_ids(cells: list[Cell]) -> None:
    """Ids are made of words that `-k` can match. Where words are lost, a hash of the whole keeps ids apart."""
    taken: set[str] = set()
    for cell in cells:
        viewport, scheme, browser = cell.setting
        page = re.sub(r"(/index)?\.html?(?=$|[?#])", "", unquote(cell.page))
        name = "--".join([_slug(page) or "home", *map(_slug, cell.steps)])
        suffix = "-".join([viewport, *["dark"] * (scheme == "dark"), *[browser] * (browser != "chromium")])
        shortened = name.encode()[:_LONGEST_ID_BYTES].decode(errors="ignore").rstrip("-")
        has_symbols = any(unicodedata.category(character) == "So" for character in cell.state)
        if shortened != name or has_symbols or f"{name}--{suffix}" in taken:
            name = f"{shortened}-{digest(cell.state)[:6]}"
        cell.id = f"{name}--{suffix}"
        taken.add(cell.id)


def _slug(text: str) -> str:
    """Only what `-k` reads as one word."""
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFKC", text).lower()).strip("-")
