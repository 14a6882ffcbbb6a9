"""What taste.yaml can say about vision judges."""

import re
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt

from pytest_taste.config.values import Address, Many, Text, switch
from pytest_taste.records import Record

Provider = Literal["openai", "anthropic", "ollama"]
Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Score = Annotated[float, Field(ge=0, le=10)]

_USUAL_KEY_VARIABLES = {"openai": "OPENAI_API_KEY", "anthropic": "ANTHROPIC_API_KEY"}


def _variable_name(name: str) -> str:
    # The value is not repeated, since it may be the key itself.
    if not re.fullmatch(r"[A-Za-z_]\w{0,63}", name, re.ASCII) or re.search(r"(?=.*\d)(?=.*[a-z])[A-Za-z\d]{20}", name):
        raise ValueError("give the name of an environment variable, such as JUDGE_KEY: no $, and never the key.")
    return name


def _without_password(url: str) -> str:
    if "@" in urlsplit(url).netloc:
        raise ValueError("leave credentials out of the address. Name a variable that holds the key in `api_key_env`.")
    return url


class Price(Record):
    input: Dollars = Field(description="Dollars for a million tokens sent.")
    output: Dollars = Field(description="Dollars for a million tokens received.")


class JudgeSettings(Record):
    provider: Provider = Field(description="The dialect: `openai`, `anthropic` or `ollama`.")
    model: Text = Field(description="As the service names it.")
    base_url: Annotated[Address, AfterValidator(_without_password)] | None = Field(
        default=None, description="Where the service is. The provider's own by default."
    )
    api_key_env: Annotated[Text, AfterValidator(_variable_name)] | None = Field(
        default=None,
        description="The variable that holds the key. "
        "By default `OPENAI_API_KEY` or `ANTHROPIC_API_KEY`, and none if `base_url` is set.",
    )
    name: Text | None = Field(default=None, description="What reports and the ledger call it. The model by default.")
    family: Text | None = Field(default=None, description="Who trained it. Read from the model's name by default.")
    personas: Many[Text] = Field(default=(), description="One to three of the rubric's. All by default.")
    advisory: bool = Field(default=False, description="It is heard and shown, and has no vote.")
    price: Price | None = Field(
        default=None, description="`{input: ..., output: ...}`, in dollars for a million tokens."
    )
    timeout: PositiveFloat = Field(default=120, le=3600, description="Seconds to wait for an answer.")
    max_tokens: PositiveInt = Field(default=1024, description="Of one answer, with its reasoning.")
    image_size: int | None = Field(
        default=None, ge=256, description="The longest side of a picture, in pixels. The provider's limit by default."
    )

    @property
    def label(self) -> str:
        return self.name or self.model

    @property
    def key_variable(self) -> str | None:
        """A provider's usual key is never sent to another address unasked."""
        return self.api_key_env or (None if self.base_url else _USUAL_KEY_VARIABLES.get(self.provider))


class PanelSettings(Record):
    rubric: Text | None = Field(default=None, description="A YAML file in place of the pairwise rubric.")
    quorum: PositiveInt = Field(default=1, description="Families whose votes must count before a test can fail.")
    max_calls: NonNegativeInt = Field(default=300, description="Requests in one run, with retries.")
    max_cost: Dollars | None = Field(default=None, description="Dollars in one run. Every judge then needs a `price`.")
    parallel: PositiveInt = Field(default=4, le=64, description="Requests at once.")
    window: int = Field(default=100, ge=10, description="How many of a judge's latest verdicts decide its health.")


class ScorecardSettings(Record):
    rubric: Text | None = Field(default=None, description="A YAML file in place of the eight-axis scorecard.")
    mean: Score = Field(default=8, description="The lowest mean that passes.")
    floor: Score = Field(default=6, description="The lowest score on any axis that passes.")
    doctrine: Text | None = Field(
        default=None, description="A text file with your design rules, of up to 20,000 characters."
    )
    references: Many[Text] = Field(default=(), description="Up to four screenshots of the look to aim for.")
    unchanged: bool = Field(default=False, description="Also score cells that look just like the champion.")


OptionalScorecard = Annotated[ScorecardSettings | None, BeforeValidator(switch)]
