import json

import click

lazy from pytest_taste.config.schema import config_schema


@click.command()
def schema() -> None:
    """Print the JSON Schema of taste.yaml, for completion in an editor."""
    click.echo(json.dumps(config_schema(), indent=2))
