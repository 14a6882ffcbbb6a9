"""Which rules a run applies, and what it lets pass."""

import json
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from pytest_taste.capture.scene import Node
from pytest_taste.capture.sign_in import SignIn
from pytest_taste.config import Config
from pytest_taste.config.brand import FIDELITY_RULE, TOKEN_RULE
from pytest_taste.config.lighthouse import LIGHTHOUSE_RULE
from pytest_taste.config.yaml_file import suggestion
from pytest_taste.errors import ConfigError
from pytest_taste.judge.protocol import Judge
from pytest_taste.records import digest
from pytest_taste.rules import Rule, rules_in
lazy from pytest_taste.brand.catalogue import shipped
lazy from pytest_taste.brand.gate import rules_of
lazy from pytest_taste.gates import determinism, dom

if TYPE_CHECKING:
    from pytest_taste.brand.lock import Lock

PANEL_RULE, SCORECARD_RULE = "panel", "scorecard"
_OPT_IN_RULES = (PANEL_RULE, SCORECARD_RULE, TOKEN_RULE, FIDELITY_RULE, LIGHTHOUSE_RULE)


@dataclass(frozen=True)
class Extensions:
    """What the hooks in a project's conftest.py add."""

    gates: tuple[Rule, ...] = ()
    measures: tuple[Rule, ...] = ()
    judges: tuple[Judge, ...] = ()
    context_options: dict[str, Any] = field(default_factory=dict)
    sign_in: SignIn | None = None
    sign_in_source: str = ""  # a change to it is a change to what the champion shows


@cache
def _built_in(package: str) -> tuple[Rule, ...]:
    return rules_in(f"pytest_taste.{package}")


@dataclass(frozen=True)
class Policy:
    config: Config
    accepted: frozenset[str] = frozenset()
    unstable: frozenset[str] = frozenset()  # kinds of element that do not hold still on the champion either
    more_gates: tuple[Rule, ...] = ()
    more_measures: tuple[Rule, ...] = ()
    lock: Lock | None = None

    @property
    def gates(self) -> list[Rule]:
        rules = (*_built_in("gates"), *self._lock_rules, *self.more_gates)
        return [rule for rule in rules if rule.name not in self.config.disable]

    @cached_property
    def _lock_rules(self) -> tuple[Rule, ...]:
        if self.lock is None:
            return ()
        return rules_of(self.lock, self.config)

    @cached_property
    def brand_key(self) -> str:
        """Names the lock, and the weights that its profile is compared by."""
        if self.lock is None:
            return ""
        return digest(self.lock.model_dump_json(), shipped().edition)

    @property
    def measures(self) -> list[Rule]:
        rules = (*_built_in("judge.craft"), *self.more_measures)
        return [rule for rule in rules if rule.name not in self.config.disable]

    @property
    def can_travel(self) -> bool:
        """Code from a conftest.py cannot be sent to a worker process."""
        return not (self.more_gates or self.more_measures)

    @property
    def key(self) -> str | None:
        """Names all that a verdict depends on, apart from its renders. None when a conftest.py has a say."""
        lists = json.dumps([sorted(self.accepted), sorted(self.unstable)])
        return digest(self.config.model_dump_json(), lists, self.brand_key) if self.can_travel else None

    def excuses(self, rule: str, node: Node) -> bool:
        """`rule` may have a part after a colon, as `axe:image-alt` has."""
        names = {rule, rule.partition(":")[0]}
        ignores = (self.config.ignore[position] for position in node.ignored)
        return (
            not names.isdisjoint(self.config.disable)
            or any(not entry.rules or not names.isdisjoint(entry.rules) for entry in ignores)
            or node.kind in self.unstable
        )

    def accepts(self, finding_id: str) -> bool:
        return finding_id.startswith(tuple(self.accepted))

    def check_rule_names(self) -> None:
        rules = (*_built_in("gates"), *_built_in("judge.craft"), *self.more_gates, *self.more_measures)
        known = sorted({*(rule.name for rule in rules), *dom.RULES, determinism.RULE, *_OPT_IN_RULES})
        named = [("disable", name) for name in self.config.disable]
        named += [("ignore", name) for entry in self.config.ignore for name in entry.rules]
        for key, name in named:
            if name not in known and not name.startswith("axe:"):
                raise ConfigError(f"taste.yaml: {key}: there is no rule called `{name}`. {suggestion(name, known)}")
