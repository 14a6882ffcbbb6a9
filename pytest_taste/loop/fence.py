"""Which files a builder may change."""

import os
import re
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from pytest_taste.champion.node_modules import INSTALLERS
from pytest_taste.champion.source import served_folder
from pytest_taste.config import Config
from pytest_taste.loop.settings import LoopSettings
from pytest_taste.text import plain

_JUDGING_FOLDERS = ("rubrics", "baselines", "test", "tests")  # at the top of the project
_JUDGING_FILES = ("taste*.y*ml", "conftest.py", "pytest.ini", "pytest.toml", "tox.ini", "setup.cfg", "pyproject.toml")
# These say what the build runs and installs.
_TOOLING = ("package.json", "node_modules", "requirements*.txt", "setup.py", "makefile", "*.lock", *INSTALLERS)
# What a command line runs, as against the files that it hands to an agent.
_RUN_FILE = re.compile(r"""(?:^|[;&|(]|\b(?:sh|bash|node|tsx|run|python[\d.]*)\s)(?=\s*['"]?([\w./-]+))""")


class Refusal(Exception):
    """A builder's edits will not be judged. The message says why, to the builder too."""


@dataclass(frozen=True)
class Fence:
    """Paths are relative to the project."""

    source: tuple[str, ...]
    guarded: frozenset[str] = frozenset()  # in lower case, as some file systems see them

    @classmethod
    def around(cls, root: Path, config: Config, settings: LoopSettings) -> Fence:
        card = config.scorecard
        named = [config.storage_state, config.panel.rubric, settings.deck, settings.reference]
        named += [card.rubric, card.doctrine, *card.references] if card else []
        scripts = _RUN_FILE.findall(f"{settings.builder or ''};{settings.after_keep or ''}")
        guarded = (Path(os.path.relpath(root / path, root)).as_posix().lower() for path in (*named, *scripts) if path)
        return cls(settings.source or (Path(served_folder(root, config) or ".").as_posix(),), frozenset(guarded))

    def objection(self, project: Path, name: str) -> str | None:
        """Why this file, in a checkout of the project, may not be changed."""
        path = PurePosixPath(name)
        parts = [part.lower() for part in path.parts]
        if not parts or path.is_absolute() or ".." in parts or re.search(r"[\\:]", name) or not name.isprintable():
            return "is not a plain path inside the project"
        if parts[0] in _JUDGING_FOLDERS or "/".join(parts) in self.guarded or _matches(parts, _JUDGING_FILES):
            return "has a say in how changes are judged"
        if _matches(parts, (".*", *_TOOLING)):
            return "is tooling, not the site's source"
        if not any(path.is_relative_to(folder) for folder in self.source):
            return f"is outside the site's source ({', '.join(self.source)})"
        # Unlike Path's, these two answer for a name that is too long.
        if any(os.path.islink(project / each) for each in (path, *path.parents)):  # noqa: PTH114
            return "is a symbolic link, or lies behind one"
        if os.path.exists(project / path / ".git"):  # noqa: PTH110
            return "is a repository of its own"
        return None

    def admit(self, project: Path, name: str) -> None:
        if objection := self.objection(project, name):
            raise Refusal(f"{plain(name, 200)} {objection}.")


def _matches(parts: list[str], patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(part, pattern) for part in parts for pattern in patterns)
