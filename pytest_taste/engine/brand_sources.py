"""What a brand command can be pointed at: the project, a URL, a folder, a commit, a screenshot or a stored profile."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from pydantic import ValidationError

from pytest_taste.brand import catalogue
from pytest_taste.brand.graded import Graded
from pytest_taste.brand.grammar import grade, grade_page, typical
from pytest_taste.brand.lock import parse_lock
from pytest_taste.brand.measurements import own_font
from pytest_taste.brand.slop import slop_of
from pytest_taste.brand.specimen import Page, Picture, Specimen, commonest
from pytest_taste.capture.browser import BrowserOptions
from pytest_taste.census.cell import Cell
from pytest_taste.champion.base import Base, repository_of
from pytest_taste.champion.git import Git
from pytest_taste.champion.source import launch_base
from pytest_taste.compare.view import View
from pytest_taste.config import Config, config_path, load_config
from pytest_taste.config.brand import LOCK_FILE, BrandSettings
from pytest_taste.config.yaml_file import parse_yaml, read_file, suggestion
from pytest_taste.engine.branding import is_graded
from pytest_taste.engine.policy import Extensions, Policy
from pytest_taste.engine.run import open_run
from pytest_taste.errors import ConfigError, NoChampionError, TasteError
from pytest_taste.judge.vision.sheet import read_picture
from pytest_taste.progress import Progress
from pytest_taste.records import digest

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")
_SHARED_KEYS = {"viewports", "third_party", "browser_path", "workers"}  # so that any source compares with the project


class Rendered(NamedTuple):
    name: str
    kind: str
    browser: str
    policy: Policy
    views: dict[Cell, View]

    @property
    def pages(self) -> dict[str, View]:
        return {cell.page: view for cell, view in self.views.items() if is_graded(cell, self.policy.config)}

    def graded(self, only: str | None = None) -> Graded:
        pages = {page: view for page, view in self.pages.items() if only in (None, page)}
        width, height = max(self.policy.config.viewports.values())
        return Graded(
            name=self.name,
            kind=self.kind,
            grades=typical(map(grade_page, pages.values())),
            font=commonest(own_font(Page(view.scene)) for view in pages.values()),
            pages=tuple(urlsplit(page).path if self.kind == "URL" else page for page in pages),
            conditions=f"{width}x{height}, {self.browser}",
            digest=digest(*(view.render.look for view in pages.values()))[:8],
            slop=max((slop_of(view.scene) for view in pages.values()), key=lambda slop: slop.score),
        )


@dataclass(frozen=True)
class Sources:
    root: Path
    progress: Progress
    pages: tuple[str, ...] = ()  # in place of the source's own
    third_party: str | None = None
    extensions: Callable[[], Extensions] = Extensions  # called only for the project, since it runs its conftest.py

    @cached_property
    def _project(self) -> Config | None:
        return load_config(self.root) if config_path(self.root) else None

    @property
    def catalogue_folder(self) -> Path:
        return self.root / (self._project.brand if self._project else BrandSettings()).catalogue

    @cached_property
    def entries(self) -> dict[str, catalogue.Entry]:
        return catalogue.entries(self.catalogue_folder)

    def graded(self, source: str | None) -> Graded:
        """A file or a folder wins over an entry of that name, and an entry over a commit. A prefix settles it."""
        path = Path(source or ".")
        if source and _exists(path) and path.is_file():
            if path.suffix.lower() in _PICTURES:
                grades = grade(Specimen(Picture(read_picture(path).pixels)))
                return Graded(name=source, kind="screenshot", grades=grades, digest=digest(path.read_bytes())[:8])
            if path.suffix in (".yaml", ".yml"):
                return self._stored(path, source)
        if source and (source.startswith("brand:") or (source in self.entries and not _exists(path))):
            name = source.removeprefix("brand:")
            if name not in self.entries:
                raise ConfigError(f"The catalogue has no `{name}`. {suggestion(name, self.entries)}")
            return _of_entry(name, self.entries[name])
        with self.rendered(source) as rendered:
            return rendered.graded()

    def locked(self) -> Graded:
        if not (self.root / LOCK_FILE).exists():
            raise ConfigError(f"There is no {LOCK_FILE} to compare with. Run `taste brand init`, or pass --brand.")
        return self._stored(self.root / LOCK_FILE, LOCK_FILE)

    @contextmanager
    def rendered(self, source: str | None, *, whole_census: bool = False) -> Iterator[Rendered]:
        """The pages at the widest viewport, or with `whole_census` every cell that a run would check."""
        with ExitStack() as stack:
            name, kind, config = self._site(source, stack)
            changes: dict[str, Any] = {"judges": (), "scorecard": None, "lighthouse": None}
            if not whole_census:
                widest = max(config.viewports.items(), key=lambda entry: entry[1])
                changes |= {"interact": False, "states": (), "viewports": dict([widest])}
            if self.pages:
                changes |= {"pages": _checked(site=".", pages=self.pages).pages, "follow_links": False}
            config = config.model_copy(update=changes | {"third_party": self.third_party or config.third_party})
            is_ours = kind in ("project", "commit")
            # Someone else's site gets neither the project's sign-in nor a place in its cache.
            root = self.root if is_ours else Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="taste-")))
            extensions = self.extensions() if is_ours else Extensions()
            run = stack.enter_context(open_run(root, config, BrowserOptions(), extensions, self.progress, alone=True))
            cells = run.take_census().cells
            if run.build_failure:
                raise run.build_failure
            views = {
                cell: View(run.workspace.store, cell.challenger, render)
                for cell in cells
                if cell.challenger and (render := run.sides.renders(cell)[1]) and render.tiles and render.status < 400
            }
            rendered = Rendered(name, kind, run.environments[0].browser, run.policy, views)
            if not rendered.pages:
                raise TasteError(f"{name} has no page that could be rendered.")
            yield rendered

    def _site(self, source: str | None, stack: ExitStack) -> tuple[str, str, Config]:
        if source is None:
            if self._project is None:
                raise ConfigError(f"There is no taste.yaml in {self.root}. Run `taste init`, or name what to measure.")
            return "the working tree", "project", self._project
        if source.lower().startswith(("http://", "https://")):
            return self._address(source)
        path = Path(source)
        if _exists(path) and path.is_dir():
            return source, "folder", self._foreign(site=str(path.resolve()))
        if _exists(path) and path.suffix.lower() in (".html", ".htm"):
            return source, "page", self._foreign(site=str(path.resolve().parent), pages=[quote(path.name)])
        if _exists(path):
            raise ConfigError(f"{source} is not a kind of file that this command reads.")
        base = self._commit(source)
        config = self._project or load_config(self.root)
        site = stack.enter_context(launch_base(self.root, base, config))
        return base.description, "commit", config.running_at(site.url)

    def _address(self, url: str) -> tuple[str, str, Config]:
        parts = urlsplit(_checked(url=url).url or "")
        page = parts._replace(scheme="", netloc="").geturl() or "/"
        # The name is printed, and an address may hold a password or a token.
        name = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        return name, "URL", self._foreign(url=f"{parts.scheme}://{parts.netloc}", pages=[page])

    def _foreign(self, **keys: Any) -> Config:
        shared = self._project.model_dump(include=_SHARED_KEYS) if self._project else {}
        return _checked(**{"workers": 1} | shared | keys, follow_links=False, interact=False)

    def _commit(self, source: str) -> Base:
        revision = source.removeprefix("commit:")
        try:
            git = Git(repository_of(self.root))
        except NoChampionError:
            git = None
        if git and (commit := git.commit(revision)):
            return Base(commit, f"{revision} at {commit[:7]}", git.folder, self.root.resolve().relative_to(git.folder))
        raise ConfigError(
            f"`{source}` is not a file, a folder, a commit, an address that starts with http:// or https://, "
            f"or an entry of the catalogue. {suggestion(source, self.entries)}"
        )

    def _stored(self, path: Path, name: str) -> Graded:
        text = read_file(path)
        if path.name != LOCK_FILE:
            return _of_entry(name, parse_yaml(text, catalogue.Entry, name))
        if (profile := parse_lock(text, name).profile) is None:
            raise ConfigError(f"{name} has no `profile`. Add one with `taste brand init --profile-only`.")
        return Graded(name=name, kind="lock", grades=profile.grades, digest=digest(repr(profile))[:8])


def _of_entry(name: str, entry: catalogue.Entry) -> Graded:
    kind, edition = "catalogue entry", digest(repr(entry))[:8]
    return Graded(name=name, kind=kind, grades=entry.grades, font=entry.font, conditions=entry.source, digest=edition)


def _checked(**keys: Any) -> Config:
    try:
        return Config(**keys)
    except ValidationError as error:
        raise ConfigError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # an address can be longer than a file's name may be
        return False
