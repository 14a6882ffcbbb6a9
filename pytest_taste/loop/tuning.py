"""How a person's plain words move the soft tokens of the lock."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from coloraide import Color

from pytest_taste.brand.lock import Lock
from pytest_taste.brand.lock_changes import edits_between
from pytest_taste.brand.palette import GREY
from pytest_taste.brand.values import PILL
from pytest_taste.capture.style import parse_colour
from pytest_taste.loop.tokens import ACCENT

_WARM, _COOL, _TURN = 60, 240, 20  # degrees of hue
# docs/loop.md lists these words. Change both together.
_SHADES = {
    "deeper|darker": (-0.08, 1.0, None),  # lightness added, chroma multiplied, and the hue to turn towards
    "lighter|paler": (0.08, 1.0, None),
    "brighter|richer|more vivid": (0, 1.25, None),
    "softer|calmer|muted": (0, 0.7, None),
    "warmer": (0, 1.0, _WARM),
    "cooler": (0, 1.0, _COOL),
}
_SIZES = {
    "radii": {"rounder|softer corners": 1.5, "sharper|squarer": 0.5},
    "spacing": {"airier|roomier|more (spac|air|room)": 1.25, "tighter|denser|less (spac|air|room)": 0.8},
    "type_scale": {"(larger|bigger) (text|type)": 1.125, "smaller (text|type)": 0.9},
}
_NEGATION = re.compile(r"\b(no|not|never|nor|without)\b|n['’]t\b")
_ROUNDED_FROM_SQUARE = 6.0


class Tuning(NamedTuple):
    lock: Lock
    changes: tuple[str, ...]
    refusals: tuple[str, ...]


def tune(lock: Lock, feedback: Sequence[str]) -> Tuning:
    """Words that it does not know change nothing, and still reach the builder."""
    soft, refusals = dict(lock.soft), []
    clauses = (clause for text in feedback for clause in re.split(r"[,;.!]|\b(?:and|but)\b", text.lower()))
    for clause in (clause for clause in clauses if not _NEGATION.search(clause)):
        name = _colour_named(clause, lock)
        if name and (colour := _shaded({**lock.hard.colours, **soft["colours"]}[name], clause)):
            if name in lock.hard.colours:
                refusals.append(f"{name} is a hard token, so it stays {lock.hard.colours[name]}")
            else:
                soft["colours"] = soft["colours"] | {name: colour}
        for kind, factors in _SIZES.items():
            for factor in (factor for words, factor in factors.items() if re.search(rf"\b({words})", clause)):
                soft[kind] = _scaled(soft[kind], factor, kind)
    tuned = lock.model_copy(update={"soft": lock.soft.model_copy(update=soft)})
    return Tuning(tuned, edits_between(lock, tuned), tuple(refusals))


def _colour_named(clause: str, lock: Lock) -> str | None:
    """`accent` is the most vivid soft colour, where no token has that name."""
    colours = {**lock.hard.colours, **lock.soft.colours}
    for name in sorted(colours, key=lambda name: (name != ACCENT, -len(name))):
        if re.search(rf"\b{'[ -]'.join(map(re.escape, name.lower().split('-')))}\b", clause):
            return name
    vivid = [name for name, value in colours.items() if parse_colour(value).chroma >= GREY]
    ranked = sorted(vivid, key=lambda name: (name in lock.hard.colours, -parse_colour(colours[name]).chroma))
    return ranked[0] if ranked and ACCENT in clause else None


def _shaded(value: str, clause: str) -> str | None:
    if exact := re.search(r"#([0-9a-f]{6}|[0-9a-f]{3})\b", clause):
        return Color(exact[0]).to_string(hex=True)
    shades = [shade for words, shade in _SHADES.items() if re.search(rf"\b({words})\b", clause)]
    colour = Color(value).convert("oklch")
    for lightness, chroma, pole in shades:
        if pole is not None:
            shortest_way = (pole - colour.get("h", nans=False) + 180) % 360 - 180
            colour["h"] += max(-_TURN, min(_TURN, shortest_way))
        colour["l"] += lightness
        colour["c"] *= chroma
    return colour.convert("srgb").to_string(hex=True) if shades else None


def _scaled(lengths: tuple[float, ...], factor: float, kind: str) -> tuple[float, ...]:
    if kind == "radii" and lengths == (0,) and factor > 1:
        return (0.0, _ROUNDED_FROM_SQUARE)
    return tuple(sorted({length if length == PILL else float(round(length * factor)) for length in lengths}))
