import click

from pytest_taste.config.schema import config_schema
from scripts.reference import OWN_PAGES, all_commands, brought_up_to_date
from tests.docs.manual import DOCS


def read(name):
    return (DOCS / name).read_text("utf-8")


def test_the_generated_tables_are_up_to_date():
    stale = [file.name for file in DOCS.glob("*.md") if read(file.name) != brought_up_to_date(read(file.name))]
    assert stale == [], "Run `python -m scripts.reference`."


def test_every_key_is_described_for_editors_and_in_the_manual():
    schema, manual = config_schema(), read("config.md")
    for model in (schema, *schema["$defs"].values()):
        for key, field in model.get("properties", {}).items():
            assert "description" in field, key
            # The row of the key that holds one of these spells it out.
            if model["title"] not in ("Price", "RunningChampion"):
                assert f"| {field['description']}" in manual, key


def test_a_command_with_a_page_of_its_own_is_described_there_with_all_its_options():
    for name, command in all_commands():
        if page := OWN_PAGES.get(name.split()[0]):
            options = [each.opts[0] for each in command.params if isinstance(each, click.Option)]
            described = read(page) + read("commands.md")
            assert [each for each in (f"taste {name}", *options) if each not in described] == []
