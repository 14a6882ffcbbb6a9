"""A static page as one file. What it loads from its own site becomes data: addresses, so nothing else changes."""

import base64
import html
import re
from html.parser import HTMLParser
from itertools import accumulate
from urllib.parse import urljoin, urlsplit

from pytest_taste.errors import TasteError
from pytest_taste.site.folder import Folder, media_type

_LOADED = {"src", "poster", "data"}
_LOADING_LINKS = {"stylesheet", "icon", "apple-touch-icon", "manifest", "preload", "modulepreload"}
_QUOTED = r"""(?:"[^"\n]*"|'[^'\n]*')"""
# Comments and strings are matched only to be passed over.
_CSS_ADDRESS = re.compile(
    rf"""/\*.*?\*/|\burl\(\s*(?P<url>{_QUOTED}|[^\s)]*)\s*\)|@import\s*(?P<sheet>{_QUOTED})|{_QUOTED}""", re.S | re.I
)
_SOURCE_IN_SET = re.compile(r"(^|,)(\s*)(data:\S+|[^\s,]+)")
_IMPORTS = re.compile(rb"""(?:\bimport\s*\(?|\bfrom)\s*["'`]\.{0,2}/""")


class Export(HTMLParser):
    def __init__(self, folder: Folder, page: str) -> None:
        super().__init__()
        self._folder, self._address = folder, folder.base_path + urlsplit(page).path
        file = folder.answer(self._address, is_navigation=True).file or folder.page(f"{page}/")
        if not file:
            raise TasteError(f"The site has no page {page} to export.")
        self._address = urljoin(f"{folder.base_path}/", file.relative_to(folder.root).as_posix())
        self.left_out: dict[str, None] = {}  # what the file still needs from elsewhere
        self._text = file.read_bytes().decode(errors="surrogateescape")
        self._line_starts = [0, *accumulate(len(line) + 1 for line in self._text.split("\n"))]
        self._swaps: list[tuple[int, str, str]] = []
        self._is_in_style = False

    def page(self) -> bytes:
        self.feed(self._text)
        self.close()
        pieces, done = [], 0
        for start, old, new in self._swaps:
            pieces += [self._text[done:start], new]
            done = start + len(old)
        return "".join([*pieces, self._text[done:]]).encode(errors="surrogateescape")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_in_style = tag == "style"
        old, source = {name: value or "" for name, value in attrs}, self.get_starttag_text() or ""
        if tag == "base":
            self._address = urljoin(self._address, old.get("href", ""))
        if old.get("http-equiv", "").lower() == "content-security-policy":  # it would forbid data: addresses
            self._swap(source, "")
            return
        new = {name: self._attribute(tag, name, old) for name in old}
        if new != old:
            written = "".join(f' {name}="{html.escape(value)}"' for name, value in new.items() if name != "integrity")
            self._swap(source, f"<{tag}{written}" + ("/>" if source.endswith("/>") else ">"))

    def handle_endtag(self, tag: str) -> None:
        self._is_in_style = False

    def handle_data(self, data: str) -> None:
        if self._is_in_style:
            self._swap(data, self._css(data, (self._address,)))

    def _swap(self, old: str, new: str) -> None:
        line, column = self.getpos()
        self._swaps.append((self._line_starts[line - 1] + column, old, new))

    def _attribute(self, tag: str, name: str, attributes: dict[str, str]) -> str:
        value, here = attributes[name], (self._address,)
        is_loading_link = tag == "link" and not _LOADING_LINKS.isdisjoint(attributes.get("rel", "").lower().split())
        if name in _LOADED or (name.endswith("href") and (is_loading_link or tag == "image")):
            return self._embedded(value, here)
        if name == "srcset":
            return _SOURCE_IN_SET.sub(lambda found: found[1] + found[2] + self._embedded(found[3], here), value)
        if name.endswith("href") and tag in ("a", "use") and re.match(r"(?![a-z][\w+.-]*:|//|#).", value, re.I):
            self.left_out[value] = None
        return self._css(value, here) if name == "style" else value

    def _css(self, css: str, trail: tuple[str, ...]) -> str:
        def rewritten(found: re.Match[str]) -> str:
            address = (found["url"] or found["sheet"] or "").strip("\"'")
            if (embedded := self._embedded(address, trail)) == address:
                return found[0]
            return f'@import url("{embedded}")' if found["sheet"] else f'url("{embedded}")'

        return _CSS_ADDRESS.sub(rewritten, css)

    def _embedded(self, address: str, trail: tuple[str, ...]) -> str:
        """`trail` is the page, and the stylesheets that led here."""
        if not address or address.startswith(("#", "data:", "about:")):
            return address
        try:
            target = urlsplit(urljoin(trail[-1], address.strip()))
        except ValueError:
            self.left_out[address] = None
            return address
        file = None if target.netloc or target.scheme else self._folder.answer(target.path, is_navigation=False).file
        if not file or target.path in trail:
            self.left_out[address] = None
            return address
        content, kind = file.read_bytes(), media_type(file).replace(" ", "")
        if kind.startswith("text/css"):
            css = self._css(content.decode(errors="surrogateescape"), (*trail, target.path))
            content = css.encode(errors="surrogateescape")
        elif kind.startswith("text/javascript") and _IMPORTS.search(content):
            self.left_out[f"the modules that {address} imports"] = None
        fragment = f"#{target.fragment}" if target.fragment else ""
        return f"data:{kind};base64,{base64.b64encode(content).decode()}{fragment}"
