"""The user's repository, which gains commits and one branch. All work on files is done in temporary checkouts."""

import posixpath
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from pytest_taste.champion.base import Base, repository_of
from pytest_taste.champion.checkout import Checkout, check_out
from pytest_taste.champion.git import Git, GitError
from pytest_taste.champion.recipe import base_config
from pytest_taste.champion.source import equip
from pytest_taste.config import Config
from pytest_taste.errors import ConfigError, NoChampionError, TasteError

Purpose = Literal["files", "site", "command"]  # to read and edit it, to launch it, or to run anything in it
_STAND_IN = {"NAME": "taste loop", "EMAIL": "taste-loop@localhost"}


@dataclass(frozen=True)
class Worktree:
    """A commit, checked out with all that it needs to run. It has no remote, and no way to move the user's refs."""

    checkout: Checkout
    config: Config
    env: dict[str, str]

    @property
    def project(self) -> Path:
        return self.checkout.project

    def relocate(self, line: str) -> str:
        """A path into the user's working tree leads here instead, unless only that tree has it, as with .venv."""

        def moved(path: re.Match[str]) -> str:
            return here if Path(here := self.checkout.relocate(path[0])).exists() else path[0]

        return re.sub(rf"{re.escape(str(self.checkout.base.repository))}[^\s'\";&|]*", moved, line)


class Repository:
    def __init__(self, root: Path) -> None:
        try:
            self.top = repository_of(root)
        except NoChampionError:
            raise ConfigError(
                f"The loop keeps its work as commits, and {root} has no git repository. Run `git init`."
            ) from None
        self.root, self.git = root, Git(self.top)
        self.project = root.resolve().relative_to(self.top)

    def base(self, commit: str) -> Base:
        return Base(commit, f"the champion, {commit[:7]}", self.top, self.project)

    def head(self) -> str:
        """An empty commit, where the repository has none yet."""
        return self.git.commit("HEAD") or self.commit(self.git.text("mktree"), None, "Start the site")

    def files(self, commit: str, folder: str = ".") -> list[str]:
        return self.git.entries("ls-tree", "-r", "--name-only", commit, "--", self.from_top(folder))

    def from_top(self, path: str) -> str:
        return posixpath.normpath((self.project / path).as_posix())

    @contextmanager
    def worktree(self, commit: str, config: Config, purpose: Purpose = "site") -> Iterator[Worktree]:
        """Dependencies and local files are slow to provide, so it gets them only if its purpose needs them."""
        base = self.base(commit)
        config, env = base_config(self.root, base, config), dict[str, str]()
        with check_out(base) as checkout:
            checkout.project.mkdir(parents=True, exist_ok=True)
            if purpose == "command" or (purpose == "site" and (config.build or config.serve)):
                config, env = equip(checkout, config)
            yield Worktree(checkout, config, env)

    def commit(self, tree: str, parent: str | None, message: str) -> str:
        """No hook runs, and no ref moves."""
        parents = ("-p", parent) if parent else ()
        text = message.encode(errors="replace") + b"\n"
        return self._committer.output("commit-tree", "--no-gpg-sign", *parents, tree, stdin=text).decode().strip()

    def revert(self, tip: str, change: str, message: str) -> str:
        """`change` is the latest that still stands, so the files go back to those of its parent."""
        return self.commit(f"{change}^^{{tree}}", tip, f"{message}\n\nThis reverts commit {change}.")

    def patch(self, parent: str, tree: str) -> str:
        return self.git.output("diff-tree", "--patch", "--unified=1", parent, tree).decode(errors="replace")

    def move(self, branch: str, commit: str, own: Collection[str]) -> None:
        """`own` are the commits that the loop has had the branch on."""
        now = self.git.commit(f"refs/heads/{branch}")
        if now == commit:
            return
        if now and now not in own:
            raise ConfigError(f"{branch} has commits that the loop did not make. Check it out, and start a new loop.")
        # A killed git leaves this, and the branch is ours alone.
        with suppress(FileNotFoundError, NotADirectoryError):
            (self.top / self.git.text("rev-parse", "--git-path", f"refs/heads/{branch}.lock")).unlink()
        try:
            self.git.output("branch", "--force", "--no-track", branch, commit)  # it refuses one that is checked out
        except GitError as error:
            raise TasteError(f"{branch} cannot be moved: {error}\nSwitch to another branch first.") from None

    @cached_property
    def _committer(self) -> Git:
        if self.git.ask("var", "GIT_COMMITTER_IDENT") and self.git.ask("var", "GIT_AUTHOR_IDENT"):
            return self.git
        roles = ("AUTHOR", "COMMITTER")
        return Git(self.top, {f"GIT_{role}_{key}": value for role in roles for key, value in _STAND_IN.items()})
