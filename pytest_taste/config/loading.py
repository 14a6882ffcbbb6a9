"""Finds taste.yaml and combines it with the command line."""

from pathlib import Path
from typing import Any

from pytest_taste.config.model import SOURCE_KEYS, Config
from pytest_taste.config.yaml_file import parse_yaml, read_file
from pytest_taste.errors import ConfigError

FILE_NAMES = ("taste.yaml", "taste.yml")


def config_path(root: Path) -> Path | None:
    found = [root / name for name in FILE_NAMES if (root / name).exists()]
    if len(found) > 1:
        raise ConfigError(f"{root} holds both taste.yaml and taste.yml. Keep one of them.")
    return found[0] if found else None


def load_config(root: Path, *, site: str | None = None, base_url: str | None = None) -> Config:
    """Read the config in `root`. `site` replaces the file's source, and `base_url` stands in for a missing one."""

    def apply_options(keys: dict[str, Any]) -> dict[str, Any]:
        if site:
            return keys | dict.fromkeys(SOURCE_KEYS) | {"site": site}
        if base_url and not any(keys.get(key) for key in SOURCE_KEYS):
            return keys | {"url": base_url}
        return keys

    if path := config_path(root):
        return parse_yaml(read_file(path), Config, path.name, amend=apply_options)
    if site or base_url:
        return parse_yaml("", Config, "--taste-site" if site else "--base-url", amend=apply_options)
    raise ConfigError(
        f"There is no taste.yaml in {root}. Create one that names the folder to serve, such as `site: dist`, "
        "or pass --taste-site DIR."
    )
