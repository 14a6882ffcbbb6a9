"""The commands that judge the judges."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
lazy import getpass
lazy import platform

import click

from pytest_taste.cli.project import project_root
from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.text import counted, inert
lazy from pytest_taste.config import Config, config_path, load_config
lazy from pytest_taste.config.judges import PanelSettings
lazy from pytest_taste.config.yaml_file import suggestion
lazy from pytest_taste.judge.bench import read_pairs, run_bench
lazy from pytest_taste.judge.ledger import Ledger
lazy from pytest_taste.judge.panel import Panel
lazy from pytest_taste.judge.rubric import shipped_rubric
lazy from pytest_taste.judge.vote.ballot import Ballot
lazy from pytest_taste.judge.vote.server import VoteServer
lazy from pytest_taste.progress import Progress
lazy from pytest_taste.records import digest
lazy from pytest_taste.report.judges import bench_lines, health_lines
lazy from pytest_taste.report.panel import seat_line
lazy from pytest_taste.workspace import Workspace


@click.command()
@click.argument("pairs", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--judge", "names", metavar="NAME", multiple=True, help="Only this judge. Repeatable.")
@click.option("--max-calls", type=click.IntRange(min=0), help="In place of `panel.max_calls`.")
@click.option("--no-record", is_flag=True, help="Keep the result out of the ledger, so that it changes no vote.")
def bench(pairs: Path, names: tuple[str, ...], max_calls: int | None, no_record: bool) -> None:
    """Measure the judges, and their panel, on a folder of labelled pairs."""
    with _bench_panel(names, max_calls) as panel:
        labelled = read_pairs(pairs, panel.pictures)
        scores = run_bench(panel, labelled)
        _echo(seat_line(seat) for seat in panel.seats() if seat.role in ("absent", "recused"))
        if not panel.present:
            raise TasteError("No judge could be asked.")
        _echo(bench_lines(scores))
        if (judged := len(scores[0].answers) if scores else 0) < len(labelled):
            raise TasteError(
                f"The cap {panel.caps.reached} stopped the bench at {judged} of {len(labelled)} pairs, so nothing was "
                "recorded. Run it again to go on: the answers so far are cached."
            )
        if not no_record:
            panel.ledger.append(score.as_line(panel.rubric.edition) for score in scores)
            click.echo("Recorded in the ledger.")


@click.command()
def health() -> None:
    """Show each judge's flip rate, its agreement with others, and whether it keeps its vote."""
    root = project_root()
    settings = load_config(root, site=".").panel if config_path(root) else PanelSettings()
    _echo(health_lines(Ledger(Workspace(root).folder).read(), settings.window))


@click.command()
@click.option("--voter", metavar="NAME", help="Who votes. By default, a digest of your login and this machine's name.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="A free one by default.")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
def vote(voter: str | None, port: int, no_open: bool) -> None:
    """Vote blind on the changes that the judges saw, on a local page."""
    ballot = Ballot(Workspace(project_root()).folder, voter or digest(getpass.getuser(), platform.node())[:12])
    if not ballot.questions:
        click.echo("There is nothing to vote on. Changes come here once `pytest --taste` has put them to a judge.")
        return
    with VoteServer(ballot, port) as server, suppress(KeyboardInterrupt):
        click.echo(f"{counted(len(ballot.questions), 'change')} to vote on at {server.url}")
        if not no_open:
            click.launch(server.url)
        server.serve_forever(0.1)
    click.echo(f"Kept {counted(len(ballot.choices), 'vote')}. `taste health` shows how the judges compare.")


@click.command()
@click.argument("name", type=click.Choice(["pairwise", "scorecard", "directions"]))
def rubric(name: str) -> None:
    """Print a rubric, or the loop's deck of directions, to save and edit."""
    click.echo(shipped_rubric(name).read_bytes(), nl=False)


@contextmanager
def _bench_panel(names: Sequence[str], max_calls: int | None) -> Iterator[Panel]:
    root, progress = project_root(), Progress(sys.stderr)
    config = _bench_config(root, names, max_calls)
    workspace = Workspace(root)
    with (
        workspace.claimed(lambda: progress.stage("waiting for another run to finish")),
        Panel(root, config, (), progress, on_record=False) as panel,
    ):
        yield panel
        workspace.store.prune()


def _bench_config(root: Path, names: Sequence[str], max_calls: int | None) -> Config:
    config = load_config(root, site=".")  # the bench has no use for a site, so none need be named
    judges, panel = {judge.label: judge for judge in config.judges}, config.panel
    if not judges:
        raise ConfigError("taste.yaml has no `judges` to measure.")
    for name in names:
        if name not in judges:
            raise ConfigError(f"taste.yaml has no judge called `{name}`. {suggestion(name, judges)}")
    if names:  # one that is asked for by name is measured even if it is recused
        config = config.model_copy(update={"judges": [judges[name] for name in dict.fromkeys(names)], "builder": ()})
        panel = panel.model_copy(update={"quorum": 1})
    if max_calls is not None:
        panel = panel.model_copy(update={"max_calls": max_calls})
    # The cache is how a bench that a cap stopped goes on.
    return config.model_copy(update={"panel": panel, "cache": True})


def _echo(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(inert(line))
