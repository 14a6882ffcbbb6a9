"""The census: pages first, then the states under them, then the pages that those lead to."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from pytest_taste.capture.render import NOT_A_PAGE, SIGNS_OUT_OR_DELETES, Visit
from pytest_taste.census.cell import Cell, Setting, assign_ids
from pytest_taste.census.frontier import Frontier, identity_of, is_hash_route
from pytest_taste.census.listings import STORY_PAGE, edited_pages, listed_pages, source_digests
from pytest_taste.census.sides import Sides
from pytest_taste.census.states import Explorer
from pytest_taste.census.walls import is_login_wall, is_only_a_login_form
from pytest_taste.config import Config
from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.results import Skip

_PAINT = ("color", "background-color", "background-image", "fill", "filter")
_SIGN_IN_REMEDY = "Set `storage_state` in taste.yaml, or define pytest_taste_sign_in in conftest.py"


@dataclass(frozen=True)
class Census:
    cells: list[Cell]
    skipped: tuple[Skip, ...] = ()
    warnings: tuple[str, ...] = ()


def page_cells(config: Config, browsers: Iterable[str], pages: Iterable[str]) -> list[Cell]:
    """Widest viewport first."""
    viewports = sorted(config.viewports.items(), key=lambda entry: -entry[1].width)
    return [
        Cell(page, Setting(name, "light", browser), visit, visit)
        for page in pages
        for browser in browsers
        for name, viewport in viewports
        for visit in [Visit(page=page, viewport=viewport, browser=browser)]
    ]


class Crawl:
    def __init__(
        self, config: Config, sides: Sides, browsers: tuple[str, ...], *, pictures: bool, is_signed_in: bool
    ) -> None:
        """With `pictures`, each visit of the census is a whole render and serves as the capture too."""
        self._config, self._sides, self._browsers = config, sides, browsers
        self._pictures, self._is_signed_in = pictures, is_signed_in
        self._frontier = Frontier(config, self._differing)
        self._explorer = Explorer(config, sides, pictures=pictures)
        self._linked = {identity_of(page) for page in config.pages}  # on the challenger
        self._linked_on_champion: set[str] = set()
        self._skipped: list[Skip] = []
        self._warnings: list[str] = []

    def take(self) -> Census:
        cells = self._scripted_cells()
        pages = self._starting_pages()
        self._sides.visit(cells, pictures=self._pictures)
        for cell in cells:
            self._check_script(cell)
        while pages or (pages := self._frontier.take()):
            roots = self._visit_pages(pages)
            roots += self._dark_cells(roots)
            seen = len(self._explorer.visited)
            cells += roots
            if self._config.interact:
                cells += self._explorer.explore([cell for cell in roots if not cell.is_behind_login])
            for cell in (*roots, *self._explorer.visited[seen:]):
                self._note_traffic(cell)
            pages = []

        for cell in cells:
            cell.is_linked = identity_of(cell.page) in self._linked or bool(cell.steps)
        cells = _in_reading_order(cells, list(self._config.viewports))
        assign_ids(cells)
        skipped = dict.fromkeys([*self._frontier.skipped, *self._skipped, *self._explorer.skipped])
        # What one viewport had no room for, another may have reached.
        reached = {cell.state for cell in cells}
        kept = tuple(skip for skip in skipped if f"{skip.state} > {skip.what}" not in reached)
        return Census(cells, kept, tuple(dict.fromkeys(self._warnings)))

    def _starting_pages(self) -> list[str]:
        if not self._config.follow_links:
            return list(self._config.pages)
        theirs, ours = listed_pages(self._sides.champion), listed_pages(self._sides.challenger)
        self._linked.update(map(identity_of, ours))
        # A sitemap may name pages that another server holds, so a missing one is never the challenger's fault.
        self._linked_on_champion.update(map(identity_of, (*theirs, *ours)))
        for page in (*theirs, *ours):
            self._frontier.offer(page, state="the site's index")
        for page in edited_pages(self._sides.champion, self._sides.challenger, self._config.budget.pages):
            self._linked_on_champion.add(identity_of(page))
            self._frontier.offer_edited(page)
        # Storybook's own front page is not the user's work.
        is_storybook = any(page.startswith(STORY_PAGE) for page in ours)
        return [page for page in self._config.pages if not (is_storybook and identity_of(page) == "/")]

    def _scripted_cells(self) -> list[Cell]:
        cells = []
        for script in self._config.states:
            for cell in page_cells(self._config, self._browsers, [script.page]):
                if cell.challenger and cell.setting.viewport in (script.viewports or self._config.viewports):
                    visit = cell.challenger.model_copy(update={"steps": script.steps})
                    cells.append(replace(cell, champion=visit, challenger=visit, steps=(script.name,)))
        return cells

    def _check_script(self, cell: Cell) -> None:
        """A script that works on neither side says nothing of the change."""
        renders = self._sides.renders(cell)
        if renders[0] and renders[1] and not any(self._sides.scenes(cell)):
            (start,) = (
                each for each in page_cells(self._config, self._browsers, [cell.page]) if each.setting == cell.setting
            )
            self._sides.visit([start], pictures=False)
            render, scene = self._sides.renders(start)[1], self._sides.scenes(start)[1]
            if render and is_login_wall(cell.page, render, scene):
                self._at_a_wall(start, is_start=True, is_both=True)
            trouble = renders[1].failure or f"it answers with status {renders[1].status}"
            raise ConfigError(
                f"states: {cell.state} cannot be reached on either side at {cell.setting.viewport}: {trouble}."
            )

    def _visit_pages(self, pages: list[str]) -> list[Cell]:
        cells = page_cells(self._config, self._browsers, pages)
        self._sides.visit(cells, pictures=self._pictures)
        firsts = {cell.page: cell for cell in reversed(cells)}
        reasons = {page: self._reason_to_leave_out(firsts[page]) for page in pages}
        for page, why in reasons.items():
            if why:
                self._skipped.append(Skip(state=page, what=page, why=why))
                self._frontier.release(page)
        kept = [cell for cell in cells if not reasons[cell.page]]
        for cell in kept:
            cell.is_behind_login = firsts[cell.page].is_behind_login
        return kept

    def _reason_to_leave_out(self, cell: Cell) -> str | None:
        renders, scenes = self._sides.renders(cell), self._sides.scenes(cell)
        challenger = renders[1]
        if challenger is None:
            return "it could not be visited"
        is_start = cell.page in self._config.pages
        walls = [bool(r and is_login_wall(cell.page, r, scene)) for r, scene in zip(renders, scenes, strict=True)]
        if is_start and all(scene and is_only_a_login_form(cell.page, scene) for scene in scenes):
            walls = [self._is_signed_in] * 2 if not any(walls) else walls
            self._warnings.append(
                f"{cell.page} shows only a sign-in form. {_SIGN_IN_REMEDY} to check what is behind it."
            )
        if walls[0] or (walls[1] and scenes[0] is None):
            return self._at_a_wall(cell, is_start=is_start, is_both=walls[1])
        cell.is_behind_login = walls[1]

        if not any(scenes):
            trouble = challenger.failure or f"it answers with status {challenger.status}"
            if is_start:
                raise ConfigError(f"pages: {cell.page} cannot be checked on either side: {trouble}.")
            if trouble.startswith((NOT_A_PAGE, SIGNS_OUT_OR_DELETES)):
                return trouble
            # A link that the challenger adds is its to answer for.
            return None if identity_of(cell.page) not in self._linked_on_champion else trouble
        if is_start and all(
            render and scene and not render.path.startswith("/") for render, scene in zip(renders, scenes, strict=True)
        ):
            raise ConfigError(
                f"pages: {cell.page} leads off the site, to {challenger.path}. Give the address that it ends at."
            )
        if is_start and "blank" not in self._config.disable and all(scene.is_blank for scene in scenes if scene):
            raise ConfigError(
                f"pages: {cell.page} is blank on both sides, so there is nothing to check. "
                "See that the app starts there without anything that `third_party` blocks or `build` leaves out."
            )
        ends = {identity_of(render.path) for render, scene in zip(renders, scenes, strict=True) if render and scene}
        if not is_start and len(ends) == 1 and (end := ends.pop()) != identity_of(cell.page):
            if not end.startswith("/"):
                return "it leaves the site"
            if self._frontier.objection(end) or not self._frontier.claim(end):
                return f"it leads to {end}"
        return None

    def _at_a_wall(self, cell: Cell, *, is_start: bool, is_both: bool) -> str | None:
        if is_start:
            remedy = (
                "The session has expired, or is not valid there: sign in again"
                if self._is_signed_in
                else _SIGN_IN_REMEDY
            )
            side = "" if is_both else " on the champion"
            raise TasteError(f"{cell.page} is behind a login{side}, so nothing there was checked.\n{remedy}.")
        if not is_both:
            cell.champion = None
            return None
        self._warnings.append(f"{cell.page} is behind a login and was not checked. {_SIGN_IN_REMEDY}.")
        return "it is behind a login"

    def _dark_cells(self, roots: list[Cell]) -> list[Cell]:
        """At the widest viewport, for each page that has other colours in the dark."""
        cells = [
            Cell(cell.page, cell.setting._replace(scheme="dark"), visit if cell.champion else None, visit, parent=cell)
            for cell in roots
            if cell.challenger and cell.setting.viewport == roots[0].setting.viewport
            for visit in [cell.challenger.model_copy(update={"scheme": "dark"})]
            if not cell.is_behind_login and any(each and each.minds_scheme for each in self._sides.renders(cell))
            if self._sides.scenes(cell)[1]
        ]
        self._sides.visit(cells, pictures=self._pictures)
        darker = [cell for cell in cells if cell.parent and self._colours(cell) != self._colours(cell.parent)]
        return [replace(cell, parent=None) for cell in darker]

    def _colours(self, cell: Cell) -> list[set[tuple[str, ...]]]:
        return [
            {tuple(node.style[name] for name in _PAINT) for node in scene.shown}
            for scene in self._sides.scenes(cell)
            if scene
        ]

    def _note_traffic(self, cell: Cell) -> None:
        """Pass on the links of a visited cell, and list what was blocked there."""
        for linked, render in zip((self._linked_on_champion, self._linked), self._sides.renders(cell), strict=True):
            if render is None or not render.has_page:
                continue
            self._skipped += [
                Skip(state=cell.state, what=each.what, why=f"blocked: {each.why}") for each in render.blocked
            ]
            if not self._config.follow_links or cell.is_probe:
                continue
            links: list[tuple[str, str, Container[str]]]
            links = [(link, "", ()) for link in (*render.links, *[render.path] * bool(cell.steps))]
            for node in self._sides.store.scene(render).nodes:
                href = node.attributes.get("href", "")
                if href.startswith("#") and is_hash_route(href[1:]):
                    href = urlsplit(render.path)._replace(fragment=href[1:]).geturl()
                if href.startswith("/"):
                    links.append((href, node.name, node.attributes))
            for address, label, marks in links:
                writes = "data-method" in marks or "data-turbo-method" in marks
                linked.add(identity_of(address))
                if address.startswith("/../") and not self._has_lost_its_base_path(address):
                    self._skipped.append(Skip(state=cell.page, what=address, why="it is outside the base path"))
                    continue
                self._frontier.offer(
                    address, state=cell.state, label=label, writes=writes, is_download="download" in marks
                )

    def _has_lost_its_base_path(self, address: str) -> bool:
        """Whether the champion's link led into the site, and only the challenger's leads out of it."""
        inside = re.sub(r"^(/\.\.)+", "", address)
        return identity_of(inside) in self._linked_on_champion and identity_of(address) not in self._linked_on_champion

    def _differing(self, pages: list[str]) -> set[str]:
        theirs, ours = source_digests(self._sides.champion, pages), source_digests(self._sides.challenger, pages)
        return {page for page, one, other in zip(pages, theirs, ours, strict=True) if one != other}


def _in_reading_order(cells: list[Cell], viewports: list[str]) -> list[Cell]:
    """Each state straight after the one that it comes from."""
    first_seen: dict[tuple[str, ...], int] = {}
    paths = {cell: [(cell.page, *cell.steps[:depth]) for depth in range(len(cell.steps) + 1)] for cell in cells}
    for path in paths.values():
        for prefix in path:
            first_seen.setdefault(prefix, len(first_seen))
    return sorted(
        cells,
        key=lambda cell: (
            [first_seen[prefix] for prefix in paths[cell]],
            cell.setting.browser,
            cell.setting.scheme == "dark",
            viewports.index(cell.setting.viewport),
        ),
    )
