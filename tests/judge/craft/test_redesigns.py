"""Bold changes that pass, each beside the slip that looks most like it."""

import pytest

from tests.gallery.examples import VIEWPORT, site
from tests.verdicts import judge, rules, shot

BAND = ".intro {padding: 24px; text-align: center; background: #eef4ef} .lead {margin: auto}"
CENTRED = {"css": f"{BAND} .actions {{justify-content: center}} h2 {{text-align: center}}"}
TWO_FILLED = {"html": {'class="button" id': 'class="button primary" id'}}
POPULAR = {"html": {"Sweet peas": "Popular peas"}}
FRAMED = ".card:nth-child({}) {{box-shadow: 0 0 0 2px #1d6b45}}"
NO_PICTURES = {"css": ".card img {display: none} .card {display: grid}"}
NOTICE = '<p style="padding: 16px; {}">Closed on Monday</p><h2>Sow'
ROWS = "".join(f"<tr><td>Packet {n}</td><td>{n * 7} g</td></tr>" for n in range(4))
TABLE = {
    "html": {"<h2>How": f"<table><thead><tr><th>Seed</th><th>Weight</th></tr></thead>{ROWS}</table><h2>How"},
    "css": "table {width: 420px} th, td {padding: 4px 0; text-align: left}",
}
LABELLED = {
    "html": {"<h1>": "<h1 class=title>", "<h2>": "<h1 class=label>Spring</h1><h2>"},
    "css": ".label {margin-top: 24px; font-size: 13px}",
}
DARK = """body, input {color: #eee; background: #15191e} header, .caption {background: #232a31}
nav a, .steps svg {color: #9fdcba} ::placeholder {color: #aaa}"""

CHANGES = {
    "the titles take a second typeface, and a label among them does not": (
        {"html": {"<h2>Sow": "<h2 class=label>Spring</h2><h2>Sow"}, "css": ".label {font-size: 13px}"},
        {"css": "h2:not(.label) {font-family: serif}"},
        set(),
    ),
    "a title with a look of its own joins the other titles in a typeface": (
        LABELLED,
        {"css": ".title, h2 {font-family: serif}"},
        set(),
    ),
    "or takes one alone": (LABELLED, {"css": ".title {font-family: serif}"}, {"consistency"}),
    "a short sentence is spaced out": ({}, {"css": ".note {letter-spacing: .2em}"}, {"typesetting"}),
    "or is set in spaced capitals": ({}, {"css": ".note {letter-spacing: .2em; text-transform: uppercase}"}, set()),
    "a paragraph becomes a top heading with a permalink": (
        {"css": "h1 a {display: inline-block; color: inherit}"},
        {"html": {'<p class="note">': "<h1><a href=#how>", "anything.</p>": "anything.</a></h1>"}},
        {"outsized-text"},
    ),
    "one caption is pasted in with its own type": (
        {},
        {
            "html": {
                "Hardy and early. Sow outdoors.": "<span style='font: 13px serif'>Hardy and early. Sow outdoors.</span>"
            }
        },
        {"consistency"},
    ),
    "a paragraph becomes a top heading": (
        {},
        {"html": {'<p class="note">': "<h1>", "anything.</p>": "anything.</h1>"}},
        {"outsized-text"},
    ),
    "filled tags become tinted ones": (
        {"css": "nav a {padding: 0 8px; color: #fff; background: #1d6b45}"},
        {"css": "nav a {color: #1d6b45; background: #cfe6d8}"},
        set(),
    ),
    "pictures gain bevelled frames": ({}, {"css": "img {border: 8px ridge #b8c7bd}"}, {"decoration"}),
    "titles gain a grey smear": ({}, {"css": "h2 {text-shadow: 3px 3px 1px #aaa}"}, {"decoration"}),
    "roomy boxes are stripped to a sliver": (
        {"css": ".caption {padding: 40px}"},
        {"css": ".caption {padding: 5px}"},
        {"padding"},
    ),
    "captions slide up onto their pictures": (
        {"css": ".caption {background: none}"},
        {"css": "img {margin-bottom: -40px}"},
        {"crowding"},
    ),
    "a placeholder link goes and another comes": (
        {"html": {"</form>": '</form><p><a href="#!">Terms</a></p>'}},
        {"html": {'<a href="#!">Terms</a>': "", '<a href="/c">': '<a href="#!">Blog</a><a href="/c">'}},
        set(),
    ),
    "a column of figures is set right and bold": (
        TABLE,
        {"css": "tr > :last-child {text-align: right; font-weight: 700}"},
        set(),
    ),
    "its heading is left behind": (TABLE, {"css": "td:last-child {text-align: right}"}, {"consistency"}),
    "every heading leaves its column": (
        {**TABLE, "css": TABLE["css"] + "tbody tr:nth-child(odd) {background: #eee}"},
        {"css": "th {text-align: right}"},
        {"alignment"},
    ),
    "the last row is set as a total": (TABLE, {"css": "tbody tr:last-child {font-weight: 700}"}, set()),
    "a row in the middle is": (TABLE, {"css": "tbody tr:nth-child(2) {font-weight: 700}"}, {"consistency"}),
    "a dark theme gives quiet buttons a grey fill": (
        {},
        {"css": f"{DARK} .button:not(.primary) {{background: #39424c}}"},
        set(),
    ),
    "a heading moves beside its text": (
        {"html": {"<h2>How": "<div class=pair><h2>How", "anything.</p>": "anything.</p></div>"}},
        {"css": ".pair {display: grid; grid-template-columns: 200px 1fr; align-items: baseline}"},
        set(),
    ),
    "styles put the buttons between a title and its text": (
        {"css": ".intro {display: flex; flex-direction: column}"},
        {"css": ".lead {order: 1; margin-top: 16px} .actions {margin: 0} .button {padding-block: 14px}"},
        set(),
    ),
    "styles move an earlier section in between two others": (
        {"css": "main {display: flex; flex-direction: column}"},
        {"css": ".intro {order: 1; margin-top: 32px} .last, form {order: 2} .last {margin-top: 36px}"},
        set(),
    ),
    "the links of a menu all become filled buttons": (
        {"css": ".actions {display: none}"},
        {"css": "nav a {padding: 0 8px; color: #fff; background: #1d6b45}"},
        {"competing-accents"},
    ),
    "subheadings outgrow their heading": (
        {"css": "h2 {font-size: 20px}"},
        {"css": "h3 {font-size: 26px}"},
        {"hierarchy"},
    ),
    "the accent becomes a deep violet": (
        {},
        {"css": ".primary {background: #6610f2; border-color: #6610f2} nav a, .steps svg {color: #6610f2}"},
        set(),
    ),
    "or a neon one": (
        {},
        {"css": ".primary {color: #000; background: #f0f; border-color: #f0f} nav a, .steps svg {color: #f0f}"},
        {"palette"},
    ),
    "a whole section is set to the left": (
        CENTRED,
        {"css": ".intro {text-align: left} .lead {margin: 0} .actions {justify-content: start}"},
        set(),
    ),
    "only its title is": (CENTRED, {"css": "h1 {text-align: left}"}, {"alignment"}),
    "three columns become rows": (
        {},
        {"css": ".cards {grid-template-columns: 1fr} .card {display: grid; grid-template-columns: 210px 1fr}"},
        set(),
    ),
    "one column is wider": (NO_PICTURES, {"css": ".cards {grid-template-columns: 2fr 1fr 1fr}"}, set()),
    "no two are alike": (NO_PICTURES, {"css": ".cards {grid-template-columns: 6fr 4fr 3fr}"}, {"ragged-edge"}),
    "one section is nudged sideways": ({}, {"css": ".cards {margin-left: 6px}"}, {"alignment"}),
    "the second of two filled buttons is outlined": (
        TWO_FILLED,
        {"css": "#hours {color: #1d6b45; background: #fff}"},
        set(),
    ),
    "or takes a colour of its own": (TWO_FILLED, {"css": "#hours {background: #b0179b}"}, {"consistency", "palette"}),
    "a pale notice is added": ({}, {"html": {"<h2>Sow": NOTICE.format("background: #fff3cd")}}, set()),
    "a banner in a new hue is added": (
        {},
        {"html": {"<h2>Sow": NOTICE.format("color: #fff; background: #b0179b")}},
        {"palette"},
    ),
    "the card that was marked as popular gains a frame": (POPULAR, {"css": FRAMED.format(2)}, set()),
    "another card does": (POPULAR, {"css": FRAMED.format(1)}, {"consistency"}),
    "a paragraph hangs from a rule": ({}, {"css": ".note {padding-left: 12px; border-left: 3px solid #1d6b45}"}, set()),
    "or is just indented": ({}, {"css": ".note {padding-left: 15px}"}, {"alignment"}),
    "a paragraph is boxed": ({}, {"css": ".note {padding: 12px; border: 1px solid #6b8577}"}, set()),
    "or boxed with no room": ({}, {"css": ".note {border: 1px solid #6b8577}"}, {"padding"}),
    "plain text is underlined": ({}, {"css": ".steps span {text-decoration: underline}"}, {"typesetting"}),
    "rows lose their frames": ({}, {"css": ".steps li {border: 0; padding: 0}"}, set()),
    "rows lose their class's rule": ({}, {"css": ".steps li {display: block; border: 0; padding: 0}"}, {"unstyled"}),
}


@pytest.mark.parametrize(("base", "change", "expected"), CHANGES.values(), ids=CHANGES)
def test_a_redesign_passes_and_a_slip_fails(studio, base, change, expected):
    champion, challenger = (shot(studio, site(*edits), viewport=VIEWPORT) for edits in ([base], [base, change]))
    found = rules(judge(studio, champion, challenger))
    assert found >= expected if expected else not found, found
