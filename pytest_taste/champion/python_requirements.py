"""The Python packages that a folder asks for."""

import re
import tomllib
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

FILES = ("requirements*.txt", "requirements/*.txt", "doc/requirements*.txt", "docs/requirements*.txt")
LOCKS = ("uv.lock", "poetry.lock", "pdm.lock")
type Lists = dict[str, list[str]]


class Requirements:
    def __init__(self, folder: Path) -> None:
        self._files = sorted(file for pattern in FILES for file in folder.glob(pattern))
        self._folder = folder
        pyproject = _pyproject(folder)
        self._has_backend = "build-system" in pyproject
        self._project = pyproject.get("project", {})
        self._extras = self._lists(self._project.get("optional-dependencies", {}))
        self._groups = self._lists(pyproject.get("dependency-groups", {}))

    @property
    def declared(self) -> dict[str, object]:
        """Equal for two folders that ask for the same packages, and empty for one that asks for none."""
        files = [*self._files, *(self._folder / lock for lock in LOCKS if (self._folder / lock).exists())]
        declared: dict[str, object] = {str(file.relative_to(self._folder)): file.read_bytes().split() for file in files}
        listed = {"dependencies": self._project.get("dependencies"), "extras": self._extras, "groups": self._groups}
        return declared | {key: value for key, value in listed.items() if value}

    def extras_in_use(self, branch: Requirements, installed: set[str]) -> Lists:
        return _in_use(self._extras, branch._extras, installed)

    def pip_arguments(self, branch: Requirements, installed: set[str]) -> list[str]:
        """What to install here, to match what the user installed from `branch`."""
        lists = [
            *self.extras_in_use(branch, installed).values(),
            *_in_use(self._groups, branch._groups, installed).values(),
        ]
        # An app's pyproject.toml often lists its dependencies, and cannot itself be built.
        is_a_package = self._has_backend or _name(self._project.get("name", "")) in installed
        return [
            *(part for file in self._files for part in ("-r", str(file))),
            *(*packages for packages in lists),
            *(["-e", "."] if is_a_package else self._project.get("dependencies", [])),
        ]

    def _lists(self, table: dict[str, list[object]]) -> Lists:
        """Less the references to other lists, which count by themselves, and this plugin, which no site needs."""
        left_out = (_name(self._project.get("name", "")), "pytest-taste")
        lists = {
            key: [each for each in entries if isinstance(each, str) and _name(each) not in left_out]
            for key, entries in table.items()
        }
        return {key: entries for key, entries in lists.items() if entries}


def installed_in(site_packages: Iterable[str]) -> set[str]:
    return {
        _name(name) for each in distributions(path=list(site_packages)) for name in each.metadata.get_all("Name", [])
    }


def _in_use(lists: Lists, on_the_branch: Lists, installed: set[str]) -> Lists:
    """No installer records which lists it was given, so they are told by their packages, less those with markers."""
    names = {key: {_name(each) for each in on_the_branch.get(key, lists[key]) if ";" not in each} for key in lists}
    return {key: lists[key] for key in lists if names[key] and names[key] <= installed}


def _name(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement.strip())[0]).lower()


def _pyproject(folder: Path) -> dict[str, Any]:
    try:
        return tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))
    except OSError, ValueError:
        return {}
