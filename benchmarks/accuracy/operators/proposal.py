"""What an operator returns, and how it is registered."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random

from benchmarks.accuracy.survey import Node, Survey
from benchmarks.trial.trial import Spec

HARMFUL = ("broken", "taste", "state")


class NoTarget(Exception):
    """The page has nothing that this operator could truthfully change."""


@dataclass(frozen=True)
class Proposal:
    css: str = ""
    replace: list[Spec] = field(default_factory=list)
    look: Spec = field(default_factory=dict)


@dataclass(frozen=True)
class Operator:
    name: str
    kind: str
    why: str
    propose: Callable[[Survey, Random], Proposal]

    @property
    def expect(self) -> str:
        return "fail" if self.kind in HARMFUL else "pass"


OPERATORS: list[Operator] = []


def operator(kind: str) -> Callable[[Callable[[Survey, Random], Proposal]], Operator]:
    """Register a function as an operator. Its docstring is the reason for the label."""

    def register(propose: Callable[[Survey, Random], Proposal]) -> Operator:
        OPERATORS.append(Operator(propose.__name__.replace("_", "-"), kind, str(propose.__doc__), propose))
        return OPERATORS[-1]

    return register


def pick[T](rng: Random, candidates: Iterable[T]) -> T:
    if options := list(candidates):
        return rng.choice(options)
    raise NoTarget


def rule(target: Node | str, declarations: str) -> str:
    """A CSS rule that wins over whatever the site's framework says."""
    selector = target if isinstance(target, str) else target.selector
    if not selector:
        raise NoTarget
    return f"{selector}{{{';'.join(f'{each.strip()}!important' for each in declarations.split(';'))}}}"


def on_desktop(css: str) -> str:
    """For changes that were worked out from the desktop layout, and mean nothing once it stacks."""
    return f"@media (min-width:1200px){{{css}}}"
