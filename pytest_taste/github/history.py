"""Deepens a shallow checkout until it holds the base commit."""

from pathlib import Path

from pytest_taste.champion.base import find_base
from pytest_taste.champion.git import GitError
from pytest_taste.errors import NoChampionError
from pytest_taste.github.host import Host, RefusedError


def fetch_history(host: Host, root: Path, base: str | None, *, side_branch: str) -> None:
    """Fetches as little as will do. The parents of a pull request's merge commit nearly always will."""
    git = host.git(root)
    head = git.commit("HEAD")
    if not head or git.ask("rev-parse", "--is-shallow-repository") != "true":
        return
    branches = ("+refs/heads/*:refs/remotes/origin/*", f"^refs/heads/{side_branch}")
    for wanted in (("--deepen=1", "origin", head), ("--unshallow", "origin", head, *branches)):
        if _has_base(root, base):
            return
        try:
            git.text("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", *wanted)
        except GitError as error:
            raise RefusedError(f"The base commit could not be fetched: {error}") from None


def _has_base(root: Path, base: str | None) -> bool:
    try:
        find_base(root, base)
    except NoChampionError:
        return False
    return True
