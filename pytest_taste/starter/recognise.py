"""Finds the ways that a project could be served, and writes one down."""

import re
from collections.abc import Iterator
from pathlib import Path

from pytest_taste.config import config_path
from pytest_taste.config.yaml_file import suggestion
from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.files import write_atomically
from pytest_taste.starter import node, python, static
from pytest_taste.starter.proposal import Proposal

# An app comes before its component gallery and its manual.
_RECOGNISERS = (python.apps, node.apps, static.generators, node.storybooks, python.manuals)
_USUAL_SUBFOLDERS = (
    "frontend",
    "web",
    "website",
    "client",
    "ui",
    "app",
    "site",
    "www",
    "backend",
    "server",
    "src",
    "docs",
)
_BY_HAND = """\
Run `taste init` in the site's own folder, or write taste.yaml with one of:
  site: dist                                # a folder to serve
  serve: npm run preview -- --port {port}   # a command that serves the app
  url: http://localhost:8000                # an app that is already running
Add `build: COMMAND` if something must run first."""


def recognise(root: Path) -> list[Proposal]:
    """The likeliest first, and one of each kind."""
    found: dict[str, Proposal] = {}
    try:
        for proposal in _proposals(root):
            found.setdefault(proposal.kind, proposal)
    except OSError as error:
        raise TasteError(f"{error.filename} cannot be read: {error.strerror}.") from None
    if not found:
        raise ConfigError(f"Cannot tell what to serve in {root}. {_clue(root)}\n{_BY_HAND}")
    return list(found.values())


def choose(proposals: list[Proposal], kind: str | None) -> Proposal:
    by_name = {name_of(proposal.kind): proposal for proposal in proposals}
    if kind and name_of(kind) not in by_name:
        raise ConfigError(f"No `{kind}` project was found here. {suggestion(name_of(kind), by_name)}")
    return by_name[name_of(kind)] if kind else proposals[0]


def name_of(kind: str) -> str:
    """As it is typed on the command line."""
    return re.sub(r"\s+", "-", kind.lower()).removesuffix("-site").removesuffix(".js")


def refuse_to_overwrite(root: Path) -> None:
    if existing := config_path(root):
        raise ConfigError(f"{existing} exists, and was left as it is. `taste doctor` checks it.")


def write_config(root: Path, proposal: Proposal) -> None:
    try:
        write_atomically(root / "taste.yaml", proposal.as_yaml().encode())
    except OSError as error:
        raise TasteError(f"taste.yaml cannot be written: {error.strerror}.") from None


def _proposals(root: Path) -> Iterator[Proposal]:
    here = [proposal for recogniser in _RECOGNISERS for proposal in recogniser(root)]
    folders = [name for name in _USUAL_SUBFOLDERS if (root / name).is_dir()]
    below = [each.inside(name) for recogniser in _RECOGNISERS for name in folders for each in recogniser(root / name)]
    yield from (*here, *below)
    # The index.html of a project that is built is a template, or else its output.
    if not here and not below:
        yield from static.folders(root)


def _clue(root: Path) -> str:
    if (root / "package.json").exists():
        return "package.json names no known framework. If it has a `build` script, run that and try again."
    if folders := static.folders_with_pages(root):
        return f"`{folders[0]}` has pages, but git ignores it, and nothing here shows which command writes it."
    return "There is no index.html, and no known framework."
