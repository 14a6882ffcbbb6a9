"""The shape of a gate or a measure, and of what it reports. This is the API for adding your own."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass

from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import ANY
from pytest_taste.compare.view import View
from pytest_taste.results import Severity


@dataclass(frozen=True)
class Fault:
    node: Node
    sentence: str
    _: KW_ONLY
    others: tuple[Node, ...] = ()  # the other elements involved; the search for a cause starts with all of them
    amount: float = 1  # how bad it is, to tell when an old fault got worse
    onset: float = 1  # the amount at which it starts to be a fault
    before: str | None = None
    after: str | None = None
    detail: str = ""  # tells apart two faults of one rule on one element
    severity: Severity | None = None  # in place of the rule's
    of_page: bool = False  # the page's fault, whichever element shows it
    likeness: str = ""  # a new element may repeat an old fault that has the same likeness
    if_lost: bool = False  # counts only on an element that was free of it
    noisy: bool = False  # the amount moves with content, so it takes a cause or a far larger change


@dataclass(frozen=True)
class _Rule:
    name: str
    severity: Severity
    causes: frozenset[str]  # the CSS properties that can bring it about


@dataclass(frozen=True)
class Gate(_Rule):
    """Looks at one render. The engine runs it on both sides, and fails only what is new or clearly worse."""

    find: Callable[[View], Iterable[Fault]]
    slack: float = 0  # growth in `amount` that is too small to matter


@dataclass(frozen=True)
class Measure(_Rule):
    """Looks at a pair, and reports what `after` lost. The engine also runs it swapped, to find gains."""

    find: Callable[[Pair], Iterable[Fault]]


Rule = Gate | Measure


def gate(
    name: str, severity: Severity = "important", *, causes: frozenset[str] = ANY, slack: float = 0
) -> Callable[[Callable[[View], Iterable[Fault]]], Gate]:
    return lambda find: Gate(name, severity, causes, find, slack)


def measure(
    name: str, severity: Severity = "important", *, causes: frozenset[str] = ANY
) -> Callable[[Callable[[Pair], Iterable[Fault]]], Measure]:
    return lambda find: Measure(name, severity, causes, find)


def rules_in(package: str) -> tuple[Rule, ...]:
    """Every rule defined in a package's modules, so that a new rule is one new file."""
    names = [module.name for module in pkgutil.iter_modules(importlib.import_module(package).__path__)]
    values = (value for name in names for value in vars(importlib.import_module(f"{package}.{name}")).values())
    return tuple(dict.fromkeys(value for value in values if isinstance(value, Rule)))
