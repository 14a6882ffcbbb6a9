"""How often `discover` names the right system, or with `spread`, how unrelated sites score against each other."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from statistics import median

from benchmarks.brand.stage import document, grade_pages, load, unpack
from benchmarks.trial.trial import edit
from pytest_taste.brand.catalogue import shipped
from pytest_taste.brand.fidelity import BANDS, band_of, compare
from pytest_taste.brand.graded import Graded
from pytest_taste.brand.readings import ranked


def graded_samples(work: Path, split: str) -> Iterator[tuple[str, str, Graded]]:
    for number, sample in enumerate(load("samples.yaml")):
        if split not in sample:
            continue
        project = work / f"{split}-{number}"
        site, pages = project / "site", []
        unpack(sample["packages"], site)
        for page in sample[split]:
            if isinstance(page, list):
                parts = [(site / sample["fragment"].format(name)).read_text(encoding="utf-8") for name in page]
                page = f"{page[0].partition('/')[0]}-{len(pages)}.html"
                body = f'<main style="padding: 32px">{"".join(parts)}</main>'
                (site / page).write_text(document(sample, body), encoding="utf-8")
            if "replace" in sample:
                edit(site, {"replace": [sample["replace"] | {"file": page}]}, None)
            pages.append(f"/{page}")
        for page, graded in grade_pages(project, pages).items():
            yield sample["system"], sample["packages"]["."][0] + page, graded


def try_discover(work: Path, split: str) -> None:
    right: Counter[str] = Counter()
    tried: Counter[str] = Counter()
    for system, page, graded in graded_samples(work, split):
        nearest = ranked(graded.grades, shipped().entries, graded.font)
        place = [each.name for each in nearest].index(system) + 1
        tried[system] += 1
        right[system] += place == 1
        top = ", ".join(f"{each.name} {each.fidelity.score:.2f}" for each in nearest[:2])
        print(f"{'ok   ' if place == 1 else 'WRONG'} {page:64} place {place}: {top}", flush=True)
    print(", ".join(f"{system} {right[system]}/{count}" for system, count in tried.items()))
    print(f"first in {right.total()} of {tried.total()} ({right.total() / tried.total():.0%})")


def show_spread(work: Path) -> None:
    sites = []
    for name, (package, root, page) in load("unrelated.yaml").items():
        unpack({".": [package, root]}, work / f"unrelated-{name}" / "site")
        sites += (each.grades for each in grade_pages(work / f"unrelated-{name}", [f"/{page}"]).values())
    systems = [entry.grades for entry in shipped().entries.values()]
    for label, profiles in (("unrelated sites", sites), ("catalogue entries", systems)):
        scores = sorted(compare(a, b).score for a, b in combinations(profiles, 2))
        bands = Counter(map(band_of, scores))
        print(f"{len(scores)} pairs of {label}: {scores[0]:.2f} to {scores[-1]:.2f}, median {median(scores):.2f}")
        print("  " + ", ".join(f"{band} {bands[band]}" for band in BANDS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the sites and their renders are kept here")
    parser.add_argument("split", choices=("tuning", "seen", "held-out", "spread"))
    args = parser.parse_args()
    if args.split == "spread":
        show_spread(args.work.resolve())
    else:
        try_discover(args.work.resolve(), args.split)


if __name__ == "__main__":
    main()
