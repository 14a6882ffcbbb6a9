import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from pytest_taste.capture.browser import BrowserOptions, launch
from pytest_taste.records import Box
from pytest_taste.report.page import render_page
from pytest_taste.report.writing import write_reports
from pytest_taste.results import Audit, Check, PanelSummary, Scoring, Seat, Skip, Tile, Usage, Verdict
from tests.report.samples import CLIPPED, PAGE, cell, finding, results, save_image

MARKUP = "</template></script><img src=x>{{ 7 * 7 }}"
USAGE = Usage(calls=2, cached=1, input_tokens=1500, output_tokens=100, cost=0.0123)
AUDIT = Audit(models=("model-1",), prompt="0" * 32, rubric="default 1", subject="s", images=(), usage=USAGE)
RED, WHITE, HIGHLIGHT = (255, 0, 0), (255, 255, 255), (217, 13, 153)


def test_page_text_stays_text():
    audit = AUDIT.model_copy(update={"models": (MARKUP,), "rubric": MARKUP})
    verdict = Verdict(judge=MARKUP, ab="tie", ba="tie", reason=MARKUP, persona=MARKUP, advisory=MARKUP, audit=audit)
    cause = CLIPPED.model_copy(update={"selector": MARKUP, "file": MARKUP})
    run = results(
        cell(finding(sentence=MARKUP, element=MARKUP, cause=cause), state=MARKUP, viewport=MARKUP, verdicts=(verdict,)),
        cell(note=f"{MARKUP}\n{MARKUP}"),
        warnings=(MARKUP,),
        skipped=(Skip(state=MARKUP, what=MARKUP, why=MARKUP),),
        panel=PanelSummary(seats=(Seat(judge=MARKUP, family=MARKUP, role="absent", why=MARKUP),)),
    )
    html = render_page(run)
    assert "<img src=x>" not in html
    assert "&lt;img src=x&gt;{{ 7 * 7 }}" in html


def test_two_states_with_one_name_both_get_a_place_in_the_grid():
    html = render_page(results(cell(id="first"), cell(id="second")))
    assert 'data-cell="first"' in html
    assert 'data-cell="second"' in html


def test_the_judges_votes_scores_and_cost_are_shown():
    answers = [("champion", "champion"), ("champion", "challenger"), ("abstain", "tie")]
    verdicts = tuple(Verdict(judge="model", ab=ab, ba=ba, reason="Cramped.", audit=AUDIT) for ab, ba in answers)
    scoring = Scoring(judge="model", family="f", scores={"hierarchy": 6.5}, reason="Flat.", audit=AUDIT)
    judged = cell().model_copy(update={"checks": {"rubric": Check(outcome="passed", scorings=(scoring,))}})
    seats = (Seat(judge="model", family="f", role="voting", usage=USAGE + USAGE),)
    html = render_page(results(cell(state="/a", verdicts=verdicts), judged, panel=PanelSummary(seats=seats)))
    assert "3 verdicts: 1 for the champion, 1 changed with the order, 1 abstained" in html
    assert "In all: 4 calls, 2 cached, 3,200 tokens, $0.0246" in html
    assert "model-1 · rubric default 1" in html
    assert "hierarchy 6.5" in html
    assert "low authority" in html


@pytest.fixture(scope="module")
def browse():
    """Calls a function with a page. In a thread of its own, since another test's Playwright may be alive in this."""
    with ThreadPoolExecutor(1) as thread:
        playwright = thread.submit(lambda: sync_playwright().start()).result()
        browser, _ = thread.submit(launch, playwright, "chromium", BrowserOptions()).result()

        def visit(folder, act):
            with browser.new_page(viewport={"width": 1280, "height": 800}) as page:
                errors, requests = [], []
                page.on("pageerror", lambda error: errors.append(error))
                page.on("request", lambda request: requests.append(request.url))
                page.goto((folder / "report.html").as_uri())
                act(page)
            assert errors == []
            assert {request.partition(":")[0] for request in requests} == {"file"}
            return requests

        yield lambda folder, act: thread.submit(visit, folder, act).result()
        thread.submit(playwright.stop).result()


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """The first cell's challenger has a red bar where its finding is."""
    folder = tmp_path_factory.mktemp("report")
    save_image(folder)
    with Image.open(folder / "images/page.png") as image:
        image.paste(RED, (600, 900, 800, 940))
        image.save(folder / "images/barred.png")
    verdict = Verdict(judge="model", ab="champion", ba="champion", reason="A card left its row.", audit=AUDIT)
    findings = finding(cause=CLIPPED, severity="critical"), finding("beef", sentence="Off", box=Box(40, 1800, 90, 40))
    barred = (Tile(image="barred", box=PAGE.box),)
    run = results(
        cell(*findings, check="pairwise", verdicts=(verdict,), regions=(finding().box,), challenger=barred),
        cell(finding("01dd", standing="old", sentence="Low contrast"), state="/pricing"),
        cell(state="/about", change="new", champion=()),
        warnings=("A font did not load.",),
        skipped=(Skip(state="/", what="Sign out", why="it ends the visit"),),
        panel=PanelSummary(seats=(Seat(judge="model", family="f", role="voting", usage=USAGE),)),
    )
    write_reports(run, folder)
    return folder


def follow_links(page):
    url = page.url
    page.goto(f"{url}#7c")
    expect(page.locator(".linked")).to_contain_text("BA champion")
    page.get_by_role("button", name="Copy").first.click()
    expect(page.locator("[data-copy]").first).not_to_have_text("Copy")
    expect(page.get_by_text("Low contrast")).to_be_hidden()
    page.goto(f"{url}#01dd0")
    expect(page.get_by_text("Low contrast")).to_be_in_viewport()


def filter_causes_and_states(page):
    causes, states = page.locator(".cause h3:visible"), page.get_by_role("rowheader")
    page.get_by_role("button", name="Important").click()
    expect(causes).to_have_text(["Off"])
    page.keyboard.press("/")
    page.keyboard.type("modal jk")
    expect(page.get_by_text("No cause matches")).to_be_visible()
    expect(page.get_by_label("Filter causes")).to_have_value("modal jk")

    page.get_by_role("button", name="Changed", exact=True).click()
    expect(states).to_have_text(["/", "/about"])
    page.get_by_label("Filter states").fill("PRIC")
    expect(page.get_by_text("No state matches")).to_be_visible()
    page.locator("#states").get_by_role("button", name="All").click()
    expect(states).to_have_text(["/pricing"])


def move_by_keyboard(page):
    viewer = page.get_by_role("dialog")
    for key in ("j", "j", "Enter"):
        page.keyboard.press(key)
    expect(viewer.get_by_role("button", pressed=True).last).to_contain_text("Off")
    page.keyboard.press("ArrowRight")
    expect(viewer).to_have_accessible_name("/pricing @mobile")
    viewer.get_by_role("button", name="Next").click()
    expect(viewer).to_contain_text("No picture of the champion")
    expect(viewer.get_by_role("button", name="Slider")).to_be_disabled()
    page.keyboard.press("Escape")
    expect(page.locator(".cause").last).to_be_focused()

    page.get_by_role("button", name="worse: / @mobile").focus()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("button", name="same: /pricing @mobile")).to_be_focused()


def colours_of_the_bar(page):
    """What is painted a quarter and three quarters of the way along the finding, and just under it."""
    page.evaluate("Promise.all([...document.querySelectorAll('#stage img')].map(image => image.decode()))")
    box = page.locator("#stage .stack > .challenger > .chosen").evaluate("e => e.getBoundingClientRect().toJSON()")
    shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    spots = [(0.25, 0.5), (0.75, 0.5), (0.25, 1.5)]
    return [shot.getpixel((box["x"] + box["width"] * x, box["y"] + box["height"] * y)) for x, y in spots]


def compare_in_every_mode(page):
    page.get_by_role("button", name="worse: / @mobile").click()
    assert colours_of_the_bar(page) == [RED, RED, WHITE]
    page.keyboard.press("2")
    assert colours_of_the_bar(page) == [WHITE, RED, WHITE]
    page.get_by_role("slider").fill("0")
    assert colours_of_the_bar(page) == [RED, RED, WHITE]
    page.locator(".scroller").click(position={"x": 900, "y": 20})
    assert colours_of_the_bar(page) == [WHITE, WHITE, WHITE]
    page.get_by_role("button", name="Difference").click()
    assert colours_of_the_bar(page) == [HIGHLIGHT, HIGHLIGHT, WHITE]

    page.keyboard.press("3")
    expect(page.locator("#stage")).to_have_class(re.compile("flipped"))
    seen = set()
    for _ in range(2):
        page.keyboard.press("f")
        seen.add((page.locator("#stage .caption:visible b").inner_text(), colours_of_the_bar(page)[0]))
    assert seen == {("Champion", WHITE), ("Challenger", RED)}


def zoom_and_scroll(page):
    page.get_by_role("button", name="Zoom to the finding on the challenger").first.click()
    chosen, scrollers = page.locator("#stage .chosen"), page.locator(".scroller")
    expect(chosen).to_be_in_viewport(ratio=1)
    zoomed = chosen.bounding_box()["width"]
    page.keyboard.press("z")
    assert chosen.bounding_box()["width"] < 200 < zoomed
    page.get_by_role("dialog").get_by_role("button", name="Important Off").click()
    expect(chosen).to_have_attribute("data-outlines", "beef00000000")
    expect(chosen).to_be_in_viewport(ratio=1)
    scrollers.first.evaluate("pane => pane.scrollTop = 300")
    expect(scrollers.last).to_have_js_property("scrollTop", 300)
    expect(page.locator(".region")).to_be_hidden()
    page.get_by_label("Mark changes").check()
    expect(page.locator(".region")).to_be_visible()


def switch_the_theme_on_a_phone(page):
    assert Axe().run(page).response["violations"] == []
    page.set_viewport_size({"width": 320, "height": 640})
    page.get_by_role("button", name="Light or dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(19, 20, 22)")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert Axe().run(page).response["violations"] == []


@pytest.mark.parametrize(
    "act",
    [
        follow_links,
        filter_causes_and_states,
        move_by_keyboard,
        compare_in_every_mode,
        zoom_and_scroll,
        switch_the_theme_on_a_phone,
    ],
)
def test_the_controls_work_in_a_browser(browse, report, act):
    browse(report, act)


def test_a_thousand_failed_cells_load_only_the_pictures_in_sight(browse, tmp_path):
    def failed(number):
        tiles = (Tile(image=f"shot{number}", box=PAGE.box),)
        return cell(finding(f"{number:04x}"), state=f"/{number}", champion=tiles, challenger=tiles)

    def open_the_last(page):
        page.evaluate("location.hash = '03e7'")
        expect(page.locator(".linked")).to_be_in_viewport()
        page.keyboard.press("Enter")
        expect(page.locator("#viewer-title")).to_have_text("/999 @mobile")

    (tmp_path / "report.html").write_text(render_page(results(*map(failed, range(1000)))), encoding="utf-8")
    assert len(set(browse(tmp_path, open_the_last))) < 50
