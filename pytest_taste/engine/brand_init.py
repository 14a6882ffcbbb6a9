"""`taste brand init`: from a source to a lock."""

from functools import partial
from pathlib import Path

from pytest_taste.brand.draft import draft_lock
from pytest_taste.brand.lock import Lock, has_own_comments, read_lock, write_lock
from pytest_taste.brand.profile import Profile
from pytest_taste.brand.token_files import SUFFIXES, lock_from_file
from pytest_taste.config.brand import LOCK_FILE, TOKEN_RULE
from pytest_taste.engine.brand_sources import Sources
from pytest_taste.errors import ConfigError


def start_lock(sources: Sources, source: str | None, *, force: bool) -> Lock:
    if (sources.root / LOCK_FILE).exists() and not force:
        raise ConfigError(f"{LOCK_FILE} exists. Edit it, or pass --force to replace it.")
    if source and "://" not in source and source.lower().endswith(SUFFIXES) and not Path(source).is_dir():
        lock = lock_from_file(Path(source))
    else:
        with sources.rendered(source, whole_census=True) as rendered:
            lock = draft_lock(list(rendered.views.values()), partial(rendered.policy.excuses, TOKEN_RULE))
            lock = lock.model_copy(update={"profile": Profile(grades=rendered.graded().grades)})
    write_lock(sources.root, lock)
    return lock


def renew_profile(sources: Sources, source: str | None, *, force: bool) -> Lock:
    """Keeps the tokens, if there are any."""
    lock = read_lock(sources.root, without_profile=True)
    if lock and not force and has_own_comments(sources.root):
        raise ConfigError(f"{LOCK_FILE} has comments of your own, which would be lost. Pass --force to rewrite it.")
    lock = (lock or Lock()).model_copy(update={"profile": Profile(grades=sources.graded(source).grades)})
    write_lock(sources.root, lock)
    return lock
