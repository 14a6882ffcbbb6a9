"""Finds the line of source behind a cause, for annotations and for people."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from urllib.parse import unquote, urlsplit

from pytest_taste.champion.base import Base
from pytest_taste.champion.git import Git, GitError
from pytest_taste.results import Cause, Location, Results, with_causes

_STYLED = (".css", ".scss", ".less", ".pcss", ".html", ".htm", ".vue", ".svelte", ".astro", ".jinja", ".erb")
_LARGEST_FILE = 2_000_000
_SHORTHANDS = {"inset": ("top", "right", "bottom", "left"), "row": ("gap",), "column": ("gap",), "line": ("font",)}


def with_locations(results: Results, base: Base | None) -> Results:
    """The results, with a file and a line on each cause whose rule stands at one place in the repository."""
    if base is None:
        return results
    sources = _Sources(base)

    def located(_: str, cause: Cause) -> Cause:
        if not cause.selector:
            return cause
        location = sources.locate(cause.selector, tuple(change.property for change in cause.changes), cause.file or "")
        return cause.model_copy(update={"location": location})

    with suppress(GitError):  # A line number is not worth a failed run.
        cells = (cell.model_copy(update={"checks": with_causes(cell.checks, located)}) for cell in results.cells)
        return results.model_copy(update={"cells": tuple(cells)})
    return results


class _Sources:
    def __init__(self, base: Base) -> None:
        self._git, self._base = Git(base.repository), base
        # Many findings share a rule, and many rules a file.
        self.locate = cache(self._locate)
        self._served_as = cache(self._find_served_as)
        self._edited_lines = cache(self._find_edited_lines)

    def _locate(self, selector: str, properties: tuple[str, ...], address: str) -> Location | None:
        served = self._served_as(address)
        found = [
            Location(path=path, line=line)
            # A bundler renames stylesheets, but the rule is then in a file that the branch changed.
            for path in dict.fromkeys([*served, *self._changed_styles])
            for line in _declarations(self._read(path), selector, properties)
        ]
        edited = [each for each in found if each.path in self._new_files or each.line in self._edited_lines(each.path)]
        certain = edited or [each for each in found if each.path in served]
        return certain[0] if len({each.path for each in certain}) == 1 else None

    @cached_property
    def _new_files(self) -> list[str]:
        return self._git.entries("ls-files", "--others", "--exclude-standard")

    @cached_property
    def _files(self) -> list[str]:
        return self._git.entries("ls-files") + self._new_files

    @cached_property
    def _changed_styles(self) -> list[str]:
        changed = self._git.entries("diff-index", "--name-only", self._base.commit) + self._new_files
        return [path for path in changed if path.endswith(_STYLED)]

    def _find_served_as(self, address: str) -> list[str]:
        """The files whose paths end as the address does."""
        ending = unquote(urlsplit(address).path).lstrip("/")
        return [path for path in self._files if f"/{path}".endswith(f"/{ending}")] if ending else []

    def _find_edited_lines(self, path: str) -> set[int]:
        patch = self._git.text("diff-index", "--unified=0", self._base.commit, "--", f":(literal){path}")
        hunks = re.findall(r"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", patch, re.MULTILINE)
        return {line for start, count in hunks for line in range(int(start), int(start) + int(count or 1))}

    def _read(self, path: str) -> str:
        file = self._base.repository / path
        return file.read_text("utf-8", "replace") if file.is_file() and file.stat().st_size < _LARGEST_FILE else ""


def _declarations(text: str, selector: str, properties: Iterable[str]) -> Iterator[int]:
    """The lines on which a rule with this selector sets one of these properties."""
    # The browser respaces a selector and requotes its strings.
    words = re.findall(r"[\w-]+|[^\s'\"]", selector)
    written = r"[\s'\"]*".join(map(re.escape, words))
    stems = [name.split("-")[0] for name in properties]
    names = "|".join(map(re.escape, [*stems, *(name for stem in stems for name in _SHORTHANDS.get(stem, ()))]))
    for rule in re.finditer(rf"(?:\A|[{{}};]|\*/|<style[^<>]*>)\s*{written}\s*(?=\{{([^{{}}]*))", text):
        for declaration in re.finditer(rf"(?<![\w-])(?:{names})[\w-]*\s*:", rule[1]):
            yield text.count("\n", 0, rule.start(1) + declaration.start()) + 1
