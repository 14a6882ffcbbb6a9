"""Translates pytest's options and hooks into the engine's terms."""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import pluggy
import pytest

from pytest_taste.capture.browser import BrowserOptions, context_option_names
from pytest_taste.config import Config, config_path, load_config
from pytest_taste.config.loading import FILE_NAMES
from pytest_taste.config.yaml_file import suggestion
from pytest_taste.engine.policy import Extensions
from pytest_taste.errors import ConfigError
from pytest_taste.plugin.selection import path_of
from pytest_taste.rules import Rule

# A rerun without these would look at something else.
_RERUN_OPTIONS = ("taste_site", "taste_base", "browser", "browser_channel", "device")


def project_root(config: pytest.Config) -> Path:
    """The folder of the taste.yaml that an argument names, else the nearest one from here up to the rootdir."""
    for path in (path_of(config, argument) for argument in config.args):
        if path.name in FILE_NAMES and path.exists():
            return path.parent
    start = config.invocation_params.dir
    folders = [folder for folder in (start, *start.parents) if folder.is_relative_to(config.rootpath)]
    return next((folder for folder in folders if config_path(folder)), config.rootpath)


def taste_config(config: pytest.Config, root: Path) -> Config:
    site = config.getoption("taste_site")
    loaded = load_config(
        root,
        site=site and os.path.relpath(config.invocation_params.dir / site, root),
        base_url=base_url(config),
    )
    base, cache = config.getoption("taste_base") or loaded.base, loaded.cache and not config.getoption("taste_no_cache")
    return loaded.model_copy(update={"base": base, "cache": cache})


def base_url(config: pytest.Config) -> str | None:
    """Neither the option nor the setting exists when pytest-playwright is turned off."""
    if "base_url" not in config.option:
        return None
    return config.option.base_url or config.getini("base_url") or None


def rerun_options(config: pytest.Config) -> list[str]:
    given = {name: config.getoption(name, None) or [] for name in _RERUN_OPTIONS}
    return [
        f"--{name.replace('_', '-')}={value}"
        for name, values in given.items()
        for value in (values if isinstance(values, list) else [values])
    ]


def browser_options(config: pytest.Config) -> BrowserOptions:
    """From pytest-playwright's options, which are absent when that plugin is turned off."""
    return BrowserOptions(
        names=tuple(dict.fromkeys(config.getoption("browser", None) or ["chromium"])),
        channel=config.getoption("browser_channel", None),
        headed=bool(config.getoption("headed", False)),
        device=config.getoption("device", None),
    )


def extensions(config: pytest.Config) -> Extensions:
    hooks = config.hook
    sign_ins = hooks.pytest_taste_sign_in.get_hookimpls()
    return Extensions(
        gates=_gathered(hooks.pytest_taste_gates, "rules made with @gate or @measure", _is_rule),
        measures=_gathered(hooks.pytest_taste_measures, "rules made with @gate or @measure", _is_rule),
        judges=_gathered(hooks.pytest_taste_judges, "objects with a `name` and a `compare` method", _is_judge),
        context_options=_context_options(config),
        sign_in=(lambda page, url: hooks.pytest_taste_sign_in(page=page, url=url)) if sign_ins else None,
        sign_in_source="".join(inspect.getsource(each.function) for each in sign_ins),
    )


def _gathered(hook: pluggy.HookCaller, wanted: str, is_wanted: Callable[[object], bool]) -> tuple[Any, ...]:
    found = tuple(*(each if isinstance(each, Iterable) else [each]) for each in hook())
    for each in found:
        if not is_wanted(each):
            raise ConfigError(f"{hook.name} must return {wanted}, but returned a {type(each).__name__}.")
    return found


def _is_rule(value: object) -> bool:
    return isinstance(value, Rule)


def _is_judge(value: object) -> bool:
    return hasattr(value, "name") and hasattr(value, "compare") and not isinstance(value, type)


def _context_options(config: pytest.Config) -> dict[str, Any]:
    known = context_option_names()
    options: dict[str, Any] = {}
    for each in reversed(config.hook.pytest_taste_context_options()):
        if not isinstance(each, Mapping):
            raise ConfigError(f"pytest_taste_context_options must return a dict, but returned a {type(each).__name__}.")
        options.update(each)
    for name in options.keys() - known:
        raise ConfigError(
            f"pytest_taste_context_options: Playwright has no option `{name}`. {suggestion(str(name), known)}"
        )
    return options


def extensions_of_project(root: Path) -> Extensions:
    """For the `taste` command: start pytest just far enough to load the project's conftest.py."""
    found = [Extensions()]

    class Reader:
        @pytest.hookimpl(tryfirst=True)
        def pytest_cmdline_main(self, config: pytest.Config) -> int:
            found.append(extensions(config))
            return pytest.ExitCode.OK

    if any(root.glob("conftest.py")) or any(root.glob("test*/conftest.py")):
        if pytest.main([str(root)], plugins=[Reader()]) != pytest.ExitCode.OK:
            raise SystemExit(pytest.ExitCode.USAGE_ERROR)
    return found[-1]
