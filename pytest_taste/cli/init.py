import os
import textwrap
from pathlib import Path

import click

lazy from pytest_taste.config import config_path
lazy from pytest_taste.files import write_atomically
lazy from pytest_taste.github.scaffold import plan_files
lazy from pytest_taste.starter.recognise import choose, name_of, recognise, refuse_to_overwrite, write_config


@click.command()
@click.argument("kind", required=False)
@click.option("--github", is_flag=True, help="Write the GitHub action and its workflows too. Keeps a taste.yaml.")
@click.option("--source", metavar="REQUIREMENT", help="What the workflows install pytest-taste from, for pip.")
@click.option(
    "--shards", type=click.IntRange(1, 256), default=1, help="Split the workflow's check over this many jobs."
)
def init(kind: str | None, github: bool, source: str | None, shards: int) -> None:
    """Recognise the project in this folder, and write its taste.yaml.

    KIND chooses where there are several, such as an app and its Storybook.
    """
    if github:
        _write_workflows(Path.cwd(), kind, source, shards)
    elif source or shards > 1:
        raise click.UsageError("--source and --shards go with --github.")
    else:
        _write_config(Path.cwd(), kind)
    click.echo("Next, run `taste doctor`, and then `pytest --taste`.")


def _write_workflows(root: Path, kind: str | None, source: str | None, shards: int) -> None:
    planned = plan_files(root, source, shards)  # first, so that a refusal leaves nothing behind
    if not config_path(root):
        _write_config(root, kind)
    for path, data in planned.items():
        write_atomically(path, data)
        click.echo(f"Wrote {os.path.relpath(path)}")
    click.echo("Comments begin once these are on the default branch.")


def _write_config(root: Path, kind: str | None) -> None:
    refuse_to_overwrite(root)
    proposals = recognise(root)
    chosen = choose(proposals, kind)
    write_config(root, chosen)
    click.echo(f"Found {chosen.kind} ({chosen.evidence}), and wrote taste.yaml:\n")
    click.echo(textwrap.indent(chosen.as_yaml(), "  "))
    for note in chosen.notes:
        click.echo(note)
    for other in (each for each in proposals if each is not chosen and not kind):
        command = f"taste init {name_of(other.kind)}"
        click.echo(f"Also found {other.kind} ({other.evidence}). For that, delete taste.yaml and run `{command}`.")
