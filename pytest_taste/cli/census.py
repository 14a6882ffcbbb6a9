import click

from pytest_taste.cli.project import Project, pass_project
from pytest_taste.errors import NoChampionError
lazy from pytest_taste.census.crawl import Census
lazy from pytest_taste.census.tree import tree_lines


@click.command()
@pass_project
def census(project: Project) -> None:
    """Print the tree of states, with what was skipped or blocked and why."""
    try:
        taken = _take(project, alone=False)
    except NoChampionError as error:
        click.echo(f"There is no champion, so only this branch is crawled. {error}", err=True)
        taken = _take(project, alone=True)
    for line in tree_lines(taken):
        click.echo(line)


def _take(project: Project, *, alone: bool) -> Census:
    with project.open_run(alone=alone) as run:
        taken = run.take_census(pictures=False)
        if run.build_failure:
            raise run.build_failure
        return taken
