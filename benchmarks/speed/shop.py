"""A generated site of any size."""

from pathlib import Path

STYLE = """body { font: 14px/1.4 sans-serif; margin: 16px }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(110px, 1fr)); gap: 8px; padding: 0 }
li { list-style: none; border: 1px solid #ccc; padding: 8px } h2 { font-size: 17px; margin: 0 } p { margin: 0 }"""
HARMLESS = "li { padding: 9px; border-radius: 4px } h2 { color: #124 }"
CARD = '<li class="card"><h2>Tea {0}</h2><p><b>{0}</b> in stock</p><a href="#tea-{0}">Order</a></li>'
ELEMENTS_TO_A_CARD = 5


def write_shop(repo: Path, pages: int, elements: int) -> list[str]:
    """Returns the pages' paths."""
    site = repo / "site"
    site.mkdir(parents=True)
    restyle(repo, "")
    cards = "".join(map(CARD.format, range(elements // ELEMENTS_TO_A_CARD)))
    names = ["index.html", *(f"shelf-{number}.html" for number in range(1, pages))]
    for number, name in enumerate(names):
        head = f'<!doctype html><html lang="en"><title>Shelf {number}</title><link rel="stylesheet" href="style.css">'
        (site / name).write_text(f"{head}<main><h1>Shelf {number}</h1><ul>{cards}</ul></main>")
    return [f"/{name}" for name in names]


def restyle(repo: Path, css: str) -> None:
    """Every page changes, as they share the stylesheet."""
    (repo / "site/style.css").write_text(STYLE + css)
