from collections.abc import Iterator
from functools import lru_cache

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.ink import readings_of
from pytest_taste.compare.properties import COLOUR
from pytest_taste.compare.view import View
from pytest_taste.rules import Fault, gate


@gate("contrast", causes=COLOUR)
def contrast(view: View) -> Iterator[Fault]:
    """Text that is too faint against what is painted behind it, be that a colour, a gradient or an image."""
    for node, (ratio, ink, backdrop, is_flat, _) in readings_of(view).items():
        needed = _needed(node)
        if round(ratio, 2) < needed and _must_be_legible(view, node):
            yield Fault(
                node,
                f"{node.title} is hard to read: {ink} on {backdrop} is {ratio:.1f}:1, and {needed:g}:1 is needed",
                # On one scale for all sizes, or old debt would grow by half as its type passed from 24 to 23 px.
                amount=limit.CONTRAST / ratio,
                onset=limit.CONTRAST / needed,
                after=f"{ratio:.1f}:1",
                severity="critical" if ratio < limit.UNREADABLE else None,
                likeness=f"{ink} {backdrop}",
                noisy=not is_flat or (node.pinned and view.scene.scrolled),
            )


def _needed(node: Node) -> float:
    size, weight = node.style.font_size, node.style.font_weight
    is_large = size >= limit.LARGE_TEXT or (size >= limit.LARGE_BOLD_TEXT and weight >= limit.BOLD)
    is_icon = len(node.text) == 1 and len(node.name) > 1  # such as an X that is named "Close"
    return limit.CONTRAST_OF_LARGE_TEXT if is_large or is_icon else limit.CONTRAST


def _must_be_legible(view: View, node: Node) -> bool:
    if node.cover and (node.cover.solid or (cover := view.scene.nodes[node.cover.by]).pinned or cover.effect):
        return False
    return not any(_is_disabled(each) or _labels_disabled(view, each) for each in (node, *node.ancestors))


def _is_disabled(node: Node) -> bool:
    return "disabled" in node.attributes or node.attributes.get("aria-disabled") == "true" or "disabled" in node.classes


def _labels_disabled(view: View, node: Node) -> bool:
    return node.tag == "label" and any(name.startswith(node.content) for name in _names_of_disabled(view))


@lru_cache(maxsize=4)
def _names_of_disabled(view: View) -> set[str]:
    return {node.name for node in view.scene.nodes if node.is_control and _is_disabled(node)}
