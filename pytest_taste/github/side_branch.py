"""The branch that holds the comments' pictures and the judges' ledger.

It is always one commit with no parent, so a pruned picture leaves the repository. Each push names the commit that it
replaces, so of two jobs that race, the loser reads the winner's files and tries again.
"""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_random_exponential

from pytest_taste.champion.git import Git, GitError
from pytest_taste.errors import ConfigError
from pytest_taste.github.host import Host, RefusedError
from pytest_taste.judge.ledger import union
from pytest_taste.records import digest

_SIGNATURE = "PYTEST-TASTE.md"
_EXPLANATION = b"pytest-taste keeps its comments' pictures and its judges' ledger here. It rewrites this branch.\n"


class _RacedError(RefusedError):
    """Another job pushed first."""


@contextmanager
def open_side_branch(host: Host, branch: str, name: str) -> Iterator[SideBranch]:
    """Works in a scratch repository, so that no checkout is needed or touched."""
    with tempfile.TemporaryDirectory(prefix="taste-", ignore_cleanup_errors=True) as scratch:
        git = host.git(Path(scratch))
        if git.ask("check-ref-format", f"refs/heads/{branch}") is None:
            raise ConfigError(f"{branch!r} cannot be the name of a branch.")
        git.text("init", "--quiet", "--bare", "--template=")
        git.text("remote", "add", "origin", f"{host.address}.git")
        try:
            yield SideBranch(git, host, branch, name)
        except GitError as error:
            raise RefusedError(f"git could not use the branch {branch}: {error}") from None


class SideBranch:
    def __init__(self, git: Git, host: Host, branch: str, name: str) -> None:
        self._git, self._host, self._branch, self._ref = git, host, branch, f"refs/heads/{branch}"
        self._ledger_path = f"ledgers/{name}.jsonl"

    def ledger(self) -> bytes:
        return self._ledger(self._fetch()[1])

    def add(self, pictures: Mapping[str, bytes], ledger: bytes, *, keep_days: int) -> dict[str, str]:
        """Returns the address of each picture, by its key."""
        today = datetime.now(UTC).date()
        paths = {key: f"pictures/{today}/{digest(png)}.png" for key, png in pictures.items()}
        blobs = {paths[key]: self._store(png) for key, png in pictures.items()}
        self._push(blobs, ledger, oldest=today - timedelta(days=keep_days))
        return {key: f"{self._host.address}/blob/{quote(self._branch)}/{path}?raw=true" for key, path in paths.items()}

    @retry(
        retry=retry_if_exception_type(_RacedError),
        wait=wait_random_exponential(multiplier=0.2, max=10),
        stop=stop_after_attempt(20),
        reraise=True,
    )
    def _push(self, blobs: Mapping[str, str], ledger: bytes, *, oldest: date) -> None:
        tip, before = self._fetch()
        files = {path: blob for path, blob in before.items() if not _is_older(path, oldest)} | dict(blobs)
        if joined := union(self._ledger(before), ledger):
            files[self._ledger_path] = self._store(joined)
        if files == before:
            return
        commit = self._commit(files | {_SIGNATURE: self._store(_EXPLANATION)})
        lease = f"--force-with-lease={self._ref}:{tip}"
        try:
            self._git.text("push", "--quiet", "--no-thin", "--no-verify", lease, "origin", f"{commit}:{self._ref}")
        except GitError as error:
            if self._remote_tip() != tip or "cannot lock ref" in str(error):
                raise _RacedError(f"Other jobs kept pushing to {self._branch} first.") from None
            raise

    def _remote_tip(self) -> str:
        """Empty when there is no such branch."""
        lines = (line.split("\t") for line in self._git.text("ls-remote", "origin", self._ref).splitlines())
        return next((commit for commit, ref in lines if ref == self._ref), "")

    def _fetch(self) -> tuple[str, dict[str, str]]:
        """The branch's commit, and the blob at each path. No picture is downloaded."""
        if not self._remote_tip():
            return "", {}
        self._git.text("fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", f"+{self._ref}:refs/side")
        entries = (entry.split("\t", 1) for entry in self._git.entries("ls-tree", "-r", "refs/side"))
        files = {path: details.split()[2] for details, path in entries}
        if _SIGNATURE not in files:
            raise ConfigError(
                f"The branch {self._branch} was not made by pytest-taste, and using it would erase its history. "
                "Name a new one with --branch."
            )
        return self._git.text("rev-parse", "refs/side"), files

    def _ledger(self, files: Mapping[str, str]) -> bytes:
        return self._git.output("cat-file", "blob", files[self._ledger_path]) if self._ledger_path in files else b""

    def _store(self, data: bytes) -> str:
        return self._git.output("hash-object", "-w", "--stdin", stdin=data).decode().strip()

    def _commit(self, files: Mapping[str, str]) -> str:
        self._git.text("read-tree", "--empty")
        listing = "".join(f"100644 {blob}\t{path}\0" for path, blob in files.items())
        self._git.output("update-index", "-z", "--index-info", stdin=os.fsencode(listing))
        tree = self._git.text("write-tree", "--missing-ok")
        return self._git.text("commit-tree", "--no-gpg-sign", "-m", "Keep pictures and the ledger [skip ci]", tree)


def _is_older(path: str, oldest: date) -> bool:
    folder, _, rest = path.partition("/")
    return folder == "pictures" and rest < oldest.isoformat()
