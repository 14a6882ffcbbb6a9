"""The other cells that can be set beside a cell. What main has wrong in them may excuse a failure."""

from collections.abc import Hashable

from pytest_taste.census.cell import Cell

_MOST_KIN = 60


class Kin:
    def __init__(self, census: list[Cell]) -> None:
        self._census = census
        self._families: dict[Hashable, list[Cell]] = {}

    def of(self, cell: Cell) -> list[Cell]:
        """Nearest first."""
        family = cell.page, cell.setting, cell.is_probe
        if family not in self._families:
            members = (other for other in self._census if _are_kin(cell, other))
            nearest_first = sorted(members, key=lambda other: (other.page != cell.page, len(other.steps)))
            self._families[family] = nearest_first[: _MOST_KIN + 1]
        return [other for other in self._families[family] if other is not cell]


def _are_kin(cell: Cell, other: Cell) -> bool:
    """A look of control is hovered and focused at one viewport only, so those cells are kin in every setting."""
    return cell.is_probe if other.is_probe else other.setting == cell.setting
