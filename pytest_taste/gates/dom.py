"""The `dom` test: what main lets a visitor do must still be there, and still work. Wording is free to change."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pytest_taste.capture.scene import LANDMARKS, Node, Scene
from pytest_taste.census.controls import is_opener
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.view import View
from pytest_taste.gates.covered import covering

RULES = {
    "unreachable": "A page that no longer answers, or a click that no longer opens what it opened.",
    "lost": "A form, landmark, submit button or opener that is gone. A broken template condition looks just like this.",
    "hidden": "A control or landmark that is still in the page and cannot be seen, here or in any menu.",
    "blocked": "A control whose clicks land on something else.",
    "unnamed": "A control that has lost its accessible name.",
    "dead": "A control that is now disabled, or is no longer a control.",
    "removed": "A row, link or page that was taken away. It is reported, and passes.",
}
_FATES = {
    "lost": "is gone",
    "hidden": "is still in the page but cannot be seen",
    "unnamed": "has lost its accessible name",
    "dead": "no longer works: it is disabled, or is no longer a control",
    "removed": "was removed",
}
_CHROME = frozenset({"banner", "navigation"})


class Loss(NamedTuple):
    rule: str  # "removed" is no fault
    sentence: str
    was: Node
    now: Node | None = None
    others: tuple[Node, ...] = ()


@dataclass(frozen=True)
class Elsewhere:
    """What the challenger shows in the other states of this page, such as inside a menu."""

    scenes: Callable[[], Iterator[Scene]]

    def shows(self, node: Node) -> bool:
        return any(_is_same(node, other) for scene in self.scenes() for other in scene.shown)


def losses(pair: Pair, elsewhere: Elsewhere) -> Iterator[Loss]:
    working_before, working = (
        Counter(map(_component, filter(_works, v.scene.shown))) for v in (pair.before, pair.after)
    )
    reported: set[Node] = set()
    for old in pair.before.subjects:
        if not (old.is_control or old.role in LANDMARKS) or not reported.isdisjoint(old.ancestors):
            continue
        node = pair.partners.get(old)
        # A carousel or a pager hides one control as it shows another.
        has_fewer = working[_component(node or old)] < working_before[_component(old)]
        loss = _loss(pair, old, node, has_fewer=has_fewer)
        if loss and loss.rule not in ("lost", "hidden"):
            yield loss
        elif loss and not elsewhere.shows(old):
            reported.add(old)
            yield loss


def _loss(pair: Pair, old: Node, node: Node | None, *, has_fewer: bool) -> Loss | None:
    if node is None:
        if old.role in LANDMARKS and _count(pair.after, old.role) >= _count(pair.before, old.role):
            return None
        is_vital = old.role in LANDMARKS - {"complementary"} or "submits" in old.attributes or is_opener(old)
        if is_vital and not _is_in_removed_row(pair, old):
            return _plain_loss("lost", old)
        return _plain_loss("removed", old)
    if not node.shown:
        return _plain_loss("hidden", old, node) if has_fewer else None
    if not old.is_control or node.inert:
        return None
    if node.blocker is not None and old.blocker is None:
        blocker = pair.after.scene.nodes[node.blocker]
        if covering(pair.after, node, blocker, 1):
            sentence = f"The {_describe(old)} cannot be clicked: {blocker.label} is in the way"
            return Loss("blocked", sentence, old, node, (blocker,))
    if old.name and not node.name and node.is_control and node.role != "clickable":
        return _plain_loss("unnamed", old, node)
    if _works(old) and not _works(node) and has_fewer and old.role != "clickable":
        return _plain_loss("dead", old, node)
    return None


def _plain_loss(rule: str, old: Node, node: Node | None = None) -> Loss:
    return Loss(rule, f"The {_describe(old)} {_FATES[rule]}", old, node)


def lost_state(parent: Pair, address: str, elsewhere: Elsewhere) -> Loss:
    """Why the challenger has no control to match the one that opens a state of the champion."""
    old = next(node for node in parent.before.scene.nodes if node.address == address)
    node = parent.partners.get(old)
    if node is None and (_is_in_removed_row(parent, old) or (old.role == "link" and not is_opener(old))):
        return _plain_loss("removed", old)
    if elsewhere.shows(old):
        return Loss("removed", f"The {_describe(old)} has moved", old)
    if node is None:
        return _plain_loss("lost", old)
    return _plain_loss("dead" if node.shown else "hidden", old, node)


def dead_opener(pair: Pair, elsewhere: Elsewhere) -> Loss | None:
    """A click that shows something on the champion, and nothing on the challenger."""
    before, after = pair.before.scene, pair.after.scene
    if before.target is None or any(node.effect == "revealed" and _has_content(node) for node in after.shown):
        return None
    opened = [node for node in before.shown if node.effect == "revealed" and _has_content(node)]
    # It may be open from the start now, as the first of a set of reordered tabs is.
    missing = [
        n for n in opened if not ((partner := pair.partners.get(n)) and partner.shown) and not elsewhere.shows(n)
    ]
    if len(missing) * 2 > len(opened) or (not opened and before.responded and not after.responded):
        partners = tuple(pair.partners[node] for node in missing[:3] if node in pair.partners)
        sentence = f"The {_describe(before.target)} no longer {'opens' if opened else 'does'} anything"
        return Loss("unreachable", sentence, before.target, after.target, partners)
    return None


def _is_in_removed_row(pair: Pair, old: Node) -> bool:
    """Whether it went with one item of a list that goes on without it. The items of a header are not rows."""
    if any(each.role in _CHROME for each in old.ancestors):
        return False
    for item in (old, *old.ancestors):
        if item in pair.partners or item.parent is None:
            break
        twins = [each for each in item.parent.children if each is not item and _are_alike(each, item)]
        is_row = item.tag in ("li", "tr", "article", "details") or any(_holds_a_twin(each, old) for each in twins)
        if (
            is_row
            and any(each in pair.partners for each in twins)
            and (item is not old or len(twins) > 1 or item.role == "tab")
        ):
            return True
    return False


def _are_alike(a: Node, b: Node) -> bool:
    return a.tag == b.tag and a.classes[:1] == b.classes[:1]


def _holds_a_twin(item: Node, node: Node) -> bool:
    is_vital = node.role in LANDMARKS or "submits" in node.attributes
    return any(
        each.role == node.role and (each.name == node.name if is_vital else each.kind == node.kind)
        for each in item.walk()
    )


def _has_content(node: Node) -> bool:
    return bool(node.text or node.is_control or node.natural)


def _is_same(a: Node, b: Node) -> bool:
    if a.role in LANDMARKS:
        return a.role == b.role and a.name == b.name and a.content[:40] == b.content[:40]
    if a.is_control:
        href = a.attributes.get("href", "")
        return b.is_control and (a.name == b.name != "" or (len(href) > 1 and href == b.attributes.get("href")))
    return a.text == b.text != ""


def _works(node: Node) -> bool:
    is_off = "disabled" in node.attributes or node.style["pointer-events"] == "none"
    return node.role in LANDMARKS or (node.is_control and not is_off)


def _component(node: Node) -> tuple[str, ...]:
    return node.tag, *(each.tag for each in node.ancestors[:2])


def _count(view: View, role: str) -> int:
    return sum(node.role == role for node in view.scene.shown)


def _describe(node: Node) -> str:
    noun = {
        "clickable": "control",
        "textbox": "field",
        "combobox": "field",
        "contentinfo": "footer",
        "banner": "header",
    }
    return f"{noun.get(node.role, node.role)} {node.title}"
