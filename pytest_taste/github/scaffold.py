"""Writes the action and its two workflows into a repository."""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined

from pytest_taste.champion.branches import Branches
from pytest_taste.champion.git import Git
from pytest_taste.config import config_path
from pytest_taste.errors import ConfigError, NoChampionError
from pytest_taste.github.install_source import installed_source

_ACTION = ".github/actions/taste"
# Node.js no longer comes with Corepack, and a runner may have a `yarn` in its way.
_COREPACK = "npm install --global --force corepack && corepack enable"
_INSTALLS = (
    {
        "pnpm-lock.yaml": f"{_COREPACK} && pnpm install --frozen-lockfile",
        "yarn.lock": f"{_COREPACK} && yarn install --frozen-lockfile",
        "package-lock.json": "npm ci",
    },
    {
        "uv.lock": "pip install uv && uv export --frozen --no-hashes | pip install -r /dev/stdin",
        "requirements.txt": "pip install -r requirements.txt",
    },
)


@dataclass(frozen=True)
class Workflows:
    action: str
    source: str = ""
    folder: str = "."  # the project's, in the repository
    default_branch: str = "main"
    shards: int = 1
    checking: dict[str, str] = field(default_factory=dict)  # inputs for the jobs that run the tests

    @property
    def name(self) -> str:
        return "-".join(["taste", *re.findall(r"[A-Za-z0-9]+", self.folder)])

    def files(self) -> dict[str, str]:
        # GitHub's own expressions are written with braces.
        environment = Environment(
            block_start_string="[%",
            block_end_string="%]",
            variable_start_string="[[",
            variable_end_string="]]",
            loader=PackageLoader(__package__),
            undefined=StrictUndefined,
            trim_blocks=True,
        )
        environment.filters["scalar"] = _scalar
        shared = {"source": self.source}
        if self.folder != ".":
            shared |= {"name": self.name, "working-directory": self.folder}
        values = vars(self) | {"name": self.name, "shared": shared}
        return {
            f".github/workflows/{self.name}{suffix}.yml": environment.get_template(template).render(values)
            for suffix, template in (("", "check.yml.jinja"), ("-comment", "comment.yml.jinja"))
        }


def _scalar(text: str) -> str:
    """Quoted, unless YAML is sure to read it as this very string."""
    is_plain = re.fullmatch(r"[a-z][a-z/ -]*[a-z]", text) and yaml.safe_load(text) == text
    return text if is_plain else json.dumps(text)


def _install(commands: dict[str, str], root: Path, repository: Path) -> str:
    """For the nearest lock file. A workspace keeps its own above the project."""
    for folder in (each for each in (root, *root.parents) if each.is_relative_to(repository)):
        if command := next((command for lock, command in commands.items() if (folder / lock).exists()), None):
            return command if folder == root else f"(cd {Path(os.path.relpath(folder, root)).as_posix()} && {command})"
    return ""


def plan_files(root: Path, source: str | None, shards: int) -> dict[Path, bytes]:
    """The files for the project in `root`. Nothing is written, and none of them would replace a different one."""
    top = Git(root).ask("rev-parse", "--show-toplevel")
    if not top:
        raise ConfigError(f"{root} is not in a git repository, so there is nowhere to put workflows. Run `git init`.")
    repository, default_branch = Path(top).resolve(), "main"
    with suppress(NoChampionError):
        default_branch = Branches(Git(repository)).default()
    installs = (_install(kind, root.resolve(), repository) for kind in _INSTALLS)
    config = config_path(root)
    workflows = Workflows(
        action=f"./{_ACTION}",
        source=source or installed_source(repository),
        folder=root.resolve().relative_to(repository).as_posix(),
        default_branch=default_branch,
        shards=shards,
        checking={
            "install": " && ".join(filter(None, installs)),
            "args": config.name if config and config.suffix == ".yml" else "",
        },
    )
    planned = {repository / path: text.encode() for path, text in workflows.files().items()}
    planned[repository / _ACTION / "action.yml"] = files(__package__).joinpath("templates/action.yml").read_bytes()
    if taken := [str(path) for path, data in planned.items() if path.exists() and path.read_bytes() != data]:
        raise ConfigError(f"{', '.join(taken)} would be overwritten. Move or delete that first.")
    return planned
