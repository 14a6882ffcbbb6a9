"""Runs git without prompts and without refreshing the index."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from pytest_taste.errors import NoChampionError
from pytest_taste.site.command import GIT_LOCATION_VARIABLES

SETTINGS = {"GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0", "GIT_LFS_SKIP_SMUDGE": "0", "LC_ALL": "C"}


class GitError(NoChampionError):
    """A git command failed. The message is git's own."""


class Git:
    def __init__(self, folder: Path, env: Mapping[str, str] | None = None) -> None:
        self.folder = folder
        inherited = {name: value for name, value in os.environ.items() if name not in GIT_LOCATION_VARIABLES}
        self._env = {**inherited, **SETTINGS, **(env or {})}

    def output(self, *arguments: str, stdin: bytes = b"") -> bytes:
        try:
            result = subprocess.run(
                ["git", *arguments], cwd=self.folder, env=self._env, input=stdin, capture_output=True
            )
        except OSError as error:
            raise NoChampionError(f"git cannot be run ({error}). Install it, and put it on PATH.") from None
        if result.returncode:
            raise GitError(result.stderr.decode(errors="replace").strip())
        return result.stdout

    def text(self, *arguments: str) -> str:
        return os.fsdecode(self.output(*arguments)).removesuffix("\n")

    def entries(self, command: str, *arguments: str) -> list[str]:
        """The records of a command that takes -z, which leaves unusual file names unquoted."""
        return os.fsdecode(self.output(command, "-z", *arguments)).split("\0")[:-1]

    def ask(self, *arguments: str) -> str | None:
        """The output of a command that answers "no" by failing."""
        try:
            return self.text(*arguments)
        except GitError:
            return None

    def commit(self, revision: str) -> str | None:
        return self.ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")

    def ignores(self, path: str | Path) -> bool:
        return self.ask("check-ignore", "--quiet", "--", str(path)) is not None

    def path_of(self, name: str) -> Path:
        """Where the repository keeps one of its own files, such as `index`."""
        return self.folder / self.text("rev-parse", "--git-path", name)
