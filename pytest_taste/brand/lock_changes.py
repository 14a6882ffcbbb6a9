"""What a branch did to the lock, in words for its reviewers."""

from collections.abc import Iterator, Mapping

from pytest_taste.brand.lock import Lock, parse_lock
from pytest_taste.brand.uses import written_length
from pytest_taste.config import Config
from pytest_taste.config.brand import FIDELITY_RULE, LOCK_FILE, TOKEN_RULE
from pytest_taste.errors import ConfigError


def lock_changes(committed: bytes | None, lock: Lock | None) -> tuple[str, ...]:
    """`committed` is the champion's file."""
    if committed is None:
        return (f"{LOCK_FILE} was added",) if lock else ()
    if lock is None:
        return (f"{LOCK_FILE} was removed, so no token is checked",)
    try:
        old = parse_lock(committed)
    except ConfigError:
        return (f"{LOCK_FILE} was rewritten; the champion's cannot be read",)
    return edits_between(old, lock)


def edits_between(old: Lock, new: Lock) -> tuple[str, ...]:
    changes = _differences(old.model_dump(), new.model_dump(), "")
    return tuple(sorted(changes, key=lambda change: not change.startswith("tolerance")))  # long lists are cut short


def loosenings(old: Config, new: Config) -> tuple[str, ...]:
    """taste.yaml can undo the lock as surely as an edit to it."""
    least, was_least = new.brand.min_fidelity or 0, old.brand.min_fidelity or 0
    changes = sorted(_waivers(new) - _waivers(old))
    if least < was_least:
        changes.append(f"lowers brand.min_fidelity from {was_least:g} to {least:g}")
    return tuple(f"taste.yaml now {change}" for change in changes)


def _waivers(config: Config) -> set[str]:
    rules = {TOKEN_RULE, FIDELITY_RULE}
    exempt = (*config.mask, *(each.selector for each in config.ignore if not each.rules or rules & set(each.rules)))
    return {f"disables {rule}" for rule in rules & set(config.disable)} | {f"exempts {each}" for each in exempt}


def _differences(old: Mapping[str, object], new: Mapping[str, object], path: str) -> Iterator[str]:
    for key in {**old, **new}:
        before, after, where = old.get(key), new.get(key), f"{path}{key}"
        if before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _differences(before, after, f"{where}.")
        elif isinstance(before, tuple) and isinstance(after, tuple):
            for verb, ours, theirs in (("lost", before, after), ("gained", after, before)):
                if values := [written_length(x) if isinstance(x, float) else x for x in ours if x not in theirs]:
                    yield f"{where} {verb} {', '.join(values)}"
        elif before is None or after is None:
            value = "" if isinstance(before or after or {}, dict) else f": {before or after}"
            yield f"{where} was {'added' if before is None else 'removed'}{value}"
        else:
            yield f"{where} {before} → {after}"
