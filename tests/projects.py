"""Web projects in real git repositories, with pytest run on them in another process."""

import shlex
from pathlib import Path

from pytest_taste.results import Results
from tests.repos import Repo, leave_github_actions

FRUGAL = "interact: false\nworkers: 1\nthird_party: block\nviewports: {desktop: 600x400}\n"
PYTEST_INI = "[pytest]\nasyncio_default_fixture_loop_scope = function\n"
UNREADABLE = "<style>p { color: #ddd }</style>"
# For a conftest.py: pytest-playwright does not fall back to the system's Chromium by itself.
ANY_BROWSER = """
import pytest
from pytest_taste.capture.browser import BrowserOptions, launch

@pytest.fixture(scope="session")
def browser(playwright, browser_name):
    return launch(playwright, browser_name, BrowserOptions())[0]
"""
_HOME = str(Path.home())


def page(title, more=""):
    return f'<!doctype html><html lang="en"><title>{title}</title><main><h1>{title}</h1><p>Loose tea.</p>{more}</main>'


class Project(Repo):
    @classmethod
    def start(cls, pytester, monkeypatch):
        leave_github_actions(monkeypatch)
        # pytester moves the home folder, which holds Playwright's browsers and npm's settings.
        monkeypatch.setenv("HOME", _HOME)
        monkeypatch.setenv("USERPROFILE", _HOME)
        monkeypatch.setenv("COLUMNS", "120")
        project = cls.create(pytester.path / "project")
        project.pytester = pytester
        monkeypatch.chdir(project.path)
        return project

    def open_branch(self, files):
        """Commit `files` to main, and go on from there on a branch."""
        self.commit({".gitignore": "__pycache__/\n", "pytest.ini": PYTEST_INI} | files)
        self.branch()

    def edit(self, name, old, new):
        text = (self.path / name).read_text()
        assert old in text
        self.write({name: text.replace(old, new)})

    def run(self, *arguments, exit_code):
        result = self.pytester.runpytest_subprocess(*arguments, timeout=900)
        assert result.ret == exit_code
        self.output = "\n".join(result.outlines + result.errlines)
        for sign in ("Traceback", "INTERNALERROR", "_pytest."):
            assert sign not in self.output
        return result

    @property
    def results(self):
        return Results.model_validate_json((self.path / ".taste/results.json").read_bytes())

    def findings(self, standing="worse"):
        checks = (check for cell in self.results.cells for check in cell.checks.values())
        return [finding for check in checks for finding in check.findings if finding.standing == standing]

    def rerun_arguments(self):
        """Those of the last command that the output offers."""
        *_, line = (line for line in self.output.splitlines() if line.startswith("  rerun "))
        return shlex.split(line)[2:]
