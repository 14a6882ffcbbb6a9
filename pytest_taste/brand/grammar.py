"""The design grammar: thirty axes, each graded from 1 to 5 by a measurement."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from statistics import median_low

from pytest_taste.brand import measurements as m
from pytest_taste.brand.specimen import Page, Specimen
from pytest_taste.compare.view import View

VERSION = 1  # raise it when an axis, a measurement or a step changes
type Grades = dict[str, int]


@dataclass(frozen=True)
class Axis:
    group: str
    name: str
    low: str  # what grade 1 is like
    high: str
    steps: tuple[float, ...]  # the least that earns 2, 3, 4 and 5
    how: str
    measure: Callable[[Specimen], float | None]
    in_pixels: bool  # a screenshot shows it

    def grade(self, value: float) -> int:
        return 1 + bisect_right(self.steps, round(value, 4))


def _seen(
    group: str, poles: str, steps: tuple[float, ...], measure: Callable[[Specimen], float | None], how: str
) -> Axis:
    low, high = poles.split(" to ")
    return Axis(group, measure.__name__.replace("_", "-"), low, high, steps, how, measure, in_pixels=True)


def _read(group: str, poles: str, steps: tuple[float, ...], measure: Callable[[Page], float | None], how: str) -> Axis:
    def of_page(specimen: Specimen) -> float | None:
        return measure(specimen.page) if specimen.page else None

    low, high = poles.split(" to ")
    return Axis(group, measure.__name__.replace("_", "-"), low, high, steps, how, of_page, in_pixels=False)


_KINDS = (2, 3, 4, 5)
# fmt: off
_AXES = (
    _seen("colour", "dark to bright", (0.4, 0.75, 0.9, 0.96), m.brightness,
          "Mean brightness of the pixels, from 0 to 1"),
    _seen("colour", "grey to colourful", (0.005, 0.02, 0.06, 0.2), m.colourfulness,
          "Share of the pixels that are not grey"),
    _seen("colour", "muted to vivid", (0.08, 0.135, 0.175, 0.21), m.accent_strength,
          "Oklab chroma of the accent: the commonest colour of buttons and links, or in a screenshot of flat areas"),
    _seen("colour", "cool to warm", (13, 25, 60, 120), m.accent_warmth,
          "Degrees from indigo to the accent's hue"),
    _read("colour", "soft to stark", (7, 11, 15, 17.5), m.ink_contrast,
          "Contrast ratio of the body text"),
    _read("type", "native to expressive", _KINDS, m.typeface,
          "The body's font: 1 the platform's, 2 a stock sans, 3 another sans, 4 a serif, 5 mono or display"),
    _read("type", "small to large", (13, 15.5, 16.5, 19.5), m.body_size,
          "Size of the body text, in pixels"),
    _read("type", "tight to open", (1.2, 1.4, 1.48, 1.58), m.leading,
          "Line height of the body text, over its size"),
    _read("type", "light to heavy", (450, 550, 650, 750), m.heading_weight,
          "Median weight of headings"),
    _read("type", "level to dramatic", (1.6, 2.1, 2.7, 3.4), m.type_contrast,
          "The largest heading's size, over the body's"),
    _read("type", "light to heavy", (350, 450, 550, 650), m.label_weight,
          "Median weight of button labels"),
    _read("density", "compact to roomy", (30, 37, 39.5, 46), m.button_height,
          "Median height of buttons, in pixels"),
    _read("density", "snug to wide", (11, 14, 18, 24), m.button_padding,
          "Median padding before a button's label, in pixels"),
    _read("density", "compact to roomy", (28, 36, 39.5, 45), m.field_height,
          "Median height of text fields, in pixels"),
    _seen("density", "packed to airy", (0.5, 0.62, 0.74, 0.85), m.whitespace,
          "Share of patches, each a fortieth of the width, with nothing drawn in them"),
    _read("layout", "ranged to centred", (0.03, 0.12, 0.3, 0.55), m.centring,
          "Share of headings and prose that is centred"),
    _seen("layout", "lopsided to mirrored", (0.35, 0.55, 0.72, 0.86), m.symmetry,
          "Share of what is drawn that has its match across the middle, in sixteen strips"),
    _read("layout", "typographic to pictorial", (0.01, 0.06, 0.16, 0.32), m.imagery,
          "Share of the page that pictures cover"),
    _seen("layout", "plain to busy", (0.04, 0.07, 0.11, 0.16), m.detail,
          "Share of the pixels that are on an edge"),
    _read("shape", "square to round", (1, 3, 5.5, 12), m.button_corners,
          "Median corner radius of buttons, in pixels"),
    _read("shape", "square to round", (1, 3, 5.5, 12), m.box_corners,
          "Median corner radius of text fields, or else of cards"),
    _read("shape", "borderless to heavy", (0.1, 0.75, 1.5, 2.5), m.stroke,
          "Median border of text fields, in pixels, as the mean of four sides"),
    _read("shape", "flat to raised", (0.05, 0.25, 0.45, 0.7), m.depth,
          "Share of buttons, of fields and of cards that have a shadow, averaged"),
    _read("shape", "bare to underlined", (0.1, 0.35, 0.6, 0.85), m.underlining,
          "Share of text links that are underlined"),
    _read("motion", "still to lively", (0.1, 0.4, 0.6, 0.85), m.liveliness,
          "Share of buttons, of fields and of links that have a transition or an animation, averaged"),
    _read("motion", "instant to leisurely", (10, 120, 175, 250), m.tempo,
          "Median transition of buttons and fields, in milliseconds"),
    _read("motion", "mechanical to springy", _KINDS, m.easing,
          "The commonest curve: 1 linear, 2 ease, 3 another keyword, 4 its own, 5 one that overshoots or steps"),
    _read("voice", "quiet to shouting", (0.05, 0.15, 0.3, 0.5), m.capitals,
          "Share of headings and button labels in capitals"),
    _read("voice", "terse to discursive", (6, 9, 12, 16), m.sentence_length,
          "Median words in a sentence of prose"),
    _read("voice", "sober to excited", (0.1, 0.5, 1.2, 2.5), m.exuberance,
          "Exclamation marks and emoji in a hundred words"),
)
# fmt: on
AXES = {axis.name: axis for axis in _AXES}


def grade(specimen: Specimen) -> Grades:
    """An axis that the specimen does not show is left out."""
    values = ((axis, axis.measure(specimen)) for axis in _AXES)
    return {axis.name: axis.grade(value) for axis, value in values if value is not None}


def grade_page(view: View) -> Grades:
    return grade(Specimen.of(view))


def typical(pages: Iterable[Mapping[str, int]]) -> Grades:
    """A site's grades: the median of its pages'."""
    pages = list(pages)
    columns = {name: [page[name] for page in pages if name in page] for name in AXES}
    return {name: median_low(column) for name, column in columns.items() if column}
