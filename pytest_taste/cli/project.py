"""What the commands share: finding the project, and the options that `pytest --taste` has too."""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, fields
from functools import cached_property, wraps
from pathlib import Path
from typing import Any

import click

lazy from pytest_taste.capture.browser import BrowserOptions
lazy from pytest_taste.config import Config, config_path, load_config
lazy from pytest_taste.engine.policy import Extensions
lazy from pytest_taste.engine.run import Run, open_run
lazy from pytest_taste.plugin.settings import extensions_of_project
lazy from pytest_taste.progress import Progress

_OPTIONS = (
    click.option("--site", metavar="DIR", help="Serve this folder, as --taste-site does."),
    click.option("--base-url", metavar="URL", help="A running app, if taste.yaml names no site."),
    click.option("--base", metavar="BRANCH", help="The branch that this one will merge into."),
    click.option("--browser", type=click.Choice(["chromium", "firefox", "webkit"]), multiple=True, help="Repeatable."),
    click.option("--browser-channel", metavar="NAME", help="Such as chrome or msedge."),
    click.option("--device", metavar="NAME", help="A Playwright device, in place of the viewports."),
)


def project_root() -> Path:
    """The nearest folder with a taste.yaml or with results, from here up to the top of the repository."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if config_path(folder) or (folder / ".taste").is_dir():
            return folder
        if (folder / ".git").exists():
            break
    return here


@dataclass(frozen=True)
class Project:
    site: str | None
    base_url: str | None
    base: str | None
    browser: tuple[str, ...]
    browser_channel: str | None
    device: str | None

    @cached_property
    def root(self) -> Path:
        return project_root()

    def config(self) -> Config:
        site = self.site and os.path.relpath(self.site, self.root)
        config = load_config(self.root, site=site, base_url=self.base_url)
        return config.model_copy(update={"base": self.base or config.base})

    @cached_property
    def extensions(self) -> Extensions:
        return extensions_of_project(self.root)

    def browser_options(self) -> BrowserOptions:
        return BrowserOptions(
            names=tuple(dict.fromkeys(self.browser or ["chromium"])), channel=self.browser_channel, device=self.device
        )

    def open_run(self, *, alone: bool = False) -> AbstractContextManager[Run]:
        config = self.config()
        return open_run(self.root, config, self.browser_options(), self.extensions, Progress(sys.stderr), alone=alone)


def pass_project(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the shared options to a command, and hands them to it as a `Project`."""

    @wraps(command)
    def with_project(**options: Any) -> None:
        command(Project(**{field.name: options.pop(field.name) for field in fields(Project)}), **options)

    decorated: Callable[..., None] = with_project
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
