"""The design systems and the schools that ship, a project's own entries, and the weights of the axes."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean, pvariance

import yaml

from pytest_taste.brand.grammar import AXES, Grades
from pytest_taste.brand.profile import Profile
from pytest_taste.config.values import Text
from pytest_taste.config.yaml_file import parse_yaml, read_file
from pytest_taste.errors import ConfigError
from pytest_taste.files import write_atomically
from pytest_taste.records import Record, digest

CATALOGUE_FILE = Path(__file__).with_name("data") / "catalogue.json"
SCHOOLS_FILE = CATALOGUE_FILE.with_name("schools.yaml")
_LEAST_WEIGHT = 0.1
_GRADING_NOISE = 0.25  # a variance: a value near a step falls on either side of it


class Entry(Profile):
    source: Text  # what was measured, or for a school what it stands for
    font: Text | None = None  # of the body, where it is the design's own


class Catalogue(Record):
    weights: dict[str, float]
    entries: dict[str, Entry]

    @property
    def edition(self) -> str:
        return digest(self.model_dump_json())[:8]


class _Schools(Record):
    schools: dict[str, Entry]


@cache
def shipped() -> Catalogue:
    return Catalogue.model_validate_json(CATALOGUE_FILE.read_bytes())


@cache
def schools() -> dict[str, Entry]:
    return parse_yaml(SCHOOLS_FILE.read_bytes(), _Schools, SCHOOLS_FILE.name).schools


def entries(folder: Path) -> dict[str, Entry]:
    """Those that ship, and the project's own, which may replace them."""
    files = sorted(file for file in folder.glob("*") if file.suffix in (".yaml", ".yml"))
    own = {file.stem: parse_yaml(read_file(file), Entry, f"{folder.name}/{file.name}") for file in files}
    return shipped().entries | own


def entry_file(folder: Path, name: str) -> Path:
    if not re.fullmatch(r"[^\W_][\w.-]{0,59}", name):
        raise ConfigError(f"`{name}` cannot name an entry. Use up to 60 letters, digits, dots, - and _.")
    return folder / f"{name}.yaml"


def write_entry(file: Path, entry: Entry) -> None:
    data = {"source": entry.source} | entry.model_dump(exclude_none=True)
    write_atomically(file, yaml.safe_dump(data, sort_keys=False, allow_unicode=True).encode())


def estimate_weights(systems: Mapping[str, Sequence[Grades]]) -> dict[str, float]:
    """An axis weighs as much as it tells systems apart: the share of its variance that is between them, squared."""
    weights = {}
    for axis in AXES:
        columns = [column for pages in systems.values() if (column := [page[axis] for page in pages if axis in page])]
        between = pvariance([fmean(column) for column in columns]) if columns else 0
        within = fmean(map(pvariance, columns)) if columns else 0
        weights[axis] = round(max(_LEAST_WEIGHT, (between / (between + within + _GRADING_NOISE)) ** 2), 2)
    return weights
