"""Turns `build` and one of `site`, `serve` and `url` into an address that answers."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pytest_taste.config import Config
from pytest_taste.errors import SiteError
from pytest_taste.site.base_path import built_for, check_base_path
from pytest_taste.site.command import run, withhold
from pytest_taste.site.folder import Folder
from pytest_taste.site.static import serve_folder
lazy from pytest_taste.site.server import check_running, start_server

# For tools that can be told where to write: git ignores it, and the project's own output is left alone.
OUTPUT = ".taste/site"


class Site(NamedTuple):
    url: str
    folder: Folder | None = None  # when we serve it ourselves, and so know every answer


@contextmanager
def launch(
    root: Path, config: Config, *, env: Mapping[str, str] | None = None, is_base: bool = False
) -> Iterator[Site]:
    """Build and serve the project in `root`. `env` adds to the commands' environment."""
    env = env or {}
    withhold(config.key_variables)
    if config.build:
        if config.site and Path(config.site) == Path(OUTPUT):  # Sphinx, for one, leaves deleted pages in its output
            shutil.rmtree(root / OUTPUT, ignore_errors=True)
        run(config.build, root, env, config.timeout)
    if config.site:
        _check_folder(root / config.site, config)
        folder = Folder(root / config.site, config.base_path)
        if is_base:  # its config cannot be corrected any more
            folder.base_path = built_for(folder)
        else:
            check_base_path(folder)
        with serve_folder(folder) as url:
            yield Site(url, folder)
        return

    # Imported here, since httpx is slow to load and neither a folder nor a browser's worker needs it.
    if config.serve:
        with start_server(config.serve, root, env, config.timeout) as url:
            yield Site(url)
    else:
        assert config.url
        check_running(config.url, config.timeout)
        yield Site(config.url.rstrip("/"))


def _check_folder(folder: Path, config: Config) -> None:
    if folder.is_file():
        raise SiteError(f"`site: {config.site}` is a file. Name the folder that holds it.")
    if folder.is_dir() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
        return
    state = "is empty" if folder.is_dir() else "does not exist"
    remedy = f"Point `site` at what `{config.build}` writes." if config.build else "Correct `site`, or add a `build`."
    raise SiteError(f"The site folder `{config.site}` {state}. {remedy}")
