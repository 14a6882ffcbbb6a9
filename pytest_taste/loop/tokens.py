"""The lock, as the loop uses it: told to the builder, and drafted with a new site."""

from collections.abc import Iterator, Sequence
from functools import partial

from pytest_taste.brand.draft import draft_lock
from pytest_taste.brand.lock import Hard, Lock, Soft, parse_lock
from pytest_taste.brand.uses import SCALES, written_length
from pytest_taste.champion.base import Base
from pytest_taste.compare.view import View
from pytest_taste.config.brand import LOCK_FILE, TOKEN_RULE
from pytest_taste.engine.policy import Policy

ACCENT = "accent"


def lock_at(base: Base) -> Lock | None:
    text = base.read(LOCK_FILE)
    return None if text is None else parse_lock(text)


def token_values(section: Hard) -> Iterator[str]:
    kinds = {"colours": [f"{name} {value}" for name, value in section.colours.items()], "fonts": [*section.fonts]}
    if isinstance(section, Soft):
        kinds |= {scale.noun: list(map(written_length, getattr(section, scale.key))) for scale in SCALES}
        kinds |= {"shadows": [*section.shadows]}
    return (f"{kind}: {', '.join(values)}" for kind, values in kinds.items() if values)


def token_lines(lock: Lock) -> Iterator[str]:
    yield from (f"Hard {values}" for values in token_values(lock.hard))
    yield from (f"Soft {values}" for values in token_values(lock.soft))
    if lock.dark and lock.dark.colours:
        yield f"In the dark scheme: {', '.join(f'{name} {value}' for name, value in lock.dark.colours.items())}"


def lock_of_draft(views: Sequence[View], policy: Policy) -> Lock:
    """A draft has no brand colour yet, so its leading colour is a soft accent that feedback can move."""
    lock = draft_lock(views, partial(policy.excuses, TOKEN_RULE))
    leading = {name if place else ACCENT: value for place, (name, value) in enumerate(lock.hard.colours.items())}
    soft = lock.soft.model_copy(update={"colours": leading | lock.soft.colours})
    return lock.model_copy(update={"hard": lock.hard.model_copy(update={"colours": {}}), "soft": soft})
