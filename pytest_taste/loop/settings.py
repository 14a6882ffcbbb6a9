"""What taste-loop.yaml can say. The command line overrides it."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError

from pytest_taste.champion.base import Base
from pytest_taste.champion.recipe import CannotBeBuilt, base_config
from pytest_taste.config import Config
from pytest_taste.config.judges import Dollars, JudgeSettings
from pytest_taste.config.values import Address, Many, Text
from pytest_taste.config.yaml_file import parse_yaml, read_file
from pytest_taste.errors import ConfigError
from pytest_taste.lighthouse import installed_program
from pytest_taste.records import Record

FILE_NAME = "taste-loop.yaml"
MOST_CANDIDATES = 12


def _inside_the_project(path: str) -> str:
    parsed = PurePosixPath(path.replace("\\", "/"))
    if parsed.is_absolute() or ".." in parsed.parts:
        raise ValueError(f"give a path inside the project, such as src, in place of `{path}`.")
    return str(parsed)


class ModelSettings(JudgeSettings):
    """Edits take more time and more tokens than a verdict."""

    timeout: PositiveFloat = Field(default=300, le=3600)
    max_tokens: PositiveInt = 8192


class LoopSettings(Record):
    builder: Text | None = Field(default=None, description="A command that edits the site.")
    builder_env: Many[Text] = Field(default=(), description="Withheld variables that the builder gets all the same.")
    model: ModelSettings | None = Field(default=None, description="A model that returns edits.")
    source: Many[Annotated[Text, AfterValidator(_inside_the_project)]] = Field(
        default=(), description="The folders and files that the builder may change."
    )
    goal: Text | None = None
    reference: Text | None = Field(default=None, description="A screenshot or an address with the look to aim for.")
    deck: Text | None = Field(default=None, description="A YAML file in place of the directions that ship.")
    rounds: NonNegativeInt = 20
    patience: PositiveInt = Field(default=5, description="Rounds in a row with nothing kept.")
    population: PositiveInt = Field(default=1, le=MOST_CANDIDATES, description="Candidates in each round.")
    max_cost: Dollars | None = Field(default=None, description="Dollars for the model and the judges, in all.")
    after_keep: Text | None = Field(default=None, description="A command that runs on each new champion.")
    smoke_url: Address | None = Field(default=None, description="Where `after_keep` publishes the site.")
    timeout: PositiveFloat = Field(default=1800, le=86_400, description="Seconds for `builder` and for `after_keep`.")


def load_settings(root: Path, options: Mapping[str, Any]) -> LoopSettings:
    file = root / FILE_NAME
    written = parse_yaml(read_file(file) if file.exists() else "", LoopSettings, FILE_NAME)
    if written.builder and written.model:
        raise ConfigError(f"{FILE_NAME}: `builder` and `model` are both set. Keep one of them.")
    try:
        settings = LoopSettings.model_validate({**dict(written), **options})
    except ValidationError as error:
        problem = error.errors()[0]
        option = str(problem["loc"][0]).replace("_", "-")
        raise ConfigError(f"--{option}: {problem['msg'].removeprefix('Value error, ')}") from None
    if not settings.builder and not settings.model:
        raise ConfigError(f"Name who edits the site: --builder COMMAND for a coding agent, or `model` in {FILE_NAME}.")
    if settings.smoke_url and not settings.after_keep:
        raise ConfigError("`smoke_url` is checked after `after_keep`, which is not set.")
    return settings.model_copy(update={"model": None}) if settings.builder else settings


def config_for_rounds(root: Path, base: Base, config: Config, settings: LoopSettings) -> Config:
    """The project's config, with the way of making the site that the loop's first commit has."""
    if config.url:
        raise ConfigError("`url` shows an app that the loop cannot change. Use `site` or `serve` in taste.yaml.")
    try:
        config = base_config(root, base, config)
    except CannotBeBuilt as error:
        raise ConfigError(f"The loop builds commits, not your working tree. {error}") from None
    models = (*config.judges, *filter(None, [settings.model]))
    if settings.max_cost is not None and (unpriced := [each.label for each in models if not each.price]):
        raise ConfigError(f"A cost cap needs the `price: {{input: ..., output: ...}}` of {', '.join(unpriced)}.")
    # A champion's marks are of the whole site.
    scorecard = config.scorecard and config.scorecard.model_copy(update={"unchanged": True})
    # A checkout of a site that has no build gets no node_modules.
    lighthouse = config.lighthouse
    if lighthouse and not lighthouse.command:
        lighthouse = lighthouse.model_copy(update={"command": installed_program(root)})
    return config.model_copy(
        update={
            "champion": None,
            "strict": False,  # old debt is what the loop works on, and must not revert every round
            "builder": (*config.builder, *([settings.model.family or settings.model.model] if settings.model else ())),
            "storage_state": config.storage_state and str(root / config.storage_state),
            "scorecard": scorecard,
            "lighthouse": lighthouse,
        }
    )
