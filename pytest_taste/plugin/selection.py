"""The arguments that name taste tests."""

from pathlib import Path

import pytest

from pytest_taste.config.yaml_file import suggestion
from pytest_taste.errors import ConfigError


def path_of(config: pytest.Config, argument: str) -> Path:
    return (config.invocation_params.dir / argument.partition("::")[0]).resolve()


def take_picks(config: pytest.Config, file: Path) -> list[str]:
    """Remove the arguments that name taste tests, which pytest would look for in a file. Returns what follows `::`."""
    ours = [argument for argument in config.args if path_of(config, argument) == file.resolve()]
    config.args[:] = [argument for argument in config.args if argument not in ours]
    return [argument.partition("::")[2] for argument in ours]


def require_known(picks: list[str], names: list[str]) -> None:
    for pick in picks:
        if not picked(names, [pick]):
            raise ConfigError(f"There is no taste test called {pick}. {suggestion(pick, names)[:300]}")


def picked(names: list[str], picks: list[str]) -> list[str]:
    """A pick is one test, one check of every cell, or the whole file."""
    return [name for name in names if not picks or not {"", name, name.partition("[")[0]}.isdisjoint(picks)]
