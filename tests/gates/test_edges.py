"""Cases at the edge of a gate. The gallery has the plain ones."""

import copy
import io

import pytest
from PIL import Image

from pytest_taste.gates.determinism import unstable
from tests.verdicts import judge, rules, shot

TEXT = "<main><div class=box><p>Seeds are posted on Fridays</p></div></main>"
LIST = "<div class=box style='height: 70px; overflow: hidden'>" + "<p>Seeds by post</p>" * 8 + "</div>"
DRAWING = """<img alt="" class=box src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'
    width='200' height='100' {}><rect width='200' height='100' fill='teal'/></svg>">"""
CANVAS = """<canvas id=c width=200 height=60></canvas>
    <script>x = c.getContext('2d'); x.font = '16px serif'; x.fillText('January', 10, 20); x.fillText('February', {}, 20)
    </script>"""
VEIL = ".box {position: relative} .box::after {content: ''; position: absolute; inset: 0; pointer-events: none; %s}"
CLOSE = "<button aria-label=Close class=box style='width: 40px; height: 40px; background: #fff'>X</button>"
SLIDES = "<div class=box><div class=track>" + "<p style='flex: 0 0 300px'>A slide with a long caption</p>" * 3
FAINT = "<p style='font-size: 24px; color: #fff; background: #1abc9c'>Seeds by post</p>"
DISABLED = "<label for=n>Name</label> <input id=n disabled> <button disabled>Send</button>"
LINKS = "<p style='line-height: 2'><a href=/a>Seeds by post</a><br><a href=/b>Seeds in person</a></p>"
FLOATING = "<style>::placeholder {color: transparent}</style><label>Name <input placeholder='Your name'></label>"
BAR = """<style>nav {position: fixed; top: 0; display: flex; align-items: center} a {padding: 8px} %s</style>
    <nav><a href=/a>Home</a><a href=/b>Visit</a><span hidden>More</span></nav>"""

STYLED = {
    "a layer that lets clicks through hides text": (TEXT, VEIL % "background: #fff", {"covered"}),
    "a faint layer does not": (TEXT, VEIL % "background: #fff1", set()),
    "text leaves by the left edge": (TEXT, "p {margin-left: -60px}", {"cut-off"}),
    "a short box slices another line than before": (LIST, "p {font-size: 17px}", set()),
    "a short box gets far shorter": (LIST.replace("70px", "240px"), ".box {max-height: 70px}", {"cut-off"}),
    "a drawing is squashed": (DRAWING.format(""), ".box {width: 260px; height: 70px}", {"distorted-image"}),
    "a drawing keeps its shape": (DRAWING.format("viewBox='0 0 200 100'"), ".box {width: 260px; height: 100px}", set()),
    "a letter used as an icon needs only 3:1": (CLOSE, ".box {color: #888}", set()),
    "and it does need that": (CLOSE, ".box {color: #bbb}", {"contrast"}),
    "small text needs 4.5:1": (TEXT, "p {color: #797979}", {"contrast"}),
    "and no more": (TEXT, "p {color: #767676}", set()),
    "a disabled control and its label may be faint": (DISABLED, "label, button {color: #ccc}", set()),
    "links set in text may be close": (LINKS, "p {font-size: 13px; line-height: 1.2 !important}", set()),
    "an address may break anywhere": ("<p>jo@seeds.example</p>", "p {width: 70px; overflow-wrap: anywhere}", set()),
    "faint text slips under the size that counts as large": (FAINT, "p {font-size: 23px !important}", set()),
    "faint text grows fainter": (FAINT, "p {color: #9ed !important}", {"contrast"}),
    "a carousel shows part of a slide": (
        SLIDES,
        ".box {width: 380px; overflow: hidden} .track {display: flex; transform: translateX(0)}",
        set(),
    ),
}


@pytest.mark.parametrize(("page", "css", "expected"), STYLED.values(), ids=STYLED)
def test_a_change_of_style(studio, page, css, expected):
    assessment = judge(studio, page, f"<style>{css}</style>{page}")

    assert {each.rule for each in assessment.checks["gates"].findings if each.standing == "worse"} == expected


def test_a_transparent_placeholder_is_not_text_to_read(studio):
    assert rules(judge(studio, "<p>Seeds</p>", f"<p>Seeds</p>{FLOATING}")) == set()


@pytest.mark.parametrize(
    ("css", "jolts"),
    [
        ("a:hover {padding: 20px}", True),
        ("nav:hover {top: 6px}", False),
        ("nav:hover span {display: block} nav:hover a {padding-right: 20px}", False),
    ],
    ids=["a link swells", "the bar slides", "the bar opens"],
)
def test_a_hover_in_a_fixed_bar(studio, css, jolts):
    champion, challenger = (shot(studio, BAR % each, "hover Home") for each in ("", css))

    assert ("jolt" in rules(judge(studio, champion, challenger))) == jolts


@pytest.mark.parametrize(("left", "expected"), [(30, {"overlap"}), (170, {"cut-off"}), (120, set())])
def test_text_on_a_canvas_counts(studio, left, expected):
    assert rules(judge(studio, CANVAS.format(90), CANVAS.format(left))) == expected


@pytest.mark.parametrize(
    "page", ["<div><template shadowrootmode=open>{}</template></div>", "<iframe title=Form srcdoc='{}'></iframe>"]
)
def test_axe_looks_in_shadow_roots_and_frames(studio, page):
    assert "axe" in rules(judge(studio, page.format("<button>Go</button>"), page.format("<button></button>")))


@pytest.mark.parametrize(("part", "blamed"), [("p", []), ("canvas", ["canvas"])])
def test_pixels_that_differ_under_the_same_markup_are_the_pages_doing_only_in_a_picture(studio, part, blamed):
    view = studio.view('<p>Loose tea</p><canvas width="60" height="40"></canvas>')
    (tile,), box = view.render.tiles, next(node.box for node in view.scene.shown if node.tag == part)
    image, file = Image.fromarray(view.image(tile)), io.BytesIO()
    image.paste("red", (round(box.x), round(box.y), round(box.x) + 30, round(box.y) + 12))
    image.save(file, "PNG")
    slipped = copy.copy(view)
    tile = tile.model_copy(update={"image": studio.store.put(file.getvalue(), ".png")})
    slipped.render = view.render.model_copy(update={"tiles": (tile,)})

    assert [node.tag for node in unstable(view, [slipped])[0]] == blamed


@pytest.mark.parametrize(("was_over_text", "expected"), [(True, set()), (False, {"covered"})])
def test_an_edit_that_moves_text_under_a_panel_is_old_debt_if_it_hid_text_before(studio, was_over_text, expected):
    page = """<style>* {{margin: 0; line-height: 30px}}</style><main>{}<p class=hours>Open on Saturdays</p>
        <h2 style="height: 30px; font-size: 18px">{}</h2></main>
        <div class=flyout style="position: absolute; top: 30px; width: 300px; height: 30px; background: #eee"></div>"""
    below = "Seeds by post" if was_over_text else ""

    verdict = judge(studio, page.format("", below), page.format("<p>Welcome</p>", below))

    assert rules(verdict) == expected


@pytest.mark.parametrize(("old", "new", "expected"), [(32, 14, {"contrast"}), (14, 32, set())])
def test_faint_text_excuses_new_text_in_its_colours_unless_that_is_smaller(studio, old, new, expected):
    text = '<{0} style="font: {1}px serif; color: #999; margin: 0">Seeds by post</{0}>'
    champion = text.format("p", old)

    verdict = judge(studio, champion, champion + text.format("address", new))

    assert rules(verdict) & {"contrast"} == expected
