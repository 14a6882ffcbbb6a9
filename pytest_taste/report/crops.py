"""Close-ups as files of their own, since Markdown can neither crop nor outline."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

from pytest_taste.errors import TasteError
from pytest_taste.report.causes import Group, by_cause
from pytest_taste.report.pictures import Picture, close_ups
from pytest_taste.results import Results

FOLDER = "crops"
MAX_CAUSES = 10
_OUTLINES = {"champion": "#1f6feb", "challenger": "#e5304c"}


def crop_path(group: Group, side: str) -> str:
    return f"{FOLDER}/{group.lead.finding.id}-{side}.png"


def paint_crops(results: Results, images: Path) -> dict[str, bytes]:
    """The PNGs that a comment shows, by `crop_path`."""
    return {
        crop_path(group, side): paint(picture, colour, images)
        for group in by_cause(results)[:MAX_CAUSES]
        for (side, colour), picture in zip(_OUTLINES.items(), close_ups(group), strict=True)
        if picture and picture.window.area
    }


def paint(picture: Picture, colour: str, images: Path) -> bytes:
    left, top, width, height = picture.window
    canvas = Image.new("RGB", (round(width), round(height)), "white")
    for tile in picture.tiles:
        file, part = images / f"{tile.image}.png", tile.box & picture.window
        try:
            with Image.open(file, formats=["PNG"]) as shot:
                # A device with a scale factor has more pixels than its box.
                scale = shot.width / tile.box.width
                x, y = (part.x - tile.box.x) * scale, (part.y - tile.box.y) * scale
                cut = shot.crop((x, y, x + part.width * scale, y + part.height * scale)).convert("RGB")
                in_css_pixels = cut.resize((max(1, round(part.width)), max(1, round(part.height))))
        except (OSError, ValueError, Image.DecompressionBombError) as error:
            raise TasteError(f"The screenshot {file} cannot be read: {error}") from None
        canvas.paste(in_css_pixels, (round(part.x - left), round(part.y - top)))
    draw = ImageDraw.Draw(canvas)
    for box in picture.outlines.values():
        draw.rectangle((box.x - left, box.y - top, box.right - left, box.bottom - top), outline=colour, width=2)
    png = io.BytesIO()
    canvas.save(png, "PNG")
    return png.getvalue()
