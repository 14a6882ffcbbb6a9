"""A visitor finds their way by what looks different: a link from its sentence, the current item from the rest."""

from collections.abc import Iterator

import numpy as np

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node, Scene
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import COLOUR, SURFACE, TYPE
from pytest_taste.compare.view import View
from pytest_taste.judge.craft.emphasis import is_marked_current
from pytest_taste.rules import Fault, measure

_LETTERING = ("face", "font-size", "font-style", "text-decoration-line", "text-transform", "background-image")
_COLOUR_STEP = 24  # channel levels that count as one colour
_LEAST_MARK = 16  # pixels


@measure("plain-link", causes=COLOUR | TYPE | SURFACE)
def plain_link(pair: Pair) -> Iterator[Fault]:
    """A link in a sentence that now looks just like the words around it."""
    for old, node in pair.restyled:
        if node.role == "link" and node.text and node.parent and old.parent and len(node.parent.text.split()) > 2:
            if _look_alike(pair.after.scene, node, node.parent) and not _look_alike(pair.before.scene, old, old.parent):
                yield Fault(node, f"The link {node.title} can no longer be told from the text around it")


@measure("lost-marker", causes=COLOUR | TYPE | SURFACE)
def lost_marker(pair: Pair) -> Iterator[Fault]:
    """The current tab, page or menu item, which now looks just like the others."""
    for old, node in pair.kept:
        if not (node.is_control and is_marked_current(node) and is_marked_current(old)):
            continue
        other = _plain_neighbour(node)
        old_other = other and pair.partners.get(other)
        if other and old_other and _is_marked(pair.before, old, old_other) and not _is_marked(pair.after, node, other):
            yield Fault(
                node,
                f"Nothing shows that {node.title} is the current item: it looks like {other.title}",
                others=(other,),
            )


def _plain_neighbour(node: Node) -> Node | None:
    group = node.ancestors[:2][-1]
    others = (each for each in group.walk() if each.shown and each.role == node.role and each.content)
    return next((each for each in others if not is_marked_current(each)), None)


def _is_marked(view: View, node: Node, other: Node) -> bool:
    """Pixels have the last word, because a pseudo-element often draws the mark."""
    words, other_words = (next((n for n in each.walk() if n.lines), each) for each in (node, other))
    if not (_look_alike(view.scene, node, other) and _look_alike(view.scene, words, other_words)):
        return True
    return not _edge_colours(view, node) <= _edge_colours(view, other)


def _edge_colours(view: View, node: Node) -> set[tuple[int, ...]]:
    pixels = view.pixels(node, node.box.grown(2))
    if pixels is None:
        return set()
    rims = (pixels[:6], pixels[-6:], pixels[:, :6], pixels[:, -6:])
    points = np.concatenate([rim.reshape(-1, 3) for rim in rims]) // _COLOUR_STEP
    colours, counts = np.unique(points, axis=0, return_counts=True)
    return {tuple(colour) for colour in colours[counts >= _LEAST_MARK].tolist()}


def _look_alike(scene: Scene, a: Node, b: Node) -> bool:
    ink, other_ink = (each.style.colour.over(scene.fill(each), each.opacity) for each in (a, b))
    return (
        ink.distance(other_ink) < limit.PLAINLY_OTHER_COLOUR
        and scene.fill(a).distance(scene.fill(b)) < limit.SAME_COLOUR
        and abs(a.style.font_weight - b.style.font_weight) < 100
        and all(a.style[name] == b.style[name] for name in (*_LETTERING, "box-shadow"))
        and (a.style.borders == b.style.borders or (b.holds(a) and not any(a.style.borders)))
    )
