"""What taste.yaml can say."""

from typing import Annotated, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, field_validator, model_validator

from pytest_taste.config.brand import BrandSettings
from pytest_taste.config.census import Budget, ScriptedState
from pytest_taste.config.judges import JudgeSettings, OptionalScorecard, PanelSettings
from pytest_taste.config.lighthouse import OptionalLighthouse
from pytest_taste.config.values import (
    NOT_EMPTY,
    VIEWPORT_SIDES,
    Address,
    BasePath,
    Many,
    Page,
    PagePattern,
    Text,
    Viewport,
    ViewportName,
    ViewportSize,
)
from pytest_taste.config.yaml_file import MISSING_VALUE, NestedValueError, suggestion
from pytest_taste.records import Record

SOURCE_KEYS = ("site", "serve", "url")


class Ignore(Record):
    selector: Text = Field(description="A CSS selector. It covers the element and all inside it.")
    rules: Many[Text] = Field(default=(), description="The rules that leave it out. All by default.")


class RunningChampion(Record):
    url: Address = Field(description="Where it runs.")


class Config(Record):
    site: Text | None = Field(default=None, description="A folder to serve.")
    base_path: BasePath = Field(
        default="", description="The path that `site` is published under, such as `/docs`. `pages` leave it out."
    )
    serve: Text | None = Field(
        default=None,
        description="A shell command that serves the app on loopback and keeps running. "
        "`{port}` becomes a free port, which is also in `$PORT`.",
    )
    url: Address | None = Field(default=None, description="An app that is already running.")
    build: Text | None = Field(
        default=None, description="A shell command that runs first, on each side. Needed when git ignores `site`."
    )
    timeout: PositiveFloat = Field(
        default=600,
        le=86_400,
        description="Seconds for `build`, for an install on the base, and for the app to answer.",
    )
    champion: RunningChampion | None = Field(
        default=None, description="`{url: ...}`: a running copy of the base branch."
    )
    base: Text | None = Field(
        default=None,
        description="The branch that this one will merge into, or a tag or a commit. "
        "By default the pull request's target, else the default branch.",
    )

    pages: Annotated[Many[Page], NOT_EMPTY] = Field(
        default=("/",), description="Paths where the census starts. A missing leading slash is added."
    )
    follow_links: bool = Field(
        default=True,
        description="`false` visits only `pages`. Anchors, hash routes and `data-view` are still click states.",
    )
    interact: bool = Field(default=True, description="`false` leaves out click, hover and focus states.")
    include: Many[PagePattern] = Field(default=(), description="Globs. A page that the census finds must match one.")
    exclude: Many[PagePattern] = Field(default=(), description="Globs. A page that the census finds must match none.")
    budget: Budget = Field(default=Budget(), description="Limits on the census.")
    states: Many[ScriptedState] = Field(default=(), description="Scripted states, which a crawl cannot reach.")
    storage_state: Text | None = Field(default=None, description="A Playwright storage-state file to sign in with.")

    viewports: Annotated[dict[ViewportName, ViewportSize], NOT_EMPTY] = Field(
        default={"mobile": Viewport(375, 812), "tablet": Viewport(768, 1024), "desktop": Viewport(1280, 800)},
        description="Names and sizes, in place of the defaults. Names are ASCII letters, digits, `-` and `_`. "
        f"Each side is {VIEWPORT_SIDES[0]} to {VIEWPORT_SIDES[-1]} pixels.",
    )
    third_party: Literal["allow", "block"] = Field(
        default="allow", description="`block` stops requests to other origins."
    )
    mask: Many[Text] = Field(default=(), description="CSS selectors of content to paint over and leave unjudged.")
    page_timeout: PositiveFloat = Field(
        default=60, le=3600, description="Seconds for one page to load. A whole visit may take twice that."
    )
    browser_path: Text | None = Field(default=None, description="The browser program to run.")
    workers: PositiveInt | None = Field(
        default=None, description="Browsers at work at once. By default one for each core, up to 16."
    )
    cache: bool = Field(default=True, description="Reuse the renders and verdicts that cannot have changed.")

    strict: bool = Field(default=False, description="Fail on problems that the champion has too.")
    disable: Many[Text] = Field(default=(), description="Rules to turn off.")
    ignore: Many[Ignore] = Field(default=(), description="Elements to leave out.")

    judges: Many[JudgeSettings] = Field(default=(), description="Vision models to hear beside `craft`.")
    builder: Many[Text] = Field(
        default=(), description="The models or tools that write your UI. Judges of their families are not asked."
    )
    panel: PanelSettings = Field(default=PanelSettings(), description="How the judges are asked, and the caps on it.")
    scorecard: OptionalScorecard = Field(
        default=None, description="`true`, or its keys. Adds a `rubric` test for each cell."
    )

    brand: BrandSettings = Field(default=BrandSettings(), description="What is measured beside the token lock.")
    lighthouse: OptionalLighthouse = Field(
        default=None, description="`true`, or its keys. Adds a `lighthouse` test for each of its pages."
    )

    @property
    def key_variables(self) -> list[str]:
        return [judge.key_variable for judge in self.judges if judge.key_variable]

    def running_at(self, url: str) -> Self:
        """The same checks, of a site that is already running."""
        return self.model_copy(update={"url": url, "site": None, "serve": None, "build": None, "base_path": ""})

    @field_validator("mask", "include", "exclude", mode="before")
    @classmethod
    def _is_not_a_comment(cls, value: object) -> object:
        # `mask: #clock` and `exclude: #/reset` would otherwise do nothing, silently.
        if value is None:
            raise ValueError(MISSING_VALUE)
        return value

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        sources = [key for key in SOURCE_KEYS if getattr(self, key)]
        if len(sources) > 1:
            raise NestedValueError(f"`{sources[0]}` is set too. Keep one of `site`, `serve` and `url`.", sources[1])
        if not sources:
            raise ValueError("name what to check: `site` (a folder), `serve` (a command) or `url` (a running app).")
        if self.base_path and not self.site:
            raise NestedValueError("it goes with `site`. Put the path in `url`, or in `pages`.", "base_path")
        return self

    @model_validator(mode="after")
    def _states_are_consistent(self) -> Self:
        names = set()
        for index, state in enumerate(self.states):
            if state.name in names:
                raise NestedValueError(f"another state is already named `{state.name}`.", "states", index, "name")
            names.add(state.name)
            for viewport in state.viewports:
                if viewport not in self.viewports:
                    message = f"there is no viewport `{viewport}`. {suggestion(viewport, self.viewports)}"
                    raise NestedValueError(message, "states", index, "viewports")
        return self

    @model_validator(mode="after")
    def _judges_are_consistent(self) -> Self:
        if self.scorecard and not self.judges:
            raise NestedValueError("a scorecard needs a vision model. Add one under `judges`.", "scorecard")
        names = {"craft", "panel"}
        for index, judge in enumerate(self.judges):
            if judge.label in names:
                raise NestedValueError(f"`{judge.label}` is taken. Give this judge another `name`.", "judges", index)
            names.add(judge.label)
            if self.panel.max_cost is not None and not judge.price:
                message = "`max_cost` needs this judge's `price: {input: ..., output: ...}`, per million tokens."
                raise NestedValueError(message, "judges", index)
        return self
