from collections.abc import Iterator

import numpy as np

from pytest_taste import thresholds as limit
from pytest_taste.compare.properties import COLOUR, SURFACE
from pytest_taste.compare.view import View
from pytest_taste.rules import Fault, gate


@gate("focus", causes=SURFACE | COLOUR | {"outline", "text-decoration-line"})
def focus(view: View) -> Iterator[Fault]:
    """A control that looks the same, or nearly, when the keyboard focuses it."""
    control, unfocused = view.scene.target, view.render.unfocused
    if control is None or unfocused is None or unfocused.box != view.render.tiles[-1].box:
        return
    before, after = view.image(unfocused), view.image(view.render.tiles[-1])
    change = np.maximum(before, after) - np.minimum(before, after)
    if np.count_nonzero(change >= limit.FAINT_FOCUS_LEVELS) >= limit.FOCUS_PIXELS:
        return
    is_faint = bool(np.count_nonzero(change > limit.UNSEEN_FOCUS_LEVELS) >= limit.FOCUS_PIXELS)
    yield Fault(
        control,
        f"{control.title} shows {'almost no' if is_faint else 'no'} sign of having keyboard focus",
        amount=1 if is_faint else 2,
        after="a faint sign" if is_faint else "no sign",
        # A text field has its caret, and a faint sign is still a sign.
        if_lost=is_faint or control.role in ("textbox", "searchbox"),
    )
