"""What a builder changed in its worktree."""

import os
import posixpath
import re
from collections.abc import Collection

from pytest_taste.champion.checkout import WHOLE_PLAIN_CHECKOUT
from pytest_taste.champion.git import Git
from pytest_taste.loop.repository import Repository, Worktree

# Agents leave their notes and caches in new hidden files. Those are dropped, and do not spoil a change.
_LITTER = re.compile(r"(^|/)(\.|__pycache__/)")


class Edits:
    """What changes in a worktree from now on. It heeds the files alone, whatever a builder stages or commits."""

    def __init__(self, repository: Repository, worktree: Worktree) -> None:
        self._repository, checkout = repository, worktree.checkout
        places = {
            "GIT_DIR": repository.git.text("rev-parse", "--absolute-git-dir"),
            "GIT_WORK_TREE": str(checkout.folder),
            "GIT_INDEX_FILE": str(checkout.scratch / "edits"),
        }
        self._git = Git(checkout.folder, places)
        self._run("read-tree", checkout.base.commit)
        self._project = worktree.project
        # What differs already, such as a copy of .env that git does not ignore.
        self._provided = {path: self._content(path) for path in self._differing()}

    def paths(self) -> list[str]:
        """From the project, so one outside it starts with `..`. What git ignores is left out."""
        provided = self._provided
        return sorted(
            path for path in self._differing() if path not in provided or provided[path] != self._content(path)
        )

    def _content(self, path: str) -> bytes | None:
        file = self._project / path
        return file.read_bytes() if file.is_file() else None

    def _differing(self) -> set[str]:
        added = (path for path in self._listed("--others", "--exclude-standard") if not _LITTER.search(path))
        project = self._repository.project.as_posix()
        return {posixpath.relpath(path, project) for path in (*self._listed("--modified"), *added)}

    def tree(self, paths: Collection[str]) -> str:
        listed = os.fsencode("".join(f"{self._repository.from_top(path)}\0" for path in paths))
        self._run("update-index", "--add", "--remove", "--replace", "-z", "--stdin", stdin=listed)
        return self._run("write-tree").decode().strip()

    def _listed(self, *options: str) -> list[str]:
        return os.fsdecode(self._run("ls-files", "-z", *options)).split("\0")[:-1]

    def _run(self, *arguments: str, stdin: bytes = b"") -> bytes:
        settings = (part for setting in WHOLE_PLAIN_CHECKOUT for part in ("-c", setting))
        return self._git.output(*settings, *arguments, stdin=stdin)
