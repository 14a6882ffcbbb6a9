"""The manual's examples load, parse or run. tests/plugin/test_hooks.py puts those of pytest.md through real runs."""

import re
import shlex

import click
import jsonschema
import pytest
import yaml

from pytest_taste.brand.lock import parse_lock
from pytest_taste.champion.accepted import accepted_since
from pytest_taste.cli import main
from pytest_taste.config import load_config
from pytest_taste.config.schema import config_schema
from pytest_taste.loop.settings import load_settings
from pytest_taste.plugin import hookspec
from tests.docs.manual import DOCS, MANUAL, ROOT, examples, lines_of_code
from tests.repos import Repo

A_JUDGE = "judges: [{provider: openai, model: gpt}]\n"


def each_example(language):
    cases = [pytest.param(page, text, id=page.stem) for page, text in examples(language)]
    return pytest.mark.parametrize(("file", "text"), cases)


def command_lines(program):
    """Wherever one stands: after a prompt, after `&&`, or as a synopsis with its [optional] parts."""
    pattern = re.compile(rf"(?:^|^\$ |&& )({program}(?: .*)?)$")
    found = (match[1] for page in MANUAL for line in lines_of_code(page) if (match := pattern.search(line)))
    return sorted({re.sub(r"\s+(#|>) .*", "", line) for line in found})


@pytest.fixture(scope="module")
def validator():
    return jsonschema.Draft202012Validator(config_schema())


@each_example("yaml")
def test_yaml_is_read_as_the_file_that_it_shows(file, text, tmp_path, validator):
    keys, write = yaml.safe_load(text), Repo(tmp_path).write
    if "accepted" in keys:
        write({"baselines/accepted.yaml": text})
        assert accepted_since(tmp_path, None)
    elif "format" in keys:
        assert parse_lock(text.encode())
    elif "model" in keys:
        write({"taste-loop.yaml": text})
        assert load_settings(tmp_path, {}).model
    else:
        # An example may be a part of a config, and leave out the site, or the judge that a scorecard needs.
        write({"taste.yaml": text if "judges" in keys or "scorecard" not in keys else A_JUDGE + text})
        assert load_config(tmp_path, base_url="http://localhost").model_fields_set >= keys.keys()
        validator.validate(keys)


@each_example("python")
def test_python_is_a_file_of_a_tested_project_or_a_hook_that_runs(file, text):
    if file != DOCS / "pytest.md":
        assert text in [each.read_text("utf-8") for each in ROOT.glob("conftest_examples/*/*.py")]
        return
    names = {}
    exec(text, names)
    (hook,) = (names[name] for name in names if name.startswith("pytest_taste_"))
    assert hasattr(hookspec, hook.__name__)
    assert hook()


def test_every_hook_has_an_example():
    shown = "".join(text for _, text in examples("python"))
    assert [name for name in vars(hookspec) if name.startswith("pytest_taste_") and f"def {name}(" not in shown] == []


@pytest.mark.parametrize("line", command_lines("taste"))
def test_a_taste_command_parses(line):
    command, words = main, shlex.split(re.sub(r"[][]", "", line))[1:]
    while isinstance(command, click.Group) and words:
        command = command.commands[words.pop(0)]
    # Only the parser: a mention may leave out what is required, and its files do not exist.
    _, left_over, _ = command.make_parser(click.Context(command)).parse_args(words)
    assert left_over == []


@pytest.mark.parametrize("line", command_lines("pytest --taste[a-z-]*"))
def test_a_pytest_command_parses(line, pytester):
    options = pytester.parseconfig(*shlex.split(line)[1:]).option
    assert options.taste or options.taste_site
