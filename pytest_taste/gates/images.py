from collections.abc import Iterator
from pathlib import PurePosixPath

import numpy as np

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.properties import SIZE
from pytest_taste.compare.view import View
from pytest_taste.rules import Fault, gate

_BACKDROP_LEVELS = 12


@gate("broken-image", "critical", causes=frozenset({"src"}))
def broken_image(view: View) -> Iterator[Fault]:
    """An image of this site that did not load."""
    for node in view.scene.nodes:
        source = node.attributes.get("src", "")
        # One with empty alt text collapses to nothing, so it need not be shown to count.
        if node.natural == (0, 0) and node.drawn and source.startswith(("/", "data:")):
            if node in view.scope or (node.parent and node.parent.effect == "revealed"):
                yield Fault(node, f"The image {source} did not load", detail=source.partition("?")[0])


@gate("distorted-image", causes=SIZE)
def distorted_image(view: View) -> Iterator[Fault]:
    """A picture that is stretched or squashed out of its proportions."""
    for node in view.subjects:
        source, style = node.attributes.get("src", ""), node.style
        is_vector = PurePosixPath(source.partition("?")[0]).suffix == ".svg" or source.startswith("data:image/svg")
        if not node.natural or min(node.natural) < limit.SMALLEST_PICTURE or style["object-fit"] != "fill":
            continue
        top, right, bottom, left = (a + b for a, b in zip(style.padding, style.borders, strict=True))
        width, height = node.box.width - left - right, node.box.height - top - bottom
        if min(width, height) < limit.SMALLEST_PICTURE or "rotate" in style["transform"]:
            continue
        stretch = (width / height) / (node.natural[0] / node.natural[1])
        if (amount := max(stretch, 1 / stretch)) > limit.DISTORTION and (not is_vector or _fills_its_box(view, node)):
            way = "wide" if stretch > 1 else "tall"
            sentence = f"The image {source} is stretched: it is {amount - 1:.0%} too {way}"
            yield Fault(node, sentence, amount=amount, after=f"{width:.0f}×{height:.0f} px", if_lost=is_vector)


def _fills_its_box(view: View, node: Node) -> bool:
    """A drawing that keeps its proportions leaves the backdrop bare along two sides of a box of another shape."""
    pixels = view.pixels(node, node.box.grown(-2))
    if pixels is None:
        return False
    backdrop = np.array(view.scene.fill(node)[:3]) * 255
    edges = (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])
    return all(np.abs(np.median(edge, axis=0) - backdrop).max() > _BACKDROP_LEVELS for edge in edges)
