"""Who sits on the panel, and who is kept off it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pytest_taste.capture.store import Store
from pytest_taste.config import Config
from pytest_taste.config.judges import JudgeSettings
from pytest_taste.config.yaml_file import suggestion
from pytest_taste.errors import ConfigError
from pytest_taste.judge.families import family_of
from pytest_taste.judge.protocol import Judge
from pytest_taste.judge.rubric import MOST_PERSONAS, PairwiseRubric
from pytest_taste.judge.vision.caps import Caps
from pytest_taste.judge.vision.judge import VisionJudge
from pytest_taste.judge.vision.transport import read_key
from pytest_taste.results import Role


@dataclass(eq=False)
class Member:
    name: str
    model: str
    family: str
    judge: VisionJudge | Judge = field(repr=False)
    personas: tuple[str, ...] = ("",)
    role: Role = "voting"  # before its health is looked at
    why: str = ""

    @property
    def is_heard(self) -> bool:
        return self.role in ("voting", "advisory")


def members_of(
    config: Config, own: Sequence[Judge], rubric: PairwiseRubric, caps: Caps, cache: Store | None
) -> list[Member]:
    """The judges in taste.yaml, then the project's `own`."""
    members = [*_configured(config, rubric, caps, cache)]
    for judge in own:
        if judge.name in ("craft", *(member.name for member in members)):
            raise ConfigError(f"pytest_taste_judges: another judge is already called `{judge.name}`.")
        family = getattr(judge, "family", None)
        members.append(Member(judge.name, judge.name, family_of(family) if family else judge.name, judge))

    builders = set(map(family_of, config.builder))
    for member in members:
        if member.family in builders:
            member.role, member.why = "recused", f"it is of the builder's family, {member.family}"
    families = {member.family for member in members} - builders
    if config.panel.quorum > max(len(families), 1):
        raise ConfigError(
            f"taste.yaml: panel.quorum: {config.panel.quorum} families can never vote. "
            f"Those that can: {', '.join(sorted(families)) or 'none'}."
        )
    return members


def _configured(config: Config, rubric: PairwiseRubric, caps: Caps, cache: Store | None) -> Iterator[Member]:
    for settings in config.judges:
        family, personas = family_of(settings.family or settings.model), _personas(settings, rubric)
        member = Member(settings.label, settings.model, family, VisionJudge(settings, caps, cache), personas)
        if settings.key_variable and not read_key(settings):
            member.role, member.why = "absent", f"${settings.key_variable} is not set"
        elif settings.advisory:
            member.role, member.why = "advisory", "taste.yaml gives it no vote"
        yield member


def _personas(settings: JudgeSettings, rubric: PairwiseRubric) -> tuple[str, ...]:
    where = f"taste.yaml: judges: {settings.label}"
    chosen = tuple(dict.fromkeys(settings.personas or rubric.personas))
    for persona in chosen:
        if persona not in rubric.personas:
            raise ConfigError(f"{where}: the rubric has no persona `{persona}`. {suggestion(persona, rubric.personas)}")
    if len(chosen) > MOST_PERSONAS:
        raise ConfigError(f"{where}: list at most {MOST_PERSONAS} `personas`, from: {', '.join(chosen)}.")
    return chosen
