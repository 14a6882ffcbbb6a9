"""Operators: each reads a survey of a page and proposes one labelled change to it."""

from benchmarks.accuracy.operators import broken, content, invisible, layout, restyle, state, styling
from benchmarks.accuracy.operators.proposal import OPERATORS, NoTarget

__all__ = ["OPERATORS", "NoTarget", "broken", "content", "invisible", "layout", "restyle", "state", "styling"]
