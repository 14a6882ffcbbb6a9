"""Takes captured cells to their verdicts: assess them, render them again, and keep the failures that reproduce."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from pytest_taste.capture.job import Trace
from pytest_taste.capture.pool import Pool
from pytest_taste.capture.render import Origin, Render, Visit
from pytest_taste.capture.side import Side
from pytest_taste.census.cell import Cell
from pytest_taste.census.sides import Sides
from pytest_taste.engine.assessment import Assessment, Case, Shot, assess
from pytest_taste.engine.kin import Kin
from pytest_taste.engine.policy import Policy
from pytest_taste.engine.reproduction import choose_witnesses, reproduced, with_origins
from pytest_taste.engine.stability import Retakes, check_determinism, unstable_kinds
from pytest_taste.progress import Progress
from pytest_taste.records import digest
from pytest_taste.results import CellResult, Check, CheckName

if TYPE_CHECKING:
    from pytest_taste.engine.hearing import Hearing

type Origins = dict[str, Origin]  # the stylesheet rule behind each cause, by finding id
_MORE_RETAKES = 3  # of each side, once two renders of the challenger have differed


class Trial:
    def __init__(self, pool: Pool, sides: Sides, policy: Policy, progress: Progress, census: list[Cell]) -> None:
        self._pool, self._sides, self._policy, self._progress = pool, sides, policy, progress
        self._store = sides.store
        self._kin = Kin(census)
        self._champion_retakes: dict[Visit, list[Render]] = {}
        self._challenger_retakes: dict[Visit, list[Render]] = {}

    def decide(self, cells: list[Cell], hearing: Hearing | None = None) -> list[CellResult]:
        self._progress.stage("comparing")
        first = self._assess({cell: self._case(cell) for cell in cells})
        failures = {cell: first[cell] for cell in cells if first[cell].failed}
        # A challenger that looks just like the champion has been rendered twice already.
        changed = [cell for cell in cells if "determinism" not in first[cell].checks and not self._looks_the_same(cell)]

        self._progress.stage("rendering again")
        origins = self._render_again(failures, changed)
        # Before restless cells are rendered yet again, which would cast doubt on failures that have come back.
        settled = {cell for cell in failures if not first[cell].needs_kin and self._came_out_the_same(cell)}
        stability = self._check_stability(failures, changed)
        reassessed = self._assess_past_odd_renders(stability)
        origins |= self._render_again({cell: each for cell, each in reassessed.items() if each.failed}, changed=[])
        first |= reassessed
        final = first | self._confirm({cell: first[cell] for cell in cells if first[cell].failed}, settled, origins)

        results = {cell: self._result(cell, final[cell], stability.get(cell)) for cell in cells}
        return list((self._heard(results, hearing) if hearing else results).values())

    def _render_again(self, failures: Mapping[Cell, Assessment], changed: list[Cell]) -> dict[Cell, Origins]:
        """Returns the stylesheet rules behind the failures, which the browser is asked for on the way."""
        witnesses = choose_witnesses(failures)
        traces = {cell.challenger: tuple(failures[cell].traces.values()) for cell in witnesses if cell.challenger}
        self._retake(champions=witnesses, challengers=[*failures, *changed], traces=traces)
        if not all(map(self._came_out_the_same, witnesses)):
            self._retake(champions=[cell for cell in failures if cell not in witnesses], challengers=[])
        return {cell: self._origins(cell, failures[cell]) for cell in witnesses}

    def _check_stability(self, failed: Iterable[Cell], changed: list[Cell]) -> dict[Cell, Check]:
        """The `determinism` check of each cell whose two renders differed."""
        restless = [cell for cell in changed if self._has_wavered(cell)]
        for _ in range(_MORE_RETAKES):
            self._retake(champions=restless, challengers=restless)
        self._learn_what_is_unstable([*failed, *restless])
        calls = {cell: (self._store, self._policy, self._retakes(cell)) for cell in restless}
        return self._map(check_determinism, calls)

    def _assess_past_odd_renders(self, restless: Iterable[Cell]) -> dict[Cell, Assessment]:
        """A busy machine can hand over a half-painted picture. It is not judged, shown or kept for the next run."""
        odd = [cell for cell in restless if self._retakes(cell).first_is_odd]
        for cell in odd:
            shot, others = self._retakes(cell)
            self._sides.challenger.keep(shot.visit, next(each for each in others if each.scene))
        return self._assess({cell: self._case(cell) for cell in odd})

    def _confirm(
        self, failures: Mapping[Cell, Assessment], settled: set[Cell], origins: Mapping[Cell, Origins]
    ) -> dict[Cell, Assessment]:
        """What is left of each failure once those in doubt have been assessed on the new renders."""
        doubted = [cell for cell in failures if cell not in settled or self._policy.unstable]
        self._capture_kin(doubted)
        second = self._assess({cell: self._case_afresh(cell) for cell in doubted})
        kept = {**failures, **{cell: reproduced(failures[cell], second[cell]) for cell in doubted}}
        any_origin = ChainMap(*origins.values())
        return {cell: with_origins(each, any_origin.new_child(origins.get(cell, {}))) for cell, each in kept.items()}

    def _heard(self, results: dict[Cell, CellResult], hearing: Hearing) -> dict[Cell, CellResult]:
        """The panel's failures must reproduce too. It is asked again only where fresh renders show something else."""
        heard = results | hearing.compare(results, self._shots, self._policy)
        lost = {cell: result for cell, result in results.items() if heard[cell].failed and not result.failed}
        for _ in range(2):  # one render cannot show what is unstable
            self._retake(champions=list(lost), challengers=[])
        self._learn_what_is_unstable(list(lost))
        heard |= lost | hearing.compare(lost, self._shots, self._policy)
        return heard | hearing.score(heard, self._shots, self._policy)

    def _assess(self, cases: Mapping[Cell, Case]) -> dict[Cell, Assessment]:
        """An assessment is a function of the renders and the policy, so it is made once."""
        store, policy = self._store, self._policy.key
        keys = {cell: digest(policy, repr(case)) for cell, case in cases.items() if policy}
        known = {cell: assessment for cell, key in keys.items() if (assessment := store.recall(Assessment, key))}
        made = self._map(assess, {cell: (cases[cell], self._policy, store) for cell in cases if cell not in known})
        for cell in made.keys() & keys.keys():
            store.keep(keys[cell], made[cell])
        return known | made

    def _map[T](self, function: Callable[..., T], calls: Mapping[Cell, tuple[object, ...]]) -> dict[Cell, T]:
        if not self._policy.can_travel:
            return {cell: function(*arguments) for cell, arguments in calls.items()}
        futures = {cell: self._pool.submit(function, *arguments) for cell, arguments in calls.items()}
        self._progress.add(len(futures))
        results = {}
        for cell, future in futures.items():
            results[cell] = future.result()
            self._progress.advance()
        return results

    def _shots(self, cell: Cell) -> tuple[Shot | None, Shot | None]:
        champion, challenger = (
            Shot(visit, render) if visit and render else None
            for visit, render in zip((cell.champion, cell.challenger), self._sides.renders(cell), strict=True)
        )
        return champion, challenger

    def _case(self, cell: Cell) -> Case:
        parent = self._case(cell.parent) if cell.parent and cell.challenger is None else None
        return Case(cell.state, *self._shots(cell), parent, cell.is_linked, cell.is_behind_login)

    def _case_afresh(self, cell: Cell) -> Case:
        """With the newest renders, and with the rest of the site to excuse what it can."""
        case = self._case(cell)
        champion, challenger = (
            shot._replace(render=retakes[shot.visit][-1]) if shot and retakes.get(shot.visit) else shot
            for shot, retakes in ((case.champion, self._champion_retakes), (case.challenger, self._challenger_retakes))
        )
        kin = [(other, *self._shots(other)) for other in self._kin.of(cell)]
        return replace(
            case,
            champion=champion,
            challenger=challenger,
            champion_kin=tuple(shot for _, shot, _ in kin if shot),
            challenger_kin=tuple(shot for other, _, shot in kin if shot and other.page == cell.page),
        )

    def _capture_kin(self, cells: Iterable[Cell]) -> None:
        """A narrowed run has not captured main's other cells, whose debt may excuse a failure."""
        kin = (other for cell in cells for other in self._kin.of(cell))
        self._sides.champion.get(other.champion for other in kin if other.champion)()

    def _looks_the_same(self, cell: Cell) -> bool:
        champion, challenger = self._sides.renders(cell)
        return bool(champion and challenger and champion.tiles == challenger.tiles)

    def _retake(
        self, champions: list[Cell], challengers: list[Cell], traces: Mapping[Visit, Trace] | None = None
    ) -> None:
        def begin(side: Side, visits: Iterable[Visit | None]) -> Callable[[], dict[Visit, Render]]:
            known = dict.fromkeys(visit for visit in visits if visit and visit in side.renders)
            return side.render_afresh(known, traces=traces if side is self._sides.challenger else None)

        theirs = begin(self._sides.champion, (cell.champion for cell in champions))
        ours = begin(self._sides.challenger, (cell.challenger for cell in challengers))
        for retakes, pending in ((self._champion_retakes, theirs), (self._challenger_retakes, ours)):
            for visit, render in pending().items():
                retakes.setdefault(visit, []).append(render)

    def _retakes(self, cell: Cell) -> Retakes:
        shot = self._shots(cell)[1]
        assert shot
        return Retakes(shot, self._challenger_retakes[shot.visit])

    def _came_out_the_same(self, cell: Cell) -> bool:
        sides = zip(self._shots(cell), (self._champion_retakes, self._challenger_retakes), strict=True)
        return all(
            shot.render.equals(again) for shot, retakes in sides if shot for again in retakes.get(shot.visit, ())
        )

    def _origins(self, cell: Cell, first: Assessment) -> Origins:
        retakes = self._challenger_retakes.get(cell.challenger) if cell.challenger else None
        found = zip(first.traces, retakes[-1].origins if retakes else (), strict=False)
        return {identity: origin for identity, origin in found if origin}

    def _has_wavered(self, cell: Cell) -> bool:
        first, others = self._retakes(cell)
        return any(other.look != first.render.look for other in others)

    def _learn_what_is_unstable(self, cells: list[Cell]) -> None:
        """Only fresh renders are compared: a cached one may differ from them because the data has moved on."""
        calls = {}
        for cell in cells:
            champion, challenger = self._shots(cell)
            retakes = (
                [each for each in self._champion_retakes.get(champion.visit, ()) if each.scene] if champion else []
            )
            if champion and retakes:
                self._sides.champion.keep(champion.visit, retakes[-1])
            if champion and len({each.look for each in retakes}) > 1:
                sound = challenger if challenger and challenger.arrived else None
                calls[cell] = (self._store, Retakes(Shot(champion.visit, retakes[0]), retakes[1:]), sound)
        kinds = self._map(unstable_kinds, calls).values()
        self._policy = replace(self._policy, unstable=self._policy.unstable.union(*kinds))

    def _result(self, cell: Cell, final: Assessment, stability: Check | None) -> CellResult:
        champion, challenger = self._sides.renders(cell)
        checks: dict[CheckName, Check] = {"determinism": stability or Check(outcome="passed")} | final.checks  # type: ignore[assignment]
        viewport, scheme, browser = cell.setting
        return CellResult(
            id=cell.id,
            state=cell.state,
            page=cell.page,
            viewport=viewport,
            scheme=scheme,
            browser=browser,
            change=final.change,
            champion=champion.tiles if champion and champion.status < 400 else (),
            challenger=challenger.tiles if challenger else (),
            regions=final.regions,
            checks=checks,
        )
