"""Finds the commit that the working tree is compared with. It only reads the repository."""

import io
import os
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pytest_taste.champion.branches import Branches
from pytest_taste.champion.git import Git, GitError
from pytest_taste.errors import NoChampionError
from pytest_taste.records import digest

LFS_POINTER = b"version https://git-lfs.github.com/spec/"
LEFT_BY_TEST_RUNS = tuple(f":(exclude,glob)**/{name}/**" for name in (".taste", "__pycache__", "test-results"))
DEEPEN = "Run `git fetch --unshallow`, or on GitHub Actions check out with `fetch-depth: {depth}`."


@dataclass(frozen=True)
class Base:
    commit: str
    description: str
    repository: Path
    """The top of the working tree."""
    project: Path
    """The project's folder, relative to `repository`."""

    def read(self, path: str | Path) -> bytes | None:
        """The content of a file at this commit, by its path in the project. None if there is no such file."""
        return self.read_all([path])[0]

    def read_all(self, paths: Sequence[str | Path]) -> list[bytes | None]:
        names = [posixpath.normpath((self.project / path).as_posix()) for path in paths]
        questions = os.fsencode("".join(f"{self.commit}:{name}\n" for name in names))
        answers = io.BytesIO(Git(self.repository).output("cat-file", "--batch", "--follow-symlinks", stdin=questions))
        contents = []
        for name in names:
            *_, kind, size = answers.readline().split()
            content = answers.read(int(size) + 1)[:-1] if size.isdigit() else b""
            contents.append(self._smudged(name, content) if kind == b"blob" and size.isdigit() else None)
        return contents

    def digest_of(self, folder: str | None) -> str:
        """Identifies the committed files that a site is made from. See `digest_of_files`."""
        return digest_of_files(self._entries, self.project, folder)

    @cached_property
    def _entries(self) -> list[str]:
        return Git(self.repository).entries("ls-tree", "-r", self.commit)

    def _smudged(self, name: str, content: bytes) -> bytes:
        if not content.startswith(LFS_POINTER):
            return content
        try:
            return Git(self.repository).output("-c", "lfs.skipdownloaderrors=false", "lfs", "smudge", stdin=content)
        except GitError as error:
            raise NoChampionError(
                f"{name} of {self.description} is in Git LFS and could not be fetched. "
                f"Install git-lfs, and run `git lfs fetch origin {self.commit}`.\n{error}"
            ) from None


def digest_of_files(entries: list[str], project: Path, folder: str | None) -> str:
    """Of `ls-tree`'s entries, less the project's baselines/. A `folder` that is served as it is needs no others."""
    # An entry is its details, a tab and its path.
    baselines, site = (posixpath.normpath((project / name).as_posix()) + "/" for name in ("baselines", folder or ""))
    source = [entry for entry in entries if not entry.partition("\t")[2].startswith(baselines)]
    # A folder behind a symlink or in a submodule has no entries of its own.
    served = [entry for entry in source if entry.partition("\t")[2].startswith(site)] if folder else []
    return digest(project.as_posix(), *map(os.fsencode, served or source))


def find_base(root: Path, branch: str | None) -> Base:
    """The base of the project in `root`. `branch` is the merge target, when the user has named one."""
    git = Git(repository_of(root))
    head = git.commit("HEAD")
    if not head:
        raise NoChampionError("This branch has no commits, so there is nothing to compare with. Commit the site first.")

    pull_request_target = os.environ.get("GITHUB_BASE_REF")
    if branch in (None, pull_request_target) and _is_github_merge(git, head):
        target, commit = pull_request_target or "the base branch", _first_parent(git, head)
    else:
        branches = Branches(git)
        target = branch or pull_request_target or branches.default()
        commit = _base_on(target, git, branches, head)
    return Base(commit, f"{target} at {commit[:7]}", git.folder, root.resolve().relative_to(git.folder))


def repository_of(root: Path) -> Path:
    try:
        return Path(Git(root).text("rev-parse", "--show-toplevel")).resolve()
    except GitError as error:
        if "not a git repository" not in str(error):
            raise NoChampionError(f"git cannot read the repository of {root}.\n{error}") from None
        raise NoChampionError(
            f"{root} is not in a git repository, so there is nothing to compare with. "
            "Run `git init` and commit the site, or set `champion: {url: ...}`."
        ) from None


def _base_on(target: str, git: Git, branches: Branches, head: str) -> str:
    refs = branches.refs(target)
    if refs:
        tips = refs
    elif commit := git.commit(target):
        tips = [commit]
    else:
        raise NoChampionError(
            f"The base branch `{target}` is not in this clone. Check the name, and run "
            f"`git fetch origin {target}:refs/remotes/origin/{target}`, "
            "or on GitHub Actions check out with `fetch-depth: 0`."
        )
    fork = _merge_base(git, head, tips, target)
    if fork != head:
        return _squash_merge(git, fork, head, tips) or fork
    is_on_target = branches.is_checked_out(target) if branches.current else bool(refs)
    return _first_parent(git, head) if is_on_target and not _has_uncommitted_work(git) else head


def _merge_base(git: Git, head: str, tips: list[str], target: str) -> str:
    # Given several tips, git picks the newest ancestor shared with any, so a stale copy of the branch does no harm.
    fork = git.ask("merge-base", head, *tips)
    is_shallow = git.text("rev-parse", "--is-shallow-repository") == "true"
    if is_shallow and (not fork or git.text("rev-list", "--max-parents=0", f"{fork}..{head}")):
        raise NoChampionError(
            f"This clone is too shallow to show where the branch left `{target}`. {DEEPEN.format(depth=0)}"
        )
    if not fork:
        raise NoChampionError(
            f"This branch shares no history with `{target}`. Name the right one with `base:` or --taste-base."
        )
    return fork


def _squash_merge(git: Git, fork: str, head: str, tips: list[str]) -> str | None:
    """The target's commit with the same files as one of this branch's. Squashing leaves no ancestry to follow."""

    def trees(*revisions: str) -> dict[str, str]:
        lines = git.text("rev-list", "--first-parent", "--format=%T %H", "--no-commit-header", *revisions, f"^{fork}")
        return dict(line.split() for line in lines.splitlines())

    if not (merged := trees(*tips)):
        return None
    return next((merged[tree] for tree in trees(head) if tree in merged), None)


def _parents(git: Git, commit: str) -> list[str]:
    # The raw object names its parents even where a shallow clone lacks them.
    headers = git.text("cat-file", "commit", commit).partition("\n\n")[0]
    return re.findall(r"^parent (\w+)$", headers, re.MULTILINE)


def _first_parent(git: Git, commit: str) -> str:
    parent = next(iter(_parents(git, commit)), commit)
    if not git.commit(parent):
        raise NoChampionError(f"This clone is too shallow to hold the base, {parent[:7]}. {DEEPEN.format(depth=2)}")
    return parent


def _is_github_merge(git: Git, head: str) -> bool:
    parents = _parents(git, head)
    if len(parents) != 2:
        return False
    if os.environ.get("GITHUB_SHA") == head and re.fullmatch(r"refs/pull/\d+/merge", os.environ.get("GITHUB_REF", "")):
        return True
    # A container may not be given GitHub's variables.
    return f"\n\nMerge {parents[1]} into {parents[0]}" in git.text("cat-file", "commit", head)


def _has_uncommitted_work(git: Git) -> bool:
    return bool(git.output("status", "--porcelain", "--untracked-files=all", "--", *LEFT_BY_TEST_RUNS))
