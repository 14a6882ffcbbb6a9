"""The slop signal: how many of the marks of generic, generated design a page has. It fails nothing."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from pytest_taste.brand.measurements import EMOJI
from pytest_taste.brand.specimen import Page
from pytest_taste.brand.uses import font_of, paints, radius_of, shadow_of
from pytest_taste.brand.values import PILL, shadow_in
from pytest_taste.capture.scene import Node, Scene
from pytest_taste.capture.style import Colour, pixels
from pytest_taste.compare.surfaces import is_surface
from pytest_taste.results import Slop

_STOCK_FONTS = frozenset({"inter", "geist", "poppins", "space grotesk", "plus jakarta sans", "dm sans"})
_SLOGANS = re.compile(
    r"\b(supercharge|seamless|effortless|revolutioni[sz]|unleash|elevate your|unlock (the|your)|next[- ]level"
    r"|game[- ]chang|cutting[- ]edge|all[- ]in[- ]one|blazing|lightning[- ]fast|ai[- ]powered|the future of)",
    re.IGNORECASE,
)
_PLACEHOLDERS = re.compile(r"lorem ipsum|\b(john|jane) doe\b|\bacme (inc|corp)", re.IGNORECASE)
_BIG_FIGURE = re.compile(r"[$€£]?\d[\d.,]*([kmb]?\+|%|x|/7)", re.IGNORECASE)


class Mark(NamedTuple):
    points: int
    is_on: Callable[[Page], bool]


def slop_of(scene: Scene) -> Slop:
    page = Page(scene)
    found = {name: mark.points for name, mark in MARKS.items() if mark.is_on(page)}
    return Slop(score=sum(found.values()), marks=tuple(found))


def _is_violet(colour: Colour) -> bool:
    return colour.chroma > 0.1 and 272 <= colour.hue <= 325


def _gradients(page: Page) -> list[Node]:
    return [node for node in page.nodes if "gradient(" in node.style["background-image"]]


def _violet_gradient(page: Page) -> bool:
    stops = (paint for node in _gradients(page) for paint in paints(node) if paint.part == "gradient colour")
    return any(_is_violet(stop.colour) for stop in stops)


def _gradient_text(page: Page) -> bool:
    return any("text" in node.style["background-clip"] for node in _gradients(page))


def _glow(page: Page) -> bool:
    def glows(node: Node) -> bool:
        blur = node.style["filter"].partition("blur(")[2]
        halos = (layer for layer in shadow_in(node.style["box-shadow"]) if layer.lengths[2] >= 20)
        return (pixels(blur) >= 30 and not node.content) or any(layer.colour.chroma > 0.1 for layer in halos)

    return any(map(glows, page.nodes))


def _is_icon_card(node: Node) -> bool:
    inside = [each for each in node.walk() if each.shown]
    first = next((each for each in inside if each.lines or each.glyph or each.tag in ("svg", "img")), None)
    if first is None or not any(each.role == "heading" for each in inside):
        return False
    return (first.box.width <= 128 and not first.lines) or (len(first.text) <= 3 and bool(EMOJI.match(first.text)))


def _three_icon_cards(page: Page) -> bool:
    for node in page.nodes:
        cards = [child for child in node.children if child.shown] if 3 <= len(node.children) <= 6 else []
        row = [card for card in cards if abs(card.box.y - cards[0].box.y) < 2]
        if len(row) == 3 and len({card.kind for card in row}) == 1 and all(map(_is_icon_card, row)):
            return True
    return False


def _emoji_icons(page: Page) -> bool:
    return sum(bool(node.lines and EMOJI.match(node.text)) for node in page.nodes) >= 3


def _soft_cards(page: Page) -> bool:
    soft = [node for node in page.panels if radius_of(node) >= 12 and shadow_of(node)]
    return len(soft) >= 3 and len(soft) >= len(page.panels) * 0.6


def _pill_over_headline(page: Page) -> bool:
    title = max(page.headings, key=lambda node: node.style.font_size, default=None)
    return title is not None and any(
        0 <= title.box.y - node.box.bottom <= 48
        and node.box.height <= 44
        and node.content
        and abs(node.box.centre_x - title.box.centre_x) < title.box.width / 2
        and radius_of(node) == PILL
        and is_surface(page.scene, node)
        for node in page.nodes
    )


def _striped_cards(page: Page) -> bool:
    def is_striped(node: Node) -> bool:
        _, right, _, left = node.style.borders
        return left >= max(3, 2 * right) and radius_of(node) > 0

    return sum(map(is_striped, page.panels)) >= 3


def _stock_font(page: Page) -> bool:
    use = Counter((font_of(node) or "").lower() for node in page.texts)
    return any(use[font] > use.total() * 0.9 for font in _STOCK_FONTS)


def _slogans(page: Page) -> bool:
    return len({found[1].lower() for node in page.texts for found in _SLOGANS.finditer(node.text)}) >= 2


def _placeholders(page: Page) -> bool:
    return any(_PLACEHOLDERS.search(node.text) for node in page.texts)


def _boastful_figures(page: Page) -> bool:
    rows = Counter(round(n.box.y) for n in page.texts if n.style.font_size >= 28 and _BIG_FIGURE.fullmatch(n.text))
    return max(rows.values(), default=0) >= 3


# The points add up to 100.
MARKS = {
    "a violet gradient": Mark(14, _violet_gradient),
    "gradient text": Mark(12, _gradient_text),
    "three icon cards in a row": Mark(12, _three_icon_cards),
    "emoji as icons": Mark(10, _emoji_icons),
    "stock slogans": Mark(10, _slogans),
    "coloured glows": Mark(8, _glow),
    "a pill above the headline": Mark(8, _pill_over_headline),
    "round, shadowed cards throughout": Mark(7, _soft_cards),
    "a row of big round figures": Mark(5, _boastful_figures),
    "cards with a stripe down one side": Mark(5, _striped_cards),
    "placeholder copy": Mark(5, _placeholders),
    "one fashionable sans for everything": Mark(4, _stock_font),
}
