"""What taste.yaml can say about the census: its limits, and the states that a crawl cannot reach."""

from typing import Self

from pydantic import Field, PositiveInt, model_validator

from pytest_taste.config.values import Many, Page, Text
from pytest_taste.config.yaml_file import NestedValueError
from pytest_taste.records import Record

_ACTIONS = ("click", "hover", "fill", "press", "wait_for")


class Budget(Record):
    pages: PositiveInt = Field(
        default=30, description="Pages in the census. Those listed in the config's `pages` are always visited."
    )
    pages_per_template: PositiveInt = Field(default=3, description="Pages sampled from addresses that look alike.")
    clicks: PositiveInt = Field(default=24, description="Controls clicked on each page, at each viewport.")
    styles: PositiveInt = Field(default=24, description="Styles of control hovered and focused on each page.")
    depth: PositiveInt = Field(default=3, description="Clicks in a row.")


class ScriptedStep(Record):
    """Exactly one action."""

    click: Text | None = Field(default=None, description="A Playwright selector to click.")
    hover: Text | None = Field(default=None, description="A Playwright selector to hover over.")
    fill: Text | None = Field(default=None, description="A Playwright selector to fill in.")
    press: Text | None = Field(default=None, description="A key to press, such as `Enter`.")
    wait_for: Text | None = Field(default=None, description="A Playwright selector to wait for.")
    value: str | None = Field(default=None, description="The text for `fill`.")

    @model_validator(mode="after")
    def _has_one_action(self) -> Self:
        actions = [action for action in _ACTIONS if getattr(self, action) is not None]
        if len(actions) > 1:
            raise NestedValueError(f"this step already has `{actions[0]}`. Start a new step with `- `.", actions[1])
        if not actions:
            raise ValueError(f"a step needs one of: {', '.join(_ACTIONS)}. A selector that starts with # needs quotes.")
        if self.fill is not None and self.value is None:
            raise NestedValueError("add `value`, the text to fill in.", "fill")
        if self.fill is None and self.value is not None:
            raise NestedValueError("only a `fill` step takes a value.", "value")
        return self


class ScriptedState(Record):
    name: Text = Field(description="It must be unique.")
    page: Page = Field(default="/", description="Where the steps start.")
    steps: Many[ScriptedStep] = Field(description="Each has exactly one action.")
    viewports: Many[Text] = Field(default=(), description="Names from `viewports`. All by default.")
