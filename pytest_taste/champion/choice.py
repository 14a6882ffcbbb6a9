"""Chooses where the champion's renders come from."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

from pytest_taste.capture.render import Render
from pytest_taste.capture.store import Store
from pytest_taste.champion import accepted, baselines
from pytest_taste.champion.base import Base, find_base
from pytest_taste.champion.baselines import FOLDER, MANIFEST, Conditions, DamagedBaselines, Manifest
from pytest_taste.champion.recipe import CannotBeBuilt
from pytest_taste.champion.source import base_identity, launch_base, served_folder
from pytest_taste.config import Config
from pytest_taste.errors import NoChampionError, TasteError
from pytest_taste.site import Site, launch

_CROWN_AGAIN = "Run `taste crown` on the base branch, in the environment that runs the tests, and commit the result."


@dataclass(frozen=True)
class Champion:
    description: str
    base: Base | None
    launch: Callable[[], AbstractContextManager[Site]] | None  # None when it cannot be run
    identity: str | None = None  # set when what it serves is fixed, so that its renders can be cached
    recorded: Mapping[str, Render] = field(default_factory=dict)  # by `Visit.key`, with their files in the store
    answers: Mapping[str, bytes] = field(default_factory=dict)  # what it said of itself when those were recorded
    unstable: frozenset[str] = frozenset()  # kinds of element that were unstable then
    passed_over: str = ""  # why its baselines/ are not used
    warnings: tuple[str, ...] = ()


NO_CHAMPION = Champion("no champion", None, None)


def choose_champion(root: Path, config: Config, store: Store, conditions: Callable[[], Conditions]) -> Champion:
    """`conditions` waits for the browser, so it is called only when there are baselines to hold against it."""
    if config.champion:
        return _running_copy(root, config, config.champion.url)
    base = find_base(root, config.base)
    try:
        identity = base_identity(root, base, config)
    except CannotBeBuilt as refusal:
        try:
            return _older_baselines(root, base, config, store, conditions)
        except (CannotBeBuilt, DamagedBaselines) as obstacle:
            remedy = f" {_CROWN_AGAIN}" if isinstance(obstacle, DamagedBaselines) else ""
            raise CannotBeBuilt(f"{refusal}\n{obstacle}{remedy}".rstrip()) from None

    built = Champion(base.description, base, lambda: launch_base(root, base, config), identity)
    try:
        if (manifest := baselines.read_manifest(base)) is None:
            return built
        if manifest.source.identity != identity:
            return replace(built, passed_over=_made_with(["other source"]))
        if differences := manifest.conditions.differences(conditions()):
            return replace(built, passed_over=_made_with(differences))
        return _with_recording(replace(built, description=f"{base.description}, from baselines/"), manifest, store)
    except DamagedBaselines as damage:
        return replace(built, warnings=(f"{damage} The base was built instead. {_CROWN_AGAIN}",))


def _running_copy(root: Path, config: Config, url: str) -> Champion:
    base, warnings = None, []
    try:
        base = find_base(root, config.base)
    except NoChampionError as error:  # git only tells which accepted findings are new
        if (root / accepted.FILE).exists():
            warnings.append(f"With no base commit, all of {accepted.FILE} applies, however old. {error}")
    # The description is published, and a preview's address may hold a password or a token.
    parts = urlsplit(url)
    address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
    return Champion(address, base, lambda: _reach(root, config, url), warnings=tuple(warnings))


@contextmanager
def _reach(root: Path, config: Config, url: str) -> Iterator[Site]:
    with ExitStack() as stack:
        try:
            site = stack.enter_context(launch(root, config.running_at(url)))
        except TasteError as error:
            raise NoChampionError(
                f"champion: {error} Or remove `champion` from taste.yaml, and the base commit is built here."
            ) from None
        yield site


def _older_baselines(
    root: Path, base: Base, config: Config, store: Store, conditions: Callable[[], Conditions]
) -> Champion:
    manifest = baselines.read_manifest(base)
    if manifest is None:
        raise CannotBeBuilt(_why_none(root, base))
    if differences := manifest.conditions.differences(conditions()):
        raise CannotBeBuilt(f"{_made_with(differences)} {_CROWN_AGAIN}")
    champion = Champion(f"baselines/ of {base.description}, {manifest.age}", base, None)
    if manifest.source.files != base.digest_of(served_folder(root, config)):
        warning = (
            f"{FOLDER} is {manifest.age}, and the base branch has changed since. "
            f"What it changed is judged as this branch's work. {_CROWN_AGAIN}"
        )
        champion = replace(champion, warnings=(warning,))
    return _with_recording(champion, manifest, store)


def _with_recording(champion: Champion, manifest: Manifest, store: Store) -> Champion:
    assert champion.base
    recording = baselines.read_recording(champion.base, manifest, store)
    return replace(
        champion, recorded=recording.renders, answers=recording.answers, unstable=frozenset(recording.unstable)
    )


def _made_with(differences: list[str]) -> str:
    return f"{FOLDER} cannot be used here, as it was made with {'; '.join(differences)}."


def _why_none(root: Path, base: Base) -> str:
    if (root / MANIFEST).exists():
        return f"{FOLDER} is here, but not in {base.description}. It counts once it is in the base commit."
    if others := sorted(path.parent.name for path in root.glob("baselines/*/crown.json")):
        return f"There is no {FOLDER} for this system, only {', '.join(others)}. {_CROWN_AGAIN}"
    return ""
