"""A page or a screenshot, sorted into the parts that the grammar measures."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pytest_taste.brand.uses import has_words, is_in_a_heading, paints
from pytest_taste.brand.values import opaque
from pytest_taste.capture.scene import MEDIA, Node, Scene
from pytest_taste.capture.style import Colour
from pytest_taste.compare.surfaces import is_surface
from pytest_taste.compare.view import Pixels, View
from pytest_taste.judge.vision.sheet import sheet_of

_SAMPLE_WIDTH = 320
_TALLEST_SAMPLE = 2  # times the width
_ACCENT_CHROMA = 0.05
_COMMONEST = 48
_TEXT_FIELDS = frozenset({"textbox", "searchbox", "spinbutton", "combobox"})
_NOT_PROSE = frozenset({"code", "pre", "kbd", "samp", "button", "nav", "select", "input", "textarea", "svg"})


class Picture:
    """The top of a page, small enough to be measured quickly, and at one scale whatever took it."""

    def __init__(self, pixels: Pixels) -> None:
        image = Image.fromarray(pixels[: pixels.shape[1] * _TALLEST_SAMPLE])
        size = _SAMPLE_WIDTH, max(2, round(image.height * _SAMPLE_WIDTH / image.width))
        self.soft: NDArray[np.int16] = np.asarray(image.resize(size, Image.Resampling.BOX), np.int16)
        self._exact = np.asarray(image.resize(size, Image.Resampling.NEAREST), np.int32)

    @cached_property
    def grey(self) -> NDArray[np.float64]:
        return np.asarray(self.soft @ np.array([0.299, 0.587, 0.114]) / 255)

    @cached_property
    def marked(self) -> NDArray[np.bool_]:
        """Where something is drawn: each pixel that differs from the one above it or the one before it."""
        across, down = (np.abs(np.diff(self.grey, axis=axis)) > 0.03 for axis in (1, 0))
        return np.asarray(across[1:] | down[:, 1:])

    @cached_property
    def accent(self) -> Colour | None:
        """The commonest flat colour that is not grey."""
        codes, counts = np.unique(self._exact @ np.array([65536, 256, 1]), return_counts=True)
        commonest = (int(code) for code in codes[np.argsort(-counts, kind="stable")[:_COMMONEST]])
        colours = (Colour(*(channel / 255 for channel in code.to_bytes(3, "big"))) for code in commonest)
        return next((colour for colour in colours if colour.chroma >= _ACCENT_CHROMA), None)


class Page:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.nodes = [node for node in scene.shown if not node.masked]

    @cached_property
    def texts(self) -> list[Node]:
        return [node for node in self.nodes if has_words(node) and node.tag != "#canvas-text"]

    @cached_property
    def headings(self) -> list[Node]:
        return list(filter(is_in_a_heading, self.texts))

    @cached_property
    def prose(self) -> list[Node]:
        """Running text: neither a heading, a control nor code."""
        headings = set(self.headings)
        return [
            node
            for node in self.texts
            if node not in headings and not any(up.is_control or up.tag in _NOT_PROSE for up in (node, *node.ancestors))
        ]

    @cached_property
    def body(self) -> Node | None:
        """A piece of prose in the style that sets most of it."""
        use: Counter[tuple[str, ...]] = Counter()
        firsts: dict[tuple[str, ...], Node] = {}
        for node in self.prose:
            style = tuple(node.style[name] for name in ("font-family", "font-size", "color"))
            use[style] += len(node.text)
            firsts.setdefault(style, node)
        return firsts[use.most_common(1)[0][0]] if use else None

    @cached_property
    def buttons(self) -> list[Node]:
        """Controls that are drawn as a box around a label, whatever their tag."""
        return [
            node
            for node in self.nodes
            if node.role in ("button", "link")
            and not node.style.is_inline
            and any(map(has_words, node.walk()))
            and is_surface(self.scene, node)
            and 16 <= node.box.height <= 80
            and node.box.width <= 480
            and "aria-expanded" not in node.attributes
        ]

    @cached_property
    def fields(self) -> list[Node]:
        return [node for node in self.nodes if node.role in _TEXT_FIELDS and node.tag in ("input", "select")]

    @cached_property
    def links(self) -> list[Node]:
        """Those that are words in a line of text."""
        inline = (node for node in self.texts if node.role == "link" and node.style["display"].startswith("inline"))
        return [node for node in inline if node.style.is_inline or not any(node.style.padding)]

    @cached_property
    def panels(self) -> list[Node]:
        """Cards and the like: boxes that hold something, and stop short of the page's edges."""
        return [
            node
            for node in self.nodes
            if node.box.height >= 48
            and 120 <= node.box.width < self.scene.viewport.width - 2
            and node.content
            and not node.is_control
            and node.tag not in MEDIA
            and is_surface(self.scene, node)
        ]

    @cached_property
    def accent(self) -> Colour | None:
        """The colour of action: that of most buttons and links, or else of most of anything."""
        for nodes in ([*self.buttons, *self.links], self.nodes):
            colours = (opaque(paint.colour) for node in nodes for paint in paints(node))
            if accent := commonest(colour for colour in colours if colour.chroma >= _ACCENT_CHROMA):
                return accent
        return None


class Specimen:
    """A screenshot has a picture and no page."""

    def __init__(self, picture: Picture, page: Page | None = None) -> None:
        self.picture, self.page = picture, page

    @classmethod
    def of(cls, view: View) -> Specimen:
        sheet = sheet_of(view)
        return cls(Picture(sheet.pixels[: round(sheet.page.height), : round(sheet.page.width)]), Page(view.scene))

    @property
    def accent(self) -> Colour | None:
        return self.page.accent if self.page else self.picture.accent


def commonest[T](values: Iterable[T]) -> T | None:
    return next((value for value, _ in Counter(values).most_common(1)), None)
