"""What to visit, and what a visit observed."""

from typing import Literal, NamedTuple

from pytest_taste.config import ScriptedStep, Viewport
from pytest_taste.records import Record, digest
from pytest_taste.results import Tile

NOT_A_PAGE = "it is a file, not a page"
TIMED_OUT = "the page did not load or respond within `page_timeout`"
KEEPS_LEAVING = "it keeps reloading or redirecting itself"
SIGNS_OUT_OR_DELETES = "it seems to sign out or delete"


class Step(Record):
    """An action on a control that the census found, addressed as it stands on one side."""

    action: Literal["click", "hover", "focus"]
    address: str
    tag: str
    name: str


class Visit(Record):
    """All that a browser needs to reach one cell on one side."""

    page: str
    viewport: Viewport
    browser: str = "chromium"
    scheme: Literal["light", "dark"] = "light"
    steps: tuple[Step | ScriptedStep, ...] = ()

    @property
    def key(self) -> str:
        return digest(self.model_dump_json())

    @property
    def probe(self) -> Step | None:
        """The last step, if it is a hover or a focus. Those leave no trace, so many can share one load."""
        last = self.steps[-1] if self.steps else None
        return last if isinstance(last, Step) and last.action != "click" else None

    @property
    def shows_whole_page(self) -> bool:
        """A found step is judged by what it changed. A script can change anything."""
        return not any(isinstance(step, Step) for step in self.steps)

    @property
    def is_as_loaded(self) -> bool:
        """Nothing was clicked, scripted or done by a user's test, whose state has a name in place of a path."""
        return self.page.startswith("/") and all(step is self.probe for step in self.steps)

    @property
    def parent(self) -> Visit:
        return self.model_copy(update={"steps": self.steps[:-1]})

    def then(self, step: Step) -> Visit:
        return self.model_copy(update={"steps": (*self.steps, step)})


class Violation(Record):
    rule: str
    help: str
    critical: bool
    node: int


class FailedRequest(Record):
    path: str
    kind: str  # Playwright's resource type
    status: int


class Blocked(Record):
    what: str
    why: str


class Origin(Record):
    selector: str
    file: str | None


class Input(NamedTuple):
    path: str
    is_navigation: bool
    tag: str


class Inputs(Record):
    """All that a page was told by a served folder, with each 404."""

    files: tuple[Input, ...]
    base_path: str = ""
    world: str | None = None  # the recording of other origins, if it asked any
    is_passing: bool = False  # one of their answers is deleted with the run


class Render(Record):
    failure: str | None = None  # why the cell could not be reached; there is no scene then
    status: int = 200
    path: str = ""  # where the browser ended up
    scene: str = ""  # digests, like each tile's image
    markup: str = ""
    tiles: tuple[Tile, ...] = ()
    unfocused: Tile | None = None  # the same view just before a focus step
    violations: tuple[Violation, ...] = ()
    errors: tuple[str, ...] = ()
    failed_requests: tuple[FailedRequest, ...] = ()
    data: dict[str, str] = {}  # noqa: RUF012 - the digest of each response that a script asked its own origin for
    blocked: tuple[Blocked, ...] = ()
    links: tuple[str, ...] = ()  # pages that a click tried to go to
    gave_up_on: tuple[str, ...] = ()
    minds_scheme: bool = False  # a page, as it loads, may have other colours in the dark
    inputs: Inputs | None = None  # when all of them are known
    origins: tuple[Origin | None, ...] = ()  # answers to a job's `trace`

    @property
    def look(self) -> str:
        """The render hash: all that a visitor could see or hear."""
        return digest(self.failure or "", self.scene, *(tile.image for tile in self.tiles))

    @property
    def has_page(self) -> bool:
        return bool(self.scene) and self.status < 400

    @property
    def may_be_unlucky(self) -> bool:
        """It failed in a way that a slow machine can cause."""
        return (self.failure or "").startswith((TIMED_OUT, KEEPS_LEAVING))

    @property
    def blobs(self) -> list[str]:
        """The names of the stored files that it refers to."""
        images = [f"{tile.image}.png" for tile in (*self.tiles, self.unfocused) if tile]
        return [f"{self.scene}.json", *images] if self.scene else images

    def equals(self, other: Render) -> bool:
        return self._observed == other._observed

    @property
    def _observed(self) -> tuple[object, ...]:
        return self.look, self.markup, self.status, self.errors, self.failed_requests, self.violations
