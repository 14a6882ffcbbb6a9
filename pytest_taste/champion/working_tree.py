"""What the working tree's source would be, were all of it committed. It leaves the repository as it is."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from pytest_taste.champion.base import LEFT_BY_TEST_RUNS, Base, digest_of_files, repository_of
from pytest_taste.champion.baselines import Source
from pytest_taste.champion.git import Git
from pytest_taste.champion.source import identity_of, served_folder
from pytest_taste.config import Config


class WorkingTree(NamedTuple):
    head: str | None
    source: Source
    is_committed: bool


def read_working_tree(root: Path, config: Config) -> WorkingTree:
    git = Git(repository_of(root))
    head = git.commit("HEAD")
    here = Base(head or "", "the working tree", git.folder, root.resolve().relative_to(git.folder))
    folder = served_folder(root, config)
    files = digest_of_files(_entries(git), here.project, folder)
    is_committed = bool(head) and here.digest_of(folder) == files
    return WorkingTree(head, Source(files=files, identity=identity_of(files, here, config)), is_committed)


def _entries(git: Git) -> list[str]:
    """What `ls-tree` would list after `git add --all`, which is run on an index and a store of our own."""
    index, objects = git.path_of("index"), git.path_of("objects")
    with tempfile.TemporaryDirectory(prefix="taste-") as scratch:
        own_index = Path(scratch, "index")
        if index.exists():
            shutil.copy2(index, own_index)  # with its date, by which git knows which entries to trust
        places = {"GIT_INDEX_FILE": own_index, "GIT_OBJECT_DIRECTORY": scratch}
        Path(scratch, "info").mkdir()
        Path(scratch, "info", "alternates").write_bytes(bytes(objects))
        draft = Git(git.folder, {name: str(place) for name, place in places.items()})
        draft.output("-c", "core.splitIndex=false", "add", "--all", "--", ".", *LEFT_BY_TEST_RUNS)
        return draft.entries("ls-tree", "-r", draft.text("-c", "core.splitIndex=false", "write-tree"))
