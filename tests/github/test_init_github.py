from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from pytest_taste.cli import main
from pytest_taste.errors import ConfigError
from pytest_taste.github.install_source import source_from
from pytest_taste.github.scaffold import Workflows
from tests.repos import Repo

ROOT = Path(__file__).parents[2]


def init(*options):
    return CliRunner().invoke(main, ["init", "--github", *options])


def test_a_project_in_a_folder_gets_its_own_names_its_install_and_its_default_branch(tmp_path, monkeypatch):
    Repo.create(tmp_path, {"apps/web/taste.yaml": "site: dist\n", "apps/web/package-lock.json": ""}, branch="trunk")
    monkeypatch.chdir(tmp_path / "apps/web")
    assert init("--source", "name @ file: #1").exit_code == 0

    check, comment = (
        yaml.safe_load((tmp_path / f".github/workflows/taste-apps-web{part}.yml").read_text())
        for part in ("", "-comment")
    )
    assert check["jobs"]["check"]["steps"][-1]["with"] == {
        "source": "name @ file: #1",
        "name": "taste-apps-web",
        "working-directory": "apps/web",
        "install": "npm ci",
    }
    # YAML reads the key `on` as true.
    assert (check[True]["push"]["branches"], check["permissions"]) == (["trunk"], {"contents": "read"})
    assert comment[True]["workflow_run"]["workflows"] == [check["name"]]
    assert (tmp_path / ".github/actions/taste/action.yml").read_bytes() == (ROOT / "action.yml").read_bytes()


def test_a_workflow_of_the_users_own_stops_it_before_anything_is_written(tmp_path, monkeypatch):
    repo = Repo.create(tmp_path, {"index.html": "", ".github/workflows/taste.yml": "mine"})
    monkeypatch.chdir(tmp_path)
    done = init("--source", "./vendor")
    assert (done.exit_code, "taste.yml would be overwritten" in done.output) == (4, True)
    assert repo.git("status", "--porcelain") == ""


def test_this_repository_uses_the_workflows_that_it_gives_to_others():
    for path, text in Workflows(action="./", folder="demo/report").files().items():
        assert (ROOT / path).read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("record", "source"),
    [
        (
            {"url": "https://me:secret@host.invalid/t.git", "vcs_info": {"vcs": "git", "commit_id": "c0"}},
            "git+https://host.invalid/t.git@c0",
        ),
        (
            {"url": "https://host.invalid/t.zip?token=1", "subdirectory": "t"},
            "https://host.invalid/t.zip#subdirectory=t",
        ),
    ],
)
def test_an_address_is_taken_from_the_install_record_without_its_credentials(tmp_path, record, source):
    assert source_from(record, tmp_path) == source


def test_a_folder_will_do_if_it_is_committed_here_or_pushed_elsewhere(tmp_path):
    user = Repo.create(tmp_path / "user", {"vendor/taste/pyproject.toml": ""})
    assert source_from({"url": (user.path / "vendor/taste").as_uri()}, user.path) == "./vendor/taste"

    clone = Repo.create(tmp_path / "upstream", {"pyproject.toml": ""}).clone(tmp_path / "clone")
    clone.git("remote", "set-url", "origin", "git@host.invalid:owner/taste.git")
    record = {"url": clone.path.as_uri()}
    assert source_from(record, user.path) == f"git+https://host.invalid/owner/taste.git@{clone.head}"
    clone.commit()
    with pytest.raises(ConfigError, match="--source"):
        source_from(record, user.path)


def test_a_workspace_is_installed_from_where_its_lock_file_is(tmp_path, monkeypatch):
    Repo.create(tmp_path, {"apps/web/taste.yaml": "site: dist\n", "package-lock.json": ""})
    monkeypatch.chdir(tmp_path / "apps/web")
    assert init("--source", "./vendor").exit_code == 0
    assert "(cd ../.. && npm ci)" in (tmp_path / ".github/workflows/taste-apps-web.yml").read_text()


@pytest.mark.parametrize("lock", ["pnpm-lock.yaml", "yarn.lock"])
def test_corepack_is_installed_before_it_is_used(tmp_path, monkeypatch, lock):
    Repo.create(tmp_path, {"taste.yaml": "site: dist\n", lock: ""})
    monkeypatch.chdir(tmp_path)
    assert init("--source", "./vendor").exit_code == 0
    workflow = (tmp_path / ".github/workflows/taste.yml").read_text()
    assert "npm install --global --force corepack && corepack enable && " in workflow
