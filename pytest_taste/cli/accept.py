import click

from pytest_taste.cli.project import project_root
from pytest_taste.errors import ConfigError
lazy from pytest_taste.champion import accepted
lazy from pytest_taste.results import FINDING_ID
lazy from pytest_taste.workspace import Workspace


@click.command()
@click.argument("ids", nargs=-1, required=True)
@click.option("--reason", required=True, help="Why it is deliberate. Reviewers see this.")
def accept(ids: tuple[str, ...], reason: str) -> None:
    """Accept findings of the last run as deliberate. Any unique prefix of an id will do."""
    if not reason.strip():
        raise ConfigError("--reason must say why the change is deliberate.")
    root = project_root()
    results = Workspace(root).last_results()
    cells = results.cells if results else ()
    failing = {each.id: each.sentence for cell in cells for each in cell.findings if each.standing == "worse"}
    entries = [accepted.Entry(id=each, reason=reason, finding=failing.get(each, "")) for each in _resolve(ids, failing)]
    accepted.accept(root, entries)
    for entry in entries:
        click.echo(f"Accepted {entry.id}  {entry.finding}")
    click.echo(f"Commit {accepted.FILE} with your change.")


def _resolve(prefixes: tuple[str, ...], failing: dict[str, str]) -> list[str]:
    ids = []
    for prefix in map(str.lower, prefixes):
        matches = [each for each in failing if prefix and each.startswith(prefix)]
        # A whole id may come from a run on another machine.
        if not matches and FINDING_ID.fullmatch(prefix):
            matches = [prefix]
        if not matches:
            raise ConfigError(
                f"The last run here has no failing finding {prefix}. Run it again, or give all 12 digits."
            )
        if len(matches) > 1:
            raise ConfigError(f"{prefix} could be any of {', '.join(matches)}. Give more digits.")
        ids += matches
    return list(dict.fromkeys(ids))
