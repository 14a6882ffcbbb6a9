import sys
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from pytest_taste.cli.project import project_root
from pytest_taste.errors import ConfigError
lazy from pytest_taste.brand import readings
lazy from pytest_taste.brand.catalogue import Entry, entry_file, write_entry
lazy from pytest_taste.brand.readings import Reading
lazy from pytest_taste.engine.brand_init import renew_profile, start_lock
lazy from pytest_taste.engine.brand_sources import Sources
lazy from pytest_taste.files import write_atomically
lazy from pytest_taste.plugin.settings import extensions_of_project
lazy from pytest_taste.progress import Progress
lazy from pytest_taste.report.brand import (
    diff_chart,
    diff_lines,
    discovery_lines,
    grammar_lines,
    lineage_lines,
    lock_lines,
    score_lines,
)
lazy from pytest_taste.text import inert

_source = click.argument("source", required=False)
_json = click.option("--json", "as_json", is_flag=True, help="Print the reading as JSON.")
_force = click.option("--force", is_flag=True, help="Replace the file if it is there.")


@click.group()
def brand() -> None:
    """Lock a site's tokens, and measure its design.

    A SOURCE is a URL, a folder, a page, a commit, a screenshot or an entry of the catalogue.
    Without one, it is the project's working tree.
    """


def _pass_sources(command: Callable[..., None]) -> Callable[..., None]:
    @click.option("--page", "pages", metavar="PATH", multiple=True, help="Measure only this page. Repeatable.")
    @click.option("--third-party", type=click.Choice(["allow", "block"]), help="Requests to other origins.")
    @wraps(command)
    def with_sources(pages: tuple[str, ...], third_party: str | None, **options: Any) -> None:
        root = project_root()
        command(Sources(root, Progress(sys.stderr), pages, third_party, lambda: extensions_of_project(root)), **options)

    return with_sources


@brand.command()
@click.option("--from", "source", metavar="SOURCE", help="A CSS or design-tokens file, a URL, a folder or a commit.")
@click.option("--profile-only", is_flag=True, help="Keep the tokens, and measure the profile again.")
@_force
@_pass_sources
def init(sources: Sources, source: str | None, profile_only: bool, force: bool) -> None:
    """Write the site's tokens to taste-brand.yaml, which turns the lock on."""
    write = renew_profile if profile_only else start_lock
    _echo(lock_lines(write(sources, source, force=force)))


@brand.command()
@_source
@click.option("--brand", "reference", metavar="SOURCE", help="What to compare with. The lock's profile by default.")
@click.option("--min", "least", type=click.FloatRange(0, 1), help="Exit with 1 if the fidelity is lower.")
@_json
@_pass_sources
def score(sources: Sources, source: str | None, reference: str | None, least: float | None, as_json: bool) -> None:
    """Measure fidelity to a brand, from 0 to 1."""
    standard = sources.graded(reference) if reference else sources.locked()
    found = readings.score(sources.graded(source), standard)
    _tell(found, score_lines(found), as_json)
    if least is not None and found.fidelity.score < least:
        click.echo(f"The fidelity, {found.fidelity.score:g}, is below the minimum of {least:g}.", err=True)
        sys.exit(1)


@brand.command()
@_source
@click.option("--top", type=click.IntRange(1), default=5, show_default=True, help="How many entries to list.")
@_json
@_pass_sources
def discover(sources: Sources, source: str | None, top: int, as_json: bool) -> None:
    """Find the nearest design systems in the catalogue."""
    entries = sources.entries  # first, so that a mistake in one is found before a site is rendered
    found = readings.discover(sources.graded(source), entries, top)
    _tell(found, discovery_lines(found), as_json)


@brand.command()
@click.argument("first")
@click.argument("second", required=False)
@click.option("--chart", type=click.Path(dir_okay=False, path_type=Path), help="Also draw the chart in this SVG file.")
@_json
@_pass_sources
def diff(sources: Sources, first: str, second: str | None, chart: Path | None, as_json: bool) -> None:
    """Set two sources side by side, axis by axis."""
    if chart and chart.suffix.lower() != ".svg":
        raise ConfigError(f"--chart draws SVG, so name a file that ends in .svg, not {chart.name}.")
    found = readings.diff(sources.graded(first), sources.graded(second))
    if chart:
        write_atomically(chart, diff_chart(found).encode())
    _tell(found, diff_lines(found), as_json)


@brand.command()
@_source
@_json
@_pass_sources
def lineage(sources: Sources, source: str | None, as_json: bool) -> None:
    """Find the nearest school of design, its heirs, and the habits kept and broken."""
    entries = sources.entries  # first, so that a mistake in one is found before a site is rendered
    found = readings.lineage(sources.graded(source), entries)
    _tell(found, lineage_lines(found), as_json)


@brand.command()
@click.argument("name")
@_source
@_force
@_pass_sources
def add(sources: Sources, name: str, source: str | None, force: bool) -> None:
    """Measure a source, and keep it in the project's catalogue as NAME."""
    file = entry_file(sources.catalogue_folder, name)
    if file.exists() and not force:
        raise ConfigError(f"{file} exists. Choose another name, or pass --force to replace it.")
    graded = sources.graded(source)
    write_entry(file, Entry(source=graded.name, grades=graded.grades, font=graded.font))
    _echo([f"Wrote {file}, with {len(graded.grades)} axes."])


@brand.command()
def grammar() -> None:
    """Print the axes, with their measurements and weights."""
    _echo(grammar_lines())


def _tell(reading: Reading, lines: Iterable[str], as_json: bool) -> None:
    if as_json:
        click.echo(reading.model_dump_json(indent=2))
    else:
        _echo(lines)


def _echo(lines: Iterable[str]) -> None:
    click.echo("\n".join(map(inert, lines)))
