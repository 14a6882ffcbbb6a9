"""Rerun the gate on sites that did not change. Every run must exit 0.

Each run starts with an empty cache, and has a comment added to the markup so that both sides are rendered.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from pathlib import Path

import yaml

from benchmarks.projects import ROOT, start_history, trial_spec, work_folder
from benchmarks.trial.trial import DOWNLOADS, create_repo, git, run_gate, write_config

MKDOCS_MATERIAL = "mkdocs-material==9.8.3"
MKDOCS_CONFIG = {
    "site_name": "Manual",
    "site_url": "https://example.test/manual/",
    "theme": {
        "name": "material",
        "font": False,
        "features": ["content.code.copy", "navigation.footer", "navigation.top"],
        "palette": [
            {"media": f"(prefers-color-scheme: {name})", "scheme": scheme, "toggle": {"icon": icon, "name": label}}
            for name, scheme, icon, label in (
                ("light", "default", "material/brightness-7", "Switch to dark mode"),
                ("dark", "slate", "material/brightness-4", "Switch to light mode"),
            )
        ],
    },
    "markdown_extensions": ["pymdownx.details", "pymdownx.superfences", {"pymdownx.tabbed": {"alternate_style": True}}],
}
MKDOCS_PAGES = {
    "index.md": "# Tide tables\n\nRead the [guide](guide.md) first.\n\n## Install\n\n"
    '=== "pip"\n\n    ```sh\n    pip install tides\n    ```\n\n'
    '=== "conda"\n\n    ```sh\n    conda install tides\n    ```\n\n'
    '??? note "Why two ways?"\n\n    Some machines have only one of them.\n',
    "guide.md": "# Guide\n\n| port | high water |\n| --- | --- |\n| Dover | 06:12 |\n| Leith | 09:40 |\n"
    + "".join(f"\n## Step {step}\n\n{'Find the port, and then read across to the day. ' * 8}\n" for step in (1, 2, 3)),
}
DJANGO_TEMPLATE = """{% extends "admin/base_site.html" %}
{% block extrahead %}{{ block.super }}<meta name="generator" content="shop">{% endblock %}
"""


def trial_site(name: str, repo: Path) -> None:
    create_repo(repo, trial_spec(name))


def mkdocs_material(repo: Path) -> None:
    packages = DOWNLOADS / MKDOCS_MATERIAL
    if not packages.exists():
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", "-t", packages, MKDOCS_MATERIAL], check=True)
    (repo / "docs").mkdir(parents=True)
    for name, text in MKDOCS_PAGES.items():
        (repo / "docs" / name).write_text(text, encoding="utf-8")
    (repo / "mkdocs.yml").write_text(yaml.safe_dump(MKDOCS_CONFIG), encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(packages)}
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=repo, env=environment, check=True)
    write_config(repo, {"follow_links": True})
    start_history(repo)


def django_admin(repo: Path) -> None:
    shutil.copytree(ROOT / "conftest_examples/django", repo, ignore=shutil.ignore_patterns(".taste", "*.sqlite3"))
    (repo / "shop/templates/admin").mkdir(parents=True, exist_ok=True)
    (repo / "shop/templates/admin/base_site.html").write_text(DJANGO_TEMPLATE, encoding="utf-8")
    start_history(repo)


SITES: dict[str, Callable[[Path], None]] = {
    **{name: partial(trial_site, name) for name in ("agency", "dashboard", "api-docs")},
    "mkdocs-material": mkdocs_material,
    "django-admin": django_admin,
}


def add_comment(repo: Path, number: int) -> None:
    git(repo, "checkout", "-f", "-B", "change", "main")
    for page in repo.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(b"<meta ", b"<!-- run %d --><meta " % number, 1))
    git(repo, "commit", "-a", "-m", "Add a comment")


@contextmanager
def every_core_busy() -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(os.cpu_count() or 1):
            spinner = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(spinner.kill)
        yield


def rerun(site: str, work: Path, times: int, spin_every: int) -> Iterator[bool]:
    repo = work / site
    shutil.rmtree(repo, ignore_errors=True)
    SITES[site](repo)
    for number in range(1, times + 1):
        shutil.rmtree(repo / ".taste", ignore_errors=True)
        add_comment(repo, number)
        is_busy = spin_every and number % spin_every == 0
        log = work / f"{site}.{number}.log"
        with every_core_busy() if is_busy else nullcontext():
            got, failed = run_gate(repo, log)
        print(f"{site:16} run {number} {'busy' if is_busy else '    '}  {got} {' '.join(failed)}", flush=True)
        if got != "pass":
            print(*log.read_text().splitlines()[-40:], sep="\n", flush=True)
        yield got == "pass"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", choices=SITES, action="append", help="may be repeated; all of them by default")
    parser.add_argument("--times", type=int, default=5)
    parser.add_argument(
        "--busy", type=int, default=2, metavar="N", help="keep every core busy in each Nth run; 0 in none"
    )
    parser.add_argument("--keep", type=Path, help="leave the repositories and logs here")
    args = parser.parse_args()

    # The Django example's commands say `python`.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with work_folder(args.keep) as work:
        passes = [each for site in args.site or SITES for each in rerun(site, work, args.times, args.busy)]
    print(f"{sum(passes)} of {len(passes)} runs passed")
    return int(not (passes and all(passes)))


if __name__ == "__main__":
    sys.exit(main())
