import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from pytest_taste.cli import main

ROOT = Path(__file__).parents[2]
SHIPPED = [file.read_text("utf-8") for file in sorted(ROOT.glob("conftest_examples/*/taste.yaml"))]
SHORT = ["pages: /about", "viewports: {phone: 375x812}", "lighthouse: true", "scorecard: false"]


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(CliRunner().invoke(main, ["schema"]).output)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("text", [*SHIPPED, *SHORT])
def test_the_schema_admits_what_the_loader_does(validator, text):
    validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize("text", ["sight: dist", "budget: {click: 3}", "third_party: deny", "viewports: {phone: wide}"])
def test_the_schema_marks_a_mistake(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))
