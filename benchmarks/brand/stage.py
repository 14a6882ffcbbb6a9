"""Lays a design system out in a folder, and grades the pages there."""

import io
from pathlib import Path
from typing import Any

import yaml

from benchmarks.trial.trial import unpack_npm
from pytest_taste.brand.graded import Graded
from pytest_taste.engine.brand_sources import Sources
from pytest_taste.progress import Progress

HERE = Path(__file__).parent


def load(name: str) -> Any:
    return yaml.safe_load((HERE / name).read_text(encoding="utf-8"))


def unpack(packages: dict[str, list[str]], site: Path) -> None:
    for folder, (package, root) in packages.items():
        unpack_npm(package, root, site / folder)


def document(system: dict[str, Any], body: str) -> str:
    styles = "".join(f'<link rel="stylesheet" href="/{style}">' for style in system["styles"])
    head = f'<meta charset="utf-8"><title>Allotments</title>{styles}'
    return f'<!doctype html><html lang="en" {system.get("root", "")}>{head}<body {system.get("body", "")}>{body}'


def grade_pages(project: Path, pages: list[str]) -> dict[str, Graded]:
    """Of `project/site`, as `taste brand` would. The renders stay in the project's cache."""
    (project / "taste.yaml").write_text("{site: site, third_party: block, workers: 1}", encoding="utf-8")
    with Sources(project, Progress(io.StringIO()), tuple(pages)).rendered(None) as rendered:
        return {page: rendered.graded(page) for page in rendered.pages}
