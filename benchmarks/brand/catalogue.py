"""Measures each design system from its own npm package, and writes the catalogue that ships.

python -m benchmarks.brand.catalogue WORK
"""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Template

from benchmarks.brand.stage import HERE, document, grade_pages, load, unpack
from pytest_taste.brand.catalogue import CATALOGUE_FILE, Catalogue, Entry, estimate_weights
from pytest_taste.brand.graded import Graded
from pytest_taste.brand.grammar import typical
from pytest_taste.brand.specimen import commonest

PLAIN_PARTS = {
    "bar": "<header><b>{}</b></header>",
    "main": '<main style="padding: 24px">{}</main>',
    "h1": "<h1>{}</h1>",
    "h2": "<h2>{}</h2>",
    "p": "<p>{}</p>",
    "link": '<a href="#more">{}</a>',
    "button": "<button>{}</button>",
    "second": "<button>{}</button>",
    "field": '<label style="display: block">{} <input></label>',
    "card": "<div>{}</div>",
    "table": "<table>{}</table>",
    "cell": "<td>{}</td>",
}


def measure(system: dict[str, Any], project: Path) -> list[Graded]:
    unpack(system["packages"], project / "site")
    parts = {name: partial(str.format, system.get(name, markup)) for name, markup in PLAIN_PARTS.items()}
    layouts = sorted((HERE / "pages").glob("*.html"))
    for layout in layouts:
        content = Template(layout.read_text(encoding="utf-8")).render(parts)
        page = document(system, parts["bar"]("Allotments") + parts["main"](content))
        (project / "site" / layout.name).write_text(page, encoding="utf-8")
    return list(grade_pages(project, [f"/{layout.name}" for layout in layouts]).values())


def main(work: Path) -> None:
    systems = load("systems.yaml")
    pages = {name: measure(system, work / name) for name, system in systems.items()}
    grades = {name: [page.grades for page in pages[name]] for name in systems}
    entries = {
        name: Entry(
            source=next(iter(system["packages"].values()))[0],
            grades=typical(grades[name]),
            font=commonest(page.font for page in pages[name]),
        )
        for name, system in systems.items()
    }
    catalogue = Catalogue(weights=estimate_weights(grades), entries=entries)
    CATALOGUE_FILE.write_text(json.dumps(catalogue.model_dump(), indent=1) + "\n", encoding="utf-8")
    print(f"Measured {len(entries)} systems. Put the output of `taste brand grammar` in docs/grammar.md.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
