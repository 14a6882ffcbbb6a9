import textwrap

import click

from pytest_taste.cli.project import Project, pass_project
lazy from pytest_taste.doctor.checks import diagnose

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red", "skipped": None}
_MARGIN = 20


@click.command()
@pass_project
def doctor(project: Project) -> None:
    """Check all that a run needs, and say how to mend what fails."""
    exit_code = 0
    for subject, status, text, code in diagnose(project.root, project.config, lambda: project.open_run(alone=True)):
        label = click.style(f"{status:<9}", fg=_COLOURS[status])
        click.echo(f"{label}{subject:<{_MARGIN - 9}}{textwrap.indent(text, ' ' * _MARGIN).lstrip()}")
        exit_code = max(exit_code, code)
    click.echo("\nMend what failed, and run this again." if exit_code else "\nReady for `pytest --taste`.")
    click.get_current_context().exit(exit_code)
