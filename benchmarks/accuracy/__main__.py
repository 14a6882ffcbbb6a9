"""Measure how often pytest-taste gives the right verdict. See benchmarks/README.md."""

from pathlib import Path

import click

from benchmarks.accuracy import generate as generator
from benchmarks.accuracy.corpus import Case, Outcomes, load_cases
from benchmarks.accuracy.pairs import balanced, write_pairs
from benchmarks.accuracy.peers import peer_outcomes, run_peers
from benchmarks.accuracy.rates import table
from benchmarks.accuracy.runner import run_cases
from benchmarks.accuracy.sheets import draw_sheets
from benchmarks.accuracy.sites import SPLITS
from benchmarks.projects import work_folder

FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)
split_argument = click.argument("split", type=click.Choice(SPLITS))
only_option = click.option("--only", default="", metavar="WORD", help="The changes whose site/name/kind contains this.")


def matching(split: str, only: str) -> list[Case]:
    if cases := load_cases(split, only):
        return cases
    raise click.UsageError(f"no change in {split} matches {only!r}")


def print_rates(split: str, cases: list[Case], product: dict[str, tuple[Outcomes, str]]) -> None:
    stored = peer_outcomes(split)
    click.echo("\n".join(table(cases, product | {"pixel diff": (stored, "pixels"), "axe alone": (stored, "axe")})))


@click.group(help=__doc__)
def main() -> None:
    """The commands."""


@main.command()
@split_argument
@only_option
@click.option("--keep", type=FOLDER, help="Leave outcomes, logs and results here, and resume from them.")
@click.option("--jobs", type=click.IntRange(min=1), default=1, help="How many sites to run at once.")
def run(split: str, only: str, keep: Path | None, jobs: int) -> None:
    """Run pytest --taste on each change, and print its rates beside the peers'."""
    cases = matching(split, only)
    with work_folder(keep) as work:
        outcomes = run_cases(cases, work, jobs)
    print_rates(split, cases, {"pytest-taste": (outcomes, "got")})
    if errors := sum(outcomes.get(case)["got"] == "error" for case in cases):
        raise click.ClickException(f"{errors} runs ended in an error, and count as wrong")


@main.command()
@split_argument
@only_option
def peers(split: str, only: str) -> None:
    """Run a pixel diff and axe on the changes that have no stored outcome, and print their rates."""
    cases = matching(split, only)
    run_peers(split, cases)
    print_rates(split, cases, {})


@main.command()
@split_argument
@click.option("--only", default="", metavar="WORD", help="The sites whose name contains this.")
@click.option("--seed", default=generator.SEED, show_default=True)
def generate(split: str, only: str, seed: int) -> None:
    """Write the case files again."""
    generator.generate(split, only, seed)


@main.command()
@split_argument
@click.argument("folder", type=FOLDER)
@only_option
def sheets(split: str, folder: Path, only: str) -> None:
    """Draw before-and-after contact sheets from the evidence that `generate` left."""
    draw_sheets(matching(split, only), folder)


@main.command()
@split_argument
@click.argument("folder", type=FOLDER)
@only_option
@click.option("--count", type=click.IntRange(min=2), default=40, show_default=True, help="Half of them are worse.")
def pairs(split: str, folder: Path, only: str, count: int) -> None:
    """Render a sample of the changes as labelled pairs, for `taste bench`."""
    click.echo(f"Wrote {write_pairs(balanced(matching(split, only), count), folder)} pairs to {folder}.")


if __name__ == "__main__":
    main()
