"""The two sides, visited together."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pytest_taste.capture.render import Render, Visit
from pytest_taste.capture.scene import Scene
from pytest_taste.capture.side import Side
from pytest_taste.capture.store import Store
from pytest_taste.census.cell import Cell


@dataclass(frozen=True)
class Sides:
    champion: Side
    challenger: Side
    store: Store
    _retried: set[Visit] = field(default_factory=set)

    def visit(self, cells: Iterable[Cell], *, pictures: bool) -> None:
        cells = list(cells)
        if self.challenger is self.champion:
            both = (visit for cell in cells for visit in (cell.champion, cell.challenger) if visit)
            self.champion.get(both, pictures=pictures)()
            return
        champion = self.champion.get((cell.champion for cell in cells if cell.champion), pictures=pictures)
        visits = [cell.challenger for cell in cells if cell.challenger]
        if visits and self.challenger.can_reuse:
            self.challenger.get(visits, pictures=pictures, twins=champion())()
        else:
            challenger = self.challenger.get(visits, pictures=pictures)
            champion(), challenger()
        # A champion that does not arrive leaves its cell with nothing to be compared with.
        unlucky = [cell.champion for cell in cells if cell.champion and self.lost_its_champion(cell)]
        for visit, render in self.champion.render_afresh(set(unlucky) - self._retried, pictures=pictures)().items():
            self.champion.keep(visit, render)
        self._retried.update(unlucky)

    def lost_its_champion(self, cell: Cell) -> bool:
        champion, challenger = self.renders(cell)
        return bool(champion and champion.may_be_unlucky and challenger and not challenger.failure)

    def renders(self, cell: Cell) -> tuple[Render | None, Render | None]:
        return (
            self.champion.renders.get(cell.champion) if cell.champion else None,
            self.challenger.renders.get(cell.challenger) if cell.challenger else None,
        )

    def scenes(self, cell: Cell) -> tuple[Scene | None, Scene | None]:
        """None for a side that did not get there."""
        champion, challenger = (
            self.store.scene(render) if render and render.has_page else None for render in self.renders(cell)
        )
        return champion, challenger
