"""From two sites to each cell's four results."""

import io
import itertools

import pytest

from pytest_taste.config import Config
from pytest_taste.engine.policy import Policy
from pytest_taste.engine.trial import Trial
from pytest_taste.progress import Progress
from tests.capture.app import App
from tests.verdicts import findings, rules

MENU = """<button aria-expanded=false onclick="panel.hidden = false">More</button><div id=panel hidden>{}</div>"""
LINK = '<a href="/about.html">About</a>'
ABOUT = {"about.html": "<h1>About</h1>"}


@pytest.fixture
def decide(studio):
    def decide(champion, challenger, interact=False):
        census = studio.census(champion, challenger, pictures=True, interact=interact)
        trial = Trial(studio.pool, studio.sides, Policy(Config(site=".")), Progress(io.StringIO()), census.cells)
        return {cell.state: cell for cell in trial.decide(census.cells)}

    return decide


def outcomes(cell):
    return {name: check.outcome for name, check in cell.checks.items()}


def counting(template):
    """A site whose answer differs every time."""
    count = itertools.count(1)
    return App({"/": lambda _: template.format(next(count))})


def test_a_failure_names_the_stylesheet_rule_behind_it(decide):
    page = '<link rel="stylesheet" href="site.css"><p class="note">Open on Saturdays</p>'

    cell = decide({"index.html": page, "site.css": ""}, {"index.html": page, "site.css": "body .note {color: #ddd}"})

    (finding,) = findings(cell["/"])
    assert (finding.cause.selector, finding.cause.file) == ("body .note", "/site.css")


def test_a_failure_that_does_not_reproduce_passes(decide):
    colours = itertools.chain(["#eee"], itertools.repeat("#000"))

    with App({"/": lambda _: f'<p style="color: {next(colours)}">Open on Saturdays</p>'}) as app:
        cell = decide("<p>Open on Saturdays</p>", app.url)["/"]

    assert app.requests.count("GET /") > 1
    assert not cell.failed


def test_an_odd_first_render_hides_nothing_and_is_not_the_one_shown(decide, studio):
    page = "<style>.note {{color: {}}}</style><h1>Shop</h1><p class=note>Open on Saturdays</p>"
    answers = itertools.chain([page.format("#222")], itertools.repeat(page.format("#eee")))

    with App({"/": lambda _: next(answers)}) as app:
        cell = decide(page.format("#000"), app.url)["/"]
        usual = studio.render(app.url)

    assert [(each.rule, each.cause.selector) for each in findings(cell)] == [("contrast", ".note")]
    assert cell.challenger == usual.tiles


def test_a_cause_on_many_pages_is_confirmed_on_a_few_and_named_on_all(decide):
    pages = ["/", "/a", "/b", "/c", "/d"]
    page = "".join(f'<a href="{each}">Open</a> ' for each in pages[1:]) + '<p class="note">Open on Saturdays</p>'

    with App(dict.fromkeys(pages, page)) as main:
        branch = {f"{each[1:] or 'index'}.html": f"<style>.note {{color: #ddd}}</style>{page}" for each in pages}
        cells = decide(main.url, branch)

    assert [finding.cause.selector for cell in cells.values() for finding in findings(cell)] == [".note"] * 5
    assert all(cells[each].failed for each in pages)
    assert sorted(main.requests.count(f"GET {each}") for each in pages) == [1, 1, 2, 2, 2]


def test_instability_that_the_change_brought_fails_determinism(decide):
    with counting("<h1>Shop</h1><p class=count>Visitor {}</p>") as app:
        cell = decide("<h1>Shop</h1><p class=count>Welcome</p>", app.url)["/"]

    assert outcomes(cell) == {"gates": "passed", "dom": "passed", "determinism": "failed", "pairwise": "passed"}
    assert [finding.element for finding in findings(cell)] == ["p.count"]


def test_instability_that_main_has_too_is_named_and_passes(decide):
    with (
        counting("<h1>Shop</h1><p class=count>Visitor {}</p>") as main,
        counting("<h1>Store</h1><p class=count>Visitor {}</p>") as branch,
    ):
        cell = decide(main.url, branch.url)["/"]

    assert not cell.failed
    assert [(each.rule, each.element) for each in findings(cell, "old")] == [("unstable", "p.count")]


def test_a_page_that_is_gone_and_still_linked_fails_dom_and_skips_the_rest(decide):
    cell = decide({"index.html": LINK, **ABOUT}, {"index.html": LINK})["/about.html"]

    assert outcomes(cell) == {"gates": "skipped", "dom": "failed", "determinism": "skipped", "pairwise": "skipped"}


def test_a_page_removed_with_its_links_is_reported_and_passes(decide):
    cells = decide({"index.html": f"<h1>Home</h1>{LINK}", **ABOUT}, {"index.html": "<h1>Home</h1>"})

    assert not any(cell.failed for cell in cells.values())
    assert (cells["/about.html"].change, rules(cells["/about.html"], "noted")) == ("removed", {"removed"})


def test_a_new_page_is_held_to_the_gates_less_the_debt_it_shares(decide):
    footer = '<footer class="legal" style="color: #aaa">All rights reserved</footer>'
    challenger = {"index.html": LINK + footer, "about.html": f'<h1 style="color: #ddd">About</h1>{footer}'}

    cell = decide({"index.html": footer}, challenger)["/about.html"]

    assert [finding.element for finding in findings(cell)] == ["h1"]
    assert [finding.element for finding in findings(cell, "old")] == ["footer.legal"]


def test_a_link_that_moved_into_a_menu_passes_unless_the_menu_lacks_it(decide):
    champion = {"index.html": f"<nav>{LINK}</nav>{MENU.format('Help')}", **ABOUT}
    hidden = f"<nav><span hidden>{LINK}</span>Home</nav>"

    moved = decide(champion, {"index.html": hidden + MENU.format(f"Help {LINK}"), **ABOUT}, interact=True)
    lost = decide(champion, {"index.html": hidden + MENU.format("Help"), **ABOUT}, interact=True)

    assert not any(cell.failed for cell in moved.values())
    assert rules(lost["/"]) == {"hidden"}
