"""The outcome of one of the doctor's checks."""

from typing import Literal, NamedTuple

from pytest_taste.errors import TasteError


class Diagnosis(NamedTuple):
    subject: str
    status: Literal["ok", "warning", "failed", "skipped"]
    text: str  # with the remedy, unless all is well
    exit_code: int = 0

    @classmethod
    def of(cls, subject: str, error: TasteError) -> Diagnosis:
        return cls(subject, "failed", str(error), error.exit_code)
