"""Which colours a lock's tokens allow."""

from collections.abc import Mapping
from typing import NamedTuple

from pytest_taste.brand.lock import Lock
from pytest_taste.brand.uses import Paint, is_dark, is_in_dark_scheme
from pytest_taste.brand.values import opaque
from pytest_taste.capture.style import Colour, hue_gap, parse_colour
from pytest_taste.compare.view import View

JUST_NOTICEABLE = 0.02  # in Oklab, like the rest
GREY = 0.035  # chroma
SAME_HUE = 20  # degrees
_SHADE_REACH = 0.2  # lightness
_SHADE_CHROMA = 0.04
_PALE, _PALE_CHROMA, _DEEP = 0.88, 0.08, 0.5


class Token(NamedTuple):
    name: str
    colour: Colour
    is_hard: bool

    def __str__(self) -> str:
        return f"{self.name} {self.colour}"


class Palette:
    """The tokens that apply to one render."""

    def __init__(self, lock: Lock, view: View) -> None:
        self._view, self._tolerance = view, max(lock.tolerance.colours, JUST_NOTICEABLE)
        dark = lock.dark.colours if lock.dark and is_dark(view) else {}
        self.tokens = [*_tokens(lock.hard.colours, is_hard=True), *_tokens(lock.soft.colours), *_tokens(dark)]
        self._is_in_unlocked_dark = lock.dark is None and is_in_dark_scheme(view)
        self._nearest: dict[Colour, Token] = {}  # a page has many elements, and few colours

    def nearest(self, colour: Colour) -> Token:
        if colour not in self._nearest:
            self._nearest[colour] = min(self.tokens, key=lambda token: token.colour.distance(colour))
        return self._nearest[colour]

    def has(self, colour: Colour) -> bool:
        """At any opacity. The nearest token decides, so that a hard one cannot drift under a soft one's cover."""
        if not self.tokens:
            return False
        token = self.nearest(opaque(colour))
        return token.colour.distance(colour) <= (JUST_NOTICEABLE if token.is_hard else self._tolerance)

    def allows(self, paint: Paint) -> bool:
        colour, scene = paint.colour, self._view.scene
        if self.has(colour) or (colour.alpha < 1 and self.has(colour.over(scene.backdrop(paint.node)))):
            return True
        if self._is_in_unlocked_dark:
            return colour.chroma < GREY or self._has_shade(colour, reach=1)
        return (self._is_answering(paint) and self._has_shade(colour, _SHADE_REACH)) or self._is_on_a_wash(paint)

    def _has_shade(self, colour: Colour, reach: float) -> bool:
        return any(
            abs(colour.lightness - token.colour.lightness) <= reach and _is_shade(colour, token.colour)
            for token in self.tokens
        )

    def _is_answering(self, paint: Paint) -> bool:
        """Whether the pointer or the focus is what coloured it. A click leaves both on its control."""
        target = self._view.scene.target
        return bool(self._view.probe or (target and target.holds(paint.node)))

    def _is_on_a_wash(self, paint: Paint) -> bool:
        """A notice or a highlight: a pale tint of a token, with a deep shade of the same for its text."""
        node, colour, scene = paint.node, paint.colour, self._view.scene
        if paint.part != "text colour":
            is_the_page = node.tag in ("html", "body") or node.box.area >= scene.width * scene.height / 2
            return not node.is_control and not is_the_page and self._is_wash(colour)
        fill = scene.fill(node)
        is_in_keeping = self._is_wash(fill) and hue_gap(colour.hue, fill.hue) <= SAME_HUE
        return is_in_keeping and colour.lightness <= _DEEP and self._has_shade(colour, reach=1)

    def _is_wash(self, colour: Colour) -> bool:
        is_pale = colour.lightness >= _PALE and GREY / 4 < colour.chroma <= _PALE_CHROMA
        return is_pale and any(
            token.colour.chroma >= GREY and hue_gap(colour.hue, token.colour.hue) <= SAME_HUE for token in self.tokens
        )


def _tokens(colours: Mapping[str, str], *, is_hard: bool = False) -> list[Token]:
    return [Token(name, opaque(parse_colour(text)), is_hard) for name, text in colours.items()]


def _is_shade(colour: Colour, token: Colour) -> bool:
    if token.chroma < GREY:
        return colour.chroma < GREY
    return hue_gap(colour.hue, token.hue) <= SAME_HUE and colour.chroma <= token.chroma + _SHADE_CHROMA
