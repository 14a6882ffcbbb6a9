"""Show pytest-taste passing a harmless pull request and failing a harmful one, in a scratch repository."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

SITE = Path(__file__).parent / "site"


class Edit(NamedTuple):
    file: str
    old: str
    new: str

    def apply(self, site: Path) -> None:
        path = site / self.file
        text = path.read_text(encoding="utf-8")
        if text.count(self.old) != 1:
            raise ValueError(f"{self.file} must hold {self.old!r} exactly once")
        path.write_text(text.replace(self.old, self.new), encoding="utf-8")


class PullRequest(NamedTuple):
    branch: str
    title: str
    edits: tuple[Edit, ...]
    exit_code: int


NEW_CARD = """\
        <li class="walk">
          <img src="art/moon.svg" alt="" width="360" height="180">
          <h3>Moon Tide</h3>
          <p>Cross the flats after dark, by the light of a full moon.</p>
          <p class="walk-facts">4 km · 2 hours</p>
        </li>
"""

HARMLESS = PullRequest(
    branch="harmless",
    title="Reword the headline and add a fourth walk",
    edits=(
        Edit("index.html", "Walk where the sea was this morning.", "The sea is out. Come for a walk."),
        Edit("index.html", "      </ul>\n", f"{NEW_CARD}      </ul>\n"),
    ),
    exit_code=0,
)
HARMFUL = PullRequest(
    branch="harmful",
    title="Shorten the dialog and nudge a card",
    edits=(
        Edit("style.css", ".dialog-body { ", ".dialog-body { height: 60px; overflow: hidden; "),
        Edit("style.css", ".walk img {", ".walk:nth-child(2) { position: relative; top: 14px; }\n.walk img {"),
    ),
    exit_code=1,
)


def create_repository(folder: Path) -> None:
    shutil.copytree(SITE, folder / "site")
    (folder / "taste.yaml").write_text("site: site\n", encoding="utf-8")
    _git(folder, "init", "--quiet", "--initial-branch=main")
    _commit(folder, "Add the site")


def open_pull_request(repository: Path, pull_request: PullRequest) -> None:
    """Commit the edits on a new branch from main, and stay on it."""
    _git(repository, "switch", "--quiet", "--create", pull_request.branch, "main")
    for edit in pull_request.edits:
        edit.apply(repository / "site")
    _commit(repository, pull_request.title)


def _commit(repository: Path, message: str) -> None:
    _git(repository, "add", "site", "taste.yaml")
    _git(repository, "-c", "user.name=Demo", "-c", "user.email=demo@example.invalid", "commit", "-qm", message)


def _git(repository: Path, *arguments: str) -> None:
    # The user's own hooks and commit signing have no place in a scratch repository.
    environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    subprocess.run(["git", *arguments], cwd=repository, env=environment, check=True)


def check(repository: Path, pull_request: PullRequest) -> None:
    """Open the pull request and gate it. Exits unless the verdict is the expected one."""
    open_pull_request(repository, pull_request)
    print(f"\nA {pull_request.branch} pull request: {pull_request.title}\n$ pytest --taste -q --tb=no", flush=True)
    # The recap tells each cause once, so the failures need not be shown one by one.
    command = [sys.executable, "-m", "pytest", "--taste", "-q", "--tb=no", "-rN", "-p", "no:asyncio"]
    # On GitHub Actions, the pull request that runs the demo is not the demo's own.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB_")}
    code = subprocess.run(command, cwd=repository, env=environment, check=False).returncode
    if code != pull_request.exit_code:
        sys.exit(f"Expected exit {pull_request.exit_code} but got {code}, in {repository}")


def main() -> None:
    repository = Path(tempfile.mkdtemp(prefix="taste-demo-"))
    create_repository(repository)
    for pull_request in (HARMLESS, HARMFUL):
        check(repository, pull_request)
    print("\nThe harmless pull request passed and the harmful one failed. See why:")
    print(f"  {(repository / '.taste' / 'report.html').as_uri()}")


if __name__ == "__main__":
    main()
