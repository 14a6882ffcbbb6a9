"""A scene is tens of thousands of small objects, none of them garbage, so Python is told to look for it less often."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

OBJECTS_BETWEEN_COLLECTIONS = 50_000


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """For the process that also runs the user's tests, which get their own setting back."""
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
