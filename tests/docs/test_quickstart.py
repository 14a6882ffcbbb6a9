import os
import subprocess
import sysconfig

from tests.docs.manual import DOCS, blocks
from tests.repos import leave_github_actions


def test_the_quickstart_works_as_written(tmp_path, monkeypatch):
    leave_github_actions(monkeypatch)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    (tmp_path / "gitconfig").write_text("[user]\nname = Test\nemail = test@example.com\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    folder = tmp_path / "shop"
    folder.mkdir()
    (_, install), *steps = blocks(DOCS / "quickstart.md")
    assert install.startswith("pip install")  # that alone is not run: the tests' own environment stands for it

    for (language, script), (next_language, text) in zip(steps, [*steps[1:], ("", "")], strict=True):
        if language == "sh":
            shown = text if next_language == "text" else ""
            result = subprocess.run(["sh", "-ec", script], cwd=folder, capture_output=True, encoding="utf-8")
            assert result.returncode == (1 if "intended?" in shown else 0), result.stdout + result.stderr
            assert shown in result.stdout

    assert (folder / ".github/workflows/taste.yml").exists()
