"""Drafts a lock from a site's renders."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, count

from pytest_taste.brand.gate import fits
from pytest_taste.brand.lock import Dark, Hard, Lock, Soft
from pytest_taste.brand.palette import GREY, JUST_NOTICEABLE, SAME_HUE, Palette
from pytest_taste.brand.uses import SCALES, Paint, Scale, branded, font_of, is_dark, is_in_a_heading, paints, shadow_of
from pytest_taste.brand.values import opaque, shadow_gap, shadow_in
from pytest_taste.capture.scene import Node, Scene
from pytest_taste.capture.style import Colour, hue_gap
from pytest_taste.compare.view import View

_VIVID = 0.08  # chroma
_MOST_HARD_COLOURS = 2
_RIVAL_SHARE = 0.6  # of the first brand colour's use
_MAIN_FONT_SHARE = 0.15
_HUES = {40: "red", 75: "orange", 115: "yellow", 170: "green", 215: "teal", 280: "blue", 325: "purple", 361: "pink"}

type Excuse = Callable[[Node], bool]


def draft_lock(views: Sequence[View], is_excused: Excuse) -> Lock:
    """The fewest tokens that allow all that the renders show. The most used value of each cluster stands for it."""
    seen = [(view, [node for node in branded(view) if not is_excused(node)]) for view in views]
    nodes = [(view.scene, node) for view, nodes in seen for node in nodes]
    at_rest = [(view, nodes) for view, nodes in seen if view.is_whole_page]
    by_day = [(view, nodes) for view, nodes in at_rest if not is_dark(view)]
    main_fonts, other_fonts = _fonts(node for _, node in nodes)
    steps = {scale.key: _steps(scale, nodes) for scale in SCALES}
    soft = Soft.model_validate({"fonts": other_fonts, "shadows": _shadows(node for _, node in nodes), **steps})
    hard = Hard(colours=_brand_colours([node for _, nodes in by_day or at_rest for node in nodes]), fonts=main_fonts)
    dark = Dark() if any(map(is_dark, views)) else None
    lock = Lock(hard=hard, soft=soft, dark=dark)
    # Pages before states, so that a hover's shade is known as one, and takes no token.
    for view, nodes_of_view in sorted(seen, key=lambda each: (is_dark(each[0]), not each[0].is_whole_page)):
        is_second_scheme = bool(by_day) and is_dark(view)
        _add_colours(lock, lock.dark.colours if lock.dark and is_second_scheme else soft.colours, view, nodes_of_view)
    return lock


def _colour_name(colour: Colour, taken: Collection[str]) -> str:
    name = _plain_name(colour)
    numbered = chain([name], (f"{name}-{number}" for number in count(2)))
    return next(each for each in numbered if each not in taken)


def _plain_name(colour: Colour) -> str:
    lightness, is_grey = colour.lightness, colour.chroma < GREY
    if is_grey and lightness > 0.985:
        return "white"
    if is_grey and lightness < 0.2:
        return "black"
    name = "grey" if is_grey else next(name for end, name in _HUES.items() if colour.hue < end)
    if lightness > 0.88:
        return f"light-{name}"
    return f"dark-{name}" if lightness < 0.42 else name


def _brand_colours(nodes: list[Node]) -> dict[str, str]:
    """The vivid colours that lead the site, or the text's colour where there is none."""
    use: Counter[Colour] = Counter()
    for paint in (paint for node in nodes for paint in paints(node)):
        use[opaque(paint.colour)] += _prominence(paint)
    vivid = [colour for colour, _ in use.most_common() if colour.chroma >= _VIVID]
    chosen: list[Colour] = []
    for colour in vivid:
        is_rival = use[colour] >= use[vivid[0]] * _RIVAL_SHARE
        if is_rival and all(hue_gap(colour.hue, other.hue) > SAME_HUE for other in chosen):
            chosen.append(colour)
    inks = Counter(opaque(node.style.colour) for node in nodes if node.lines)
    names: dict[str, str] = {}
    for colour in chosen[:_MOST_HARD_COLOURS] or [ink for ink, _ in inks.most_common(1)]:
        names[_colour_name(colour, names)] = str(colour)
    return names


def _prominence(paint: Paint) -> int:
    is_large = paint.node.box.area > 50_000
    return 4 if paint.part != "text colour" and (paint.node.is_control or is_large) else 1


def _add_colours(lock: Lock, section: dict[str, str], view: View, nodes: list[Node]) -> None:
    found = [paint for node in nodes for paint in paints(node)]
    use = Counter(paint.colour for paint in found)
    palette = Palette(lock, view)
    for paint in sorted(found, key=lambda paint: -use[paint.colour]):
        colour = opaque(paint.colour)
        is_listed = palette.tokens and palette.nearest(colour).colour.distance(colour) <= JUST_NOTICEABLE
        # An accent gets a token of its own even when another's tolerance covers it: it is likely to be deliberate.
        is_accent = view.is_whole_page and colour.chroma >= _VIVID and not is_listed
        if is_accent or not palette.allows(paint):
            section[_colour_name(colour, [*lock.hard.colours, *lock.soft.colours, *section])] = str(colour)
            palette = Palette(lock, view)


def _fonts(nodes: Iterable[Node]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The main fonts, which set much of the text or of the headings, and the rest."""
    text: Counter[str] = Counter()
    headings: Counter[str] = Counter()
    for node in nodes:
        if font := font_of(node):
            text[font] += len(node.text)
            headings[font] += len(node.text) if is_in_a_heading(node) else 0
    fonts = [font for font, _ in text.most_common()]
    main = [font for font in fonts if any(use[font] > use.total() * _MAIN_FONT_SHARE for use in (text, headings))]
    return tuple(main), tuple(font for font in fonts if font not in main)


def _steps(scale: Scale, nodes: Iterable[tuple[Scene, Node]]) -> tuple[float, ...]:
    use = Counter(length for scene, node in nodes for length in scale.read(scene, node))
    steps: list[float] = []
    defaults = Lock()
    for length, _ in use.most_common():
        if not any(fits(length, step, scale, defaults) for step in steps):
            steps.append(length)
    # A site with square corners is locked to them.
    return tuple(sorted(steps)) or ((0,) if scale.key == "radii" else ())


def _shadows(nodes: Iterable[Node]) -> tuple[str, ...]:
    shadows: list[str] = []
    tolerance = Lock().tolerance.shadows
    for shadow, _ in Counter(filter(None, map(shadow_of, nodes))).most_common():
        if all(shadow_gap(shadow_in(shadow), shadow_in(other)) > tolerance for other in shadows):
            shadows.append(shadow)
    return tuple(shadows) or ("none",)
