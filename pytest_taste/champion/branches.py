"""Which branch a change will merge into, and which refs stand for it here."""

import json
import os
from pathlib import Path

from pytest_taste.champion.git import Git
from pytest_taste.errors import NoChampionError

USUAL_DEFAULTS = ("main", "master", "trunk", "develop", "default")


class Branches:
    def __init__(self, git: Git) -> None:
        self._git = git
        self._remotes = git.text("remote").split()
        self._prefixes = ["refs/heads/", *(f"refs/remotes/{remote}/" for remote in self._remotes)]
        listing = git.text("for-each-ref", "--format=%(HEAD):%(refname):%(symref)", "refs/heads", "refs/remotes")
        rows = [line.split(":") for line in listing.split("\n") if line]  # no ref's name has a colon
        self._refs = {ref: leads_to for _, ref, leads_to in rows}  # only a symbolic ref leads to another
        self.current = next((ref.removeprefix("refs/heads/") for mark, ref, _ in rows if mark == "*"), "")

    def refs(self, name: str) -> list[str]:
        """The local and remote-tracking copies of a branch. Any of them may be stale."""
        candidates = [*(prefix + name for prefix in self._prefixes), f"refs/remotes/{name}", name]
        return [ref for ref in candidates if ref in self._refs and name != "HEAD"]

    def is_checked_out(self, name: str) -> bool:
        return not set(self.refs(name)).isdisjoint(prefix + self.current for prefix in self._prefixes)

    def default(self) -> str:
        if name := self._default_of_remote() or self._default_in_event() or self._usual_default():
            return name
        # A clone of one branch says nothing about the others, but a repository with no remote is all there is.
        if len(self._refs) == 1 and not self._remotes:
            return next(iter(self._refs)).removeprefix("refs/heads/")
        raise NoChampionError(
            "Cannot tell which branch this one will merge into. Fetch that branch (on GitHub Actions, check out "
            "with `fetch-depth: 0`), and name it with `base:` in taste.yaml or with --taste-base."
        )

    def _default_of_remote(self) -> str | None:
        for remote in ("upstream", "origin", *self._remotes):
            if branch := self._refs.get(f"refs/remotes/{remote}/HEAD"):
                return branch.removeprefix(f"refs/remotes/{remote}/")
        return None

    def _default_in_event(self) -> str | None:
        """GitHub's checkout records no remote HEAD. Its event counts only in the repository that it is about."""
        commit = os.environ.get("GITHUB_SHA")
        if not commit or not self._git.commit(commit):
            return None
        try:
            return str(json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())["repository"]["default_branch"])
        except KeyError, OSError, ValueError:
            return None

    def _usual_default(self) -> str | None:
        name = next(filter(self.refs, USUAL_DEFAULTS), None) or self._git.ask("config", "init.defaultBranch")
        return name if name and self.refs(name) else None
