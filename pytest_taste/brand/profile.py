"""A brand's grades, as the lock and the catalogue keep them."""

from typing import Annotated

from pydantic import AfterValidator, Field

from pytest_taste.brand.grammar import AXES, VERSION
from pytest_taste.config.yaml_file import suggestion
from pytest_taste.records import Record


def _is_this_grammar(version: int) -> int:
    if version != VERSION:
        remedy = "Upgrade pytest-taste." if version > VERSION else "Measure the brand again."
        raise ValueError(f"these grades are of grammar {version}, and this is grammar {VERSION}. {remedy}")
    return version


def _is_an_axis(name: str) -> str:
    if name not in AXES:
        raise ValueError(f"there is no such axis. {suggestion(name, AXES)}")
    return name


def _has_grades(grades: dict[str, int]) -> dict[str, int]:
    if not grades:
        raise ValueError("give at least one, as `axis: grade`.")
    return grades


class Profile(Record):
    grammar: Annotated[int, AfterValidator(_is_this_grammar)] = VERSION
    grades: Annotated[
        dict[Annotated[str, AfterValidator(_is_an_axis)], Annotated[int, Field(ge=1, le=5)]],
        AfterValidator(_has_grades),
    ]
