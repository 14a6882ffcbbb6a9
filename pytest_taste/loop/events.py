"""All that can happen in a loop. Its state is these events and nothing else."""

from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import AwareDatetime, Field

from pytest_taste.records import Record
from pytest_taste.results import Usage

FORMAT = 1
Outcome = Literal[
    "won",
    "tied",
    "lost",  # a cell got worse
    "broken",  # it did not build or start
    "refused",  # its edits were out of bounds, or did not apply
    "unchanged",
    "unjudged",  # a cap kept the judges from hearing all of it
]


class Direction(Record):
    cards: tuple[str, ...]
    twist: str = ""
    parents: tuple[str, ...] = ()  # the candidates that it was bred from

    @property
    def name(self) -> str:
        return ", ".join(filter(None, [" + ".join(self.cards), self.twist]))


class Weakness(Record):
    name: str
    evidence: tuple[str, ...]


class Portrait(Record):
    place: str
    image: str  # a digest; the file is blobs/DIGEST.png, beside the log


class Condition(Record):
    """How a site stands on its own."""

    measures: dict[str, float]
    weaknesses: tuple[Weakness, ...] = ()  # the gravest first
    portraits: tuple[Portrait, ...] = ()
    passes: bool = False  # the scorecard and the metrics


class CloseUp(Record):
    place: str
    before: str | None
    after: str | None


class Judgement(Record):
    """What the engine made of a candidate."""

    outcome: Outcome
    reasons: tuple[str, ...]
    gains: int = 0
    critiques: tuple[str, ...] = ()  # the judges' own words
    subjects: tuple[str, ...] = ()  # the changes, as the ledger knows them
    close_up: CloseUp | None = None
    condition: Condition | None = None


class _Event(Record):
    format: int = FORMAT
    time: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))


class Started(_Event):
    kind: Literal["started"] = "started"
    branch: str
    commit: str
    has_site: bool
    options: dict[str, Any]


class Configured(_Event):
    """One `taste loop` has begun. Its options are laid over those of the ones before it."""

    kind: Literal["configured"] = "configured"
    options: dict[str, Any]
    goal: str | None = None  # from those, or from the settings


class Referred(_Event):
    """The look to aim for."""

    kind: Literal["referred"] = "referred"
    source: str
    image: str
    tokens: tuple[str, ...]


class Surveyed(_Event):
    """The census is frozen."""

    kind: Literal["surveyed"] = "surveyed"
    pages: tuple[str, ...]
    cells: int
    restless: tuple[str, ...] = ()  # what does not render the same twice
    condition: Condition


class Tried(_Event):
    """A candidate. One that was `unjudged` may come again, in its own place."""

    kind: Literal["tried"] = "tried"
    id: str  # its round, with a letter when the round has several
    round: int
    champion: str  # the id of the candidate that it was built on; empty for the start
    direction: Direction
    summary: str
    commit: str | None = None
    files: tuple[str, ...] = ()
    patch: str = ""
    tuning: tuple[str, ...] = ()  # what feedback did to the lock, or could not do
    novelty: float = 0
    seconds: float = 0
    judgement: Judgement

    @property
    def has_rivals(self) -> bool:
        return not self.id.isdecimal()


class Settled(_Event):
    """The end of a round."""

    kind: Literal["settled"] = "settled"
    round: int
    kept: str | None
    ratified: dict[str, bool] = {}  # noqa: RUF012 - a person's word on each candidate that was put to them


class Released(_Event):
    """`after_keep` and the smoke check passed."""

    kind: Literal["released"] = "released"
    commit: str


class Reverted(_Event):
    """The latest kept change was taken back, by a commit of its own."""

    kind: Literal["reverted"] = "reverted"
    commit: str
    reasons: tuple[str, ...]
    by_person: bool = False


class Told(_Event):
    """A person's feedback."""

    kind: Literal["told"] = "told"
    text: str


class Spent(_Event):
    """Written as soon as it is known, so that an attempt which fails still counts against the cap."""

    kind: Literal["spent"] = "spent"
    on: str  # a candidate's id; empty for the survey
    usage: Usage


class Stopped(_Event):
    kind: Literal["stopped"] = "stopped"
    why: str


Event = Started | Configured | Referred | Surveyed | Tried | Settled | Released | Reverted | Told | Spent | Stopped
