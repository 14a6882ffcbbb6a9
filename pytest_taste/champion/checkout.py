"""Writes the base commit to a temporary folder, leaving no trace in the user's repository."""

import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from pytest_taste.champion.base import Base
from pytest_taste.champion.git import Git, GitError
from pytest_taste.errors import NoChampionError

FOLDER_PREFIX = "pytest-taste-base-"
SUBMODULE_MODE = "160000"
WHOLE_PLAIN_CHECKOUT = (
    "core.sparseCheckout=false",
    "core.splitIndex=false",
    "core.fsmonitor=false",
    "submodule.recurse=false",
    f"core.hooksPath={os.devnull}",
)
FETCH_LFS_FILES = ("filter.lfs.process=git-lfs filter-process", "filter.lfs.required=true")


@dataclass(frozen=True)
class Checkout:
    base: Base
    scratch: Path
    """Holds the checkout, and whatever else must go when it does."""

    @property
    def folder(self) -> Path:
        # Some tools name what they build after its folder.
        return self.scratch / "tree" / self.base.repository.name

    @property
    def project(self) -> Path:
        return self.folder / self.base.project

    def relocate(self, text: str) -> str:
        """Point the paths in `text` that lead into the working tree at the checkout."""
        return replace_folder(text, self.base.repository, self.folder)


def replace_folder(text: str, old: Path, new: Path) -> str:
    return re.sub(rf"(?<![\w.-]){re.escape(str(old))}(?![\w.-])", lambda _: str(new), text)


@contextmanager
def check_out(base: Base) -> Iterator[Checkout]:
    _remove_abandoned_checkouts()
    with tempfile.TemporaryDirectory(prefix=FOLDER_PREFIX, ignore_cleanup_errors=True) as scratch:
        checkout = Checkout(base, Path(scratch).resolve())
        with FileLock(checkout.scratch / "lock"):
            git_folder = Path(Git(base.repository).text("rev-parse", "--absolute-git-dir"))
            try:
                _write_commit(git_folder, base.commit, base.repository, checkout.folder)
            except GitError as error:
                raise NoChampionError(
                    f"{base.description} could not be checked out:\n{error}\n"
                    f"Check the free space in {checkout.scratch.parent}, which TMPDIR sets. "
                    f"If Git LFS files are missing, run `git lfs fetch origin {base.commit}`."
                ) from None
            yield checkout


def _remove_abandoned_checkouts() -> None:
    """A killed run cannot clean up after itself, but it does let go of its lock."""
    for tree in Path(tempfile.gettempdir()).glob(f"{FOLDER_PREFIX}*/tree"):
        with suppress(OSError):
            if time.time() - tree.stat().st_mtime > 60:
                with FileLock(tree.with_name("lock"), blocking=False):
                    shutil.rmtree(tree.parent)


def _write_commit(git_folder: Path, commit: str, working_tree: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # The user's repository does the writing, so its filters and LFS store apply, but into an index of our own.
    location = {"GIT_DIR": git_folder, "GIT_WORK_TREE": folder, "GIT_INDEX_FILE": folder / ".git" / "index"}
    source = Git(folder, {name: str(path) for name, path in location.items()})
    _lend_history(source, commit, folder)
    settings = WHOLE_PLAIN_CHECKOUT + (FETCH_LFS_FILES if shutil.which("git-lfs") else ())
    source.output(*(part for setting in settings for part in ("-c", setting)), "read-tree", "--reset", "-u", commit)

    for entry in source.entries("ls-tree", "-r", commit):
        details, _, path = entry.partition("\t")
        mode, _, pinned = details.split()
        if mode == SUBMODULE_MODE and (submodule := _find_submodule(source, working_tree, path, pinned)):
            _write_commit(submodule, pinned, working_tree / path, folder / path)


def _lend_history(source: Git, commit: str, folder: Path) -> None:
    """Make `folder` a repository at `commit`, since builds ask git for versions and dates."""
    borrower, object_format = Git(folder), source.text("rev-parse", "--show-object-format")
    borrower.output("init", "--quiet", "--template=", f"--object-format={object_format}")
    (folder / ".git/objects/info/alternates").write_bytes(os.fsencode(source.path_of("objects")))
    if (shallow := source.path_of("shallow")).exists():
        shutil.copy(shallow, folder / ".git")
    tags = source.output("for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags")
    borrower.output("update-ref", "--no-deref", "--stdin", stdin=tags + f"update HEAD {commit}\n".encode())


def _find_submodule(parent: Git, working_tree: Path, path: str, commit: str) -> Path | None:
    """The git folder that holds a submodule's commit, or None if the working tree does without it too."""
    here = working_tree / path
    if here.is_dir() and not any(here.iterdir()):
        return None
    # Git keeps a submodule's history under its name, even after the branch has moved or removed it.
    declared = parent.ask("config", "--file=.gitmodules", "--get-regexp", r"^submodule\..*\.path$") or ""
    names = re.findall(rf"^submodule\.(.*)\.path {re.escape(path)}$", declared, re.MULTILINE)
    for git_folder in (here / ".git", *(parent.path_of(f"modules/{name}") for name in names)):
        submodule = Git(parent.folder, {"GIT_DIR": str(git_folder), "GIT_WORK_TREE": str(parent.folder)})
        if submodule.commit(commit):
            return git_folder
    raise NoChampionError(
        f"The base needs commit {commit[:7]} of the submodule `{path}`, which is not in this clone. Run "
        f"`git -C {path} fetch origin {commit}`, or `git submodule update --init --recursive` on the base branch."
    )
