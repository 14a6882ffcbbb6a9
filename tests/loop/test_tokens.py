import pytest

from pytest_taste.brand.lock import parse_lock
from pytest_taste.capture.style import parse_colour
from pytest_taste.config import Config
from pytest_taste.loop.tuning import tune
from pytest_taste.site import launch
from tests.cli.shop import page, taste

TEXT = """format: 1
hard: {colours: {navy: "#102a6b"}, fonts: [Georgia]}
soft: {colours: {grey: "#777777", sea-green: "#2e8b57"}, radii: [4, pill], spacing: [8, 16], type_scale: [16]}
"""
LOCK = parse_lock(TEXT.encode())


@pytest.mark.parametrize(
    ("words", "measure", "sign"),
    [
        ("A deeper accent, please", lambda colour: colour.lightness, -1),
        ("make the sea green lighter", lambda colour: colour.lightness, 1),
        ("a more muted accent", lambda colour: colour.chroma, -1),
        ("a warmer accent", lambda colour: colour.hue, -1),
        ("accent #0af", lambda colour: colour.blue, 1),
    ],
)
def test_plain_words_move_one_soft_colour(words, measure, sign):
    tuning = tune(LOCK, [words])
    before, after = (measure(parse_colour(lock.soft.colours["sea-green"])) for lock in (LOCK, tuning.lock))
    assert sign * (after - before) > 0.02
    assert len(tuning.changes) == 1


def test_plain_words_move_the_scales():
    soft = tune(LOCK, ["Rounder corners and more air", "bigger text"]).lock.soft
    assert (soft.radii, soft.spacing, soft.type_scale) == ((6, LOCK.soft.radii[1]), (10, 20), (18,))


@pytest.mark.parametrize("words", ["Don't make the accent darker", "a darker footer", "I love the accent"])
def test_other_words_move_nothing(words):
    assert tune(LOCK, [words]) == (LOCK, (), ())


def test_a_hard_token_does_not_move():
    assert tune(LOCK, ["a lighter navy"]) == (LOCK, (), ("navy is a hard token, so it stays #102a6b",))


def test_the_builder_is_told_the_lock_and_cannot_edit_it(bench, no_browser):
    options = ["--builder", bench.builder({1: "echo '# won' >> taste-brand.yaml"}), "--rounds", "1", "--source", "."]
    bench.write({"taste-brand.yaml": TEXT})
    assert "Commit taste-brand.yaml" in taste("loop", *options, exit_code=4)
    bench.commit()
    assert "taste-brand.yaml has a say in how changes are judged" in taste("loop", *options)
    assert "- Hard colours: navy #102a6b\n- Hard fonts: Georgia\n- Soft colours: grey" in bench.directive(1)


def test_a_page_can_be_the_reference(bench, no_browser):
    bench.write({"../other/index.html": page(style="h1 { color: #b81d38; font-family: Georgia }")})
    with launch(bench.outside, Config(site="other")) as site:
        taste("loop", "--builder", bench.builder({}), "--reference", site.url, "--rounds", "1")
    taste("loop", "--resume", "--rounds", "2")
    for told in ("accent #b81d38", "Georgia", "- The reference: "):
        assert told in bench.directive(2)
