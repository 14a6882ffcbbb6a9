"""The brand commands, on a real repository."""

import json

import pytest
from click.testing import CliRunner
from PIL import Image

from pytest_taste.brand.grammar import AXES
from pytest_taste.cli import main
from pytest_taste.site.static import serve_folder
from tests.brand.sites import site
from tests.cli.shop import FRUGAL, Shop, rules, taste
from tests.repos import leave_github_actions
from tests.studio import HEAD


@pytest.fixture
def shop(tmp_path, monkeypatch):
    leave_github_actions(monkeypatch)
    shop = Shop.create(tmp_path / "shop", {"taste.yaml": f"site: site\n{FRUGAL}", "site/index.html": HEAD + site()})
    monkeypatch.chdir(shop.path)
    return shop


def reading(*arguments):
    result = CliRunner().invoke(main, ["brand", *arguments, "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_new_colour_fails_until_the_lock_is_edited_and_that_is_shown(shop):
    assert "hard       blue #1a56bd, Arial, Georgia" in taste("brand", "init")
    assert "--force" in taste("brand", "init", exit_code=4)
    shop.commit()
    shop.branch()
    shop.write({"site/index.html": HEAD + site().replace("#1a56bd", "#7b1fa2")})
    assert "off-token" in rules(shop.check())

    lock = (shop.path / "taste-brand.yaml").read_text()
    shop.write({"taste-brand.yaml": lock.replace("blue: '#1a56bd'", "<b>@plum: '#7b1fa2'")})
    results = shop.check()
    assert rules(results) == set()
    assert results.brand_changes == (
        "hard.colours.blue was removed: #1a56bd",
        "hard.colours.<b>@plum was added: #7b1fa2",
    )
    (cell,) = results.cells
    assert cell.champion_brand.fidelity == 1 > cell.brand.fidelity
    page, comment = ((shop.path / ".taste" / name).read_text("utf-8") for name in ("report.html", "comment.md"))
    assert "Brand change" in page
    assert "&lt;b&gt;@plum" in page
    assert "### Brand change" in comment
    assert "@plum" not in comment
    assert "fidelity 1.00 → 0.9" in comment


def test_a_commit_and_an_address_are_rendered_and_compared(shop):
    shop.write({"site/index.html": HEAD + site("button { border-radius: 0 }")})
    with serve_folder(shop.path / "site") as url:
        found = reading("diff", "HEAD", url.replace("://", "://me:secret@"), "--chart", "chart.svg")
    assert [(gap["axis"], gap["brand"], gap["page"]) for gap in found["fidelity"]["diverging"]] == [
        ("button-corners", 4, 1)
    ]
    assert [source["kind"] for source in found["audit"]["sources"]] == ["commit", "URL"]
    assert "secret" not in json.dumps(found)
    assert "button-corners" in (shop.path / "chart.svg").read_text()


def test_an_entry_of_ones_own_is_discovered(shop):
    taste("brand", "add", "house", "site", "--page", "index.html")
    assert [each["name"] for each in reading("discover", "brands/house.yaml", "--top", "1")["nearest"]] == ["house"]
    assert "A house    B bulma" in taste("brand", "diff", "house", "brand:bulma")
    assert "below the minimum" in taste("brand", "score", "house", "--brand", "98.css", "--min", "0.85", exit_code=1)
    assert "model-labelled" in taste("brand", "lineage", "house")


@pytest.mark.parametrize("comment", ["#ours", "# ours", "####"])
def test_a_new_profile_keeps_the_tokens_and_asks_before_it_drops_a_comment(shop, comment):
    shop.write({"taste-brand.yaml": f"format: 1\nsoft: {{shadows: ['0 2px 8px #0003']}} {comment}\n"})
    renew = ["brand", "init", "--profile-only", "--from"]
    assert "comments of your own" in taste(*renew, "pico", exit_code=4)
    taste(*renew, "pico", "--force")
    taste(*renew, "bulma")
    assert "0 2px 8px #0003" in (shop.path / "taste-brand.yaml").read_text()
    assert reading("score", "bulma")["fidelity"]["score"] == 1


def test_a_screenshot_is_graded_on_what_pixels_show(shop):
    picture = Image.new("RGB", (640, 400), "#101010")
    picture.paste("#ff5500", (0, 0, 200, 400))
    picture.save("shot.png")
    found = reading("score", "shot.png", "--brand", "pico")
    grades = found["audit"]["sources"][1]["grades"]
    assert set(grades) == {name for name, axis in AXES.items() if axis.in_pixels}
    assert [grades[axis] for axis in ("brightness", "colourfulness", "accent-warmth", "symmetry")] == [1, 5, 5, 1]
    assert "rough" in found["reading"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("score", "Run `taste brand init`, or pass --brand"),
        ("discover bulmer", "Did you mean `bulma`?"),
        ("discover broken.png", "broken.png cannot be read"),
        ("discover notes.txt", "not a kind of file"),
        ("discover http://", "expected an address"),
        ("discover http://localhost:port", "but found `http://localhost:port`"),
        ("discover http://[", "but found `http://[`"),
        ("add ../up pico", "cannot name an entry"),
        ("diff pico bulma --chart chart.png", "ends in .svg"),
        ("init --from gone.css", "gone.css cannot be read"),
    ],
)
def test_bad_input_is_refused_with_the_cause(shop, arguments, message):
    shop.write({"broken.png": "no", "notes.txt": "no"})
    assert message in taste("brand", *arguments.split(), exit_code=4)
