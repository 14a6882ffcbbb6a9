"""Rubrics: the YAML files that tell a vision judge what to look for."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, field_validator

from pytest_taste.config.values import Many, Text
from pytest_taste.config.yaml_file import parse_yaml, read_file
from pytest_taste.records import Record

MOST_PERSONAS = 3
_PACKAGE = Path(__file__).parents[1]


def _blind(text: str) -> str:
    if word := re.search(r"\b(champion|challenger)s?\b", text, re.IGNORECASE):
        raise ValueError(f"`{word[0]}` would hint at which side is which. The judge knows only A and B.")
    return text


Words = Annotated[Text, AfterValidator(_blind)]


class Rubric(Record):
    name: Text
    version: Text
    task: Words
    avoid: Many[Words] = ()

    @property
    def edition(self) -> str:
        return f"{self.name} {self.version}"

    @field_validator("criteria", "axes", "personas", check_fields=False)
    @classmethod
    def _is_not_empty(cls, entries: dict[str, str]) -> dict[str, str]:
        if not entries:
            raise ValueError("give at least one, as `name: description`.")
        return entries


class PairwiseRubric(Rubric):
    criteria: dict[Words, Words]
    personas: dict[Text, Words]


class ScorecardRubric(Rubric):
    axes: dict[Text, Text]


def shipped_rubric(name: str) -> Path:
    """A wheel has rubrics/ inside the package, and a checkout has it beside the package."""
    folder = _PACKAGE / "rubrics"
    return (folder if folder.is_dir() else _PACKAGE.with_name("rubrics")) / f"{name}.yaml"


def load_rubric[R: Rubric](kind: type[R], root: Path, file: str | None) -> R:
    """The project's own file, or else the one that ships."""
    path = root / file if file else shipped_rubric("pairwise" if kind is PairwiseRubric else "scorecard")
    return parse_yaml(read_file(path), kind, file or path.name)
