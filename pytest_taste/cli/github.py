"""`taste comment`, and the steps of the composite action."""

import re
from contextlib import suppress
from pathlib import Path

import click

from pytest_taste.cli.project import project_root
from pytest_taste.errors import ConfigError
lazy from pytest_taste.config import load_config
lazy from pytest_taste.github import job
lazy from pytest_taste.github.event import CheckRun
lazy from pytest_taste.github.history import fetch_history
lazy from pytest_taste.github.host import Host, RefusedError
lazy from pytest_taste.github.publishing import Publisher
lazy from pytest_taste.github.side_branch import open_side_branch
lazy from pytest_taste.judge.ledger import Ledger
lazy from pytest_taste.report.bundle import Bundle, may_publish, publishable, write_bundle
lazy from pytest_taste.report.comment import Links, render_comment
lazy from pytest_taste.workspace import Workspace


def _checked_name(context: click.Context, parameter: click.Parameter, name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9]+([_-][A-Za-z0-9]+)*", name):
        raise click.BadParameter("use letters and digits, joined by - or _.")
    return name


def _own_folder() -> Path:
    return project_root() / ".taste"


_FOLDER = click.Path(file_okay=False, path_type=Path)
_name = click.option(
    "--name", default="taste", callback=_checked_name, help="Tells apart two projects in one repository."
)
_branch = click.option(
    "--branch", default="taste-results", show_default=True, help="Where the pictures and the ledger are kept."
)
_signed_in = click.option("--publish-signed-in", is_flag=True, help="Publish pictures from behind a login too.")


@click.command()
@click.argument("folder", type=_FOLDER, default=_own_folder)
@_name
@_branch
@click.option("--keep-days", type=click.IntRange(1, 36_500), default=30, show_default=True, help="A picture's life.")
@_signed_in
def comment(folder: Path, name: str, branch: str, keep_days: int, publish_signed_in: bool) -> None:
    """Write or update the pull request's comment, from the results in FOLDER (.taste by default)."""
    host, run = Host.from_environment(), CheckRun.from_environment()
    Publisher(host, run, name, branch, keep_days, publish_signed_in, click.echo).publish(Bundle(folder))


@click.group()
def github() -> None:
    """The steps of the GitHub action, for a workflow of your own."""


@github.command()
@_name
@_branch
def prepare(name: str, branch: str) -> None:
    """Before a run: fetch the base commit, and restore the judges' ledger."""
    host, root, base = Host.from_environment(), project_root(), None
    with suppress(ConfigError):  # The run will report it, or has --taste-site.
        base = load_config(root).base
    fetch_history(host, root, base, side_branch=branch)
    try:
        with open_side_branch(host, branch, name) as side:
            ledger = side.ledger()
    except RefusedError as refusal:
        click.echo(job.warning(f"The judges' ledger was not restored. {refusal}"))
        return
    workspace = Workspace(root)
    with workspace.claimed(lambda: click.echo("Waiting for a run to finish.")):
        Ledger(workspace.folder).join(ledger)
    click.echo(f"Restored {len(ledger.splitlines()):,} entries of the judges' ledger.")


@github.command()
@click.argument("destination", type=_FOLDER)
@_signed_in
def bundle(destination: Path, publish_signed_in: bool) -> None:
    """After a run: copy what may be uploaded to the new folder DESTINATION."""
    if destination.exists() and any(destination.iterdir()):
        raise ConfigError(f"{destination} is not empty, and all that is in it would be uploaded. Name a new folder.")
    own = Bundle(_own_folder())
    Ledger(destination).join(own.ledger())
    if not own.has_results:
        click.echo("The run left no results.")
        return
    results = own.results()
    public = publishable(results, signed_in_too=publish_signed_in)
    write_bundle(public, [(own, public)], destination)
    job.set_output("has-results", value=True)
    job.set_output("may-cache", value=may_publish(results, signed_in_too=publish_signed_in))


@github.command()
@click.argument("folder", type=_FOLDER, default=_own_folder)
@click.option("--report-url", metavar="URL", help="Where the report was uploaded.")
def summary(folder: Path, report_url: str | None) -> None:
    """After a run: write the job summary and the annotations."""
    results = Bundle(folder).results()
    job.add_to_summary(render_comment(results, Links({}, report_url)))
    for annotation in job.errors(results):
        click.echo(annotation)
