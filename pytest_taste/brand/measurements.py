"""The number behind each axis of the grammar. None where a page has nothing to measure."""

import re
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean, median_low

import numpy as np

from pytest_taste.brand.specimen import Page, Specimen, commonest
from pytest_taste.brand.uses import has_words, radius_of, shadow_of
from pytest_taste.brand.values import comma_parts, first_family
from pytest_taste.capture.scene import Node
from pytest_taste.capture.style import hue_gap

EMOJI = re.compile("[\U0001f300-\U0001faff\u2600-\u27bf\u2b50]")
_COLDEST_HUE = 270
_COLOURED = 32  # levels between a pixel's strongest and weakest channel
_PATCH = 8
_PLATFORM_FONTS = re.compile(r"system-ui|segoe ui|sans-serif")
_PLAIN_FONTS = re.compile(r"arial|helvetica.*|roboto|inter|verdana|tahoma|liberation sans")
_DISPLAY_FONTS = re.compile(r"mono|courier|cursive|fantasy|pixel|press start|comic|hand|script")
_EASINGS = {"linear": 1, "ease": 2, "ease-in": 3, "ease-out": 3, "ease-in-out": 3}


def _median(values: Iterable[float]) -> float | None:
    listed = list(values)
    return median_low(listed) if listed else None


def _share(nodes: Sequence[Node], test: Callable[[Node], bool]) -> float | None:
    return sum(map(test, nodes)) / len(nodes) if nodes else None


def _mean_share(groups: Iterable[Sequence[Node]], test: Callable[[Node], bool]) -> float | None:
    """Each kind of element counts alike, however many of it the page has."""
    shares = [share for nodes in groups if (share := _share(nodes, test)) is not None]
    return fmean(shares) if shares else None


def _label(button: Node) -> Node:
    return next(filter(has_words, button.walk()))


def brightness(specimen: Specimen) -> float:
    return float(specimen.picture.grey.mean())


def colourfulness(specimen: Specimen) -> float:
    return float((np.ptp(specimen.picture.soft, axis=2) > _COLOURED).mean())


def accent_strength(specimen: Specimen) -> float:
    return specimen.accent.chroma if specimen.accent else 0


def accent_warmth(specimen: Specimen) -> float | None:
    return hue_gap(specimen.accent.hue, _COLDEST_HUE) if specimen.accent else None


def whitespace(specimen: Specimen) -> float | None:
    marked = specimen.picture.marked
    rows, columns = (side // _PATCH for side in marked.shape)
    patches = marked[: rows * _PATCH, : columns * _PATCH].reshape(rows, _PATCH, columns, _PATCH)
    return float(1 - patches.any(axis=(1, 3)).mean()) if rows else None


def symmetry(specimen: Specimen) -> float | None:
    columns = specimen.picture.marked.sum(axis=0)
    strips = np.array([strip.sum() for strip in np.array_split(columns, 16)])
    return float(np.minimum(strips, strips[::-1]).sum() / strips.sum()) if strips.any() else None


def detail(specimen: Specimen) -> float:
    return float(specimen.picture.marked.mean())


def ink_contrast(page: Page) -> float | None:
    return page.scene.strength(page.body) if page.body else None


def body_size(page: Page) -> float | None:
    return page.body.style.font_size if page.body else None


def leading(page: Page) -> float | None:
    return page.body.style.leading if page.body else None


def _body_stack(page: Page) -> str | None:
    return commonest(node.style["font-family"].lower() for node in ([page.body] if page.body else page.texts))


def own_font(page: Page) -> str | None:
    """The body's font, unless it is one that any design might use."""
    family = first_family(_body_stack(page) or "")
    return family if family and not (_PLATFORM_FONTS.fullmatch(family) or _PLAIN_FONTS.fullmatch(family)) else None


def typeface(page: Page) -> float | None:
    if (stack := _body_stack(page)) is None:
        return None
    family, fallback = first_family(stack), stack.rpartition(",")[2].strip(" \"'")
    if _DISPLAY_FONTS.search(family) or fallback in ("monospace", "cursive", "fantasy"):
        return 5
    if _PLATFORM_FONTS.fullmatch(family):
        return 1
    if _PLAIN_FONTS.fullmatch(family):
        return 2
    return 4 if fallback == "serif" or re.search(r"times|georgia", family) else 3


def heading_weight(page: Page) -> float | None:
    return _median(node.style.font_weight for node in page.headings)


def type_contrast(page: Page) -> float | None:
    largest = max((node.style.font_size for node in page.headings), default=None)
    return largest / page.body.style.font_size if largest and page.body else None


def label_weight(page: Page) -> float | None:
    return _median(_label(button).style.font_weight for button in page.buttons)


def button_height(page: Page) -> float | None:
    return _median(button.box.height for button in page.buttons)


def button_padding(page: Page) -> float | None:
    return _median(button.style.padding[3] for button in page.buttons)


def field_height(page: Page) -> float | None:
    return _median(field.box.height for field in page.fields)


def centring(page: Page) -> float | None:
    return _share([*page.headings, *page.prose], lambda node: "center" in node.style["text-align"])


def imagery(page: Page) -> float:
    pictures = (
        node
        for node in page.nodes
        if node.tag in ("img", "video", "canvas") or "url(" in node.style["background-image"]
    )
    return min(1, sum(node.box.area for node in pictures) / max(1, page.scene.width * page.scene.height))


def button_corners(page: Page) -> float | None:
    return _median(min(radius_of(button), button.box.height / 2) for button in page.buttons)


def box_corners(page: Page) -> float | None:
    return _median(min(radius_of(node), node.box.height / 2) for node in page.fields or page.panels)


def stroke(page: Page) -> float | None:
    return _median(sum(field.style.borders) / 4 for field in page.fields)


def depth(page: Page) -> float | None:
    def has_shadow(node: Node) -> bool:
        return bool(shadow_of(node))

    return _mean_share((page.buttons, page.fields, page.panels), has_shadow)


def underlining(page: Page) -> float | None:
    return _share(page.links, lambda link: "underline" in link.style["text-decoration-line"])


def _milliseconds(node: Node) -> float:
    times = comma_parts(node.style["transition-duration"])
    return max(float(time.removesuffix("s")) * 1000 if re.fullmatch(r"[\d.e-]+s", time) else 0 for time in times)


def _moves(node: Node) -> bool:
    return _milliseconds(node) > 1 or node.style["animation-name"] != "none"


def liveliness(page: Page) -> float | None:
    return _mean_share((page.buttons, page.fields, page.links), _moves)


def tempo(page: Page) -> float | None:
    controls = [*page.buttons, *page.fields] or page.links
    return (_median(filter(None, map(_milliseconds, controls))) or 0) if controls else None


def easing(page: Page) -> float | None:
    moving = (node for node in (*page.buttons, *page.fields, *page.links) if _milliseconds(node) > 1)
    curve = commonest(comma_parts(node.style["transition-timing-function"])[0] for node in moving)
    if curve is None:
        return None
    heights = [float(number) for number in re.findall(r"-?\d*\.?\d+", curve)][1::2]
    return _EASINGS.get(curve) or (4 if curve.startswith("cubic") and all(0 <= y <= 1 for y in heights) else 5)


def capitals(page: Page) -> float | None:
    labels = [*map(_label, page.buttons), *page.headings]
    return _share(labels, lambda node: node.style["text-transform"] == "uppercase" or node.text.isupper())


def sentence_length(page: Page) -> float | None:
    sentences = (part.split() for node in page.prose for part in re.split(r"(?<=[.!?])\s", node.text))
    return _median(len(words) for words in sentences if len(words) > 3)


def exuberance(page: Page) -> float | None:
    text = " ".join(node.text for node in page.nodes if node.lines)
    return 100 * (text.count("!") + len(EMOJI.findall(text))) / len(text.split()) if text.strip() else None
