"""A coding agent as the builder."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from pytest_taste.errors import TasteError
from pytest_taste.loop.directive import Directive
from pytest_taste.loop.repository import Purpose, Worktree
from pytest_taste.site.command import Command


@dataclass(frozen=True)
class CommandBuilder:
    line: str
    timeout: float
    passed: Sequence[str]  # variables that other commands are not given
    withheld: Sequence[str]
    purpose: ClassVar[Purpose] = "command"

    def build(self, directive: Directive, worktree: Worktree) -> str:
        """Returns its own account of the change, if it gave one."""
        folder = worktree.checkout.scratch / "directive"
        folder.mkdir()
        lines = [directive.text, "## Pictures\n"] if directive.pictures else [directive.text]
        for number, (caption, png) in enumerate(directive.pictures.items(), 1):
            (folder / f"{number}.png").write_bytes(png)
            lines.append(f"- {caption}: {folder / f'{number}.png'}")
        file, summary = folder / "directive.md", folder / "summary.txt"
        lines.append(f"\nWhen you are done, write one line on what you changed to {summary}\n")
        file.write_text("\n".join(lines), "utf-8")

        env = worktree.env | {name: os.environ[name] for name in self.passed if name in os.environ}
        env |= {"TASTE_DIRECTIVE": str(file), "TASTE_SUMMARY": str(summary), "TASTE_CANDIDATE": directive.candidate}
        with Command(_reading_the_directive(worktree.relocate(self.line)), worktree.project, env) as command:
            command.line = self.line
            exit_code = command.wait(self.timeout)
            if exit_code != 0:
                what = f"did not finish in {self.timeout:g} s." if exit_code is None else f"exited with {exit_code}."
                raise TasteError(f"The builder {command.failure(what)}{self._hint()}")
        return summary.read_text("utf-8", "replace") if summary.is_file() else ""

    def _hint(self) -> str:
        name = next((name for name in self.withheld if name in os.environ and name not in self.passed), None)
        return f"\nIt was not given ${name}. If it needs that, pass --builder-env {name}." if name else ""


def _reading_the_directive(line: str) -> str:
    """The shell redirects, so that no word of the directive is ever part of a command."""
    return f'({line}) < "%TASTE_DIRECTIVE%"' if sys.platform == "win32" else f'exec < "$TASTE_DIRECTIVE"\n{line}'
