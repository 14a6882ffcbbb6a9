"""Runs on real sites: beside the peer on the same cells, and with the whole census."""

from pathlib import Path

from benchmarks.projects import results_of, start_history
from benchmarks.speed import peer
from benchmarks.speed.measuring import run, timed
from benchmarks.speed.sites import SITES, reword
from benchmarks.trial.trial import git, write_config


def time_gate(repo: Path, changed_pages: int) -> float:
    """Either verdict will do: on a real site, even one more word can push something out of place."""
    seconds = timed(run, repo, "pytest --taste -q", "passed", (0, 1))
    if len({cell.page for cell in results_of(repo).cells if cell.change == "changed"}) != changed_pages:
        raise SystemExit(f"The run in {repo} did not see {changed_pages} changed pages.")
    return seconds


def change(repo: Path, files: list[Path], word: str) -> None:
    git(repo, "checkout", "-f", "-B", "change", "main")
    for file in files:
        reword(file, word)
    git(repo, "commit", "-am", "Reword")


def side_by_side(name: str, repo: Path) -> None:
    site = repo / "site"
    pages = SITES[name](site)
    paths, files = list(pages), list(pages.values())
    write_config(repo, {"pages": paths, "interact": False})
    start_history(repo)

    def compare(label: str, edited: list[Path], word: str, peers_start: float = 0) -> None:
        change(repo, edited, word)
        theirs, ours = peers_start + timed(peer.run, site, paths), time_gate(repo, len(edited))
        if failed := sum(cell.failed for cell in results_of(repo).cells):
            label += f" ({failed} of the cells failed)"
        print(f"| {name} | {label} | {theirs:.1f} s | {ours:.1f} s | {theirs / ours:.1f}x |", flush=True)

    peer.install()
    print("\n| site | run | peer | pytest-taste | ratio |\n| --- | --- | --- | --- | --- |")
    compare("cold, every page changed", files, "New", timed(peer.run, site, paths, "--update-snapshots"))
    compare("champion cached, every page changed", files, "Our")
    # As in a repository that has seen a small pull request before.
    change(repo, files[-1:], "The")
    time_gate(repo, 1)
    compare("champion cached, one page changed", files[:1], "My")


def whole_census(repo: Path) -> None:
    """Every page of the dashboard, with clicks, hover and focus."""
    SITES["dashboard"](repo / "site")
    write_config(repo, {"pages": [f"/{file.name}" for file in sorted(repo.glob("site/*.html"))]})
    start_history(repo)
    cold, again = time_gate(repo, 0), time_gate(repo, 0)
    cells = len(results_of(repo).cells)
    print(f"\nThe dashboard's whole census, {cells} cells: {cold:.1f} s cold, {again:.1f} s unchanged")
