"""A project at a newcomer's terminal: its own repository, its own virtual environment, and a log."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from benchmarks.trial.trial import Spec, edit

_NOT_A_NEWCOMERS = ("GITHUB_", "VIRTUAL_ENV", "PYTHON")
AUTHOR = {f"GIT_{role}_{key}": "newcomer@example.test" for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")}


class Wrong(Exception):
    """A step did not go as the manual says."""


@dataclass(frozen=True)
class Project:
    folder: Path
    log: Path
    requirement: str  # pytest-taste's git URL, which commands get as $TASTE

    def run(self, line: str, *, expect: int = 0) -> str:
        env = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_A_NEWCOMERS)}
        env |= AUTHOR | {"TASTE": self.requirement, "PATH": f"{self.folder}/.venv/bin{os.pathsep}{env['PATH']}"}
        done = subprocess.run(
            line,
            shell=True,
            cwd=self.folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        with self.log.open("a", encoding="utf-8") as log:
            log.write(f"$ {line}\n{done.stdout}\n")
        if done.returncode != expect:
            raise Wrong(f"`{line}` exited with {done.returncode}, not {expect}")
        return done.stdout

    def follow(self, steps: list[str | Spec]) -> None:
        """Each step is a command, or edits as in the trial's case files."""
        for step in steps:
            if isinstance(step, str):
                self.run(step)
            else:
                edit(self.folder, step, step.get("stylesheet"))

    def switch(self, branch: str) -> None:
        """Start the branch afresh from main, whatever an interrupted step left."""
        self.run(f"git checkout -q -f -B {branch} main && git clean -q -f -d")

    def commit(self, subject: str) -> None:
        self.run(f"git add -A && git commit -q --allow-empty -m '{subject}'")
