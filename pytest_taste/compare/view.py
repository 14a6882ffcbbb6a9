"""One render, opened for judging."""

import math
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pytest_taste.capture.render import Render, Visit
from pytest_taste.capture.scene import Node, Scene
from pytest_taste.capture.store import Store
from pytest_taste.records import Box
from pytest_taste.results import Tile

type Pixels = NDArray[np.uint8]  # rows, columns, RGB


class View:
    def __init__(self, store: Store, visit: Visit, render: Render) -> None:
        self.visit, self.render = visit, render
        self.scene: Scene = store.scene(render)
        self.is_whole_page = visit.shows_whole_page
        self.probe = visit.probe.action if visit.probe else None
        self.screen_width = min(self.scene.viewport.width, self.scene.width)
        self._store = store

    @cached_property
    def scope(self) -> set[Node]:
        """What this cell answers for: all of a page, or what a step changed. The rest is its parent state's."""
        scene = self.scene
        if self.is_whole_page:
            return {node for node in scene.nodes if not node.inert}
        touched = {node for node in scene.nodes if node.effect or (scene.scrolled and node.pinned)}
        cut_away = {node for node in scene.nodes if node.clipper is not None and not node.shown}
        return {
            node
            for node in touched | cut_away
            if not node.inert and (node in touched or scene.nodes[node.clipper or 0].effect == "revealed")
        }

    @property
    def subjects(self) -> list[Node]:
        """The shown nodes in scope, in document order."""
        return [node for node in self.scene.shown if node in self.scope]

    def image(self, tile: Tile) -> Pixels:
        return _decode(self._store, tile.image, round(tile.box.width), round(tile.box.height))

    def pixels(self, node: Node, box: Box) -> Pixels | None:
        """What was painted in a part of a node, or None when no tile shows most of it."""
        tiles = self.render.tiles
        candidates = [
            (tile.box, tile) for tile in tiles if tile.scroller is not None and tile.scroller == node.scroller
        ]
        # The last tile is where the state left the page, and the only one that shows what is pinned.
        for tile in reversed(tiles[-1:] if node.pinned else tiles):
            if tile.scroller is None and tile.box.meets(box):
                candidates.append((self.in_sight(node, tile.box), tile))
        if not candidates:
            return None
        window, tile = max(candidates, key=lambda candidate: (candidate[0] & box).area)
        part = window & box
        return self.crop(tile, part) if part.area >= max(4, box.area / 2) else None

    def crop(self, tile: Tile, box: Box) -> Pixels:
        left, top = max(0, round(box.x - tile.box.x)), max(0, round(box.y - tile.box.y))
        return self.image(tile)[top : top + math.ceil(box.height), left : left + math.ceil(box.width)]

    def in_sight(self, node: Node, box: Box) -> Box:
        """The part of a box that the node's scrollers show without scrolling."""
        while node.scroller is not None:
            node = self.scene.nodes[node.scroller]
            box &= node.view or node.box
        return box


@lru_cache(maxsize=24)
def _decode(store: Store, name: str, width: int, height: int) -> Pixels:
    with Image.open(store.blob(f"{name}.png")) as image:
        size = max(width, 1), max(height, 1)
        # An emulated phone zooms a wide page out, so its pixels are not the page's.
        fitted = image if image.size == size else image.resize(size)
        return np.asarray(fitted if fitted.mode == "RGB" else fitted.convert("RGB"))
