"""Explores what clicks, hovers and focus lead to.

Steps are chosen on the champion and carried to the challenger by the element matcher, so a state keeps its name
through copy edits, reordering and class renames. Controls that only the challenger has add its new states.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple

from pytest_taste.capture.render import Step, Visit
from pytest_taste.capture.scene import Node, Scene
from pytest_taste.census.cell import Cell, Setting, describe_step, shortened_label
from pytest_taste.census.controls import (
    Promise,
    component_of,
    label_of,
    look_of,
    promise_of,
    purpose_of,
    submits,
    usable,
)
from pytest_taste.census.frontier import identity_of
from pytest_taste.census.sides import Sides
from pytest_taste.compare.match import match
from pytest_taste.config import Config
from pytest_taste.results import Skip

Action = Literal["click", "hover", "focus"]


class _Control(NamedTuple):
    """One control of a state, on each side that has it."""

    state: Cell
    node: Node  # the champion's, where it has one
    champion: Node | None
    challenger: Node | None
    ordinal: int  # among the state's controls with the same label

    def step(self, action: Action) -> str:
        return describe_step(action, label_of(self.node), self.ordinal)

    def repeats(self, promise: Promise) -> Hashable:
        """The same for the controls that share a quota of clicks."""
        return self.state.page, self.state.setting, promise, promise is not Promise.ANCHOR and component_of(self.node)

    def cell(self, action: Action) -> Cell:
        def extended(visit: Visit | None, node: Node | None) -> Visit | None:
            if visit is None or node is None or node.address is None:
                return None
            return visit.then(Step(action=action, address=node.address, tag=node.tag, name=node.name))

        state = self.state
        visits = extended(state.champion, self.champion), extended(state.challenger, self.challenger)
        return Cell(state.page, state.setting, *visits, steps=(*state.steps, self.step(action)), parent=state)


class Explorer:
    def __init__(self, config: Config, sides: Sides, *, pictures: bool) -> None:
        self._config, self._sides, self._pictures = config, sides, pictures
        self._clicked: dict[Hashable, str] = {}  # and in which state
        self._responds: dict[Hashable, bool] = {}  # for each component of each page
        self._openings: dict[Hashable, Cell] = {}  # the first click to reveal each thing
        self._probed: set[Hashable] = set()
        self._spent: Counter[Hashable] = Counter()
        self.skipped: list[Skip] = []
        self.visited: list[Cell] = []  # the states that are kept, and the steps that led nowhere

    def explore(self, pages: list[Cell]) -> list[Cell]:
        """Every state under these pages, which come widest viewport first."""
        controls = [control for page in pages for control in self._controls(page)]
        waiting, states = list(controls), []
        while waiting:
            chosen, waiting = self._choose_clicks(waiting)
            cells = [control.cell("click") for control in chosen]
            self._visit(cells)
            for control, cell in zip(chosen, cells, strict=True):
                is_state, trial = self._is_a_state(control, cell), (cell.page, component_of(control.node))
                self._responds[trial] = self._responds.get(trial, False) or is_state
                if is_state and (first := self._first_to_open(cell)) is not cell:
                    self._skip(control, "click", f"it opens the same as {first.steps[-1]}")
                elif is_state:
                    states.append(cell)
                    inner = list(self._controls(cell)) if self._stays_on_its_page(cell) else []
                    controls += inner
                    waiting += inner
        probes = list(self._choose_probes(controls))
        self._visit(probes)
        return states + [cell for cell in probes if self._has_an_effect(cell)]

    def _visit(self, cells: list[Cell]) -> None:
        self._sides.visit(cells, pictures=self._pictures)
        self.visited += cells

    def _controls(self, state: Cell) -> Iterator[_Control]:
        champion, challenger = self._sides.scenes(state)
        if challenger is None:
            return
        is_step = bool(state.steps)
        theirs = usable(champion, only_revealed=is_step) if champion else []
        ours = usable(challenger, only_revealed=is_step)
        partners = match(champion, challenger) if champion and champion is not challenger and theirs else {}
        found: list[tuple[Node, Node | None, Node | None]] = []
        for node in theirs:
            partner = node if champion is challenger else partners.get(node)
            found.append((node, node, partner if partner and partner.shown and partner.is_control else None))
        inherited = {partner for *_, partner in found}
        found += [(node, None, node) for node in ours if node not in inherited]
        labels: Counter[str] = Counter()
        for node, old, new in found:
            labels[label := shortened_label(label_of(node))] += 1
            yield _Control(state, node, old, new, labels[label])

    def _choose_clicks(self, controls: list[_Control]) -> tuple[list[_Control], list[_Control]]:
        """Those to click now, and those that wait to hear whether the same control responded at another viewport."""
        budget = self._config.budget
        for control in controls:
            if submits(control.node):
                self._skip(control, "click", "it submits a form")
        chosen, deferred = [], []
        on_trial: dict[Hashable, Setting] = {}
        reserved: Counter[Hashable] = Counter()
        for promise, control in self._by_promise(controls):
            state, purpose = control.state, purpose_of(control.node)
            where, trial = (state.page, state.setting), (state.page, component_of(control.node))
            repeats = control.repeats(promise)
            is_a_guess = promise in (Promise.BUTTON, Promise.PLACEHOLDER)
            if first := self._clicked.get((state.setting, purpose)):
                self.skipped.append(Skip(state=state.state, what="shared controls", why=f"they were tried at {first}"))
            elif is_a_guess and self._responds.get(trial) is False:
                self._skip(control, "click", "another like it showed nothing new")
            elif is_a_guess and on_trial.get(trial, state.setting) != state.setting:
                deferred.append(control)
                reserved[where] += 1
            elif len(state.steps) >= budget.depth:
                self._skip(control, "click", f"past budget.depth ({budget.depth})")
            elif self._spent[repeats] >= promise.quota:
                self._skip(control, "click", "others like it were clicked")
            elif self._spent[where] >= budget.clicks:
                self._skip(control, "click", f"past budget.clicks ({budget.clicks})")
            elif self._spent[where] + reserved[where] >= budget.clicks:
                deferred.append(control)  # it gets a click only if one that waits turns out not to need it
            else:
                self._spent.update([repeats, where])
                self._clicked[state.setting, purpose] = state.state
                if trial not in self._responds:
                    on_trial.setdefault(trial, state.setting)
                chosen.append(control)
        return chosen, deferred

    def _by_promise(self, controls: list[_Control]) -> list[tuple[Promise, _Control]]:
        """One of each component comes before a second of any, so that a long list cannot use up the budget."""
        seen = self._spent.copy()
        ranked = []
        for control in controls:
            promise = promise_of(control.node, follows_links=self._config.follow_links)
            if promise is not None:
                seen[repeats := control.repeats(promise)] += 1
                ranked.append(((promise is Promise.PLACEHOLDER, seen[repeats], promise), control))
        return [(rank[-1], control) for rank, control in sorted(ranked, key=lambda entry: entry[0])]

    def _first_to_open(self, cell: Cell) -> Cell:
        """A row's title, its link and its arrow often open one panel."""
        revealed = tuple(
            tuple((n.kind, n.box, n.text, n.attributes.get("src")) for n in scene.shown if n.effect == "revealed")
            for scene in self._sides.scenes(cell)
            if scene
        )
        has_text = any(text for side in revealed for _, _, text, _ in side)
        is_on_both = cell.champion and cell.challenger and len(revealed) == 2
        return self._openings.setdefault((cell.parent, revealed), cell) if is_on_both and has_text else cell

    def _is_a_state(self, control: _Control, cell: Cell) -> bool:
        def shows_something(scene: Scene) -> bool:
            # Inside a menu or a dialog, a click that reveals nothing has only closed it.
            if control.state.steps:
                return any(node.effect == "revealed" for node in scene.shown)
            return scene.responded or (scene.scrolled and control.node.attributes.get("href") != "#")

        champion, challenger = (scene is not None and shows_something(scene) for scene in self._sides.scenes(cell))
        if not champion:
            cell.champion = None  # if the challenger responds, the state is new
        if not champion and not challenger:
            self._skip(control, "click", "it shows nothing new")
        elif earlier := self._leads_back(cell):
            self._skip(control, "click", f"it leads back to {earlier.state}")
            return False
        return champion or challenger

    def _leads_back(self, cell: Cell) -> Cell | None:
        """A second click on a toggle shows what was there before the first."""
        earlier = cell.parent and cell.parent.parent
        while earlier and self._appearance(earlier) != self._appearance(cell):
            earlier = earlier.parent
        return earlier

    def _appearance(self, cell: Cell) -> list[object]:
        return [
            scene
            and (
                scene.viewport,
                [(node.box, node.text, node.style["color"], node.style["background-color"]) for node in scene.shown],
            )
            for scene in self._sides.scenes(cell)
        ]

    def _stays_on_its_page(self, cell: Cell) -> bool:
        """A route that a script pushed is crawled as a page of its own."""
        if not self._config.follow_links or cell.parent is None:
            return True
        here, before = (self._sides.renders(each)[1] for each in (cell, cell.parent))
        return not (here and before) or identity_of(here.path) == identity_of(before.path)

    def _choose_probes(self, controls: list[_Control]) -> Iterator[Cell]:
        """Each look of control is tried once, at the widest viewport that shows it."""
        budget = self._config.budget.styles
        for control in sorted(controls, key=lambda each: len(each.state.steps)):
            _, scheme, browser = control.state.setting
            look, where = (scheme, browser, look_of(control.node)), ("probes", control.state.page, scheme, browser)
            if look in self._probed or control.challenger is None or control.challenger.blocker is not None:
                continue
            if self._spent[where] >= budget:
                self._skip(control, "hover", f"past budget.styles ({budget})")
                continue
            self._probed.add(look)
            self._spent[where] += 1
            yield control.cell("hover")
            if "focusable" in control.node.attributes:
                yield control.cell("focus")

    def _has_an_effect(self, cell: Cell) -> bool:
        champion, challenger = self._sides.scenes(cell)
        if champion is None and (cell.champion or challenger is None):
            reason = next((render.failure for render in self._sides.renders(cell) if render), None)
            self.skipped.append(Skip(state=cell.state, what=cell.steps[-1], why=reason or "it could not be tried"))
            return False
        # A focus that changes nothing is a fault. A hover that changes nothing is no state.
        is_focus = cell.steps[-1].startswith("focus")
        return is_focus or any(node.effect for scene in (champion, challenger) if scene for node in scene.nodes)

    def _skip(self, control: _Control, action: Action, why: str) -> None:
        self.skipped.append(Skip(state=control.state.state, what=control.step(action), why=why))
