"""Decides which `site`, `build` and `serve` the base commit is launched with."""

import os
from pathlib import Path

from pydantic import BaseModel

from pytest_taste.champion.base import Base
from pytest_taste.champion.git import Git
from pytest_taste.config import Config, config_path
from pytest_taste.config.loading import FILE_NAMES
from pytest_taste.config.values import BasePath
from pytest_taste.config.yaml_file import parse_yaml
from pytest_taste.errors import ConfigError, NoChampionError

OTHER_CHAMPIONS = "set `champion: {url: ...}` to a running copy of the base branch, or commit what `taste crown` writes"


class CannotBeBuilt(NoChampionError):
    """The config gives no way to make the base's site from its commit."""


class _Recipe(BaseModel):
    """The keys of a config file that make the site. The rest may be out of date on the base, and is not read."""

    site: str | None = None
    base_path: BasePath = ""
    serve: str | None = None
    build: str | None = None


def base_config(root: Path, base: Base, config: Config) -> Config:
    """`config` with the base commit's own way of making the site, where it has one."""
    recipe = _recipe(root, base, config)
    recipe.base_path = recipe.base_path or config.base_path
    if recipe.site:
        return config.model_copy(update={**dict(recipe), "site": _site(root, base, recipe), "serve": None, "url": None})
    if recipe.serve:
        return config.model_copy(update={**dict(recipe), "url": None})
    raise CannotBeBuilt(
        f"`url` shows only this branch, so {base.description} cannot be built. "
        f"Use `serve` or `site` in its place, {OTHER_CHAMPIONS}."
    )


def _recipe(root: Path, base: Base, config: Config) -> _Recipe:
    committed = _parse(next(filter(None, map(base.read, FILE_NAMES)), None)) or _Recipe()
    if not (committed.site or committed.serve) or _has_site_option(root, config):
        return _Recipe(site=config.site, serve=config.serve, build=committed.build or config.build)
    # A branch that adds the missing `build` for an ignored folder mends the base too.
    if config.build and not committed.build and committed.site and _is_ignored(root / committed.site, base):
        committed.build = config.build
    return committed


def _parse(text: bytes | None) -> _Recipe | None:
    try:
        return parse_yaml(text, _Recipe, "taste.yaml") if text else None
    except ConfigError:
        # This branch may be the one that mends it.
        return None


def _has_site_option(root: Path, config: Config) -> bool:
    """Whether `site` came from the command line, which then speaks for both sides."""
    path = config_path(root)
    written = _parse(path.read_bytes()) if path else None
    return config.site is not None and config.site != (written.site if written else None)


def _site(root: Path, base: Base, recipe: _Recipe) -> str:
    assert recipe.site
    folder = (root / recipe.site).resolve()
    if not folder.is_relative_to(base.repository):
        raise CannotBeBuilt(
            f"The site folder `{recipe.site}` is outside the repository, so both sides would serve the same files. "
            f"Move it inside, {OTHER_CHAMPIONS}."
        )
    if not recipe.build and _is_ignored(folder, base):
        raise CannotBeBuilt(
            f"The site folder `{recipe.site}` is ignored by git, so {base.description} has no copy of it. "
            "Add the command that writes it to taste.yaml, such as `build: npm run build`."
        )
    return os.path.relpath(folder, root.resolve()) if Path(recipe.site).is_absolute() else recipe.site


def _is_ignored(folder: Path, base: Base) -> bool:
    # Asking about a page covers `dist`, `dist/*` and a .gitignore inside the folder alike.
    return Git(base.repository).ignores(folder.resolve() / "index.html")
