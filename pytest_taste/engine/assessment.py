"""The verdict on one cell, as a pure function of stored renders."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from pytest_taste.capture.render import Render, Step, Visit
from pytest_taste.capture.scene import Scene
from pytest_taste.capture.store import Store
from pytest_taste.compare.cause import Culprit, find_culprit
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import LAYOUT, PRESENCE, WRAPPING
from pytest_taste.compare.regions import changed_regions
from pytest_taste.compare.view import View
from pytest_taste.config.brand import FIDELITY_RULE, TOKEN_RULE
from pytest_taste.engine.examiner import Examiner, box_of, identify, merged
from pytest_taste.engine.policy import Policy
from pytest_taste.gates import dom
from pytest_taste.judge.craft.judge import Craft
from pytest_taste.judge.protocol import Ruling, hear
from pytest_taste.records import Box, Record
from pytest_taste.results import Check, CheckName, Finding, Standing, finding_id

Change = Literal["same", "changed", "new", "removed", "unreachable"]
NOT_ABOUT_LOOKS = ("axe", "page-error", "error-response", TOKEN_RULE, FIDELITY_RULE)


class Shot(NamedTuple):
    visit: Visit
    render: Render

    @property
    def arrived(self) -> bool:
        return not self.render.failure and self.render.status < 400


@dataclass(frozen=True)
class Case:
    state: str
    champion: Shot | None
    challenger: Shot | None
    parent: Case | None = None  # given when the challenger has no way to the state
    is_linked: bool = True
    is_behind_login: bool = False
    champion_kin: tuple[Shot, ...] = ()  # main's other cells, nearest first
    challenger_kin: tuple[Shot, ...] = ()  # the other states of this page


class Assessment(Record):
    change: Change
    checks: dict[CheckName, Check]
    regions: tuple[Box, ...] = ()
    traces: dict[str, tuple[int, tuple[str, ...]]] = {}  # noqa: RUF012 - each cause's node and properties
    needs_kin: bool = False  # the site's other cells might excuse something

    @property
    def failed(self) -> bool:
        return any(check.outcome == "failed" for check in self.checks.values())


def assess(case: Case, policy: Policy, store: Store) -> Assessment:
    return _Assessor(case, policy, store).assess()


def check_of(findings: Iterable[Finding], policy: Policy, note: str = "") -> Check:
    settled = tuple(
        each.model_copy(update={"standing": "accepted"})
        if each.standing == "worse" and policy.accepts(each.id)
        else each
        for each in findings
    )
    return Check(outcome=outcome_of(settled), findings=settled, note=note)


def outcome_of(findings: Iterable[Finding]) -> Literal["passed", "failed"]:
    return "failed" if any(finding.standing == "worse" for finding in findings) else "passed"


def skipped(note: str) -> Check:
    return Check(outcome="skipped", note=note)


class _Assessor:
    def __init__(self, case: Case, policy: Policy, store: Store) -> None:
        self._case, self._policy, self._store = case, policy, store
        self._needs_kin = False
        self._examiner = Examiner(policy, lambda: self._kin)
        self._culprits: dict[str, Culprit] = self._examiner.culprits
        self._elsewhere = dom.Elsewhere(self._challenger_scenes)

    def assess(self) -> Assessment:
        case = self._case
        champion = case.champion if case.champion and case.champion.arrived else None
        challenger = case.challenger
        if challenger is None or challenger.render.failure or case.is_behind_login:
            return self._not_reached(champion)
        if champion and challenger.render.status in (404, 410):
            return self._not_reached(champion)
        view = View(self._store, *challenger)
        if champion is None:
            nothing = skipped("The champion has no such state.")
            return self._finish("new", {"gates": self._gates(None, view), "dom": nothing, "pairwise": nothing})

        pair = Pair.of(View(self._store, *champion), view)
        is_click = not view.is_whole_page and not view.probe
        if is_click and (loss := dom.dead_opener(pair, self._elsewhere)):
            return self._lost([self._loss(pair, loss)])
        gates = self._gates(pair, view)
        losses = () if view.probe else dom.losses(pair, self._elsewhere)
        function = check_of(merged(filter(None, (self._loss(pair, loss) for loss in losses))), self._policy)
        checks: dict[CheckName, Check] = {"gates": gates, "dom": function, "pairwise": self._pairwise(pair)}
        if (
            champion.render.tiles == challenger.render.tiles
            and champion.render.unfocused == challenger.render.unfocused
        ):
            return self._finish("same", checks)
        return self._finish("changed", checks, changed_regions(pair))

    def _gates(self, pair: Pair | None, view: View) -> Check:
        findings = self._examiner.examine(pair, view, self._policy.gates)
        if self._policy.config.strict:
            findings = merged(each.model_copy(update={"standing": "worse"}) for each in findings)
        return check_of(findings, self._policy)

    def _pairwise(self, pair: Pair) -> Check:
        champion, challenger = pair.before, pair.after
        if champion.render.tiles == challenger.render.tiles and not champion.probe:
            return Check(outcome="passed", note="The two renders look the same.")
        rules = [rule for rule in self._policy.gates if rule.name not in NOT_ABOUT_LOOKS]
        # A hovered control is meant to differ from its neighbours.
        rules += [] if challenger.probe else self._policy.measures
        backwards = Examiner(self._policy)

        def losses(before: View, after: View) -> list[Finding]:
            examiner, way = (self._examiner, pair) if before is champion else (backwards, pair.swapped)
            return [finding for finding in examiner.examine(way, after, rules) if finding.standing == "worse"]

        ruling = hear(Craft(losses), champion, challenger)
        return check_of(self._findings_of(ruling), self._policy).model_copy(update={"verdicts": (ruling.verdict,)})

    def _findings_of(self, ruling: Ruling) -> Iterator[Finding]:
        # A located loss stands even in a tie: gains elsewhere do not pay for it.
        yield from ruling.losses
        for gain in ruling.gains:
            mirrored = {"box": gain.champion_box, "champion_box": gain.box, "before": gain.after, "after": gain.before}
            sentence = f"{gain.element} is better in {gain.rule}"
            yield gain.model_copy(update=mirrored | {"standing": "better", "sentence": sentence, "cause": None})

    def _not_reached(self, champion: Shot | None) -> Assessment:
        case = self._case
        last = champion.visit.steps[-1] if champion and champion.visit.steps else None
        if case.challenger is None and isinstance(last, Step) and case.parent:
            pair = Pair.of(
                *(View(self._store, *shot) for shot in (case.parent.champion, case.parent.challenger) if shot)
            )
            return self._lost([self._loss(pair, dom.lost_state(pair, last.address, self._elsewhere))])
        render = case.challenger.render if case.challenger else Render(failure="there is no way to it")
        if not case.is_linked and not render.failure and not case.is_behind_login:
            return self._lost(
                [self._about_state("removed", f"{case.state} was removed, with every link to it", "noted")]
            )
        why = "it now asks visitors to sign in" if case.is_behind_login else render.failure
        why = why or f"it answers with status {render.status}, and is still linked or listed"
        return self._lost([self._about_state("unreachable", f"{case.state} cannot be reached: {why}")])

    def _lost(self, findings: list[Finding | None]) -> Assessment:
        check = check_of(filter(None, findings), self._policy)
        change: Change = "removed" if all(each.standing == "noted" for each in check.findings) else "unreachable"
        rest = skipped("The state was removed." if change == "removed" else "The state cannot be reached.")
        return self._finish(change, {"gates": rest, "dom": check, "determinism": rest, "pairwise": rest})

    def _loss(self, pair: Pair, loss: dom.Loss) -> Finding | None:
        if self._policy.excuses(loss.rule, loss.was):
            return None
        nodes = (*filter(None, [loss.now]), *loss.others)
        culprit = find_culprit(pair, nodes, PRESENCE | LAYOUT | WRAPPING) if loss.rule != "removed" else None
        identity = identify(loss.rule, loss.was.label, loss.was.name, culprit)
        if culprit:
            self._culprits.setdefault(identity, culprit)
        return Finding(
            id=identity,
            rule=loss.rule,
            severity="minor" if loss.rule == "removed" else "critical",
            standing="noted" if loss.rule == "removed" else "worse",
            sentence=loss.sentence,
            element=loss.was.label,
            box=box_of(loss.now),
            champion_box=box_of(loss.was),
            cause=culprit.as_cause() if culprit else None,
        )

    def _about_state(self, rule: str, sentence: str, standing: Standing = "worse") -> Finding:
        state = self._case.state
        severity: Literal["minor", "critical"] = "minor" if standing == "noted" else "critical"
        standing = "noted" if rule in self._policy.config.disable else standing
        return Finding(
            id=finding_id(rule, state),
            rule=rule,
            severity=severity,
            standing=standing,
            sentence=sentence,
            element=state,
        )

    def _finish(self, change: Change, checks: dict[CheckName, Check], regions: tuple[Box, ...] = ()) -> Assessment:
        worse = {each.id for check in checks.values() for each in check.findings if each.standing == "worse"}
        traces = {
            identity: (culprit.node.index, tuple(each.property for each in culprit.changes))
            for identity, culprit in self._culprits.items()
            if identity in worse and change == "changed"
        }
        return Assessment(change=change, checks=checks, regions=regions, traces=traces, needs_kin=self._needs_kin)

    @cached_property
    def _kin(self) -> list[View]:
        self._needs_kin = True
        return [View(self._store, *shot) for shot in self._case.champion_kin if shot.arrived]

    def _challenger_scenes(self) -> Iterator[Scene]:
        self._needs_kin = True
        return (self._store.scene(shot.render) for shot in self._case.challenger_kin if shot.arrived)
