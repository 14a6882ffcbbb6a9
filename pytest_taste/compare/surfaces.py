"""Which elements a visitor sees as boxes."""

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node, Scene


def is_tinted(scene: Scene, node: Node, by: float = limit.SAME_COLOUR) -> bool:
    style = node.style
    return bool(style.background.alpha) and scene.fill(node).distance(scene.backdrop(node)) > by


def is_surface(scene: Scene, node: Node) -> bool:
    """Whether a fill, a shadow or a border shows where the element ends."""
    style = node.style
    is_outlined = sum(map(bool, style.borders)) >= 3
    return is_outlined or style["box-shadow"] != "none" or style.has_backdrop_image or is_tinted(scene, node)
