"""Things that look alike are taken to be alike. One that differs for no reason reads as a mistake."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import islice

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node, Scene
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.surfaces import is_surface
from pytest_taste.judge.craft.emphasis import is_loud, is_second_action
from pytest_taste.judge.craft.facets import FACETS, Facet
from pytest_taste.judge.craft.layout import place_of
from pytest_taste.judge.craft.palette import accents, colours_of, is_in_palette
from pytest_taste.judge.craft.tables import sets_a_table
from pytest_taste.rules import Fault, measure

_PROMOTED = re.compile(r"featured|highlight|popular|recommend|special|promot|spotlight|\bbest\b", re.IGNORECASE)
_SPECIAL = re.compile(rf"{_PROMOTED.pattern}|featur|\bnew\b|active|current|selected|pinned", re.IGNORECASE)
_EMPHASIS = ("fill", "border", "border colour", "shadow")
_STATUS = re.compile(r"success|danger|warning|error|info|positive|negative|badge|status|\btag\b|label|token")
_LOOK = ("font-size", "font-weight", "face", "border-radius", "border-width", "box-shadow")
_ITEM_DEPTH = 5
_MOST_PARTS = 200  # of an item, that are searched for a mark


@measure("consistency")
def consistency(pair: Pair) -> Iterator[Fault]:
    """One of a set of repeated components that now differs from the rest. The same change to all of them passes."""
    reported: set[Node] = set()
    by_place = _groups(pair.before.subjects, place_of)
    for facet, usual, odd in (*_split_sets(pair, by_place), *_odd_newcomers(pair, by_place)):
        node = odd[0]
        if node not in reported and not all(_is_meant(pair, facet, each, usual) for each in odd):
            reported.add(node)
            sentence = f"{node.title} no longer matches the others of its kind: its {facet.name} differs"
            name = min(facet.properties & {"width"} or facet.properties)
            yield Fault(node, sentence, detail=facet.name, before=usual.style[name], after=node.style[name])


def _groups(nodes: list[Node], key: Callable[[Node], Hashable]) -> dict[Hashable, list[Node]]:
    groups = defaultdict(list)
    for node in nodes:
        groups[key(node)].append(node)
    return groups


def _split_sets(pair: Pair, by_place: dict[Hashable, list[Node]]) -> Iterator[tuple[Facet, Node, list[Node]]]:
    """Sets that agreed in some facet and now do not: the facet, a usual member, and the odd ones."""
    before = pair.before.scene
    kept = [old for old, _ in pair.kept]
    components = [old for old in kept if old.role == "heading" or (old.classes and is_surface(before, old))]
    lists = _groups(kept, lambda old: (place_of(old), _look(old)))
    kinds = _groups(components, lambda old: old.tag if old.role == "heading" else old.kind)
    sets = [(True, members, FACETS) for members in lists.values()]
    for members in kinds.values():
        sets += [(False, alike, FACETS) for alike in _groups(members, _look).values()]
        sets += [(False, members, tuple(facet for facet in FACETS if facet.spans_variants))]
    for is_list, members, facets in sets:
        changes = [set(pair.changes(pair.partners[old])) for old in members]
        uneven = {change.property for change in set.union(*changes) - set.intersection(*changes)}
        for facet in (facet for facet in facets if facet.properties & uneven):
            for agreed in _groups(members, partial(_agreement, pair, facet)).values():
                usual, odd = _split(pair, facet, agreed)
                if usual and odd and not _is_by_design(pair, facet, agreed, odd, by_place):
                    if is_list or _are_strays(pair, agreed, odd, by_place):
                        yield facet, usual, odd


def _look(node: Node) -> Hashable:
    return tuple(node.style[name] for name in _LOOK)


def _agreement(pair: Pair, facet: Facet, old: Node) -> Hashable:
    """A colour is chosen for its backdrop and a button's variant, so only those that share both are compared."""
    scene = pair.before.scene
    backdrop = scene.fill(old) if facet.name == "text colour" else scene.backdrop(old)
    is_on_image = any(each.style.has_backdrop_image for each in old.ancestors)
    variant = scene.fill(old) if old.is_control else None
    setting = round(backdrop.contrast(scene.canvas) / 3), is_on_image, variant
    return facet.read(scene, old), facet.is_colour and setting


def _split(pair: Pair, facet: Facet, agreed: list[Node]) -> tuple[Node | None, list[Node]]:
    nodes = [pair.partners[old] for old in agreed]
    changes = {node: pair.changes_among([node], facet.properties) for node in nodes}
    was = facet.read(pair.before.scene, agreed[0])
    if was is None or len(set(changes.values())) < 2:
        return None, []
    values = _groups(nodes, lambda node: facet.read(pair.after.scene, node))
    values.pop(None, None)
    if not values:
        return None, []
    usual = max(values, key=lambda value: (len(values[value]), value == was))
    odd = [node for value, members in values.items() if facet.differs(value, usual) for node in members]
    return values[usual][0], sorted(odd, key=lambda node: (not changes[node], node.index))


def _is_by_design(
    pair: Pair, facet: Facet, agreed: list[Node], odd: list[Node], by_place: dict[Hashable, list[Node]]
) -> bool:
    """Stripes, rounded ends, and a variant that the set already had and that has only changed places."""
    nodes = sorted((pair.partners[old] for old in agreed), key=lambda node: node.index)
    values = {facet.read(pair.after.scene, node) for node in nodes}
    known = {facet.read(pair.before.scene, old) for old in by_place[place_of(agreed[0])]}
    if values <= known and (facet.is_colour or facet.marks_the_ends or facet.name in ("weight", "shadow")):
        return True
    if sets_a_table(pair, facet, nodes, odd):
        return True
    if facet.name == "fill" and len(nodes) > 3 and set(odd) in (set(nodes[::2]), set(nodes[1::2])):
        return True
    if facet.marks_the_ends and all(_is_at_an_end(node) for node in odd):
        usual = facet.read(pair.after.scene, min(set(nodes) - set(odd), key=lambda node: node.index))
        if facet.name == "padding" and not any(is_surface(pair.after.scene, node) for node in odd):
            if all(node.style.padding[1::2] == usual[1::2] for node in odd):
                return True  # the first section of a page, or the last, often has more room
        changed = (sum(a != b for a, b in zip(facet.read(pair.after.scene, n), usual, strict=True)) for n in odd)
        return max(changed) <= (2 if facet.name == "corner radius" else 1)
    return False


def _is_at_an_end(node: Node) -> bool:
    siblings = node.parent.children if node.parent else []
    first, last = (next((each for each in way if each.shown), None) for way in (siblings, reversed(siblings)))
    return first is not last and node in (first, last)


def _are_strays(pair: Pair, agreed: list[Node], odd: list[Node], by_place: dict[Hashable, list[Node]]) -> bool:
    """Across a page, a few instances that differ are a fault. A whole list of them is a component with a new look."""
    olds = {pair.partners[node] for node in odd}
    neighbours = by_place[place_of(pair.partners[odd[0]])]
    is_whole_list = len(neighbours) > 1 and olds.issuperset(neighbours)
    restyled = {old.kind for old in agreed if old not in olds and pair.changes(pair.partners[old])}
    is_another_component = all(not pair.changes(node) and node.classes and node.kind not in restyled for node in odd)
    is_few = len(odd) <= len(agreed) * limit.ODD_ONE_OUT_SHARE
    return is_few and not (is_whole_list or is_another_component or _joins_a_pairing(pair, agreed, olds))


def _joins_a_pairing(pair: Pair, agreed: list[Node], odd: set[Node]) -> bool:
    """Whether headings that had a class and a look of their own take a typeface along with other headings."""
    rest = [old for old in agreed if old not in odd]
    if any(old.role != "heading" or not old.classes for old in odd):
        return False
    if {old.kind for old in odd} & {old.kind for old in rest} or set(map(_look, odd)) & set(map(_look, rest)):
        return False
    refaced = {old: node.style["face"] for old, node in pair.restyled if old.style["face"] != node.style["face"]}
    faces_elsewhere = {face for old, face in refaced.items() if old.role == "heading" and old not in odd}
    return all(refaced.get(old) in faces_elsewhere for old in odd)


def _odd_newcomers(pair: Pair, by_place: dict[Hashable, list[Node]]) -> Iterator[tuple[Facet, Node, list[Node]]]:
    """New members of a set whose other members all agree."""
    scene = pair.after.scene
    newcomers = [node for node in pair.after.subjects if node not in pair.partners]
    peers_by_place = _groups([node for _, node in pair.kept], place_of) if newcomers else {}
    peers_by_kind = _groups([node for _, node in pair.kept], _place_and_kind) if newcomers else {}
    for node in newcomers:
        if node.parent and node.text and (old := pair.partners.get(node.parent)) and old.text == node.text:
            yield from _pasted_styles(scene, node, peers_by_place.get(place_of(node.parent), []))
        peers = peers_by_kind.get(_place_and_kind(node), [])
        if len(peers) < limit.SMALLEST_SET or any(peer.style == node.style for peer in peers):
            continue
        for facet in FACETS:
            values, value = {facet.read(scene, peer) for peer in peers}, facet.read(scene, node)
            was_uniform = len({facet.read(pair.before.scene, old) for old in by_place.get(place_of(node), ())}) == 1
            if was_uniform and len(values) == 1 and None not in (value, *values) and facet.name != "size":
                if facet.differs(value, *values) and not (facet.marks_the_ends and _is_at_an_end(node)):
                    yield facet, peers[0], [node]


def _place_and_kind(node: Node) -> Hashable:
    return place_of(node), node.kind


def _pasted_styles(scene: Scene, wrapper: Node, peers: list[Node]) -> Iterator[tuple[Facet, Node, list[Node]]]:
    """A new element round all of a text sets it as surely as a change to the old one."""
    peers = [peer for peer in peers if peer.lines]
    for facet in (facet for facet in FACETS if facet.name in ("typeface", "type size")):
        values = {facet.read(scene, peer) for peer in peers}
        if len(peers) > 1 and len(values) == 1 and wrapper.lines and facet.differs(facet.read(scene, wrapper), *values):
            if wrapper.tag in ("span", "font", "div"):
                yield facet, peers[0], [wrapper]


def _is_meant(pair: Pair, facet: Facet, node: Node, usual: Node) -> bool:
    """Emphasis in the page's own colours on an item marked as special, or a status that has changed."""
    item = [each for each in (node, *node.ancestors[:_ITEM_DEPTH]) if not each.holds(usual)]
    if facet.name == "typeface" or not item:
        return False
    known = accents(pair.before)
    if facet.is_colour or facet.name == "border":
        if is_second_action(pair.after.scene, node, usual) or is_second_action(pair.after.scene, usual, node):
            return all(is_in_palette(colour, known) for each in (node, usual) for colour in colours_of(each).values())
    if facet.is_colour and _STATUS.search(" ".join(_new_classes(pair, node))):
        return True
    marks = [mark for each in item for mark in _new_classes(pair, each)]
    marks += [each.attributes.get("aria-current", "false").replace("page", "current") for each in item]
    marks += ["selected" for each in item if each.attributes.get("aria-selected") == "true"]
    marks += [_label(each) for each in islice(item[-1].walk(), _MOST_PARTS) if each not in pair.partners]
    is_marked = facet.name in _EMPHASIS and _was_singled_out(pair, item[-1])
    is_marked |= any(_SPECIAL.search(mark) or mark == "true" for mark in marks)
    return is_marked and all(is_in_palette(colour, known) for colour in colours_of(node).values())


def _was_singled_out(pair: Pair, item: Node) -> bool:
    """Whether it alone among its siblings already had a filled button, or a class or label such as "Popular"."""

    def is_special(each: Node) -> bool:
        parts = [part for part in islice(each.walk(), _MOST_PARTS) if part.shown]
        words = (word for part in parts for word in (*part.classes, _label(part)))
        return any(map(_PROMOTED.search, words)) or any(is_loud(pair.before.scene, part) for part in parts[1:])

    old = pair.partners.get(item)
    siblings = [each for each in old.parent.children if each.shown] if old and old.parent else []
    alike = old and all(each.kind == old.kind or place_of(each) == place_of(old) for each in siblings)
    return bool(alike) and [each for each in siblings if is_special(each)] == [old]


def _label(node: Node) -> str:
    return node.text if len(node.text) < limit.LABEL else ""


def _new_classes(pair: Pair, node: Node) -> set[str]:
    old = pair.partners.get(node)
    return {*node.classes, node.id} - ({*old.classes, old.id} if old else set())
