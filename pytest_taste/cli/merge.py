from pathlib import Path

import click

from pytest_taste.cli.project import project_root
from pytest_taste.errors import TasteError
lazy from pytest_taste.config import config_path
lazy from pytest_taste.engine.shards import merge_shards
lazy from pytest_taste.judge.ledger import Ledger
lazy from pytest_taste.report.bundle import Bundle, write_bundle
lazy from pytest_taste.report.terminal import summary_lines
lazy from pytest_taste.workspace import Workspace


@click.command()
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, file_okay=False, path_type=Path))
def merge(folders: tuple[Path, ...]) -> None:
    """Join the results of --taste-shard runs into .taste/, and exit with their verdict.

    Each of FOLDERS is a shard's .taste folder, or a folder of such folders.
    """
    root = project_root()
    workspace = Workspace(root)
    bundles = [Bundle(each) for folder in folders for each in _run_folders(folder)]
    with workspace.claimed(lambda: click.echo("Waiting for a run to finish.")):
        Ledger(workspace.folder).join(*(bundle.ledger() for bundle in bundles))
        # So that an earlier verdict cannot pass for that of a merge which failed.
        if all(bundle.folder.resolve() != workspace.folder.resolve() for bundle in bundles):
            workspace.clear_results()
        parts = [(bundle, bundle.results()) for bundle in bundles if bundle.has_results]
        if not parts:
            raise TasteError(f"There is no results.json in {', '.join(map(str, folders))}.")
        results = merge_shards([part for _, part in parts])
        write_bundle(results, parts, workspace.folder)
    for line in summary_lines(results, config_file=(config_path(root) or root / "taste.yaml").name):
        click.echo(line)
    if not results.cells:
        raise TasteError("No shard checked anything.")
    click.get_current_context().exit(0 if results.passed else 1)


def _run_folders(folder: Path) -> list[Path]:
    if (folder / "results.json").exists():
        return [folder]
    # It may yet be a shard's own, that has a ledger and did not finish.
    return [folder, *sorted(each for each in folder.iterdir() if each.is_dir())]
