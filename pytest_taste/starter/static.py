"""Folders of pages, and the generators outside Node and Python that write them."""

from collections.abc import Iterator
from pathlib import Path

from pytest_taste.champion.git import Git
from pytest_taste.site.launcher import OUTPUT
from pytest_taste.starter.node import Package
from pytest_taste.starter.proposal import Proposal, text_of

_USUAL_FOLDERS = (".", "public", "site", "www", "html", "docs", "dist", "build", "_site")
_BUNDLERS = {"webpack", "rollup", "esbuild", "@rspack/core", "@rsbuild/core"}
_SOURCE_FOLDERS = ("templates", "layouts", "_layouts", "_includes", "htmlcov", "coverage", "node_modules")


def generators(folder: Path) -> Iterator[Proposal]:
    for name in ("hugo.toml", "hugo.yaml", "config.toml"):
        if (folder / "content").is_dir() and "baseurl" in text_of(folder, name).lower():
            yield Proposal("Hugo", name, f"hugo --quiet --baseURL / --cleanDestinationDir -d {OUTPUT}", OUTPUT)
    gems = text_of(folder, "Gemfile")
    if (folder / "_config.yml").is_file() and ("jekyll" in gems or "github-pages" in gems):
        yield Proposal("Jekyll", "_config.yml", f"bundle exec jekyll build --quiet --baseurl '' -d {OUTPUT}", OUTPUT)


def folders(root: Path) -> Iterator[Proposal]:
    """The base commit has no copy of one that git ignores, and a bundler's index.html is only a template."""
    package = Package.read(root)
    if package and package.dependencies & _BUNDLERS:
        return
    for name in folders_with_pages(root):
        index = f"{name}/index.html".removeprefix("./")
        if not Git(root).ignores(index):
            yield Proposal("static site", index, package.build_script if package else None, site=name)


def folders_with_pages(root: Path) -> list[str]:
    others = sorted(page.parent.name for page in root.glob("[!.]*/index.html"))
    names = dict.fromkeys((*_USUAL_FOLDERS, *others))
    return [name for name in names if name not in _SOURCE_FOLDERS and (root / name / "index.html").is_file()]
