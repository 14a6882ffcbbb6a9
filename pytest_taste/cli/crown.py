import click

from pytest_taste.cli.project import Project, pass_project
from pytest_taste.text import counted, plain
lazy from pytest_taste.champion.baselines import FOLDER
lazy from pytest_taste.engine.crown import crown as crown_working_tree


@click.command()
@pass_project
@click.option("--publish-signed-in", is_flag=True, help="Write pages from behind a login too.")
def crown(project: Project, publish_signed_in: bool) -> None:
    """Render the working tree into baselines/, as the champion of later branches."""
    with project.open_run(alone=True) as run:
        crowned = crown_working_tree(run, publish_signed_in=publish_signed_in)
    for warning in crowned.warnings:
        click.echo(f"Warning: {plain(warning)}")
    contents = f"{counted(crowned.cells, 'cell')}, {crowned.size / 1000:,.0f} kB"
    if not crowned.is_changed:
        click.echo(f"{FOLDER} is up to date: {contents}.")
        return
    click.echo(f"Wrote {FOLDER}: {contents}.")
    company = "" if crowned.is_committed else " with all of your uncommitted work, which it was made from"
    click.echo(f"Commit it{company}. It counts once it is on the base branch.")
