"""The bench: how often a judge or a panel is right about pairs of pictures whose answer is known."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import RootModel

from pytest_taste.config.yaml_file import parse_yaml, read_file
from pytest_taste.errors import ConfigError
from pytest_taste.judge.health import passes_bench
from pytest_taste.judge.ledger import BenchLine
from pytest_taste.judge.members import Member
from pytest_taste.judge.panel import Decision, Panel
from pytest_taste.judge.pooling import pool
from pytest_taste.judge.subject import Pictures, Subject, subject_of
from pytest_taste.judge.vision.sheet import read_picture
from pytest_taste.records import digest
from pytest_taste.results import Preference, Usage, Verdict

LABELS_FILE = "labels.yaml"
Label = Literal["worse", "better", "same", "harmless"]
_RIGHT: dict[Label, tuple[Preference, ...]] = {
    "worse": ("champion",),
    "better": ("challenger",),
    "same": ("tie",),
    "harmless": ("tie", "challenger"),
}
_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


class LabelledPair(NamedTuple):
    name: str
    label: Label  # what became of it, from before to after
    subject: Subject


class Score(NamedTuple):
    """One judge's, or the panel's."""

    name: str
    models: tuple[str, ...]
    answers: list[tuple[LabelledPair, Preference | None]]
    verdicts: list[Verdict]
    usage: Usage

    @property
    def misses(self) -> list[tuple[LabelledPair, Preference | None]]:
        """An answer that does not survive the swap is a miss, or a coin would score well."""
        return [(pair, answer) for pair, answer in self.answers if answer not in _RIGHT[pair.label]]

    @property
    def right(self) -> int:
        return len(self.answers) - len(self.misses)

    @property
    def earns_a_vote(self) -> bool:
        return passes_bench(self.right, len(self.answers))

    def failures(self, *, of_worse: bool) -> tuple[int, int]:
        """How many pairs it would have failed, of those that are worse or of the rest."""
        answers = [answer for pair, answer in self.answers if (pair.label == "worse") == of_worse]
        return answers.count("champion"), len(answers)

    def as_line(self, rubric: str) -> BenchLine:
        pairs = digest(*sorted(pair.subject.id + pair.label for pair, _ in self.answers))
        return BenchLine(models=self.models, right=self.right, wrong=len(self.misses), pairs=pairs, rubric=rubric)


def read_pairs(folder: Path, pictures: Pictures) -> list[LabelledPair]:
    file = folder / LABELS_FILE
    if not file.exists():
        raise ConfigError(f"{folder} has no {LABELS_FILE}. Give each pair a line in it, such as `hero: worse`.")
    labels = parse_yaml(read_file(file), RootModel[dict[str, Label]], str(file)).root
    if not labels:
        raise ConfigError(f"{file} labels no pair.")
    if unlabelled := sorted({path.parent.name for path in folder.glob("*/before.*")} - set(labels)):
        raise ConfigError(f"{file} has no label for {', '.join(unlabelled[:5])}.")
    pairs = []
    for name, label in labels.items():
        before, after = (read_picture(_picture(folder / name, side)) for side in ("before", "after"))
        if (subject := subject_of(before, after, pictures)) is None:
            raise ConfigError(f"The two pictures in {folder / name} look the same, so no judge would be asked.")
        pairs.append(LabelledPair(name, label, subject))
    return pairs


def run_bench(panel: Panel, pairs: Sequence[LabelledPair]) -> list[Score]:
    """Each judge's score, and then the panel's. Pairs that a cap cut short are left out."""
    decisions = panel.decide([pair.subject for pair in pairs])
    decided = [(pair, decision) for pair in pairs if (decision := decisions[pair.subject.id]).is_complete]
    return list(_scores(panel, decided)) if decided else []


def _scores(panel: Panel, decided: Sequence[tuple[LabelledPair, Decision]]) -> Iterator[Score]:
    usage = {seat.judge: seat.usage for seat in panel.seats()}

    def score(name: str, members: Sequence[Member], quorum: int) -> Score:
        names = [member.name for member in members]
        given = [
            [
                each.verdict.model_copy(update={"advisory": ""})
                for each in decision.rulings
                if each.verdict.judge in names
            ]
            for _, decision in decided
        ]
        return Score(
            name,
            tuple(member.model for member in members),
            [(pair, pool(verdicts, quorum).preference) for (pair, _), verdicts in zip(decided, given, strict=True)],
            [*verdicts for verdicts in given],
            sum((usage[judge] for judge in names), Usage()),
        )

    yield from (score(member.name, [member], 1) for member in panel.present)
    if len(voters := [member for member in panel.present if member.role == "voting"]) > 1:
        yield score("panel", voters, panel.settings.quorum)


def _picture(folder: Path, side: str) -> Path:
    found = [path for path in folder.glob(f"{side}.*") if path.suffix.lower() in _SUFFIXES]
    if len(found) != 1:
        raise ConfigError(f"{folder} must hold one {side}.png, .jpg or .webp, and holds {len(found)}.")
    return found[0]
