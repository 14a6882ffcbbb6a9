"""What a run found. The terminal, the test items and the reports all read these records."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Literal

from pytest_taste.records import Box, Record, digest

CheckName = Literal["gates", "dom", "determinism", "pairwise", "rubric", "lighthouse"]  # the last two are opt-in
CHECKS: tuple[CheckName, ...] = ("gates", "dom", "determinism", "pairwise")
Severity = Literal["critical", "important", "minor"]
SEVERITIES: tuple[Severity, ...] = ("critical", "important", "minor")
Preference = Literal["champion", "challenger", "tie"]
Opinion = Preference | Literal["abstain"]  # a judge's, in one order
Role = Literal["voting", "advisory", "absent", "recused"]
HealthOutcome = Literal["CONTINUE", "PAUSE_HUMAN", "DEMOTE"]
Standing = Literal[
    "worse",  # new or clearly worse: the only standing that fails a test
    "accepted",  # worse, and listed in baselines/accepted.yaml
    "old",  # the champion has it too
    "better",  # the champion has it and the challenger does not
    "noted",  # worth knowing and no fault, such as a removed link
]


class Change(Record):
    property: str
    before: str
    after: str


class Location(Record):
    path: str  # from the top of the repository
    line: int


class Cause(Record):
    """The authored difference that best explains a finding."""

    element: str
    changes: tuple[Change, ...]
    selector: str | None = None
    file: str | None = None
    location: Location | None = None  # where the rule is written


class Finding(Record):
    id: str
    rule: str
    severity: Severity
    standing: Standing
    sentence: str
    element: str
    box: Box | None = None
    champion_box: Box | None = None
    before: str | None = None
    after: str | None = None
    cause: Cause | None = None


FINDING_ID = re.compile(r"[0-9a-f]{12}")


def finding_id(*parts: str) -> str:
    return digest(*parts)[:12]


class Usage(Record):
    """What asking vision models took in this run. An answer from the cache takes nothing."""

    calls: int = 0
    cached: int = 0  # answers
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None  # dollars; None where no price is known
    seconds: float = 0  # summed over calls, which may overlap

    def __add__(self, other: Usage) -> Usage:
        costs = [cost for cost in (self.cost, other.cost) if cost is not None]
        counts = {name: mine + getattr(other, name) for name, mine in self if name != "cost"}
        return Usage(**counts, cost=sum(costs) if costs else None)


class Audit(Record):
    """What it takes to check a verdict, or to repeat it."""

    models: tuple[str, ...]  # as the service named them
    prompt: str  # a digest of all the words sent
    rubric: str  # its name and version
    subject: str  # the change that was judged, as the ledger knows it; cells that share a change share this
    images: tuple[str, ...]  # digests, the champion's first; the files are judged/blobs/DIGEST.png
    usage: Usage
    quorum: int = 1  # the families that must have a vote that counts
    voices: int = 0  # the families that had one
    agreement: float | None = None  # the share of those that gave the commonest answer


def after_the_swap(ab: Opinion, ba: Opinion) -> Preference | None:
    """The preference, if it is the same in both orders."""
    return ab if ab == ba and ab != "abstain" else None


class Verdict(Record):
    """One judge's two answers. `ab` had the champion as A; `ba` had it as B."""

    judge: str
    ab: Opinion
    ba: Opinion
    reason: str
    persona: str = ""
    family: str = ""
    advisory: str = ""  # why it has no vote, if it has none
    audit: Audit | None = None

    @property
    def counted(self) -> Preference | None:
        return after_the_swap(self.ab, self.ba)

    @property
    def abstained(self) -> bool:
        return "abstain" in (self.ab, self.ba)


class Scoring(Record):
    """One judge's scorecard for one cell."""

    judge: str
    family: str
    scores: dict[str, float]  # by axis, from 0 to 10; empty when it abstained
    reason: str
    advisory: str = ""
    audit: Audit


class Metric(Record):
    """One of Lighthouse's categories, from 0 to 100."""

    name: str
    score: float  # the median of `runs`
    runs: tuple[float, ...]
    champion: float | None = None


class Slop(Record):
    score: int  # from 0 to 100
    marks: tuple[str, ...]


class BrandReading(Record):
    """Of one side of a page."""

    slop: Slop | None = None
    fidelity: float | None = None  # to the lock's profile
    band: str = ""


class Check(Record):
    """The result of one test."""

    outcome: Literal["passed", "failed", "skipped"]
    note: str = ""
    findings: tuple[Finding, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    scorings: tuple[Scoring, ...] = ()
    metrics: tuple[Metric, ...] = ()


def with_causes(checks: dict[CheckName, Check], amend: Callable[[str, Cause], Cause]) -> dict[CheckName, Check]:
    """`amend` gets each cause, after the id of its finding."""

    def amended(finding: Finding) -> Finding:
        return finding.model_copy(update={"cause": amend(finding.id, finding.cause)}) if finding.cause else finding

    return {
        name: check.model_copy(update={"findings": tuple(map(amended, check.findings))}) if check.findings else check
        for name, check in checks.items()
    }


class Tile(Record):
    """One PNG and the part of the page that it shows."""

    image: str  # a digest; the file is images/DIGEST.png, beside the results
    box: Box
    scroller: int | None = None  # set when it shows what an inner scroller hides until it is scrolled


class CellResult(Record):
    id: str  # as in the test's name, and safe as a file name
    state: str  # as people read it: /pricing > click "Compare plans"
    page: str
    viewport: str
    scheme: Literal["light", "dark"] = "light"
    browser: str = "chromium"
    change: Literal["same", "changed", "new", "removed", "unreachable"]
    champion: tuple[Tile, ...] = ()
    challenger: tuple[Tile, ...] = ()
    regions: tuple[Box, ...] = ()  # what changed on the challenger, less what only moved
    checks: dict[CheckName, Check]
    test: str | None = None  # the node id of the user's test that reached it, when the census did not
    brand: BrandReading | None = None  # only for a page as it loads, at the widest viewport
    champion_brand: BrandReading | None = None

    @property
    def failed(self) -> bool:
        return any(check.outcome == "failed" for check in self.checks.values())

    @property
    def failed_a_gate(self) -> bool:
        """The dearer checks wait on these."""
        return any(self.checks[name].outcome == "failed" for name in CHECKS if name != "pairwise")

    @property
    def findings(self) -> list[Finding]:
        return [finding for check in self.checks.values() for finding in check.findings]

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self.champion + self.challenger


class Skip(Record):
    """Something that the census left out or blocked."""

    state: str
    what: str
    why: str


class Shard(Record):
    """Which part of a split run some results are."""

    number: int
    total: int
    pages: tuple[str, ...] = ()  # of the whole census, in its order


class Seat(Record):
    """One judge's place on the panel."""

    judge: str
    family: str
    role: Role
    why: str = ""
    health: HealthOutcome = "CONTINUE"
    usage: Usage = Usage()

    @property
    def advisory(self) -> str:
        """Why it has no vote, if it has none."""
        return "" if self.role == "voting" else self.why


class PanelSummary(Record):
    """The judges beside `craft`."""

    seats: tuple[Seat, ...]
    unjudged: tuple[str, ...] = ()  # ids of the cells that a cap kept from being heard in full
    cap: str = ""  # the cap that was reached

    @property
    def usage(self) -> Usage:
        return sum((seat.usage for seat in self.seats), Usage())

    @property
    def low_authority(self) -> bool:
        """One family's taste alone decides."""
        return len({seat.family for seat in self.seats if seat.role == "voting"}) == 1


class Results(Record):
    format: Literal[1] = 1
    champion: str  # what the comparison was with: "main at 1a2b3c4"
    browser: str
    seconds: float
    cells: tuple[CellResult, ...]
    skipped: tuple[Skip, ...] = ()
    warnings: tuple[str, ...] = ()
    panel: PanelSummary | None = None
    signed_in: bool = False  # its renders are published only with an opt-in
    shard: Shard | None = None
    brand_changes: tuple[str, ...] = ()  # what the branch did to the lock

    @property
    def passed(self) -> bool:
        """A run that checked nothing has not."""
        return bool(self.cells) and not any(cell.failed for cell in self.cells)

    @property
    def image_files(self) -> set[str]:
        return {f"{tile.image}.png" for cell in self.cells for tile in cell.tiles}

    @cached_property
    def finding_ids(self) -> list[str]:
        """Sorted, and kept, since every failed test looks its own up."""
        return sorted({finding.id for cell in self.cells for finding in cell.findings})

    @cached_property
    def by_id(self) -> dict[str, CellResult]:
        return {cell.id: cell for cell in self.cells}
