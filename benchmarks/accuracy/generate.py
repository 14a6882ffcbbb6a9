"""Draws labelled changes for each site from a seed, and keeps those that a browser confirms."""

import itertools
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import yaml
from playwright.sync_api import Browser

from benchmarks.accuracy.corpus import CASES, Case, save_cases
from benchmarks.accuracy.operators import OPERATORS, NoTarget
from benchmarks.accuracy.proof import Prover
from benchmarks.accuracy.sites import Site, load_sites
from benchmarks.accuracy.stage import open_browser, open_stage
from benchmarks.accuracy.survey import Survey
from benchmarks.trial.trial import Spec

SEED = 1
ROUNDS = 6
QUOTAS = {
    "tuning": {"broken": 5, "taste": 11, "state": 2, "content": 8, "restyle": 6, "better": 1, "same": 2},
    "held-out": {"broken": 6, "taste": 11, "state": 3, "content": 18, "restyle": 10, "better": 2, "same": 5},
}
REJECTED = Path(__file__).with_name("rejected")


def candidates(survey: Survey, kind: str, seed: str, phase: float) -> Iterator[Spec]:
    """Distinct changes of one kind. Every operator has a turn before any has a second.

    Each site starts at its own `phase` of the round, from 0 to 1, so that a split uses all of the operators.
    """
    operators = deque(sorted((o for o in OPERATORS if o.kind == kind), key=lambda o: Random(o.name).random()))
    operators.rotate(-int(phase * len(operators)))
    seen = []
    for turn, operator in itertools.product(range(1, ROUNDS + 1), operators):
        name = f"{operator.name}-{turn}"
        try:
            # Seeded apart, so that mending one operator leaves the others' changes as they were.
            proposal = operator.propose(survey, Random(f"{seed}/{name}"))
        except NoTarget:
            continue
        edits = {key: value for key, value in vars(proposal).items() if value}
        if edits and edits not in seen:
            seen.append(edits)
            yield {"name": name, "expect": operator.expect, "kind": kind, "why": operator.why, **edits}


def choose(
    survey: Survey, quotas: dict[str, int], seed: str, phase: float, is_sound: Callable[[Spec], bool]
) -> list[Spec]:
    changes = []
    for kind, quota in quotas.items():
        changes += itertools.islice(filter(is_sound, candidates(survey, kind, seed, phase)), quota)
    harmless = [change for change in changes if change["expect"] == "pass"]
    sampled = Random(seed).sample(harmless, round(len(harmless) / 10))
    return [c | {"config": {"interact": True}} if c["kind"] == "state" or c in sampled else c for c in changes]


def edited(browser: Browser, site: Site, split: str, seed: int, rejected: Spec) -> Spec:
    spec, sites = site.spec(site.releases[-1]), load_sites(split)
    phase = sites.index(site) / len(sites)
    with open_stage(browser, spec) as stage:
        prover = Prover(stage)

        def is_sound(change: Spec) -> bool:
            case = Case(site.name, spec, change)
            return case.id not in rejected and prover.holds(case)

        return spec | {"changes": choose(stage.survey(), QUOTAS[split], f"{seed}/{site.name}", phase, is_sound)}


def upgrades(browser: Browser, site: Site, rejected: Spec) -> Iterator[tuple[str, Spec]]:
    """A case file for each release but the last, whose one change is the release that followed it."""
    for old, new in itertools.pairwise(site.releases):
        label = {"name": f"release-{new}", "expect": "pass", "kind": "release", "why": "The authors' next release."}
        case = Case(f"{site.name}-{old}", site.spec(old), label | site.offline(new))
        if case.id not in rejected:
            with open_stage(browser, case.spec) as stage:
                if Prover(stage).holds(case):
                    yield case.file, case.spec | {"changes": [case.change]}


def generate(split: str, only: str, seed: int) -> None:
    rejected = yaml.safe_load((REJECTED / f"{split}.yaml").read_text(encoding="utf-8"))
    with open_browser() as browser:
        for site in (site for site in load_sites(split) if only in site.name):
            files = {
                site.name: edited(browser, site, split, seed, rejected),
                **dict(upgrades(browser, site, rejected)),
            }
            for stale in (CASES / split).glob(f"{site.name}-[0-9]*.yaml"):
                stale.unlink()
            for file, spec in files.items():
                save_cases(split, file, spec)
                print(f"{file}: {len(spec['changes'])} changes", flush=True)
