"""Cuts two tall pictures down to what a model can see: each change with its surroundings, at full size."""

import io
import math
import zlib
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np
from PIL import Image

from pytest_taste.compare.regions import differing
from pytest_taste.compare.view import Pixels
from pytest_taste.records import Box, digest

CONTEXT = 160  # pixels above and below a change
MOST_WINDOWS = 4
_WIDEST = 1440
_SHORT_SIDE = 768  # OpenAI shrinks a picture whose short side is longer
_NARROW_HEIGHT = 1024


class Difference(NamedTuple):
    """One stretch of the page, where it is on each side."""

    one: Box
    other: Box


def differences(one: Pixels, other: Pixels) -> list[Difference]:
    """Rows are aligned as a text diff aligns lines, so what only moved down the page is no difference."""
    (our_runs, our_tops), (their_runs, their_tops) = _runs(one), _runs(other)
    found = []
    for tag, start, end, their_start, their_end in SequenceMatcher(None, our_runs, their_runs).get_opcodes():
        if tag == "equal":
            continue
        top, their_top = our_tops[start], their_tops[their_start]
        a, b = one[top : our_tops[end]], other[their_top : their_tops[their_end]]
        if a.shape == b.shape:
            found += [
                Difference(box._replace(y=box.y + top), box._replace(y=box.y + their_top)) for box in differing(a, b)
            ]
        else:
            found.append(Difference(Box(0, top, a.shape[1], len(a)), Box(0, their_top, b.shape[1], len(b))))
    return found


def fingerprint(one: Pixels, other: Pixels, found: Sequence[Difference]) -> str:
    """The same for the same change, on whatever page and wherever on it."""
    parts = (cut(pixels, box) for each in found for pixels, box in zip((one, other), each, strict=True))
    return digest(*(digest(str(part.shape), part.tobytes()) for part in parts))


def windows(one: Pixels, other: Pixels, found: Sequence[Difference]) -> list[Difference]:
    """What to show of each side, from the top down. Near changes share a window, and a long one takes several."""
    tallest = screen_height(one)
    room = tallest - CONTEXT
    groups: list[Difference] = []
    for piece in (piece for each in found for piece in _sliced(each, room)):
        joined = Difference(*map(Box.around, zip(groups[-1], piece, strict=True))) if groups else None
        if joined and max(joined.one.height, joined.other.height) <= room:
            groups[-1] = joined
        else:
            groups.append(piece)
    heights = (min(tallest, max(group.one.height, group.other.height) + 2 * CONTEXT) for group in groups)
    return [
        Difference(_framed(group.one, height, one), _framed(group.other, height, other))
        for group, height in zip(groups, heights, strict=True)
    ]


def screen_height(pixels: Pixels) -> int:
    return _SHORT_SIDE if pixels.shape[1] > _SHORT_SIDE else _NARROW_HEIGHT


def screens(pixels: Pixels) -> list[Box]:
    """A whole picture, in slices that a model can read."""
    height, width, _ = pixels.shape
    step = math.ceil(height / math.ceil(height / screen_height(pixels)))
    return [Box(0, top, width, min(step, height - top)) for top in range(0, height, step)]


def cut(pixels: Pixels, box: Box) -> Pixels:
    return pixels[round(box.y) : round(box.bottom), round(box.x) : round(box.right)]


def as_png(pixels: Pixels) -> bytes:
    return _encoded(Image.fromarray(pixels))


def fitted(png: bytes, longest_side: int, most_pixels: int) -> bytes:
    with Image.open(io.BytesIO(png)) as image:
        scale = min(longest_side / max(image.size), math.sqrt(most_pixels / (image.width * image.height)))
        if scale >= 1:
            return png
        size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
        return _encoded(image.resize(size, Image.Resampling.LANCZOS))


def _encoded(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _runs(pixels: Pixels) -> tuple[list[tuple[int, int]], list[int]]:
    """Each run of equal rows, and the rows at which they start. Blank space would otherwise swamp the diff."""
    runs = [(row, len(list(same))) for row, same in groupby(map(zlib.crc32, np.ascontiguousarray(pixels)))]
    return runs, [0, *accumulate(length for _, length in runs)]


def _sliced(difference: Difference, room: int) -> Iterator[Difference]:
    def part(box: Box, offset: int) -> Box:
        return box._replace(y=box.y + min(offset, box.height), height=max(0, min(room, box.height - offset)))

    one, other = difference
    for offset in range(0, max(1, round(one.height), round(other.height)), room):
        yield Difference(part(one, offset), part(other, offset))


def _framed(change: Box, height: float, pixels: Pixels) -> Box:
    page_height, page_width, _ = pixels.shape
    width, height = min(page_width, max(_WIDEST, change.width)), min(height, page_height)
    x = max(0, min(change.centre_x - width / 2, page_width - width))
    y = max(0, min(change.centre_y - height / 2, page_height - height))
    return Box(int(x), int(y), int(width), int(height))
