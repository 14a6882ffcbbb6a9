"""The lock, as rules for the `gates` test."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cache, partial

from pytest_taste.brand.fidelity import compare
from pytest_taste.brand.grammar import grade_page
from pytest_taste.brand.lock import Lock
from pytest_taste.brand.palette import GREY, JUST_NOTICEABLE, SAME_HUE, Palette
from pytest_taste.brand.profile import Profile
from pytest_taste.brand.uses import (
    SCALES,
    Paint,
    Scale,
    branded,
    font_of,
    is_in_dark_scheme,
    paints,
    shadow_of,
    written_length,
)
from pytest_taste.brand.values import shadow_gap, shadow_in
from pytest_taste.capture.scene import Node
from pytest_taste.capture.style import hue_gap, parse_colour
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.view import View
from pytest_taste.config import Config
from pytest_taste.config.brand import FIDELITY_RULE, TOKEN_RULE
from pytest_taste.rules import Fault, Gate, Measure, Rule

_PAINT = frozenset({"color", "background-color", "background-image", "border-color"})
_FONT = frozenset({"font-family"})
_BADGE_HEIGHT = 64  # with utility classes, any two blocks can seem to be one component


def rules_of(lock: Lock, config: Config) -> tuple[Rule, ...]:
    """A gate for each kind of token, so that each looks for its cause among its own properties."""
    rules: list[Rule] = [
        Gate(TOKEN_RULE, "important", _PAINT, partial(_colours, lock)),
        Gate(TOKEN_RULE, "important", _FONT, partial(_fonts, lock)),
        *(Gate(TOKEN_RULE, "minor", scale.properties, partial(_lengths, lock, scale)) for scale in SCALES),
        Gate(TOKEN_RULE, "minor", frozenset({"box-shadow"}), partial(_shadows, lock)),
        Measure(TOKEN_RULE, "important", _PAINT | _FONT, partial(_replaced, lock)),
    ]
    if lock.profile and (least := config.brand.min_fidelity) is not None:
        width = max(viewport.width for viewport in config.viewports.values())
        rules.append(Gate(FIDELITY_RULE, "important", frozenset(), partial(_fidelity, lock.profile, least, width)))
    return tuple(rules)


def fits(length: float, token: float, scale: Scale, lock: Lock) -> bool:
    tolerance: float = getattr(lock.tolerance, scale.key)
    return abs(length - token) <= max(token * tolerance, scale.least_slack if tolerance else 0.1)


def _stray(node: Node, noun: str, value: str, nearest: str, *, if_lost: bool = False) -> Fault:
    sentence = f"{node.title} has the {noun} {value}, which is not a brand token. The nearest is {nearest}"
    # A new element may repeat a stray value that the champion has anywhere.
    return Fault(node, sentence, after=value, detail=f"{noun} {value}", likeness=value, if_lost=if_lost)


def _colours(lock: Lock, view: View) -> Iterator[Fault]:
    palette = Palette(lock, view)
    if not palette.tokens:
        return
    coded = cache(partial(_coded_families, palette, view))  # most pages have no stray, and never need it
    for paint in (paint for node in branded(view) for paint in paints(node)):
        if not palette.allows(paint):
            is_a_code = any(_family(badge) in coded() for badge in _badges_wearing(paint))
            nearest = str(palette.nearest(paint.colour))
            yield _stray(paint.node, paint.part, str(paint.colour), nearest, if_lost=is_a_code)


def _coded_families(palette: Palette, view: View) -> set[Hashable]:
    """The components that already come in several hues, as status badges do. A new one may bring its own."""
    hues: dict[tuple[Hashable, str], list[float]] = defaultdict(list)
    for paint in (paint for node in view.scene.shown if node.classes for paint in paints(node)):
        if paint.colour.chroma >= GREY and palette.has(paint.colour):
            hues[_family(paint.node), paint.part].append(paint.colour.hue)
    return {family for (family, _), (first, *rest) in hues.items() if any(hue_gap(first, h) > SAME_HUE for h in rest)}


def _badges_wearing(paint: Paint) -> list[Node]:
    """The small components that have this hue, from its element outwards. A button is none."""
    if paint.node.is_control and paint.part != "text colour":
        return []
    return [
        node
        for node in (paint.node, *paint.node.ancestors)
        if node.classes
        and not node.is_control
        and node.box.height <= _BADGE_HEIGHT
        and any(each.colour.chroma >= GREY and hue_gap(each.colour.hue, paint.colour.hue) < 2 for each in paints(node))
    ]


def _family(node: Node) -> Hashable:
    return node.tag, node.classes[:1]


def _fonts(lock: Lock, view: View) -> Iterator[Fault]:
    if not lock.fonts:
        return
    for node in branded(view):
        if (font := font_of(node)) and not _allows_font(lock, font):
            yield _stray(node, "font", font, _font_around(node, lock))


def _allows_font(lock: Lock, font: str | None) -> bool:
    return not font or not lock.fonts or font.lower() in map(str.lower, lock.fonts)


def _font_around(node: Node, lock: Lock) -> str:
    """Fonts have no distance, so the nearest is the one that the element would have inherited."""
    stacks = (each.style["font-family"].lower() for each in node.ancestors)
    return next((font for stack in stacks for font in lock.fonts if font.lower() in stack), lock.fonts[0])


def _lengths(lock: Lock, scale: Scale, view: View) -> Iterator[Fault]:
    tokens: tuple[float, ...] = getattr(lock.soft, scale.key)
    if not tokens:
        return
    for node in branded(view):
        for length in scale.read(view.scene, node):
            if not any(fits(length, token, scale, lock) for token in tokens):
                _, nearest = min((abs(token - length), token) for token in tokens)
                yield _stray(node, scale.noun, written_length(length), written_length(nearest))


def _shadows(lock: Lock, view: View) -> Iterator[Fault]:
    if not lock.soft.shadows:
        return
    for node in branded(view):
        if shadow := shadow_of(node):
            gap, nearest = min((shadow_gap(shadow_in(shadow), shadow_in(each)), each) for each in lock.soft.shadows)
            if gap > lock.tolerance.shadows:
                yield _stray(node, "shadow", shadow, nearest)


def _replaced(lock: Lock, pair: Pair) -> Iterator[Fault]:
    """A hard token that is gone from the page, because another token took its place."""
    if not pair.after.is_whole_page or is_in_dark_scheme(pair.before) != is_in_dark_scheme(pair.after):
        return
    palette = Palette(lock, pair.after)
    tests: dict[str, Callable[[Node], bool]] = {
        **{f"colour {name} {text}": partial(_wears_colour, text) for name, text in lock.hard.colours.items()},
        **{f"font {font}": partial(_wears_font, font) for font in lock.hard.fonts},
    }
    for token, wears in tests.items():
        heir = next((node for old, node in pair.restyled if wears(old) and "disabled" not in node.attributes), None)
        if not heir or any(map(wears, pair.after.scene.shown)):
            continue
        # What is no token at all is the gates' to report.
        if all(map(palette.allows, paints(heir))) and _allows_font(lock, font_of(heir)):
            yield Fault(heir, f"{heir.title} gave up the brand {token}, which is now gone from the page", detail=token)


def _wears_colour(text: str, node: Node) -> bool:
    return any(paint.colour.distance(parse_colour(text)) <= JUST_NOTICEABLE for paint in paints(node))


def _wears_font(font: str, node: Node) -> bool:
    return (font_of(node) or "").lower() == font.lower()


def _fidelity(brand: Profile, least: float, width: int, view: View) -> Iterator[Fault]:
    if not view.is_whole_page or view.scene.target or view.scene.viewport.width != width:
        return
    if is_in_dark_scheme(view) and brand.grades.get("brightness") != 1:  # the profile is of the light scheme
        return
    found = compare(brand.grades, grade_page(view))
    if found.score < least:
        axes = ", ".join(f"{each.axis} {each.brand} → {each.page}" for each in found.diverging[:3])
        yield Fault(
            view.scene.nodes[0],
            f"The page's fidelity to the brand is {found.score:.2f} ({found.band}), below {least:g}: {axes}",
            # It doubles with each thousandth lost, so that old debt cannot creep any further.
            amount=2 ** ((least - found.score) * 1000),
            after=f"{found.score:.2f}",
            of_page=True,
        )
