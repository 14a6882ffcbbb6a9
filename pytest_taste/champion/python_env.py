"""Gives the base a Python environment of its own, so that its commands cannot change the user's.

While both sides ask for the same packages, it is an empty environment that can import from the user's.
Otherwise the base installs what it asks for.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pytest_taste.champion.checkout import Checkout, replace_folder
from pytest_taste.champion.python_requirements import Requirements, installed_in
from pytest_taste.site.command import run

STARTUP_FOLDER = Path(__file__).with_name("python_startup")
NODE_COMMAND = re.compile(r"\s*(npm|npx|pnpm|yarn|bun|node|cd)\b")
DESCRIBE_INTERPRETER = (
    "import json, site, sys; "
    "user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []; "
    "print(json.dumps([sys.executable, sys.prefix, user + site.getsitepackages()]))"
)


@dataclass(frozen=True)
class PythonEnvironment:
    """The user's environment, and the place of its twin on the base side."""

    checkout: Checkout
    python: Path
    prefix: Path
    site_packages: tuple[str, ...]

    @classmethod
    def used_by(cls, commands: str, checkout: Checkout) -> PythonEnvironment | None:
        for python in _interpreters(commands, checkout):
            answer = subprocess.run(
                [python, "-E", "-c", DESCRIBE_INTERPRETER], capture_output=True, cwd=checkout.project
            )
            if answer.returncode == 0:
                executable, prefix, site_packages = json.loads(answer.stdout.splitlines()[-1])
                return cls(checkout, Path(executable), Path(prefix), tuple(site_packages))
        return None

    @property
    def twin(self) -> Path:
        repository = self.checkout.base.repository
        if repository in self.prefix.parents:
            return self.checkout.folder / self.prefix.relative_to(repository)
        return self.checkout.scratch / "venv"

    def relocate(self, command: str) -> str:
        return replace_folder(command, self.prefix / "bin", self.twin / "bin") if _is_venv(self.prefix) else command

    def variables(self, path: str) -> dict[str, str]:
        """What makes the twin active in place of the user's environment."""
        variables: dict[str, str] = {}
        on_path = _python_on_path()
        if not _is_venv(self.prefix) or (on_path and on_path.parent == self.python.parent):
            variables |= {"PATH": os.pathsep.join([str(self.twin / "bin"), path]), "VIRTUAL_ENV": str(self.twin)}
        if "UV_PROJECT_ENVIRONMENT" in os.environ:
            variables["UV_PROJECT_ENVIRONMENT"] = str(self.twin)
        return variables

    def create_twin(self, commands: str, env: Mapping[str, str], timeout: float) -> None:
        run(_line(self.python, "-m", "venv", "--without-pip", self.twin), self.checkout.scratch, {}, timeout)
        uses_python = not all(NODE_COMMAND.match(part) for part in re.split(r"&&|;|\n", commands.strip()))
        changed = self._folder_with_changed_requirements() if uses_python else None
        if changed and (installer := self._installer(changed)):
            run(installer, changed, {**env, "UV_PROJECT_ENVIRONMENT": str(self.twin)}, timeout)
            return
        self._borrow_packages()
        if uses_python and (projects := list(self._projects_installed_as_copies())):
            run(self._pip_install("--no-deps", "--force-reinstall", *projects), self.checkout.project, env, timeout)

    def _folder_with_changed_requirements(self) -> Path | None:
        base = self.checkout.base
        for folder in (base.project, *base.project.parents):
            on_base = Requirements(self.checkout.folder / folder).declared
            if on_base and on_base != Requirements(base.repository / folder).declared:
                return self.checkout.folder / folder
        return None

    def _installer(self, folder: Path) -> str | None:
        wanted = Requirements(folder)
        branch = Requirements(self.checkout.base.repository / folder.relative_to(self.checkout.folder))
        installed = installed_in(self.site_packages)
        extras = wanted.extras_in_use(branch, installed)
        if (folder / "uv.lock").exists() and shutil.which("uv"):
            options = (f"--extra={name}" for name in extras)
            return _line("uv", "sync", "--frozen", "--all-groups", *options, "--python", self.twin / "bin/python")
        for tool, line, option in (("poetry", "install", "--extras"), ("pdm", "sync", "--group")):
            if (folder / f"{tool}.lock").exists() and shutil.which(tool):
                return f"VIRTUAL_ENV={_line(self.twin)} {_line(tool, line, *(f'{option}={name}' for name in extras))}"
        arguments = wanted.pip_arguments(branch, installed)
        return self._pip_install(*arguments) if arguments else None

    def _pip_install(self, *arguments: str) -> str:
        python = self.twin / "bin/python"
        if shutil.which("uv"):
            return _line("uv", "pip", "install", "--python", python, *arguments)
        return _line(self.python, "-m", "pip", "--python", python, "install", *arguments)

    def _borrow_packages(self) -> None:
        lines = [f"import site; site.addsitedir({folder!a})\n" for folder in self.site_packages]
        (next(self.twin.glob("lib/*/site-packages")) / "borrowed.pth").write_text("".join(lines))
        for program in self.python.parent.iterdir():
            twin = self.twin / "bin" / program.name
            if twin.exists() or not program.is_file() or not os.access(program, os.R_OK):
                continue
            with program.open("rb") as file:
                start = file.read(512)
            if start.startswith(b"#!") and os.fsencode(program.with_name("python")) in start:
                script = replace_folder(os.fsdecode(program.read_bytes()), program.parent, twin.parent)
                twin.write_bytes(os.fsencode(script))
                twin.chmod(0o755)
            elif _is_venv(self.prefix):
                twin.symlink_to(program)

    def _projects_installed_as_copies(self) -> Iterator[str]:
        """What `pip install .` put in the user's environment is this branch's code."""
        repository = self.checkout.base.repository
        for folder in self.site_packages:
            for record in Path(folder).glob("*.dist-info/direct_url.json"):
                origin = json.loads(record.read_bytes())
                source = Path(url2pathname(urlsplit(origin["url"]).path))
                is_copy = "dir_info" in origin and not origin["dir_info"].get("editable")
                if is_copy and source.is_relative_to(repository):
                    twin = self.checkout.folder / source.relative_to(repository)
                    if twin.is_dir():
                        yield str(twin)


def import_redirection(checkout: Checkout) -> dict[str, str]:
    """The variables under which any Python imports the base's code in place of the working tree's."""
    return {
        "PYTHONPATH": os.pathsep.join(filter(None, [str(STARTUP_FOLDER), os.environ.get("PYTHONPATH")])),
        "TASTE_WORKING_TREE": str(checkout.base.repository),
        "TASTE_BASE_CHECKOUT": str(checkout.folder),
    }


def _interpreters(commands: str, checkout: Checkout) -> Iterator[Path]:
    """The Pythons that the commands may mean, the likeliest first."""
    base = checkout.base
    root = base.repository / base.project
    on_path = _python_on_path()
    named = [root / "".join(match) for match in re.findall(r"""["']([^"'\n]+)/bin/|([^\s"'=]+)/bin/""", commands)]
    active = [on_path.parent.parent] if on_path else []
    beside = [folder / name for folder in (root, base.repository) for name in (".venv", "venv")]
    for prefix in filter(_is_venv, named + active + beside):
        if (python := Path(os.path.normpath(prefix / "bin/python"))).exists():
            yield python
    if on_path:
        yield on_path


def _python_on_path() -> Path | None:
    found = shutil.which("python") or shutil.which("python3")
    return Path(found) if found and os.name == "posix" else None


def _is_venv(prefix: Path) -> bool:
    return (prefix / "pyvenv.cfg").is_file()


def _line(*words: str | Path) -> str:
    return shlex.join(map(str, words))
