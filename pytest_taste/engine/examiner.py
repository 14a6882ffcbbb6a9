"""Runs rules on a pair of renders, and turns the faults that are new or worse into findings with causes."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.cause import Culprit, find_culprit
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import LAYOUT
from pytest_taste.compare.view import View
from pytest_taste.engine.policy import Policy
from pytest_taste.records import Box
from pytest_taste.results import Finding, Standing, finding_id
from pytest_taste.rules import Fault, Gate, Rule


class Examiner:
    def __init__(self, policy: Policy, kin: Callable[[], Iterable[View]] = tuple) -> None:
        """`kin` gives the champion's other cells, whose faults a new element may repeat."""
        self._policy = policy
        self._kin = kin
        self.culprits: dict[str, Culprit] = {}  # by finding id

    def examine(self, pair: Pair | None, view: View, rules: Iterable[Rule]) -> list[Finding]:
        """What `view` has wrong, as worse or old. `pair` ends in `view`; there is none for a state that main lacks."""
        findings: list[Finding] = []
        for rule in rules:
            if isinstance(rule, Gate):
                findings += self._examine_gate(pair, view, rule)
            elif pair:
                findings += (
                    self._finding(pair, rule, fault, "worse") for fault in self._admitted(rule, rule.find(pair))
                )
        return merged(findings)

    def _examine_gate(self, pair: Pair | None, view: View, gate: Gate) -> Iterator[Finding]:
        faults = self._admitted(gate, _faults(gate, view))
        olds = _faults(gate, pair.before) if pair and faults else []
        old_by_identity = {_identity(old, old.node): old for old in olds}
        for fault in faults:
            partner = pair.partners.get(fault.node) if pair else None
            old = old_by_identity.get(_identity(fault, partner))
            has_cause = bool(pair and partner and find_culprit(pair, (fault.node, *fault.others), gate.causes))
            is_there_before = partner is not None and partner.shown
            if old:
                is_worse = _exceeds(gate, fault, old.amount, has_cause=has_cause)
            elif fault.if_lost and not is_there_before:
                continue
            elif fault.noisy and is_there_before and not has_cause and _is_slight(gate, fault):
                is_worse = False
            else:
                # An element that was sound is excused by its siblings only when content, not style, did the damage.
                is_its_own = is_there_before and not fault.of_page and (has_cause or not gate.causes)
                is_worse = is_its_own or not self._is_known_debt(gate, fault, olds, is_new_state=pair is None)
            if is_worse or not fault.if_lost:
                yield self._finding(pair, gate, fault, "worse" if is_worse else "old", old)

    def _is_known_debt(self, gate: Gate, fault: Fault, olds: list[Fault], *, is_new_state: bool) -> bool:
        """Whether main already has this fault, at least as badly, on the same component or a variant of it."""

        def has_it(faults: Iterable[Fault]) -> bool:
            alike = (old for old in faults if not keys.isdisjoint(_likenesses(old)))
            # Each against its own onset: a faint headline is no excuse for small print in the same colours.
            amounts = (old.amount * fault.onset / old.onset for old in alike)
            return any(not _exceeds(gate, fault, amount, has_cause=True) for amount in amounts)

        keys = _likenesses(fault)
        may_look_afar = is_new_state or not fault.of_page
        return has_it(olds) or (may_look_afar and any(has_it(_faults(gate, view)) for view in self._kin()))

    def _admitted(self, rule: Rule, faults: Iterable[Fault]) -> list[Fault]:
        return [fault for fault in faults if not self._policy.excuses(_name(rule, fault), fault.node)]

    def _finding(
        self, pair: Pair | None, rule: Rule, fault: Fault, standing: Standing, old: Fault | None = None
    ) -> Finding:
        node = fault.node
        culprit = find_culprit(pair, (node, *fault.others), rule.causes) if pair and standing == "worse" else None
        partner = pair.partners.get(node) if pair else None
        finding = Finding(
            id=identify(rule.name, "" if fault.of_page else node.label, fault.detail, culprit),
            rule=_name(rule, fault),
            severity=fault.severity or rule.severity,
            standing=standing,
            sentence=fault.sentence,
            element=node.label,
            box=box_of(node),
            champion_box=box_of(partner),
            before=fault.before or (old.after if old else None),
            after=fault.after,
            cause=culprit.as_cause() if culprit else None,
        )
        if culprit:
            self.culprits.setdefault(finding.id, culprit)
        return finding


@lru_cache(maxsize=256)
def _faults(gate: Gate, view: View) -> list[Fault]:
    """The gates and the judge, in both orders, share one measurement of each render."""
    return list(gate.find(view))


def identify(rule: str, element: str, detail: str, culprit: Culprit | None) -> str:
    """All that one cause does under one rule is one finding. Lengths are left out, as they vary with the viewport."""
    if culprit is None:
        return finding_id(rule, element, detail)
    changes = (change.property + ("" if change.property in LAYOUT else change.after) for change in culprit.changes)
    return finding_id(rule, culprit.node.label, *changes)


def box_of(node: Node | None) -> Box | None:
    return Box.around([node.box, *node.lines]) if node and node.parent and (node.box.area or node.lines) else None


def merged(findings: Iterable[Finding]) -> list[Finding]:
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.id, finding.standing].append(finding)
    return [
        first.model_copy(update={"sentence": f"{first.sentence} (and {len(rest)} more like it)"}) if rest else first
        for first, *rest in groups.values()
    ]


def _name(rule: Rule, fault: Fault) -> str:
    return f"axe:{fault.detail}" if rule.name == "axe" else rule.name


def _identity(fault: Fault, node: Node | None) -> Hashable:
    return fault.detail, None if fault.of_page else node or fault.node


def _exceeds(gate: Gate, fault: Fault, amount: float, *, has_cause: bool) -> bool:
    factor = limit.CLEARLY_WORSE_WHEN_NOISY if fault.noisy and not has_cause else limit.CLEARLY_WORSE
    return fault.amount > amount * factor + gate.slack


def _is_slight(gate: Gate, fault: Fault) -> bool:
    return not _exceeds(gate, fault, fault.onset, has_cause=False)


def _likenesses(fault: Fault) -> set[Hashable]:
    node = fault.node
    if fault.of_page:
        return {fault.detail}
    variant = node.tag, node.classes[:1], node.style["font-size"], node.parent and node.parent.tag
    return {(fault.detail, key) for key in (node.kind, variant, fault.likeness) if key}
