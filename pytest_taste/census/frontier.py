"""Chooses which of the pages that the census has heard of are worth a visit."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pytest_taste.capture.harm import sounds_harmful
from pytest_taste.capture.render import NOT_A_PAGE, SIGNS_OUT_OR_DELETES
from pytest_taste.census.listings import STORY_PAGE
from pytest_taste.config import Config
from pytest_taste.results import Skip
from pytest_taste.site.folder import media_type

_INDEX_FILE = re.compile(r"(?:/index)?\.html?$")
_NUMBERED = re.compile(r"[^/]*\d[^/]*")
_MAY_BE_A_PAGE = ("text/html", "application/xhtml+xml", "application/octet-stream")
_MOST_COMPARED = 2000


def is_hash_route(fragment: str) -> bool:
    return fragment.startswith(("/", "!"))


def page_of(address: str) -> str:
    """An address less its anchor. A hash route is part of the page."""
    page, _, fragment = address.partition("#")
    return address if is_hash_route(fragment) and fragment.strip("/!") else page


def identity_of(page: str) -> str:
    """The same for every spelling of one page."""
    parts = urlsplit(page_of(page))
    return parts._replace(path=_INDEX_FILE.sub("", unquote(parts.path)).rstrip("/") or "/").geturl()


def template_of(page: str) -> str:
    """Pages in one folder, or apart only by a number or a query's values, are usually made from one template."""
    if page.startswith(STORY_PAGE):
        return page.partition("--")[0]
    parts = urlsplit(identity_of(page))
    folder, _, name = (parts.path.rstrip("/") + parts.fragment.lstrip("!")).rpartition("/")
    folder = _NUMBERED.sub("*", folder)
    # A page at the top, or a part of one record such as /orders/7/edit, is its own template.
    if not folder or folder.endswith("*") or parts.query:
        return f"{folder}/{re.sub(r'[0-9]+', '*', name)}{'?*' * bool(parts.query)}"
    return f"{folder}/*"


class Frontier:
    def __init__(self, config: Config, differing: Callable[[list[str]], set[str]]) -> None:
        """`differing` picks out the pages whose source is not the same on both sides."""
        self._config = config
        self._differing = differing
        self._heard_of = {identity_of(page) for page in config.pages}
        self._waiting: dict[str, str] = {}  # each page, and the state that led to it
        self._taken = list(config.pages)
        self._passed_over: dict[str, Skip] = {}
        self._refused: list[Skip] = []
        self._edited: set[str] = set()
        self._second_chances = config.budget.pages

    @property
    def skipped(self) -> list[Skip]:
        return [*self._refused, *self._passed_over.values()]

    def claim(self, page: str) -> bool:
        """Note a page that a redirect led to. False if the census has it already."""
        is_new = identity_of(page) not in self._heard_of
        self._heard_of.add(identity_of(page))
        return is_new

    def offer(
        self, address: str, *, state: str, label: str = "", writes: bool = False, is_download: bool = False
    ) -> None:
        page = page_of(address)
        if not page.startswith("/") or page.startswith("//"):
            return
        # A second link to a page may be the one that says "Sign out".
        if not self.claim(page) and page not in self._waiting:
            return
        if why := self.objection(page, label, writes=writes, is_download=is_download):
            self._waiting.pop(page, None)
            self._refused.append(Skip(state=state, what=page, why=why))
        else:
            self._waiting.setdefault(page, state)

    def offer_edited(self, page: str) -> None:
        """It goes before the others, and does not count as a sample."""
        self._edited.add(identity_of(page))
        self.offer(page, state="the site's folder")

    def release(self, page: str) -> None:
        """A page that turned out not to exist gives its place to another."""
        self._taken.remove(page)
        if self._passed_over and self._second_chances:
            self._second_chances -= 1
            other = min(self._passed_over, key=lambda other: template_of(other) != template_of(page))
            self._waiting[other] = self._passed_over.pop(other).state

    def take(self) -> list[str]:
        """The next pages to visit: those that differ between the sides, then one of each template, then more."""
        budget, waiting, self._waiting = self._config.budget, self._waiting, {}
        templates = defaultdict(list)
        for page in waiting:
            templates[template_of(page)].append(page)
        samples = {template: [page for page in self._taken if template_of(page) == template] for template in templates}
        must_choose = len(self._taken) + len(waiting) > budget.pages or any(
            len(samples[template] + pages) > budget.pages_per_template for template, pages in templates.items()
        )
        earlier = [page for page in (*self._taken, *self._passed_over) if template_of(page) in templates]
        compared = [*waiting, *earlier][:_MOST_COMPARED]
        differing = self._differing(compared) if must_choose and len(self._taken) < budget.pages else set()

        ranked = []
        for template, pages in templates.items():
            known = [page for page in earlier if template_of(page) == template] + pages
            # When most pages of a template differ, it is the template that changed, and a sample shows that.
            edited = differing.intersection(pages) if len(differing.intersection(known)) * 2 <= len(known) else set()
            edited.update(page for page in pages if identity_of(page) in self._edited)
            ordered = sorted(pages, key=lambda page: page not in differing)
            ranked += [(page not in edited, rank, page not in differing, page) for rank, page in enumerate(ordered)]

        chosen = []
        for is_ordinary, *_, page in sorted(ranked, key=lambda entry: entry[:3]):
            template = template_of(page)
            if len(self._taken) >= budget.pages:
                why = f"past budget.pages ({budget.pages})"
            elif is_ordinary and len(samples[template]) >= budget.pages_per_template:
                why = f"pages like {template} were sampled"
            else:
                self._taken.append(page)
                samples[template].append(page)
                chosen.append(page)
                continue
            self._passed_over[page] = Skip(state=waiting[page], what=page, why=why)
        return chosen

    def objection(self, page: str, label: str = "", *, writes: bool = False, is_download: bool = False) -> str | None:
        config = self._config
        spellings = {page, unquote(page), unquote(urlsplit(page).path)}
        if _matches(spellings, config.exclude):
            return "it matches `exclude`"
        if config.include and not _matches(spellings, config.include):
            return "it does not match `include`"
        if is_download or not media_type(Path(urlsplit(page).path)).startswith(_MAY_BE_A_PAGE):
            return NOT_A_PAGE
        # A folder of files has nothing to lose.
        if not config.site and (writes or sounds_harmful(page, label)):
            return SIGNS_OUT_OR_DELETES
        return None


def _matches(spellings: Iterable[str], patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(spelling, pattern) for pattern in patterns for spelling in spellings)
