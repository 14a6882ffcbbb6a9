"""What taste.yaml can say about Lighthouse."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field, PositiveFloat

from pytest_taste.config.values import NOT_EMPTY, Many, Page, Text, switch
from pytest_taste.records import Record

LIGHTHOUSE_RULE = "lighthouse"

Category = Literal["performance", "accessibility", "best-practices", "seo"]
Points = Annotated[float, Field(ge=0, le=100)]


class LighthouseSettings(Record):
    command: Text | None = Field(
        default=None,
        description="A shell command, to which the address and options are added. "
        "By default `node_modules/.bin/lighthouse`, else the one on `PATH`.",
    )
    pages: Many[Page] = Field(
        default=(), description="Pages to audit, which the census must have. The config's `pages` by default."
    )
    device: Literal["mobile", "desktop"] = Field(default="mobile", description="`mobile` or `desktop`.")
    categories: Annotated[Many[Category], NOT_EMPTY] = Field(default=get_args(Category), description="What is scored.")
    floors: dict[Category, Points] = Field(
        default={}, description="The lowest score that passes, from 0 to 100, by category."
    )
    max_drop: Points = Field(default=5, description="The most points that a category may fall below the champion's.")
    runs: int = Field(default=3, ge=1, le=15, description="On each side. The median counts.")
    timeout: PositiveFloat = Field(default=180, le=3600, description="Seconds for one run.")

    @property
    def audited(self) -> tuple[Category, ...]:
        return tuple(dict.fromkeys([*self.categories, *self.floors]))


OptionalLighthouse = Annotated[LighthouseSettings | None, BeforeValidator(switch)]
