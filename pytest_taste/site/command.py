"""Runs the project's shell commands, and never lets one outlive the run."""

import os
import re
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

lazy import click

from pytest_taste.errors import BrowserError, SiteError, TasteError
from pytest_taste.site import process_tree

OUTPUT_LINES_SHOWN = 30
OUTPUT_CHARACTERS_SHOWN = 8_000
OUTPUT_BYTES_READ = 100_000
TOKEN_VARIABLES = ("GITHUB_TOKEN", "GH_TOKEN", "ACTIONS_RUNTIME_TOKEN", "ACTIONS_ID_TOKEN_REQUEST_TOKEN")
SECRET_VARIABLE = re.compile(r"(?!.*PUBLIC).*(TOKEN|SECRET|PASSWORD|API_KEY|_KEY\b)")
SHORTEST_SECRET = 8
GUARD_SECONDS = 30  # for the guard to tidy up after its command
PROGRAM_NOT_FOUND = 127  # the shell's exit code
# Git sets these for hooks. They would point the base side at the working tree.
GIT_LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")
WITHHELD_VARIABLES = TOKEN_VARIABLES + GIT_LOCATION_VARIABLES

_running: set[Command] = set()
_secret_variables: set[str] = set()


def withhold(variables: Iterable[str]) -> None:
    """Keep these variables from every command that starts from now on, installers included."""
    _secret_variables.update(variables)


class Command:
    """A running shell command. `env` is laid over this process's environment."""

    def __init__(self, line: str, folder: Path, env: Mapping[str, str], *, is_server: bool = False) -> None:
        self.line = line
        self._is_server = is_server
        self._stopped = False
        # A file cannot fill up and block the command as a pipe would. Appending keeps our reads from moving its writes.
        self._output = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        withheld = _secret_variables.union(WITHHELD_VARIABLES)
        inherited = {name: value for name, value in os.environ.items() if name not in withheld}
        self._guard = subprocess.Popen(
            # Some dev servers exit when their input closes, while a build that prompts should fail at once.
            [sys.executable, "-P", process_tree.__file__, "server" if is_server else "task", line],
            cwd=folder,
            env={**inherited, "PWD": str(folder.absolute()), "PYTHONUNBUFFERED": "1", "BROWSER": "none", **env},
            stdin=subprocess.PIPE,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        _running.add(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self._guard.wait()
        self._output.close()
        _running.discard(self)

    def stop(self) -> None:
        self._stopped = True
        assert self._guard.stdin
        # Closing alone would go unnoticed while a forked process holds a copy of the pipe.
        with suppress(OSError, ValueError), self._guard.stdin as pipe:
            pipe.write(b"\n")

    def wait(self, seconds: float) -> int | None:
        """The exit code, or None if the command is still running after that long."""
        with suppress(subprocess.TimeoutExpired):
            self._guard.wait(seconds)
        if self._stopped:
            raise TasteError(f"`{self.line}` was interrupted.")
        return self._guard.returncode

    def listening_ports(self) -> set[int]:
        return process_tree.listening_ports(self._guard.pid)

    def death(self) -> SiteError | None:
        """For a server that has ended by itself."""
        if not self._is_server or self._stopped or process_tree.has_live_children(self._guard.pid):
            return None
        try:
            exit_code = self._guard.wait(GUARD_SECONDS)
        except subprocess.TimeoutExpired:  # it had not started the server yet
            return None
        return self.failure(f"exited with code {exit_code} during the run.")

    def failure(self, what_happened: str) -> SiteError:
        tail = textwrap.indent(self._last_output(), "    ")
        evidence = f"Its last output:\n{tail}" if tail else "It printed nothing."
        if self._guard.returncode == PROGRAM_NOT_FOUND:
            what_happened += " A program is missing: install the project's dependencies, or activate its environment."
        return SiteError(f"`{self.line}` {what_happened} {evidence}")

    def _last_output(self) -> str:
        size = self._output.seek(0, os.SEEK_END)
        self._output.seek(max(0, size - OUTPUT_BYTES_READ))
        output = click.unstyle(self._output.read(OUTPUT_BYTES_READ).decode(errors="replace"))
        # Redacted before it is cut, or half of a secret could be left at its start.
        shown = _redacted(output)[-OUTPUT_CHARACTERS_SHOWN:]
        return "\n".join(shown.rstrip().splitlines()[-OUTPUT_LINES_SHOWN:])


def _redacted(output: str) -> str:
    """A failure's output reaches the report and the pull request, where a CI service masks nothing."""
    secrets = [value for name, value in os.environ.items() if SECRET_VARIABLE.match(name)]
    for secret in sorted(secrets, key=len, reverse=True):
        output = output.replace(secret, "***") if len(secret) >= SHORTEST_SECRET else output
    return re.sub(r"(?<=://)[^/\s:@]*:[^/\s@]+(?=@)", "***", output)


def run(line: str, folder: Path, env: Mapping[str, str], timeout: float) -> None:
    """Run a command to its end, or raise SiteError."""
    with Command(line, folder, env) as command:
        exit_code = command.wait(timeout)
        if exit_code is None:
            raise command.failure(f"did not finish in {timeout:g} s. Raise `timeout` if it needs longer.")
        if exit_code:
            raise command.failure(f"failed with exit code {exit_code}.")


def with_dead_servers(error: BrowserError) -> BrowserError:
    """The browser knows only that a connection was refused. The server's last words say why."""
    deaths = [str(death) for command in _running.copy() if (death := command.death())]
    return BrowserError("\n".join([str(error), *deaths]))


def stop_all() -> None:
    """End every running command, from any thread. The threads that wait on them get a TasteError."""
    for command in _running.copy():
        command.stop()
