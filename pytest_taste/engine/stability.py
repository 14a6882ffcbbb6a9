"""The verdict on whether one cell holds still."""

from collections.abc import Sequence
from typing import NamedTuple

from pytest_taste.capture.render import Render
from pytest_taste.capture.store import Store
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.view import View
from pytest_taste.engine.assessment import Shot, check_of
from pytest_taste.engine.examiner import box_of, merged
from pytest_taste.engine.policy import Policy
from pytest_taste.gates.determinism import RULE, unstable
from pytest_taste.results import Check, Finding, finding_id


class Retakes(NamedTuple):
    first: Shot
    others: Sequence[Render]

    @property
    def first_is_odd(self) -> bool:
        """The retakes agree with each other, and not with the first."""
        looks = [each.look for each in self.others if each.scene]
        return len(looks) > 1 and len(set(looks)) == 1 and self.first.render.look not in looks

    def views(self, store: Store) -> tuple[View, list[View]]:
        return View(store, *self.first), [View(store, self.first.visit, each) for each in self.others if each.scene]


def unstable_kinds(store: Store, champion: Retakes, challenger: Shot | None) -> frozenset[str]:
    """The kinds of element that differ between the champion's renders, by their names on either side."""
    first, others = champion.views(store)
    nodes = [*found for found in unstable(first, others)]
    if nodes and challenger:
        partners = Pair.of(first, View(store, *challenger)).partners
        nodes += [partners[node] for node in nodes if node in partners]
    return frozenset(node.kind for node in nodes)


def check_determinism(store: Store, policy: Policy, challenger: Retakes) -> Check:
    """Instability must show in two retakes to count: one odd render in several is the machine's doing."""
    first, others = challenger.views(store)
    differences = unstable(first, others)
    news = [[node for node in found if not policy.excuses(RULE, node)] for found in differences]
    is_brought = sum(map(bool, news)) >= 2 and not challenger.first_is_odd
    findings = [
        Finding(
            id=finding_id(RULE, node.label),
            rule=RULE,
            severity="important",
            standing="old" if is_old else "worse",
            sentence=f"{node.title} differs from one load to the next"
            + (
                ", on the champion too, so it was not judged" if is_old else ". Make it hold still, or add it to `mask`"
            ),
            element=node.label,
            box=box_of(node),
        )
        for node in {node.kind: node for found in differences for node in found}.values()
        if (is_old := node.kind in policy.unstable) or (is_brought and not policy.excuses(RULE, node))
    ]
    return check_of(merged(findings), policy)
