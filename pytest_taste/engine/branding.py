"""What a run says about the brand beside its verdicts: the slop signal, the fidelity, and edits to the lock."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pytest_taste.brand.slop import slop_of
from pytest_taste.capture.render import Render, Visit
from pytest_taste.capture.store import Store
from pytest_taste.census.cell import Cell
from pytest_taste.census.sides import Sides
from pytest_taste.champion.base import Base
from pytest_taste.compare.view import View
from pytest_taste.config import Config
from pytest_taste.config.brand import LOCK_FILE
from pytest_taste.config.loading import FILE_NAMES
from pytest_taste.config.yaml_file import parse_yaml
from pytest_taste.engine.policy import Policy
from pytest_taste.errors import ConfigError
from pytest_taste.records import digest
from pytest_taste.results import BrandReading, CellResult
lazy from pytest_taste.brand.fidelity import compare
lazy from pytest_taste.brand.grammar import grade_page
lazy from pytest_taste.brand.lock import Lock, read_lock
lazy from pytest_taste.brand.lock_changes import lock_changes, loosenings


def lock_of(root: Path, config: Config) -> Lock | None:
    lock = read_lock(root) if (root / LOCK_FILE).exists() else None  # other runs never import the lock's code
    if config.brand.min_fidelity is not None and not (lock and lock.profile):
        raise ConfigError(
            f"taste.yaml: brand.min_fidelity: it needs a `profile` in {LOCK_FILE}. "
            f"Run `taste brand init{' --profile-only' if lock else ''}`."
        )
    return lock


def brand_changes(lock: Lock | None, config: Config, base: Base | None) -> tuple[str, ...]:
    committed = base.read(LOCK_FILE) if base else None
    if base is None or (lock is None and committed is None):
        return ()
    loosened: tuple[str, ...] = ()
    if committed and (written := next(filter(None, map(base.read, FILE_NAMES)), None)):
        with suppress(ConfigError):  # this branch may be the one that mends it
            loosened = loosenings(parse_yaml(written, Config, "taste.yaml"), config)
    return (*loosened, *lock_changes(committed, lock))


def is_graded(cell: Cell, config: Config) -> bool:
    """A design is measured on each page as it loads, by day, at the widest viewport."""
    visit = cell.challenger
    return bool(
        visit and not visit.steps and visit.scheme == "light" and visit.viewport == max(config.viewports.values())
    )


def with_readings(
    results: Iterable[CellResult], cells: Iterable[Cell], sides: Sides, policy: Policy
) -> list[CellResult]:
    graded = {cell.id: cell for cell in cells if is_graded(cell, policy.config)}

    def read(result: CellResult) -> CellResult:
        if (cell := graded.get(result.id)) is None:
            return result
        champion, challenger = (
            _reading(sides.store, visit, render, policy) if visit and render else None
            for visit, render in zip((cell.champion, cell.challenger), sides.renders(cell), strict=True)
        )
        return result.model_copy(update={"champion_brand": champion, "brand": challenger})

    return list(map(read, results))


def _reading(store: Store, visit: Visit, render: Render, policy: Policy) -> BrandReading | None:
    profile, wants_slop = policy.lock and policy.lock.profile, policy.config.brand.slop
    if not render.tiles or render.status >= 400 or not (profile or wants_slop):
        return None
    key = digest("brand", render.look, str(wants_slop), policy.brand_key)
    if known := store.recall(BrandReading, key):
        return known
    reading = BrandReading(slop=slop_of(store.scene(render)) if wants_slop else None)
    if profile:
        found = compare(profile.grades, grade_page(View(store, visit, render)))
        reading = reading.model_copy(update={"fidelity": found.score, "band": found.band})
    store.keep(key, reading)
    return reading
