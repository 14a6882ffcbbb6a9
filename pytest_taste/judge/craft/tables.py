"""A table's cells are alike within a column. Figures are set apart from words, and a total from what it sums."""

from collections.abc import Callable, Iterator

from pytest_taste.capture.scene import Node
from pytest_taste.compare.pair import Pair
from pytest_taste.judge.craft.facets import Facet
from pytest_taste.judge.craft.layout import Block, Gap, kept_text

_OF_A_COLUMN = ("text alignment", "weight", "text colour", "typeface", "padding")
_OF_A_TOTAL = ("weight", "fill", "border", "border colour", "type size", "text colour")


def sets_a_table(pair: Pair, facet: Facet, members: list[Node], odd: list[Node]) -> bool:
    """Whether the odd ones are just the members in some whole columns, or in the last row."""
    cells = {node: cell for node in members if (cell := _cell_of(node))}
    if len(cells) < len(members):
        return False

    def splits_by(key: Callable[[Node], object]) -> bool:
        return {key(cells[node]) for node in odd}.isdisjoint(key(cells[node]) for node in cells.keys() - odd)

    if facet.name in _OF_A_TOTAL and splits_by(_is_in_last_row) and len(_rows(cells[odd[0]])) > 2:
        return True
    restyled = [cells[node] for node in members if pair.changes_among([node], facet.properties)]
    # A column's heading may keep its own weight, but it must go where its figures go.
    reaches_all = _is_aligned_as_one if facet.name == "text alignment" else _is_in_the_body
    return facet.name in _OF_A_COLUMN and splits_by(_column) and all(map(reaches_all, restyled[:1] + restyled[-1:]))


def column_heads(pair: Pair) -> Iterator[Gap]:
    """Each column's heading and its first cell, which a stripe or a frame may keep from being neighbours."""
    heads: dict[tuple[float, float], tuple[Block, Block]] = {}
    for old, block in kept_text(pair):
        if block.node.tag == "th" and not _is_in_the_body(block.node):
            heads[span_of(block.node)] = old, block
        elif block.node.tag == "td" and (head := heads.pop(span_of(block.node), None)):
            yield Gap("down", (head[0], old), (head[1], block), is_clear=True)


def span_of(cell: Node) -> tuple[float, float]:
    """The same for all cells of a column."""
    return cell.box.x, cell.box.width


def _cell_of(node: Node) -> Node | None:
    return next((each for each in (node, *node.ancestors) if each.tag in ("td", "th", "tr")), None)


def _column(cell: Node) -> int:
    return cell.parent.children.index(cell) if cell.parent and cell.tag != "tr" else 0


def _rows(cell: Node) -> list[Node]:
    table = next((each for each in cell.ancestors if each.tag == "table"), cell)
    return [each for each in table.walk() if each.tag == "tr" and each.shown]


def _is_in_last_row(cell: Node) -> bool:
    row = cell if cell.tag == "tr" else cell.parent
    return bool(row and row.parent and row is row.parent.children[-1])


def _is_in_the_body(cell: Node) -> bool:
    return not any(each.tag == "thead" for each in cell.ancestors)


def _is_aligned_as_one(cell: Node) -> bool:
    column = (each for row in _rows(cell) for each in row.children if span_of(each) == span_of(cell) and each.content)
    return len({each.style["text-align"] for each in column}) == 1
