"""Reads a model's answer. The wrapping is forgiven, and the meaning is never guessed."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from pytest_taste.judge.protocol import Answer, Pointer
from pytest_taste.judge.vision.dialects import Json
from pytest_taste.records import Box
from pytest_taste.results import SEVERITIES, Severity
from pytest_taste.text import plain

_LONGEST_REASON = 1000
_MOST_OBJECTS = 50
_SEVERITIES: dict[str, Severity] = {each: each for each in SEVERITIES}


class Malformed(Exception):
    """The text is not an answer to the question."""


class Scores(NamedTuple):
    by_axis: dict[str, float]
    reason: str


def read_answer(text: str) -> Answer:
    fields = object_with("winner", text)
    severity = _SEVERITIES.get(_word(fields.get("severity")), "important")
    match _word(fields["winner"]):
        case "a":
            return Answer("A", _reason(fields), severity, pointer=_pointer(fields))
        case "b":
            return Answer("B", _reason(fields), severity, pointer=_pointer(fields))
        case "tie":
            return Answer("tie", _reason(fields), severity)
    raise Malformed('its winner was not "A", "B" or "tie"')


def answer_or_abstention(answer: Answer | Malformed) -> Answer:
    return Answer("abstain", str(answer)) if isinstance(answer, Malformed) else answer


def read_scores(text: str, axes: Collection[str]) -> Scores:
    fields = object_with("scores", text)
    given = fields["scores"] if isinstance(fields["scores"], dict) else {}
    by_word = {_word(axis): score for axis, score in given.items()}
    for axis in axes:
        if not _is_within(by_word.get(_word(axis)), 10):
            raise Malformed(f"it gave no score from 0 to 10 for {axis}")
    return Scores({axis: float(by_word[_word(axis)]) for axis in axes}, _reason(fields))


def object_with(key: str, text: str) -> Json:
    """Models put their JSON in fences, in prose, or after their reasoning."""
    text = text.rpartition("</think>")[2]
    found = []
    for brace in islice(re.finditer(r"\{", text), _MOST_OBJECTS):
        with suppress(ValueError, RecursionError):
            fields = json.JSONDecoder(strict=False).raw_decode(text, brace.start())[0]
            found += [fields] if key in fields else []
    if not found:
        raise Malformed(f"it answered `{plain(text, 80)}`, which is not the JSON asked for")
    if any(fields[key] != found[0][key] for fields in found):
        raise Malformed("it gave several answers that differ")
    return dict(found[0])


def _word(value: object) -> str:
    return str(value).strip().lower().replace("_", " ")


def _reason(fields: Json) -> str:
    # JSON can spell half of a surrogate pair, which no file can hold.
    return plain(str(fields.get("reason") or ""), _LONGEST_REASON).encode(errors="replace").decode()


def _is_within(value: Any, most: float) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= most


def _pointer(fields: Json) -> Pointer | None:
    match fields.get("picture", 1), fields.get("box"):
        case int(picture), [left, top, right, bottom] as box if all(_is_within(side, 100) for side in box):
            if picture > 0 and left < right and top < bottom:
                return Pointer(picture - 1, Box(left / 100, top / 100, (right - left) / 100, (bottom - top) / 100))
    return None
