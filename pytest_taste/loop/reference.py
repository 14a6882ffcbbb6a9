"""`--reference`: a screenshot or a page, as a picture and the tokens that it shows."""

from pytest_taste.brand.specimen import Picture
from pytest_taste.capture.store import Store
from pytest_taste.engine.brand_sources import Sources
from pytest_taste.judge.vision import crops
from pytest_taste.judge.vision.sheet import read_picture, sheet_of
from pytest_taste.loop.events import Referred
from pytest_taste.loop.tokens import lock_of_draft, token_values


def read_reference(source: str, sources: Sources, pictures: Store) -> Referred:
    if "://" in source:
        with sources.rendered(source) as rendered:
            views = list(rendered.pages.values())
            pixels, lock = sheet_of(views[0]).pixels, lock_of_draft(views, rendered.policy)
        tokens = [*token_values(lock.hard), *token_values(lock.soft)]
    else:
        pixels = read_picture(sources.root / source).pixels
        tokens = [f"colours: accent {accent}"] if (accent := Picture(pixels).accent) else []
    first_screen = crops.as_png(crops.cut(pixels, crops.screens(pixels)[0]))
    return Referred(source=source, image=pictures.put(first_screen, ".png"), tokens=tuple(tokens))
