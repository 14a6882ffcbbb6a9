"""A render as one picture: its tiles joined, with what is not to be judged painted out."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from pytest_taste.capture.scene import MEDIA, Node
from pytest_taste.compare.view import Pixels, View
from pytest_taste.errors import ConfigError
from pytest_taste.records import Box
from pytest_taste.results import Tile

_GREY = (204, 204, 204)
_GAP = 24
_OUTLINE = 6  # a focus ring lies outside its control
_STEP_CONTEXT = 96


class Sheet(NamedTuple):
    pixels: Pixels
    page: Box  # the part of the page at its top left; what inner scrollers hide comes beneath
    own: Pixels | None = None  # for a step: the same, less the page around what the step changed


def sheet_of(view: View, is_left_out: Callable[[Node], bool] = lambda _: False) -> Sheet:
    """A step is shown by what it changed. The rest of the page is its parent state's to answer for."""
    layers: dict[int | None, list[Tile]] = {None: []}
    for tile in view.render.tiles:
        layers.setdefault(tile.scroller, []).append(tile)
    extents = {scroller: Box.around(tile.box for tile in tiles) for scroller, tiles in layers.items()}
    left_out = [node for node in view.scene.shown if is_left_out(node)]

    def picture(page: Box) -> Pixels:
        parts = [_joined(view, layers[None], page, [view.in_sight(node, node.box) for node in left_out])]
        for scroller, tiles in list(layers.items())[1:]:
            hidden = [node.box for node in left_out if scroller in (node.scroller, node.index)]
            parts.append(_joined(view, tiles, extents[scroller], hidden))
        return _stacked(parts)

    # Containers are passed over, since a dialog's backdrop covers everything.
    content = [node.box for node in view.subjects if node.text or node.is_control or node.tag in MEDIA]
    if view.is_whole_page or not content or not (own := Box.around(content).grown(_OUTLINE) & extents[None]).area:
        return Sheet(picture(extents[None]), extents[None])
    with_context = own.grown(_STEP_CONTEXT) & extents[None]
    return Sheet(picture(with_context), with_context, picture(own))


def read_picture(path: Path) -> Sheet:
    try:
        with Image.open(path) as image:
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, Image.DecompressionBombError) as error:
        reason = getattr(error, "strerror", None) or "it is damaged, too large, or not a PNG, JPEG or WebP file"
        raise ConfigError(f"The picture {path} cannot be read: {reason}.") from None
    flat = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
    return Sheet(np.asarray(flat), Box(0, 0, *flat.size))


def _joined(view: View, tiles: Sequence[Tile], extent: Box, hidden: Sequence[Box]) -> Image.Image:
    canvas = Image.new("RGB", (max(1, round(extent.width)), max(1, round(extent.height))), _GREY)
    for tile in tiles:
        canvas.paste(Image.fromarray(view.image(tile)), (round(tile.box.x - extent.x), round(tile.box.y - extent.y)))
    for box in (box.grown(1) for box in hidden if box.area):
        left, top, right, bottom = box.x - extent.x, box.y - extent.y, box.right - extent.x, box.bottom - extent.y
        canvas.paste(_GREY, (round(left), round(top), round(right), round(bottom)))
    return canvas


def _stacked(pictures: Sequence[Image.Image]) -> Pixels:
    height = sum(picture.height + _GAP for picture in pictures) - _GAP
    canvas, top = Image.new("RGB", (max(picture.width for picture in pictures), height), _GREY), 0
    for picture in pictures:
        canvas.paste(picture, (0, top))
        top += picture.height + _GAP
    return np.asarray(canvas)
