"""Turns the measures into an answer."""

from collections.abc import Callable
from functools import cache

from pytest_taste.compare.view import View
from pytest_taste.judge.protocol import Answer
from pytest_taste.results import SEVERITIES, Finding


class Craft:
    """Symmetric by construction: it asks what B lost from A and what A lost from B, and knows no more than that."""

    name = "craft"

    def __init__(self, losses: Callable[[View, View], list[Finding]]) -> None:
        self._losses = cache(losses)

    def compare(self, a: View, b: View) -> Answer:
        of_a, of_b = self._losses(b, a), self._losses(a, b)
        if not of_a and not of_b:
            return Answer("tie", "No measure tells them apart.")
        severity = min((flaw.severity for flaw in of_a + of_b), key=SEVERITIES.index)
        if of_a and of_b:
            reason = f"Each has flaws that the other lacks: {_rules(of_a + of_b)}."
            return Answer("tie", reason, severity, {"A": of_a, "B": of_b})
        return Answer("B" if of_a else "A", f"They differ in {_rules(of_a + of_b)}.", severity, {"A": of_a, "B": of_b})


def _rules(findings: list[Finding]) -> str:
    return ", ".join(sorted({finding.rule for finding in findings}))
