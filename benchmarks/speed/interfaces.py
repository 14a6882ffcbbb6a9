"""Every option and command, the fixture and the report, on a usual shop and on one with ten times the pages."""

import asyncio
import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from mcp import Client, StdioServerParameters, stdio_client
from playwright.sync_api import Page, sync_playwright

from benchmarks.projects import TASTE, results_of, start_history
from benchmarks.speed.measuring import Cost, run, watched
from benchmarks.speed.peer import our_browser
from benchmarks.speed.shop import HARMLESS, restyle, write_shop
from benchmarks.trial.trial import git, write_config
from pytest_taste.capture.browser import BrowserOptions, launch
from pytest_taste.judge.ledger import Ledger, VerdictLine
from pytest_taste.report.causes import sightings

PAGES, ELEMENTS, VERDICTS_TO_A_PAGE = 3, 100, 100
FAINT = "h1 { color: #ddd }"
USERS_TEST = """import pytest

@pytest.fixture(scope="session")
def browser_type_launch_args():
    return {{"executable_path": {browser!r}}}

def test_shelves(page, taste):
    for path in {paths!r}:
        page.goto(path)
        taste.check(page, path)
"""

type Step = tuple[str, Callable[[], object]]  # only the function is timed, and not what comes between two steps


@dataclass(frozen=True)
class Shop:
    repo: Path
    paths: list[str]

    @property
    def cells(self) -> int:
        return len(self.paths)

    def command(self, line: str, says: str, *, label: str = "", exit_code: int = 0) -> Step:
        return label or f"`{line}`", partial(run, self.repo, line, says, (exit_code,))


def adopting(shop: Shop) -> Iterator[Step]:
    yield shop.command("taste init", "site: site")
    write_config(shop.repo, {"pages": shop.paths, "interact": False, "viewports": {"desktop": "1280x800"}})
    start_history(shop.repo)
    yield shop.command("taste doctor", "Ready for")
    yield shop.command("taste census", f"in {shop.cells} cells")
    yield shop.command("taste schema", '"viewports"')
    yield shop.command("taste init --github --source pytest-taste", "taste-comment.yml", label="`taste init --github`")


def passing(shop: Shop) -> Iterator[Step]:
    every_cell = rf"\b{shop.cells} changed"
    shutil.rmtree(shop.repo / ".taste")
    restyle(shop.repo, HARMLESS)
    yield shop.command("pytest --taste", every_cell, label="`pytest --taste`, cold")
    yield shop.command("pytest --taste", every_cell, label="`pytest --taste`, unchanged")
    yield shop.command("pytest --taste -n 2", every_cell, label="`-n 2`, unchanged")
    yield shop.command("pytest --taste --taste-no-cache", every_cell, label="`--taste-no-cache`")

    restyle(shop.repo, "li { padding: 10px }")
    yield shop.command("pytest --taste --collect-only", f"{4 * shop.cells} tests", label="`--collect-only`, restyled")
    restyle(shop.repo, "li { padding: 11px }")
    yield shop.command("pytest --taste -k home", r"\b4 passed", label="`-k` for one cell, restyled")
    restyle(shop.repo, "li { padding: 12px }")
    for number in (1, 2):
        option = f"--taste-shard {number}/2"
        yield shop.command(f"pytest --taste {option}", r"\d changed", label=f"`{option}`, restyled")
        shutil.copytree(shop.repo / ".taste", shop.repo / f"shards/{number}", ignore=shutil.ignore_patterns("cache"))
    yield shop.command("taste merge shards", every_cell, label="`taste merge`")


def failing(shop: Shop) -> Iterator[Step]:
    every_cell = f"{shop.cells} of {shop.cells} cells got worse"
    restyle(shop.repo, FAINT)
    yield shop.command("pytest --taste", every_cell, label="`pytest --taste`, failing", exit_code=1)
    with sync_playwright() as playwright:
        page = launch(playwright, "chromium", BrowserOptions())[0].new_page()
        yield "The report: open it, and compare a cell", partial(read_report, shop, page)
    yield shop.command("taste github summary", "::error .*contrast")
    yield "`taste github bundle`", partial(bundle, shop)
    yield "`taste mcp`: start, and `check`", lambda: asyncio.run(check_as_an_agent(shop))
    ids = " ".join({each.finding.id for each in sightings(results_of(shop.repo).cells, "worse")})
    yield shop.command(f"taste accept {ids} --reason Meant", "Accepted", label="`taste accept`, every finding")


def read_report(shop: Shop, page: Page) -> None:
    page.goto((shop.repo / ".taste/report.html").as_uri())
    page.locator("#states .worse").nth(shop.cells - 1).click()
    page.locator("#viewer .challenger img").first.evaluate("picture => picture.decode()")


def bundle(shop: Shop) -> None:
    run(shop.repo, "taste github bundle upload", says="^$")
    if not (shop.repo / "upload/report.html").exists():
        raise SystemExit(f"The bundle in {shop.repo} has no report.")


async def check_as_an_agent(shop: Shop) -> None:
    server = StdioServerParameters(command=TASTE[0], args=[*TASTE[1:], "mcp"], cwd=shop.repo, env=dict(os.environ))
    with (shop.repo / "mcp.log").open("w") as log:
        async with Client(stdio_client(server, errlog=log)) as client:
            answer = await client.call_tool("check", {})
    if answer.is_error or not answer.structured_content["worse"]:
        raise SystemExit(f"`check` in {shop.repo} found nothing worse: {answer.content}")


def using_the_fixture(shop: Shop) -> Iterator[Step]:
    (shop.repo / "test_shelves.py").write_text(USERS_TEST.format(browser=our_browser(), paths=shop.paths))
    line = "pytest --taste test_shelves.py --deselect=taste.yaml"
    yield shop.command(line, rf"\b{shop.cells} same", label="The `taste` fixture, on every page")


def branding(shop: Shop) -> Iterator[Step]:
    yield shop.command("taste brand init", "Wrote taste-brand.yaml")
    yield shop.command("pytest --taste", "fidelity", label="`pytest --taste`, with the lock")
    restyle(shop.repo, HARMLESS)
    yield shop.command("taste brand score", "converges", label="`taste brand score`, restyled")
    yield shop.command("taste brand diff main", "= both")
    yield shop.command("taste brand discover --json", '"nearest"')
    yield shop.command("taste brand lineage", "inherited")
    yield shop.command("taste brand add shop", r"with \d+ axes")
    yield shop.command("taste brand grammar", "Weight")


def judging(shop: Shop) -> Iterator[Step]:
    Ledger(shop.repo / ".taste").append(
        VerdictLine(judge=name, model=name, family=name, subject=str(number), ab="tie", ba="tie")
        for number in range(VERDICTS_TO_A_PAGE * shop.cells)
        for name in ("first", "second")
    )
    yield shop.command("taste health", "second: CONTINUE")
    yield shop.command("taste rubric pairwise", "personas")


def improving(shop: Shop) -> Iterator[Step]:
    line = """taste loop --rounds 1 --builder 'echo "li { border-radius: 4px }" >> site/style.css'"""
    yield shop.command(line, "1 +tied", label="`taste loop`, one round")
    yield shop.command("taste crown", f"Wrote .*: {shop.cells} cells")


def costs(repo: Path, pages: int) -> Iterator[tuple[str, Cost]]:
    shop = Shop(repo, write_shop(repo, pages, ELEMENTS))
    for steps in (adopting, passing, failing, using_the_fixture, branding, judging, improving):
        for label, act in steps(shop):
            yield label, watched(act)
        # The next steps start from main, and keep the cache.
        git(repo, "checkout", ".")
        git(repo, "clean", "-fd")


def interfaces(folder: Path) -> None:
    usual = dict(costs(folder / "usual", PAGES))
    print(f"\n| step | {PAGES} pages | {10 * PAGES} pages | ratio | largest Python process |\n{'| --- ' * 5}|")
    for label, large in costs(folder / "tenfold", 10 * PAGES):
        small = usual[label]
        times = f"{small.seconds:.1f} s | {large.seconds:.1f} s | {large.seconds / small.seconds:.1f}x"
        memory = f"{small.megabytes:.0f} → {large.megabytes:.0f} MB" if large.megabytes else ""
        print(f"| {label} | {times} | {memory} |", flush=True)
