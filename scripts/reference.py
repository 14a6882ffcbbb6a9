"""Write the manual's reference tables from the code: `python -m scripts.reference`.

A table stands between `<!-- generated: KIND ARGUMENT -->` and `<!-- end -->`, where KIND names one of `TABLES`.
"""

import argparse
import inspect
import re
from annotationlib import Format
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from unittest.mock import Mock

import click
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from pytest_taste import plugin
from pytest_taste.cli import main
from pytest_taste.config import Config, Viewport
from pytest_taste.config.yaml_file import model_at

DOCS = Path(__file__).parents[1] / "docs"
# These commands have a page of their own, which describes their options and subcommands.
OWN_PAGES = {"brand": "brand.md", "loop": "loop.md"}
_REGION = re.compile(r"(<!-- generated: (\w+) (\S*) ?-->\n).*?(<!-- end -->)", re.DOTALL)

type Rows = Iterator[tuple[str, ...]]  # the heading first


def config_keys(which: str) -> Rows:
    """`site..base` is that run of the top-level keys, and `states.steps` is the keys at that path."""
    if ".." in which:
        names = list(Config.model_fields)
        first, last = map(names.index, which.split(".."))
        fields = {name: Config.model_fields[name] for name in names[first : last + 1]}
        yield "Key", "Default", "Meaning"
    else:
        fields = model_at(Config, tuple(which.split("."))).model_fields
        yield f"In `{which}`", "Default", "Meaning"
    for name, field in fields.items():
        yield f"`{name}`", _default(field), f"{field.description} {_bounds(field)}"


def pytest_options() -> Rows:
    parser = Mock()
    plugin.pytest_addoption(parser)
    yield "Option", "Meaning"
    for (name,), settings in parser.getgroup().addoption.call_args_list:
        if settings["help"] != argparse.SUPPRESS:
            yield _code(name, settings.get("metavar")), settings["help"]


def hooks() -> Rows:
    yield "Hook", "What it does"
    for name, hook in vars(plugin.hookspec).items():
        if name.startswith("pytest_taste_"):
            parameters = inspect.signature(hook, annotation_format=Format.STRING).parameters
            yield f"[`{name}({', '.join(parameters)})`](#{name})", hook.__doc__


def commands() -> Rows:
    yield "Command", "What it does"
    for name, command in all_commands():
        top, _, below = name.partition(" ")
        if top in OWN_PAGES:
            if not below:
                yield f"[`taste {name}`]({OWN_PAGES[top]})", command.get_short_help_str(limit=200)
        elif not isinstance(command, click.Group):
            arguments = (_metavar(command, each) for each in command.params if isinstance(each, click.Argument))
            yield _code("taste", name, *arguments), command.help


def command_options() -> Rows:
    """An option that several commands share has one row."""
    users = defaultdict(list)
    for name, command in all_commands():
        for option in (each for each in command.params if isinstance(each, click.Option)):
            usage = _code(option.opts[0], None if option.is_flag else _metavar(command, option))
            has_default = not option.is_flag and isinstance(option.default, str | int) and option.default
            users[usage, f"{option.help} `{option.default}` by default." if has_default else option.help].append(name)
    yield "Command", "Option", "Meaning"
    above = None
    for (usage, meaning), names in users.items():
        if any(name.split()[0] not in OWN_PAGES for name in names):
            yield "" if names == above else ", ".join(map(_code, names)), usage, meaning
            above = names


TABLES: dict[str, Callable[..., Rows]] = {
    table.__name__: table for table in (config_keys, pytest_options, hooks, commands, command_options)
}


def all_commands(group: click.Group = main, prefix: str = "") -> Iterator[tuple[str, click.Command]]:
    for name, command in sorted(group.commands.items()):
        yield prefix + name, command
        if isinstance(command, click.Group):
            yield from all_commands(command, f"{prefix}{name} ")


def brought_up_to_date(page: str) -> str:
    def fill(region: re.Match[str]) -> str:
        opening, kind, argument, closing = region.groups()
        return f"{opening}{_table(TABLES[kind](*argument.split()))}\n{closing}"

    return _REGION.sub(fill, page)


def _table(rows: Iterable[tuple[str, ...]]) -> str:
    heading, *body = rows
    return "".join(_line(row) for row in (heading, ["---"] * len(heading), *body))


def _line(cells: Iterable[str]) -> str:
    text = " | ".join(cell.replace("|", r"\|") for cell in cells)
    return " ".join(["|", *text.split(), "|\n"])


def _code(*words: str | None) -> str:
    text = " ".join(filter(None, words))
    return f"`{text}`" if text else ""


def _metavar(command: click.Command, parameter: click.Parameter) -> str:
    return parameter.make_metavar(click.Context(command)).replace("INTEGER RANGE", "N")


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    if isinstance(field.default, BaseModel) or field.default in (None, (), {}, ""):
        return ""
    return _code(_as_typed(field.default))


def _as_typed(value: object) -> str:
    match value:
        case Viewport(width, height):
            return f"{width}x{height}"
        case tuple():
            return f"[{', '.join(map(_as_typed, value))}]"
        case dict():
            return "{" + ", ".join(f"{key}: {_as_typed(each)}" for key, each in value.items()) + "}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _bounds(field: FieldInfo) -> str:
    limits = {key: getattr(each, key) for each in field.metadata for key in ("ge", "le") if hasattr(each, key)}
    least, most = limits.get("ge"), limits.get("le")
    if most is None:
        return f"At least {least}." if least else ""
    return f"At most {most:,}." if least is None else f"From {least} to {most}."


if __name__ == "__main__":
    for file in DOCS.glob("*.md"):
        file.write_text(brought_up_to_date(file.read_text("utf-8")), "utf-8")
