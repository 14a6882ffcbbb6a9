"""The hooks of a project's conftest.py. Signing in is tested with the examples."""

import re
from pathlib import Path

import pytest

from tests.projects import page

MANUAL = (Path(__file__).parents[2] / "docs/pytest.md").read_text(encoding="utf-8")


def example(hook):
    return next(code for code in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL) if f"def {hook}(" in code)


def test_the_manuals_gate_and_context_options_apply_to_a_rerun_by_node_id(shop):
    conftest = example("pytest_taste_gates") + example("pytest_taste_context_options")
    in_german = '<script>if (navigator.language === "de-DE") document.write("<p>Lorem ipsum</p>")</script>'
    # pytest itself loads this file only when no argument is given.
    shop.write({"tests/conftest.py": conftest, "site/about.html": page("About", in_german)})
    shop.run("--taste", "taste.yaml::gates[about--desktop]", exit_code=1).assert_outcomes(failed=1)
    assert {finding.rule for finding in shop.findings()} == {"placeholder-text"}


def test_the_manuals_measure_and_judge_decide_pairwise_under_xdist(shop):
    conftest = example("pytest_taste_measures") + example("pytest_taste_judges")
    longer = page("All about our shop", "<p>More tea.</p>" * 40)
    shop.write({"conftest.py": conftest, "site/about.html": longer})
    shop.run("--taste", "-n", "2", "-k", "pairwise and about", exit_code=1).assert_outcomes(failed=1)
    assert "is over twice as long as it was" in shop.output
    verdicts = {each.judge: each.counted for each in shop.results.cells[0].checks["pairwise"].verdicts}
    assert verdicts["brevity"] == "champion"


@pytest.mark.parametrize(
    ("conftest", "message"),
    [
        ("def pytest_taste_gates(): return [len]", "pytest_taste_gates must return rules made with @gate"),
        ("def pytest_taste_judges(): return 3", "pytest_taste_judges must return objects with a `name`"),
        ("def pytest_taste_context_options(): return {'local': 'de'}", "no option `local`. Did you mean `locale`?"),
    ],
    ids=["gates", "judges", "context options"],
)
def test_a_hook_that_returns_the_wrong_thing_is_named(shop, conftest, message):
    shop.write({"conftest.py": conftest})
    shop.run("--taste", exit_code=4)
    assert message in shop.output


def test_a_hook_that_pytest_finds_after_the_census_is_not_ignored(shop):
    shop.write({"tests/ui/conftest.py": "def pytest_taste_gates(): return []", "tests/ui/test_ui.py": ""})
    shop.run("--taste", "--collect-only", exit_code=4)
    assert "Move it to the conftest.py beside taste.yaml" in shop.output


def test_a_sign_in_that_fails_is_not_the_branchs_fault(shop):
    shop.write({"conftest.py": "def pytest_taste_sign_in(page, url): raise KeyError('PASSWORD')"})
    shop.run("--taste", exit_code=3)
    assert "pytest_taste_sign_in failed" in shop.output
    assert "KeyError: 'PASSWORD'" in shop.output


def test_a_branch_that_breaks_signing_in_fails_and_the_password_is_not_shown(shop):
    hook = """
def pytest_taste_sign_in(page, url):
    page.goto(url + "/login.html")
    field = page.get_by_label("Password")
    field.fill("open-" + "sesame", timeout=60_000 if field.is_enabled() else 2000)
"""
    form = '<label>Password <input type="password" {}></label>'
    shop.commit({"conftest.py": hook, "site/login.html": page("Sign in", form.format(""))})
    shop.write({"site/login.html": page("Sign in", form.format("disabled"))})
    shop.run("--taste", "--taste-base=HEAD", exit_code=1)
    assert "Signing in works on the champion, but not on this branch." in shop.output
    assert "open-sesame" not in shop.output + shop.results.model_dump_json()
