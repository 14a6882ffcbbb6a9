"""Names this copy of the code. Installs from git share a version number, so cached work is keyed by the source."""

from functools import cache
from importlib.metadata import version
from pathlib import Path

from pytest_taste.records import digest


@cache
def code_digest() -> str:
    sources = (path for path in Path(__file__).parent.rglob("*") if path.suffix in (".py", ".js"))
    return digest(version("axe-playwright-python"), *map(Path.read_bytes, sorted(sources)))
