"""The scorecard: each vision judge marks one render on every axis, and the marks are pooled by family."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from pytest_taste.config.judges import ScorecardSettings
from pytest_taste.config.yaml_file import read_file
from pytest_taste.errors import ConfigError
from pytest_taste.judge.members import Member
from pytest_taste.judge.panel import Panel
from pytest_taste.judge.rubric import ScorecardRubric, load_rubric
from pytest_taste.judge.vision import crops
from pytest_taste.judge.vision.answers import Malformed, read_scores
from pytest_taste.judge.vision.judge import VisionJudge
from pytest_taste.judge.vision.prompts import scorecard_prompt
from pytest_taste.judge.vision.sheet import Sheet, read_picture
from pytest_taste.records import digest
from pytest_taste.results import Audit, Scoring

_LONGEST_DOCTRINE = 20_000
_MOST_REFERENCES = 4

type Screens = tuple[str, ...]  # the digests of one render's pictures


class Scorecard:
    def __init__(self, root: Path, settings: ScorecardSettings, panel: Panel) -> None:
        self.settings, self._panel = settings, panel
        self._rubric = load_rubric(ScorecardRubric, root, settings.rubric)
        self._doctrine = _read_doctrine(root / settings.doctrine) if settings.doctrine else ""
        if len(settings.references) > _MOST_REFERENCES:
            raise ConfigError(f"taste.yaml: scorecard.references: give at most {_MOST_REFERENCES} pictures.")
        references = (read_picture(root / name) for name in settings.references)
        self._references = tuple(self.screens_of(sheet, 1)[0] for sheet in references)

    def screens_of(self, sheet: Sheet, most: int = crops.MOST_WINDOWS) -> Screens:
        return self._panel.pictures.keep(sheet.pixels, crops.screens(sheet.pixels)[:most])

    def score(self, renders: Sequence[Screens]) -> dict[Screens, list[Scoring | None]]:
        """None where a judge could not be asked."""
        tasks = {
            (screens, member): (member, partial(self._ask, member.judge, member, screens))
            for screens in renders
            for member in self._panel.present
            if isinstance(member.judge, VisionJudge)
        }
        scorings = dict(zip(tasks, self._panel.in_parallel("scoring", list(tasks.values())), strict=True))
        reasons = {seat.judge: seat.advisory for seat in self._panel.seats()}
        given: dict[Screens, list[Scoring | None]] = {screens: [] for screens in renders}
        for (screens, member), scoring in scorings.items():
            given[screens].append(scoring and scoring.model_copy(update={"advisory": reasons[member.name]}))
        return given

    def shortfalls(self, scores: dict[str, float]) -> list[str]:
        mean, settings = _rounded(fmean(scores.values())), self.settings
        low = ", ".join(f"{axis} {score:g}" for axis, score in scores.items() if score < settings.floor)
        found = [f"the mean is {mean:g}, below {settings.mean:g}"] if mean < settings.mean else []
        return found + ([f"below the floor of {settings.floor:g}: {low}"] if low else [])

    def _ask(self, judge: VisionJudge, member: Member, screens: Screens) -> Scoring:
        read = self._panel.pictures.read
        prompt = scorecard_prompt(self._rubric, self._doctrine, read(self._references), read(screens))
        heard = judge.ask([prompt], partial(read_scores, axes=self._rubric.axes))
        (answer,) = heard.answers
        scores, reason = ({}, str(answer)) if isinstance(answer, Malformed) else answer
        audit = Audit(
            models=heard.models,
            prompt=heard.prompt,
            rubric=self._rubric.edition,
            subject=digest(*screens),
            images=self._references + screens,
            usage=heard.usage,
        )
        return Scoring(judge=member.name, family=member.family, scores=scores, reason=reason, audit=audit)


def by_family(scorings: Iterable[Scoring]) -> list[dict[str, float]]:
    """The mean marks of each family that has a vote."""
    families = defaultdict(list)
    for scoring in scorings:
        if scoring.scores and not scoring.advisory:
            families[scoring.family].append(scoring.scores)
    return [mean_scores(cards) for cards in families.values()]


def mean_scores(cards: Sequence[dict[str, float]]) -> dict[str, float]:
    return {axis: _rounded(fmean(card[axis] for card in cards)) for axis in cards[0]}


def _rounded(score: float) -> float:
    return round(score, 2)


def _read_doctrine(path: Path) -> str:
    try:
        text = read_file(path).decode("utf-8-sig").replace("\r\n", "\n").strip()
    except UnicodeDecodeError:
        raise ConfigError(f"The doctrine {path.name} is not UTF-8 text. Save it as UTF-8.") from None
    if len(text) > _LONGEST_DOCTRINE:
        raise ConfigError(
            f"The doctrine {path.name} is over {_LONGEST_DOCTRINE:,} characters. It goes with every call."
        )
    return text
