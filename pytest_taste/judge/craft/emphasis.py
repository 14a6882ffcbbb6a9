"""A screen has one main action, and it is the filled button. That works only while it is alone in being loud."""

from collections import Counter
from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node, Scene
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import COLOUR, SIZE, SURFACE, TYPE
from pytest_taste.compare.surfaces import is_tinted
from pytest_taste.rules import Fault, measure

_FILL = frozenset({"background-color", "background-image"})
_GROUP_DEPTH = 3  # controls with an ancestor this near in common are read together


@measure("lost-emphasis", causes=SURFACE | COLOUR | SIZE | TYPE | {"padding"})
def lost_emphasis(pair: Pair) -> Iterator[Fault]:
    """A filled button that has become plain text, or has shrunk to a fraction of its size."""
    for old, node in pair.restyled:
        if not is_loud(pair.before.scene, old) or is_marked_current(old) or old.name != node.name:
            continue
        is_a_paler_tag = old.box.height < limit.TAG_HEIGHT and is_tinted(
            pair.after.scene, node, limit.PLAINLY_OTHER_COLOUR
        )
        if not is_loud(pair.after.scene, node) and not is_a_paler_tag and not all(node.style.borders):
            yield Fault(node, f"{node.title} was a filled button and no longer stands out")
        elif (
            node.box.area < old.box.area * limit.SHRUNK_AREA and node.box.height < old.box.height * limit.SHRUNK_HEIGHT
        ):
            before, after = (f"{each.box.width:.0f}×{each.box.height:.0f} px" for each in (old, node))
            yield Fault(
                node, f"The button {node.title} has shrunk from {before} to {after}", before=before, after=after
            )


@measure("competing-accents", causes=SURFACE | COLOUR)
def competing_accents(pair: Pair) -> Iterator[Fault]:
    """Quiet controls that have become as loud as the main action beside them, or loud all together."""
    before, after = pair.before.scene, pair.after.scene
    raised = [node for old, node in pair.restyled if is_loud(after, node) and not is_loud(before, old)]
    raised = [node for node in raised if not is_marked_current(node) and pair.changes_among([node], _FILL)]
    primaries = [node for old, node in pair.kept if is_loud(before, old) and is_loud(after, node)] if raised else []
    first_primary_in = {holder: node for node in reversed(primaries) for holder in (node, *node.ancestors)}
    raised_in = Counter(holder for node in raised for holder in (node, *node.ancestors))
    for node in raised:
        group = node.ancestors[:_GROUP_DEPTH][-1]
        if primary := first_primary_in.get(group):
            if _rivals(after, node, primary):
                yield Fault(node, f"{node.title} is now as loud as the main action, {primary.title}", others=(primary,))
        elif raised_in[group] >= limit.LOUD_CROWD and not _had_a_box(pair, node):
            yield Fault(node, f"{node.title} and the links around it have all become filled buttons")


def is_second_action(scene: Scene, node: Node, main: Node) -> bool:
    """Whether it is the outlined one of a pair of buttons, beside the filled one."""
    controls = [each for each in node.parent.children if each.is_control and each.shown] if node.parent else []
    return (
        set(controls) == {node, main} and is_loud(scene, main) and not is_loud(scene, node) and all(node.style.borders)
    )


def is_loud(scene: Scene, node: Node) -> bool:
    if node.role not in ("button", "link") or not node.content or len(node.content) > limit.LONGEST_ACTION:
        return False
    return is_tinted(scene, node, limit.FILLED_DISTANCE) or "gradient" in node.style["background-image"]


def _rivals(scene: Scene, node: Node, primary: Node) -> bool:
    """A grey that keeps close to its ground is still the quieter of the two."""
    own, theirs = (scene.fill(each).distance(scene.backdrop(each)) for each in (node, primary))
    is_grey = scene.fill(node).chroma < limit.ACCENT_CHROMA and not node.style.has_backdrop_image
    return not is_grey or own >= theirs * limit.RIVAL_SHARE


def _had_a_box(pair: Pair, node: Node) -> bool:
    style = pair.partners[node].style
    return bool(style.background.alpha) or all(style.borders)


def is_marked_current(node: Node) -> bool:
    return any(
        each.attributes.get("aria-current", "false") != "false"
        or each.attributes.get("aria-selected") == "true"
        or any(word in name for name in each.classes for word in ("active", "current", "selected"))
        for each in (node, *node.ancestors[:1])
    )
