"""How time and memory grow with cells and with elements, and what the plugin costs when it is off."""

import statistics
from pathlib import Path

from benchmarks.projects import results_of, start_history
from benchmarks.speed.measuring import run, timed, watched
from benchmarks.speed.shop import HARMLESS, restyle, write_shop
from benchmarks.trial.trial import write_config

SIZES = {"usual": (5, 500), "ten times the pages": (50, 500), "ten times the elements": (5, 5000)}
STARTS = 40


def growth(folder: Path) -> None:
    """Cold runs in which a restyle changes every element."""
    print("\n| size | cells | elements to a page | time | largest Python process |\n| --- | --- | --- | --- | --- |")
    for label, (pages, elements) in SIZES.items():
        repo = folder / f"{pages}-by-{elements}"
        write_config(repo, {"pages": write_shop(repo, pages, elements), "interact": False})
        start_history(repo)
        restyle(repo, HARMLESS)
        seconds, megabytes = watched(run, repo, "pytest --taste -q", "passed")
        cells = len(results_of(repo).cells)
        print(f"| {label} | {cells} | {elements:,} | {seconds:.1f} s | {megabytes:.0f} MB |", flush=True)


def idle(folder: Path) -> None:
    """The median gap between runs of one empty test with the plugin and without it, taken in turns."""
    (folder / "test_nothing.py").write_text("def test_nothing(): pass\n")

    def seconds(options: str) -> float:
        return timed(run, folder, f"pytest test_nothing.py {options}", "1 passed")

    gap = statistics.median(seconds("") - seconds("-p no:taste") for _ in range(STARTS))
    print(f"\nWithout --taste, the plugin adds {gap * 1000:.0f} ms to a pytest run")
