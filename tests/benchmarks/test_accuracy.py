from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from benchmarks.accuracy.corpus import Case, Outcomes, load_cases
from benchmarks.accuracy.generate import choose
from benchmarks.accuracy.markup import Markup
from benchmarks.accuracy.peers import peer_outcomes, pixels_differ
from benchmarks.accuracy.rates import rate
from benchmarks.accuracy.sites import SPLITS, load_sites
from benchmarks.accuracy.stage import open_browser, open_stage
from benchmarks.accuracy.survey import Survey

ARTICLE = "<h2>Opening hours</h2><p>" + "The library is open from nine until five on weekdays. " * 5 + "</p>"


@pytest.fixture(scope="module")
def survey() -> Survey:
    files = {"index.html": f"<!doctype html><link rel=stylesheet href=a.css><body>{ARTICLE * 4}</body>", "a.css": ""}
    spec = {"site": {"files": files}, "stylesheet": "a.css", "config": {"pages": ["/index.html"]}}
    with open_browser() as browser, open_stage(browser, spec) as stage:
        return stage.survey()


def test_a_seed_decides_the_changes(survey: Survey) -> None:
    def draw(seed: str) -> list[dict]:
        return choose(survey, {"broken": 4, "taste": 6, "content": 4}, seed, 0, lambda change: True)

    assert len(draw("one")) == 14
    assert draw("one") == draw("one") != draw("two")


def test_a_splice_leaves_earlier_look_alikes_alone() -> None:
    text = "<li>same</li>" * 4
    swap = Markup("index.html", text).splice(26, 39, "<li>other</li>")
    assert text.replace(swap["old"], swap["new"], 1) == "<li>same</li>" * 2 + "<li>other</li><li>same</li>"


@pytest.mark.parametrize(("split", "harmful", "harmless"), [("tuning", 85, 85), ("held-out", 100, 200)])
def test_split_sizes(split: str, harmful: int, harmless: int) -> None:
    changes = [case.change for case in load_cases(split)]
    labels = Counter(change["expect"] for change in changes)
    assert labels["fail"] >= harmful
    assert labels["pass"] >= harmless
    assert sum(change["kind"] == "taste" for change in changes) >= labels["fail"] / 2


def test_no_package_is_in_both_splits() -> None:
    tuning, held_out = ({site.package for site in load_sites(split)} for split in SPLITS)
    assert not tuning & held_out


def test_the_peers_have_seen_every_held_out_change() -> None:
    stored = peer_outcomes("held-out")
    assert [case.id for case in load_cases("held-out") if not stored.get(case)] == []


def test_an_outcome_is_resumed_until_its_change_is_edited(tmp_path: Path) -> None:
    case, edited = (Case("shop", {"site": {}}, {"name": "gap", "css": css}) for css in ("p{margin:0}", "p{margin:1px}"))
    Outcomes(tmp_path / "outcomes.jsonl").add(case, {"got": "fail"})
    resumed = Outcomes(tmp_path / "outcomes.jsonl")
    assert resumed.get(case)["got"] == "fail"
    assert resumed.get(edited) is None


@pytest.mark.parametrize(("expect", "counted"), [("fail", "0/1"), ("pass", "1/1")])
def test_an_error_counts_against_the_product(tmp_path: Path, expect: str, counted: str) -> None:
    case, outcomes = (
        Case("shop", {"site": {}}, {"name": "gap", "expect": expect}),
        Outcomes(tmp_path / "outcomes.jsonl"),
    )
    outcomes.add(case, {"got": "error"})
    assert rate([case], outcomes, "got").startswith(counted)


@pytest.mark.parametrize(("ink", "differs"), [("#000", True), ("#ddd", False)])
def test_the_pixel_diff_has_a_threshold(ink: str, differs: bool) -> None:
    before = Image.new("RGB", (20, 20), "white")
    after = before.copy()
    ImageDraw.Draw(after).rectangle((5, 5, 9, 9), ink)
    assert pixels_differ(before, after) is differs
