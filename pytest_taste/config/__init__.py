"""taste.yaml: what it can say, and how it is found and read.

Each key's description is its only one: editors show it, by `taste schema`, and docs/config.md is written from it.
"""

from pytest_taste.config.census import ScriptedState, ScriptedStep
from pytest_taste.config.loading import config_path, load_config
from pytest_taste.config.model import Config
from pytest_taste.config.values import Viewport

__all__ = ["Config", "ScriptedState", "ScriptedStep", "Viewport", "config_path", "load_config"]
