"""What the engine hands to a worker process."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pytest_taste.capture.browser import BrowserOptions
from pytest_taste.capture.render import Visit
from pytest_taste.capture.store import Store
from pytest_taste.config import Config
from pytest_taste.site.folder import Folder

PASSING_WORLD = "this-run"  # names the recording of the outside world that no cached render was made with
# Node indexes, each with the properties whose stylesheet rule is wanted.
type Trace = tuple[tuple[int, tuple[str, ...]], ...]


@dataclass(frozen=True)
class Setup:
    """What is the same for every job of a run."""

    config: Config
    browser: BrowserOptions
    store: Store
    scratch: Path  # deleted with the run


@dataclass(frozen=True)
class Target:
    """A running site."""

    url: str
    storage_state: dict[str, Any] | None = None
    world: str = PASSING_WORLD  # names the recording of third-party responses that both sides share
    folder: Folder | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Job:
    target: Target
    visits: tuple[Visit, ...]  # one, or several hovers and focuses in the same state
    pictures: bool = True  # false when only the census needs it
    trace: Trace = ()
