"""The `taste` command: everything that is not a test run."""

from typing import Any

import click

from pytest_taste.cli.accept import accept
from pytest_taste.cli.brand import brand
from pytest_taste.cli.census import census
from pytest_taste.cli.crown import crown
from pytest_taste.cli.doctor import doctor
from pytest_taste.cli.github import comment, github
from pytest_taste.cli.init import init
from pytest_taste.cli.judges import bench, health, rubric, vote
from pytest_taste.cli.loop import loop
from pytest_taste.cli.mcp import mcp
from pytest_taste.cli.merge import merge
from pytest_taste.cli.schema import schema
from pytest_taste.errors import ConfigError, TasteError, blaming_the_machine
from pytest_taste.text import inert

click.UsageError.exit_code = ConfigError.exit_code


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            with blaming_the_machine():
                return super().invoke(ctx)
        except TasteError as error:
            click.echo("\n".join(map(inert, f"Error: {error}".splitlines())), err=True)
            ctx.exit(error.exit_code)


@click.group(
    cls=_Commands,
    commands=[
        accept,
        bench,
        brand,
        census,
        comment,
        crown,
        doctor,
        github,
        health,
        init,
        loop,
        mcp,
        merge,
        rubric,
        schema,
        vote,
    ],
)
@click.version_option(package_name="pytest-taste")
def main() -> None:
    """Companion commands to `pytest --taste`."""
