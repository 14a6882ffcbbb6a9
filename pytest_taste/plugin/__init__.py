"""The pytest plugin. Without --taste it adds its options and hooks, and imports nothing more."""

import argparse
import glob
import sys
from collections.abc import Generator

import pytest

from pytest_taste.errors import TasteError
from pytest_taste.plugin import hookspec
from pytest_taste.plugin.fixture import Taste

__all__ = ["Taste"]


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspec)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("taste", "fail when the UI gets worse")
    group.addoption("--taste", action="store_true", help="Crawl the site and compare each state with the base branch.")
    group.addoption("--taste-site", metavar="DIR", help="Serve this folder. It needs no taste.yaml or --taste.")
    group.addoption("--taste-base", metavar="BRANCH", help="The branch that this one will merge into.")
    group.addoption("--taste-shard", metavar="I/N", help="Check one share of the pages. `taste merge` joins them.")
    group.addoption("--taste-no-cache", action="store_true", help="Render and judge every cell, on both sides.")
    group.addoption("--taste-rehearsal", help=argparse.SUPPRESS)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """The hooks are needed before collection, so load what a bare `pytest` would, whatever the arguments pick."""
    options = early_config.known_args_namespace
    if _is_on(options) and options.file_or_dir:
        start = early_config.invocation_params.dir
        patterns = early_config.getini("testpaths") if start == early_config.rootpath else []
        listed = [path for pattern in patterns for path in glob.glob(pattern, root_dir=start, recursive=True)]  # noqa: PTH207
        options.file_or_dir = [*options.file_or_dir, *(listed or [str(start)])]


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main() -> Generator[None, int, int]:
    """A UsageError is the one way to leave pytest with no traceback, but its exit code is always 4."""
    try:
        return (yield)
    except pytest.UsageError as error:
        if not isinstance(error.__cause__, TasteError):
            raise
        print(f"ERROR: {error}", file=sys.stderr)
        return error.__cause__.exit_code


def pytest_configure(config: pytest.Config) -> None:
    if _is_on(config.option):
        # Not a lazy import: pytest reads every name in a plugin, which would resolve it.
        from pytest_taste.plugin.session import activate

        activate(config)


@pytest.fixture
def taste(request: pytest.FixtureRequest) -> Taste:
    """`taste.check(page, "name")` fails the test if that state got worse. Without --taste it does nothing."""
    return Taste(request.node)


def _is_on(options: argparse.Namespace) -> bool:
    return bool(options.taste or options.taste_site)
