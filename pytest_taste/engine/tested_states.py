"""Makes cells of the states that the user's tests reach. Rendering one afresh is running its test again."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from pytest_taste.capture.job import Trace
from pytest_taste.capture.pool import Pool
from pytest_taste.capture.render import Render, Visit
from pytest_taste.capture.side import Pending, Side
from pytest_taste.census.cell import Cell, Setting, assign_ids
from pytest_taste.census.sides import Sides
from pytest_taste.config import Config
from pytest_taste.engine.notices import broken_cell, notices
from pytest_taste.engine.policy import Policy
from pytest_taste.engine.rehearsal import Recording, Sighting, Tests, rehearse
from pytest_taste.engine.trial import Trial
from pytest_taste.errors import SiteError
from pytest_taste.progress import Progress
from pytest_taste.results import CellResult

if TYPE_CHECKING:
    from pytest_taste.engine.hearing import Hearing

_MOST_KIN_PAGES = 5


@dataclass(frozen=True)
class TestedStates:
    tests: Tests
    config: Config
    pool: Pool
    sides: Sides
    progress: Progress

    def decide(
        self, policy: Policy, census: list[Cell], build_failure: SiteError | None, hearing: Hearing | None
    ) -> tuple[list[CellResult], list[str]]:
        """The results, and the warnings that go with them."""
        if build_failure:
            return self._broken(build_failure), []
        self.progress.stage(f"running your tests that use the taste fixture ({len(self.tests.ids)}), on both sides")
        ours, theirs = _RehearsedSide(self, self.sides.challenger), _RehearsedSide(self, self.sides.champion)
        sightings = ours.first.sightings | theirs.first.sightings
        cells = [
            self._cell(sighting, on_champion=visit in theirs.first.sightings)
            for visit, sighting in sorted(sightings.items(), key=lambda entry: entry[1].test)
        ]
        assign_ids(cells)
        for side in (ours, theirs):
            side.adopt(sightings)
        sides = replace(self.sides, champion=theirs, challenger=ours)
        decided = Trial(self.pool, sides, policy, self.progress, [*cells, *_kin(cells, census)]).decide(cells, hearing)
        return _marked(decided), [*self._warnings(theirs, ours, cells), *notices(sides, cells)]

    def _broken(self, error: SiteError) -> list[CellResult]:
        cells = [Cell(test, Setting(next(iter(self.config.viewports))), None, None) for test in self.tests.ids]
        assign_ids(cells)
        return _marked(broken_cell(cell, error) for cell in cells)

    def _cell(self, sighting: Sighting, *, on_champion: bool) -> Cell:
        visit = sighting.visit
        names = {size.width: name for name, size in self.config.viewports.items()}
        viewport = names.get(visit.viewport.width, f"{visit.viewport.width}x{visit.viewport.height}")
        setting = Setting(viewport, visit.scheme, visit.browser)
        return Cell(sighting.test, setting, visit if on_champion else None, visit, steps=(sighting.name,))

    def _warnings(self, theirs: _RehearsedSide, ours: _RehearsedSide, cells: list[Cell]) -> Iterator[str]:
        for test, reason in ours.first.stops.items():
            yield f"{test} stopped early on this branch: {reason}"
        for test in dict.fromkeys(cell.page for cell in cells if not cell.champion):
            reason = theirs.first.stops.get(test, "it took another path") if theirs.target else "it cannot be run"
            yield f"{test} did not reach every check on the champion, so those were held to the gates alone: {reason}"


class _RehearsedSide(Side):
    """Nothing is cached: what a test does depends on code that cannot all be known."""

    def __init__(self, states: TestedStates, side: Side) -> None:
        super().__init__(states.pool, states.sides.store, states.progress, lambda: side.target)
        self._states = states
        self._test_of: dict[Visit, str] = {}
        self.first = self._rehearse(states.tests.ids, {})

    def adopt(self, sightings: Mapping[Visit, Sighting]) -> None:
        self._test_of = {visit: sighting.test for visit, sighting in sightings.items()}
        self.renders |= self._renders(self.first, sightings)

    def render_afresh(
        self, visits: Iterable[Visit], *, pictures: bool = True, traces: Mapping[Visit, Trace] | None = None
    ) -> Pending:
        visits = list(visits)
        tested = [visit for visit in visits if visit in self._test_of]
        pages = super().render_afresh([visit for visit in visits if visit not in tested], pictures=pictures)
        tests = tuple(dict.fromkeys(self._test_of[visit] for visit in tested))
        return lambda: pages() | self._renders(self._rehearse(tests, traces or {}), tested)

    def _rehearse(self, ids: tuple[str, ...], traces: Mapping[Visit, Trace]) -> Recording:
        if not ids or not self.target:
            return Recording({}, {})
        states = self._states
        return rehearse(replace(states.tests, ids=ids), self.target.url, states.config, states.sides.store, traces)

    def _renders(self, recording: Recording, visits: Iterable[Visit]) -> dict[Visit, Render]:
        def render(visit: Visit) -> Render:
            if sighting := recording.sightings.get(visit):
                return sighting.render
            return Render(failure=recording.stops.get(self._test_of[visit], "the test ended without checking it"))

        return {visit: render(visit) for visit in visits}


def _kin(cells: list[Cell], census: list[Cell]) -> Iterator[Cell]:
    """The champion's first pages in the setting of each new state, whose debt that state may share."""
    pages = list(dict.fromkeys(cell.page for cell in census if cell.champion))[:_MOST_KIN_PAGES]
    settings = {cell.setting: cell.challenger for cell in cells if cell.challenger and not cell.champion}
    for setting, visit in settings.items():
        yield from (Cell(page, setting, visit.model_copy(update={"page": page}), None) for page in pages)


def _marked(results: Iterable[CellResult]) -> list[CellResult]:
    return [result.model_copy(update={"test": result.page}) for result in results]
