"""Builds and serves the base commit, so that nothing of the working tree shows through."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pytest_taste.champion.base import Base
from pytest_taste.champion.checkout import Checkout, check_out
from pytest_taste.champion.local_files import LocalFiles
from pytest_taste.champion.node_modules import provide_node_modules
from pytest_taste.champion.python_env import PythonEnvironment, import_redirection
from pytest_taste.champion.recipe import base_config
from pytest_taste.config import Config
from pytest_taste.errors import NoChampionError, SiteError
from pytest_taste.records import digest
from pytest_taste.site import Site, launch
from pytest_taste.site.command import WITHHELD_VARIABLES, withhold


class SiteIsNew(NoChampionError):
    """The base commit has no site yet: this branch adds it."""


def base_identity(root: Path, base: Base, config: Config) -> str:
    """A digest of all that decides what the base serves, found without building it."""
    config = base_config(root, base, config)
    return identity_of(base.digest_of(served_folder(root, config)), base, config)


def served_folder(root: Path, config: Config) -> str | None:
    """The folder that holds all of the site, if nothing is run to make it."""
    return os.path.relpath(root / config.site, root) if config.site and not config.build else None


def identity_of(files: str, base: Base, config: Config) -> str:
    try:
        local_files = LocalFiles(base).digest() if _commands(config) else ""
    except OSError as error:
        raise NoChampionError(f"A file that the base needs cannot be read: {error}") from None
    return digest(files, config.model_dump_json(include={"site", "base_path", "serve", "build"}), local_files)


@contextmanager
def launch_base(root: Path, base: Base, config: Config) -> Iterator[Site]:
    """Check the base out in a temporary folder, and launch it."""
    config = base_config(root, base, config)
    withhold(config.key_variables)
    with ExitStack() as stack:
        try:
            checkout = stack.enter_context(check_out(base))
            _check_site_exists(checkout, config)
            config, env = equip(checkout, config) if _commands(config) else (config, {})
            site = stack.enter_context(launch(checkout.project, config, env=env, is_base=True))
        except SiteError as error:
            raise NoChampionError(
                f"The base, {base.description}, did not build or start. {error}\n"
                "Make it work from a fresh clone of that commit, or choose another with --taste-base."
            ) from None
        except OSError as error:
            raise NoChampionError(
                f"The base, {base.description}, could not be set up: {error}\n"
                "Check the free space and permissions of the temporary folder, which TMPDIR sets."
            ) from None
        yield site


def _commands(config: Config) -> str:
    return "\n".join(filter(None, [config.build, config.serve]))


def _check_site_exists(checkout: Checkout, config: Config) -> None:
    folder = checkout.project / config.site if config.site and not config.build else checkout.project
    if not folder.is_dir() or all(entry.name.startswith(".") for entry in folder.iterdir()):
        name = os.path.relpath(folder, checkout.folder)
        raise SiteIsNew(
            f"{checkout.base.description} has nothing in `{name}` yet, so there is no site to compare with."
        )


def equip(checkout: Checkout, config: Config) -> tuple[Config, dict[str, str]]:
    """Give the checkout what git does not hold. Returns the config and the variables to launch it with."""
    commands = _commands(config)
    local_files = LocalFiles(checkout.base)
    local_files.refuse_shared_migration(commands)
    local_files.copy_into(checkout)

    env = _relocated_variables(checkout) | import_redirection(checkout)
    if python := PythonEnvironment.used_by(commands, checkout):
        env |= python.variables(env["PATH"])
        python.create_twin(commands, env, config.timeout)
    provide_node_modules(checkout, local_files.folders_named("node_modules"), commands, env, config.timeout)

    def relocate(command: str | None) -> str | None:
        return command and checkout.relocate(python.relocate(command) if python else command)

    return config.model_copy(update={"build": relocate(config.build), "serve": relocate(config.serve)}), env


def _relocated_variables(checkout: Checkout) -> dict[str, str]:
    """The variables that name the working tree, pointed at the checkout."""
    env = {
        name: checkout.relocate(value)
        for name, value in os.environ.items()
        if str(checkout.base.repository) in value and name not in ("PWD", "HOME", *WITHHELD_VARIABLES)
    }
    # Tools that were installed into an ignored folder have no twin, so their own folders stay as a fallback.
    path = os.environ.get("PATH", os.defpath)
    folders = (checkout.relocate(path) + os.pathsep + path).split(os.pathsep)
    return env | {"PATH": os.pathsep.join(dict.fromkeys(folders))}
