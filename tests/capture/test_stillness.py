"""Time, chance and motion have no effect on a render."""

import io
import struct

import numpy as np
import pytest
from PIL import Image

from tests.studio import node_with, shown_text

RED, BLUE = (255, 0, 0), (0, 0, 255)


def colour_of(view, name):
    node = node_with(view.scene, name)
    pixels = view.pixels(node, node.box)
    return tuple(pixels[len(pixels) // 2, pixels.shape[1] // 2])


def printing(*expressions):
    return "<body><script>" + "".join(f"document.write(`<p>${{{each}}}</p>`);" for each in expressions) + "</script>"


def red_then_blue_gif():
    first, second = (Image.new("RGB", (20, 20), colour) for colour in (RED, BLUE))
    first.save(gif := io.BytesIO(), "GIF", save_all=True, append_images=[second], duration=[20, 60_000], loop=0)
    return gif.getvalue()


def red_then_blue_video():
    """A lossy WebP holds one VP8 frame, and WebM is only a wrapper around those."""

    def element(name, *parts):
        content = b"".join(parts)
        return bytes.fromhex(name) + (1 << 56 | len(content)).to_bytes(8) + content

    def frame(colour, milliseconds):
        Image.new("RGB", (32, 32), colour).save(webp := io.BytesIO(), "WEBP")
        return element("a3", b"\x81", milliseconds.to_bytes(2), b"\x80", webp.getvalue()[20:])

    size = element("e0", element("b0", b"\x20"), element("ba", b"\x20"))
    track = element(
        "ae", element("d7", b"\1"), element("73c5", b"\1"), element("83", b"\1"), element("86", b"V_VP8"), size
    )
    info = element("1549a966", element("2ad7b1", (10**6).to_bytes(3)), element("4489", struct.pack(">d", 9000)))
    frames = element("1f43b675", element("e7", b"\0"), frame(RED, 0), frame(BLUE, 40), frame(BLUE, 8000))
    return element("1a45dfa3", element("4282", b"webm")) + element("18538067", info, element("1654ae6b", track), frames)


def test_every_way_to_ask_the_date_gets_the_same_one(studio):
    page = printing(
        "new Date().toISOString().slice(0, 16)",
        "new Date(Date.now()).toLocaleString()",
        "new Intl.DateTimeFormat().format()",
        "new Intl.DateTimeFormat().formatToParts().map((part) => part.value).join('')",
        "new Date(performance.timeOrigin + performance.now()).getFullYear()",
        "Temporal.Now.plainDateISO()",
        "Temporal.Now.zonedDateTimeISO('Asia/Tokyo').hour",
        "navigator.language + ' ' + Intl.DateTimeFormat().resolvedOptions().timeZone",
    )
    assert shown_text(studio.view(page).scene) == [
        *("2025-01-15T10:00", "1/15/2025, 10:00:00 AM", "1/15/2025", "1/15/2025", "2025", "2025-01-15", "19"),
        "en-US UTC",
    ]


def test_random_numbers_repeat_from_load_to_load(studio):
    page = printing(
        "Math.random()", "Math.random()", "crypto.randomUUID()", "crypto.getRandomValues(new Uint32Array(2))"
    )
    first, second = (shown_text(studio.view(page).scene) for _ in range(2))
    assert first == second
    assert len(set(first)) == 4


def test_animations_and_transitions_end_and_those_that_follow_them_too(studio):
    view = studio.view("""
        <style>
          div { width: 20px; height: 20px; background: red; transition: background 600s }
          @keyframes turn { to { background: blue } }
          #once { animation: turn 600s 60s forwards }
        </style>
        <div id=once onanimationend="next.style.background = 'blue'"></div><div id=next></div><div id=scripted></div>
        <script>scripted.animate({background: "blue"}, {duration: 6e5, fill: "forwards"})</script>""")
    assert [colour_of(view, name) for name in ("once", "next", "scripted")] == [BLUE] * 3


def test_so_do_those_on_the_browsers_own_parts(studio):
    page = """<style>
          ::placeholder, ::details-content { background: red; transition: background 600s }
          [open] ::placeholder, [open]::details-content { background: blue }
        </style>
        <details><summary>More<input id=field placeholder=" " style="float: right"></summary><p id=inside>.</details>"""
    view = studio.view(page, "click More")
    assert [colour_of(view, name) for name in ("field", "inside")] == [BLUE] * 2


def test_a_gif_stays_on_its_first_frame(studio):
    view = studio.view({"index.html": "<img id=gif src=a.gif alt=''>", "a.gif": red_then_blue_gif()})
    assert colour_of(view, "gif") == RED


def test_a_video_stays_on_its_first_frame(studio):
    page = "<video id=film src=a.webm autoplay muted></video><script>film.currentTime = 1</script>"
    view = studio.view({"index.html": page, "a.webm": red_then_blue_video()})
    assert np.allclose(colour_of(view, "film"), RED, atol=40)
    assert not view.render.gave_up_on


SLIDING = """<svg xmlns="http://www.w3.org/2000/svg"><rect width="20" height="20">
    <animate attributeName="x" to="300" dur="1s" repeatCount="indefinite"/></rect></svg>"""
RESTLESS = {
    "spinner": "<style>@keyframes r { to { rotate: 1turn } }</style><p style='animation: r 1s linear infinite'>Wait",
    "smil": SLIDING,
    "smil in an image": "<img src=a.svg alt=''>",
    "marquee": "<marquee scrollamount=40 scrolldelay=10 truespeed>News of the day</marquee>",
    "progress": "<progress style='width: 400px'></progress>",
    "carousel": "<p id=slide>0</p><script>setInterval(() => slide.textContent++, 30)</script>",
    "canvas": """<canvas id=c></canvas><script>
        (function draw(now) { c.getContext("2d").fillRect(now % 290, Math.random() * 140, 9, 9);
                              requestAnimationFrame(draw) })(0)</script>""",
    "smooth scrolling": """<p style='height: 900px'>Top</p><p id=end>End</p>
        <script>onload = () => end.scrollIntoView({behavior: "smooth"})</script>""",
}


@pytest.mark.parametrize("name", RESTLESS)
def test_what_never_stops_renders_the_same_however_long_the_load_took(studio, name):
    # A worker's timers run on the real clock.
    dawdle = "onmessage = () => setTimeout(() => postMessage(0), 230)"
    wait = "<script>const worker = new Worker('w.js'); worker.postMessage(0)</script>"
    quick, slow = (
        studio.render({"index.html": RESTLESS[name] + wait, "a.svg": SLIDING, "w.js": script})
        for script in ("onmessage = () => postMessage(0)", dawdle)
    )
    assert quick.look == slow.look
    assert not quick.gave_up_on


def test_a_smooth_scroll_has_arrived(studio):
    scene = studio.view(RESTLESS["smooth scrolling"]).scene
    assert scene.viewport.bottom == scene.height


def test_the_caret_is_not_drawn(studio):
    view = studio.view("<input id=field autofocus style='border: 0; outline: 0; caret-color: red'>")
    field = node_with(view.scene, "field")
    assert np.all(view.pixels(field, field.box) == 255)


def test_a_carousel_does_not_turn_during_a_click(studio):
    page = "<button>Nothing</button><p id=slide>1</p><script>setInterval(() => slide.textContent++, 5000)</script>"
    scene = studio.view(page, "click Nothing").scene
    assert node_with(scene, "slide").text == "1"
    assert not scene.responded


def test_a_visit_leaves_nothing_for_the_next(studio):
    site = {
        "index.html": printing("[localStorage.length, sessionStorage.length, document.cookie.length]"),
        "first.html": "<script>localStorage.a = sessionStorage.a = 1; location.replace('second.html')</script>",
        "second.html": """<p>Second</p><script>
            document.cookie = "a=1";
            const save = () => { localStorage.setItem("b", 1); document.cookie = "b=1" };
            onresize = onpagehide = matchMedia("(width < 400px)").onchange = save</script>""",
    }
    assert studio.render(site, page="/first.html").path == "/second.html"
    assert shown_text(studio.view(site, viewport=(300, 200)).scene) == ["0,0,0"]


def test_the_pointer_of_one_visit_does_not_hover_in_the_next(studio):
    page = "<style>button { color: red } button:hover { color: blue }</style><button>Save</button>"
    assert node_with(studio.view(page, "hover Save").scene, "Save").style["color"] == "rgb(0, 0, 255)"
    assert node_with(studio.view(page).scene, "Save").style["color"] == "rgb(255, 0, 0)"
