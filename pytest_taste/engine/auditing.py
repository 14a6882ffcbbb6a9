"""The Lighthouse stage: audits each chosen page on both sides, and holds the medians to the floors and the champion."""

import re
from collections.abc import Iterable, Iterator
from statistics import median
from urllib.parse import urlsplit

from pytest_taste.capture.job import Target
from pytest_taste.census.cell import Cell
from pytest_taste.census.frontier import identity_of
from pytest_taste.census.sides import Sides
from pytest_taste.config import Config
from pytest_taste.config.lighthouse import LIGHTHOUSE_RULE
from pytest_taste.engine.assessment import check_of, skipped
from pytest_taste.engine.policy import Policy
from pytest_taste.errors import ConfigError
from pytest_taste.lighthouse import Audited, Lighthouse, LighthouseError
from pytest_taste.progress import Progress
from pytest_taste.results import CellResult, Check, Finding, Metric, finding_id


def audited_cells(config: Config, cells: Iterable[Cell]) -> list[Cell]:
    """One cell stands for each page: the narrowest for a phone, and the widest for a desktop."""
    if (settings := config.lighthouse) is None:
        return []
    extreme = max if settings.device == "desktop" else min
    viewport = extreme(config.viewports, key=config.viewports.__getitem__)
    wanted = {identity_of(page): page for page in settings.pages or config.pages}
    chosen: dict[str, Cell] = {}
    for cell in cells:
        is_at_rest = not cell.steps and cell.setting.viewport == viewport and cell.setting.scheme == "light"
        if is_at_rest and (identity := identity_of(cell.page)) in wanted:
            chosen.setdefault(identity, cell)
    for identity, page in wanted.items():
        if identity not in chosen:
            remedy = "Add it to `pages`, or list others in `lighthouse.pages`."
            raise ConfigError(f"taste.yaml: lighthouse: the census has no page {page}. {remedy}")
    return list(chosen.values())


class Auditing:
    def __init__(self, lighthouse: Lighthouse, sides: Sides, policy: Policy, progress: Progress) -> None:
        self._lighthouse, self._sides, self._policy, self._progress = lighthouse, sides, policy, progress
        self._settings = lighthouse.settings

    def decide(self, results: list[CellResult], census: list[Cell]) -> list[CellResult]:
        """Every result, with a `lighthouse` test on those that stand for a page."""
        cells = {cell.id: cell for cell in audited_cells(self._policy.config, census)}
        has_failed = any(result.failed_a_gate for result in results)

        def audited(result: CellResult) -> CellResult:
            if LIGHTHOUSE_RULE in self._policy.config.disable:
                check = skipped("Lighthouse is disabled.")
            elif has_failed:
                check = skipped("Lighthouse runs only once every gate has passed.")
            elif result.change in ("removed", "unreachable"):
                check = skipped("The page is gone.")
            else:
                check = self._check_unless_refused(cells[result.id], has_champion=result.change != "new")
            return result.model_copy(update={"checks": result.checks | {"lighthouse": check}})

        return [audited(result) if result.id in cells else result for result in results]

    def _check_unless_refused(self, cell: Cell, *, has_champion: bool) -> Check:
        try:
            return self._check(cell, has_champion=has_champion)
        except LighthouseError as error:
            target = self._sides.challenger.target
            if target and target.storage_state and re.search(r"Status code: 40[13]", str(error)):
                return skipped("Lighthouse is not signed in, and was refused.")
            raise

    def _check(self, cell: Cell, *, has_champion: bool) -> Check:
        ours, theirs = self._sides.challenger.target, self._sides.champion.target if has_champion else None
        assert ours
        self._progress.stage(f"running Lighthouse on {cell.page}", self._settings.runs * (2 if theirs else 1))
        now: list[Audited] = []
        before: list[Audited] = []
        # In turns, so that a busy spell on the machine falls on both sides alike.
        for _ in range(self._settings.runs):
            for target, runs in ((ours, now), (theirs, before)):
                if target:
                    runs.append(self._lighthouse.audit(target.url + cell.page))
                    self._progress.advance()
            if self._was_turned_away(cell, ours, now[0]):
                return skipped(f"Lighthouse is not signed in, and was sent to {now[0].path}.")
        metrics = tuple(self._metric(category, now, before) for category in self._settings.audited)
        note = f"Lighthouse {now[0].version}, {self._settings.device}, median of {self._settings.runs}."
        note += "" if theirs else " The champion has no such page to run, so only the floors apply."
        findings = (finding for metric in metrics for finding in self._findings(cell.page, metric))
        return check_of(findings, self._policy, note).model_copy(update={"metrics": metrics})

    def _was_turned_away(self, cell: Cell, target: Target, audited: Audited) -> bool:
        render = self._sides.renders(cell)[1]
        return bool(target.storage_state and render and audited.path != urlsplit(target.url + render.path).path)

    def _metric(self, category: str, now: list[Audited], before: list[Audited]) -> Metric:
        runs = tuple(run.scores[category] for run in now)
        champion = median(run.scores[category] for run in before) if before else None
        return Metric(name=category, score=median(runs), champion=champion, runs=runs)

    def _findings(self, page: str, metric: Metric) -> Iterator[Finding]:
        floor = next((least for category, least in self._settings.floors.items() if category == metric.name), 0)
        troubles = {}
        if metric.score < floor:
            troubles["floor"] = f"is {metric.score:g}, below the floor of {floor:g}"
        if metric.champion is not None and metric.champion - metric.score > self._settings.max_drop:
            limit = f"more than the {self._settings.max_drop:g} allowed"
            troubles["drop"] = f"fell from {metric.champion:g} to {metric.score:g}, {limit}"
        for kind, trouble in troubles.items():
            yield Finding(
                id=finding_id(LIGHTHOUSE_RULE, page, metric.name, kind),
                rule=LIGHTHOUSE_RULE,
                severity="important",
                standing="worse",
                sentence=f"Lighthouse's {metric.name} score for {page} {trouble}",
                element=page,
                before=None if metric.champion is None else f"{metric.champion:g}",
                after=f"{metric.score:g}",
            )
