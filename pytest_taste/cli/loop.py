from pathlib import Path
from typing import Any

import click

from pytest_taste.cli.project import Project, pass_project
from pytest_taste.text import encodable
lazy from pytest_taste.config import config_path
lazy from pytest_taste.loop.conductor import Conductor, Invocation


@click.command()
@click.option("--builder", metavar="COMMAND", help="A coding agent. It gets each directive on standard input.")
@click.option("--builder-env", metavar="NAME", multiple=True, help="Give the builder this key or token. Repeatable.")
@click.option("--source", metavar="PATH", multiple=True, help="What the builder may change. Repeatable.")
@click.option("--goal", metavar="TEXT", help="What to aim for, in plain words. With no site yet, what to draft.")
@click.option("--reference", metavar="FILE|URL", help="A screenshot or a page with the look to aim for.")
@click.option("--deck", type=click.Path(dir_okay=False, resolve_path=True), help="Your own directions.")
@click.option("--rounds", type=int, metavar="N", help="The most rounds in all.  [default: 20]")
@click.option("--patience", type=int, metavar="N", help="Rounds in a row with nothing kept.  [default: 5]")
@click.option("--population", type=int, metavar="N", help="Candidates in each round.  [default: 1]")
@click.option("--max-cost", type=float, metavar="DOLLARS", help="For the model and the judges, in all.")
@click.option("--after-keep", metavar="COMMAND", help="Runs on each new champion, such as a deploy.")
@click.option("--smoke-url", metavar="URL", help="Where --after-keep publishes the site.")
@click.option("--assisted", is_flag=True, help="Decide on each candidate yourself, on a local page.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Of that page. A free one by default.")
@click.option("--no-open", is_flag=True, help="Print its address, and open no browser.")
@click.option("--export", type=click.Path(dir_okay=False, path_type=Path), help="Write the last champion as one file.")
@click.option("--name", metavar="NAME", help="Of the loop and its branch. The next free number by default.")
@click.option("--resume", is_flag=True, help="Continue the last loop, or the one that --name gives.")
@pass_project
def loop(
    project: Project,
    name: str | None,
    resume: bool,
    assisted: bool,
    port: int,
    no_open: bool,
    export: Path | None,
    **settings: Any,
) -> None:
    """Let a builder improve the site on a branch, and keep only the changes that win."""
    options = {key: value for key, value in settings.items() if value not in (None, ())}
    if "goal" in options:
        options["goal"] = encodable(options["goal"])
    if "reference" in options and "://" not in options["reference"]:  # a resume may start in another folder
        options["reference"] = str(Path(options["reference"]).absolute())
    config = project.config() if config_path(project.root) or project.site or project.base_url else None
    open_page = (lambda _: None) if no_open else click.launch
    conductor = Conductor(project.root, config, project.browser_options(), project.extensions, click.echo, open_page)
    conductor.run(Invocation(name, resume, assisted, port, export), options)
