import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.capture.scene import Node
from pytest_taste.compare.properties import LAYOUT, TYPE, WRAPPING
from pytest_taste.compare.view import View
from pytest_taste.records import Box
from pytest_taste.rules import Fault, gate

_SLIDES = re.compile(r"carousel|slider|slide|swiper|splide|marquee|ticker|glide|embla|flickity", re.IGNORECASE)
_SHOWS_MORE = re.compile(r"\b(show|see|view) (more|all)\b|\bexpand\b", re.IGNORECASE)
_SCROLLBAR = re.compile(r"scrollbar|rail-y")  # drawn by a script, which scrolls the box itself


@gate("cut-off", "critical", causes=LAYOUT | WRAPPING | TYPE, slack=0.1)
def cut_off(view: View) -> Iterator[Fault]:
    """Text that its box or the edge of the screen cuts. An ellipsis, a carousel and a closed drawer pass."""
    lost_lines: dict[Node, Counter[Node]] = defaultdict(Counter)
    for node in view.scene.nodes:
        if not (node.clip and node.lines and node in view.scope and _would_show(node)):
            continue
        clipper = view.scene.nodes[node.clipper] if node.clipper is not None else None
        chain = [each for each in (node, *node.ancestors) if clipper is None or clipper.holds(each)]
        short = sum(_loses_height(line, node.clip) for line in node.letters)
        narrow = [lost for line in node.letters if (lost := _lost_width(node, line, node.clip))]
        if short and not _ends_on_purpose(node, chain, clipper):
            lost_lines[clipper or node][node] = short
        elif narrow and node.shown and not _trails_off_on_purpose(chain):
            how = f"{max(narrow):.0%} of a line is {'outside its box' if clipper else 'off the screen'}"
            others = (clipper,) if clipper else ()
            yield Fault(node, f"Text is cut off in {node.title}: {how}", others=others, amount=max(narrow), after=how)
    # Which line a short box slices is chance, so the fault is the box's.
    for box, texts in lost_lines.items():
        lost, total = texts.total(), sum(len(node.lines) for node in box.walk())
        how = "its one line is sliced" if total == 1 else f"{lost} of {total} lines are hidden or sliced"
        sentence = f"Text is cut off in {box.title}: {how}"
        yield Fault(box, sentence, others=(next(iter(texts)),), amount=lost, after=how, detail="height")


def _would_show(node: Node) -> bool:
    is_open = node.clip is not None and min(node.clip.width, node.clip.height) >= limit.OPEN_BOX
    return is_open and node.style["visibility"] == "visible" and node.opacity > limit.FADED_OUT


def _loses_height(line: Box, clip: Box) -> bool:
    return (line & clip).width > 0 and (line & clip).height < line.height * (1 - limit.CUT_HEIGHT_SHARE)


def _lost_width(node: Node, line: Box, clip: Box) -> float:
    lost = line.width - (line & clip).width
    return lost / line.width if (line & clip).height and lost > node.style.font_size * limit.CUT_WIDTH_EMS else 0


def _ends_on_purpose(node: Node, chain: list[Node], clipper: Node | None) -> bool:
    if any(each.style["-webkit-line-clamp"] != "none" for each in chain) or _is_slide(chain):
        return True
    if clipper and any(_SCROLLBAR.search(name) for child in clipper.children for name in child.classes):
        return True
    if not node.shown:
        # Parked out of sight until a hover or a click brings it in.
        return clipper is None or any(each.style.is_out_of_flow or _is_moved(each) for each in chain[:-1])
    nearby = clipper.parent.walk() if clipper and clipper.parent else ()
    return any(each.role == "button" and each.shown and _SHOWS_MORE.search(each.name) for each in nearby)


def _trails_off_on_purpose(chain: list[Node]) -> bool:
    return any(each.style["text-overflow"] == "ellipsis" for each in chain) or _is_slide(chain)


def _is_slide(chain: list[Node]) -> bool:
    is_track = any(_is_moved(each) and len(each.children) > 1 and not each.pinned for each in chain[1:-1])
    return is_track or any(_SLIDES.search(name) for each in chain for name in each.classes)


def _is_moved(node: Node) -> bool:
    return node.style["transform"] not in ("none", "") or node.style["translate"] != "none"
