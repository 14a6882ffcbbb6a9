"""What a site says of itself over plain HTTP: its sitemap, its stories, and the source of its pages."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from urllib.parse import quote, urlsplit
from xml.etree import ElementTree

lazy import httpx

from pytest_taste.capture.job import Target
from pytest_taste.capture.side import Side
from pytest_taste.records import digest
from pytest_taste.site.folder import Folder

STORY_PAGE = "/iframe.html?viewMode=story&id="
_MOST_SITEMAPS = 20
_MADE_ANEW = re.compile(rb'<input [^>]*type="hidden"[^>]*>|<meta name="csrf[^>]*>| nonce="[^"]*"')


def listed_pages(side: Side) -> list[str]:
    def ask(target: Target) -> bytes:
        with _client(target) as client:
            mapped = _rooted(client, list(_sitemap(client, urlsplit(target.url).path)))
            return json.dumps([*_stories(client), *mapped]).encode()

    return list(json.loads(side.remember("listed pages", ask) or b"[]"))


def source_digests(side: Side, pages: Iterable[str]) -> list[str]:
    pages = list(pages)

    def ask(target: Target) -> bytes:
        with _client(target) as client:
            sources = (_MADE_ANEW.sub(b"", _get(client, page).replace(target.url.encode(), b"")) for page in pages)
            return " ".join(map(digest, sources)).encode()

    answer = side.remember(json.dumps(pages), ask)
    return answer.decode().split() if answer else [""] * len(pages)


def edited_pages(champion: Side, challenger: Side, budget: int) -> list[str]:
    """In a folder too large to crawl whole, an edited page may lie behind links that the sample never follows."""

    def sources(side: Side) -> dict[str, str]:
        answer = side.remember("folder", lambda target: json.dumps(dict(_pages_in(target.folder))).encode())
        return dict(json.loads(answer or b"{}"))

    if len(ours := sources(challenger)) <= budget:
        return []
    theirs = sources(champion)
    edited = [page for page, source in ours.items() if theirs.get(page, source) != source]
    return edited if len(edited) * 2 <= len(ours) else []  # else a template changed, and a sample shows that


def _pages_in(folder: Folder | None) -> Iterator[tuple[str, str]]:
    if folder is None:
        return
    for path in folder.page_paths():
        if file := folder.file(path):
            page = re.sub(r"/index\.html?$", "/", path)
            yield quote(os.fsencode(page)), digest(_MADE_ANEW.sub(b"", file.read_bytes()))


def _client(target: Target) -> httpx.Client:
    cookies = httpx.Cookies()
    for cookie in (target.storage_state or {}).get("cookies", ()):
        if cookie["domain"].lstrip(".") == urlsplit(target.url).hostname:
            cookies.set(cookie["name"], cookie["value"])
    # The browser accepts a preview's self-signed certificate too.
    return httpx.Client(base_url=target.url, cookies=cookies, verify=False, trust_env=False, timeout=10)


def _get(client: httpx.Client, path: str) -> bytes:
    with suppress(httpx.HTTPError, httpx.InvalidURL):
        return client.get(path).raise_for_status().content
    return b""


def _stories(client: httpx.Client) -> list[str]:
    with suppress(ValueError, LookupError, TypeError, AttributeError):  # some other index.json
        entries = json.loads(_get(client, "/index.json"))["entries"].values()
        return [STORY_PAGE + quote(entry["id"]) for entry in entries if entry["type"] == "story"]
    return []


def _rooted(client: httpx.Client, pages: list[str]) -> list[str]:
    """A site that is published under a path, as on GitHub Pages, is often served here without it."""
    home = min(pages, key=len, default="/")
    is_prefix = home != "/" and home.endswith("/") and all(page.startswith(home) for page in pages)
    return [page[len(home) - 1 :] for page in pages] if is_prefix and not _get(client, home) else pages


def _sitemap(client: httpx.Client, base_path: str) -> Iterator[str]:
    """A sitemap names the production host, so only its paths are used."""
    sitemaps = ["/sitemap.xml", "/sitemap-index.xml"]
    for path in sitemaps:
        with suppress(ElementTree.ParseError):
            root = ElementTree.fromstring(_get(client, path))
            for location in root.findall("*/{*}loc"):
                address = urlsplit((location.text or "").strip())._replace(scheme="", netloc="").geturl()
                page = "/" + address.removeprefix(base_path).lstrip("/")
                if not root.tag.endswith("sitemapindex"):
                    yield page
                elif len(sitemaps) < _MOST_SITEMAPS:
                    sitemaps.append(page)
