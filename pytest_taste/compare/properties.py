"""Which styles can cause what, and how two elements' styles differ."""

from pytest_taste.capture.scene import Node
from pytest_taste.capture.style import Style, parse_colour
from pytest_taste.results import Change


def _named(names: str) -> frozenset[str]:
    return frozenset(names.split())


SIZE = _named("width height min-width max-width min-height max-height aspect-ratio flex scale object-fit")
SPACING = _named("margin padding gap inset transform translate position")
FLOW = _named(
    "display float flex-flow justify-content align-items align-self order grid-template-columns table-layout "
    "vertical-align text-align text-indent rotate"
)
WRAPPING = _named("overflow white-space word-break overflow-wrap text-overflow -webkit-line-clamp")
TYPE = _named(
    "font-family font-size font-weight font-style line-height letter-spacing word-spacing text-transform "
    "text-decoration-line"
)
COLOUR = _named("color background-color background-image opacity fill filter text-shadow src")
SURFACE = _named("background-color background-image border-width border-style border-color border-radius box-shadow")
PRESENCE = _named("display visibility opacity pointer-events z-index")
LAYOUT = SIZE | SPACING | FLOW
ANY = LAYOUT | WRAPPING | TYPE | COLOUR | SURFACE | PRESENCE | {"outline", "background-size"}

INHERITED = TYPE | _named(
    "color fill text-align text-indent text-shadow white-space word-break overflow-wrap visibility"
)


def style_changes(old: Node, new: Node) -> tuple[Change, ...]:
    """What an author changed, less what only follows from that."""
    before, after = old.style, new.style
    names = [] if before == after else [name for name in after if name in ANY and before[name] != after[name]]
    follows = _consequences(before, after, new.tag) if names else {}
    changes = [
        Change(property=name, before=_written(before, name), after=_written(after, name))
        for name in names
        if not follows.get(name)
    ]
    if (was := old.attributes.get("src", "")) != (now := new.attributes.get("src", "")):
        changes.append(Change(property="src", before=was, after=now))
    return tuple(changes)


def _consequences(before: Style, after: Style, tag: str) -> dict[str, bool]:
    """For each property that others can change, whether that is all that has happened to it."""
    return {
        "border-color": not any(before.borders) and not any(after.borders),
        "outline": "none" in before["outline"] and "none" in after["outline"],
        "line-height": abs(before.leading - after.leading) < 0.01,
        "fill": tag != "svg",
        # `auto` is how a flex item spells the same minimum.
        "min-width": {before["min-width"], after["min-width"]} == {"auto", "0px"},
        "min-height": {before["min-height"], after["min-height"]} == {"auto", "0px"},
    }


def _written(style: Style, name: str) -> str:
    """A value as an author is likely to have written it."""
    if name == "line-height" and style[name] != "normal":
        return f"{style.leading:.3g}"
    return str(parse_colour(style[name])) if name in ("color", "background-color") else style[name]
