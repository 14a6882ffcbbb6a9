"""Which controls of a scene are worth a click, a hover or a focus."""

import re
from collections.abc import Hashable
from enum import IntEnum

from pytest_taste.capture.scene import Node, Scene
from pytest_taste.census.frontier import is_hash_route

_OPENS_SOMETHING = frozenset(
    {"aria-controls", "aria-expanded", "aria-haspopup", "commandfor", "popovertarget", "data-state", "data-view"}
    | {"data-toggle", "data-target", "data-bs-toggle", "data-bs-target"}
)
_AIMS = ("href", "for", "aria-controls", "data-target", "data-bs-target")
_SHARED_LANDMARKS = ("banner", "navigation", "contentinfo")
_CLOSES = re.compile(r"(close|dismiss|cancel)\b.{0,20}|[×✕✖x]", re.IGNORECASE)


class Promise(IntEnum):
    """How likely a click is to show something new."""

    OPENER = 0  # the markup says that it opens something
    BUTTON = 1
    ANCHOR = 2
    PLACEHOLDER = 3  # a link to "#"

    @property
    def quota(self) -> int:
        """Clicks on the repeats of one component."""
        return (8, 3, 1, 1)[self]


def is_opener(node: Node) -> bool:
    is_said_to = node.tag in ("summary", "label") or node.role == "tab" or _OPENS_SOMETHING & node.attributes.keys()
    return node.is_control and bool(is_said_to)


def submits(node: Node) -> bool:
    """A button in a form submits it by default, even one that is there to open something."""
    return "submits" in node.attributes and not is_opener(node)


def usable(scene: Scene, *, only_revealed: bool) -> list[Node]:
    return [
        node
        for node in scene.shown
        if node.is_control and not node.inert and node.blocker is None and not node.masked
        if "disabled" not in node.attributes and node.style["pointer-events"] != "none"
        if node.effect == "revealed" or not only_revealed
    ]


def promise_of(node: Node, *, follows_links: bool) -> Promise | None:
    attributes, href = node.attributes, node.attributes.get("href")
    is_dismiss = _CLOSES.fullmatch(node.name) or {"data-dismiss", "data-bs-dismiss"} & attributes.keys()
    is_field = node.tag in ("select", "textarea") or node.role in ("textbox", "searchbox", "slider", "spinbutton")
    if is_dismiss or is_field or submits(node) or node.tag == "canvas" or attributes.get("aria-selected") == "true":
        return None
    if is_opener(node):
        return Promise.OPENER
    if href is None:
        return Promise.PLACEHOLDER if node.role in ("checkbox", "radio", "link") else Promise.BUTTON
    if href in ("#", "#!") or href.startswith("javascript:"):
        return Promise.BUTTON if node.role == "button" else Promise.PLACEHOLDER
    if not href.startswith("#") or (follows_links and is_hash_route(href[1:])):
        return None
    # A logo or a skip link leads to the top, and must not spend the one click that shows the page scrolled.
    if attributes.get("anchor") == "top" or href == "#top":
        return None
    return Promise.ANCHOR if "anchor" in attributes else Promise.OPENER


def label_of(node: Node) -> str:
    """What a person would call it."""
    attributes = node.attributes
    pointer = attributes.get("href", "").strip("#/") or attributes.get("aria-controls") or attributes.get("for")
    has_words = any(character.isalpha() for character in node.name)
    return node.name if has_words else node.id or pointer or node.name or node.label


def component_of(node: Node) -> Hashable:
    """The same for the repeats of one component."""
    return node.kind, *(each.tag for each in node.ancestors[:3])


def purpose_of(node: Node) -> Hashable:
    """The same for one control on every page that shares it, as a header's menu is shared."""
    aims = tuple(node.attributes.get(name) for name in _AIMS)
    region = node.ancestors[:2][-1]
    if node.effect == "revealed":
        return node.kind, node.name, aims[0], region.content
    # A header may also show the page's title, so there a name or an aim is enough.
    landmarks = (each for each in node.ancestors if each.role in _SHARED_LANDMARKS)
    shared = next(landmarks, None) if node.name or any(aims) else None
    twins = [each for each in (shared or region).walk() if each.kind == node.kind and each.name == node.name]
    return node.kind, node.name, node.id, aims, twins.index(node), shared.role if shared else region.content


def look_of(node: Node) -> Hashable:
    """Controls that look alike at rest are taken to behave alike under the pointer and the keyboard."""
    beside = node.parent.children if node.parent and node.parent.tag != "body" else []
    may_open_a_menu = any(each.is_control and not each.shown for other in beside[:3] for each in other.walk())
    return node.kind, node.style["color"], node.style["background-color"], node.attributes.get("type"), may_open_a_menu
