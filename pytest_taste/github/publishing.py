"""`taste comment`, top to bottom: read the results, push the pictures and the ledger, then write the comment."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import httpx

from pytest_taste.errors import TasteError
from pytest_taste.github import job
from pytest_taste.github.api import Api
from pytest_taste.github.event import CheckRun
from pytest_taste.github.host import Host, RefusedError
from pytest_taste.github.side_branch import open_side_branch
from pytest_taste.github.thread import OutdatedError, Thread
from pytest_taste.report.bundle import Bundle, publishable
from pytest_taste.report.comment import Links, render_comment
from pytest_taste.report.crops import paint_crops
from pytest_taste.results import Results
from pytest_taste.text import inert, plain

_REMEDY = "The job needs `contents: write` and `pull-requests: write`, which a fork has only through `workflow_run`."


@dataclass(frozen=True)
class Publisher:
    host: Host
    run: CheckRun
    name: str
    branch: str
    keep_days: int
    signed_in_too: bool
    echo: Callable[[str], None]

    def publish(self, bundle: Bundle) -> None:
        # A fork could write anything in its ledger, and the ledger decides which judges every later run trusts.
        # So could a new dependency's install script.
        is_trusted = self.run.head_repository == self.host.repository and not self.run.branch.startswith("dependabot/")
        ledger = bundle.ledger() if is_trusted else b""
        try:
            results = self._whole_results(bundle)
            crops = paint_crops(results, bundle.images(results)) if self.run.is_for_pull_request else {}
        except TasteError:
            self._push({}, ledger)
            # An earlier verdict must not stand for a commit that has none.
            log = f"[See its log]({self.run.address(self.host)})"
            self._comment(f"## ⚠️ The check of {self.run.commit[:7]} did not finish\n\n{log}.\n", only_update=True)
            raise
        links = Links(self._push(crops, ledger), f"{self.run.address(self.host)}#artifacts", self.run.commit)
        text = render_comment(results, links)
        job.add_to_summary(text)
        self._comment(text, only_update=not _is_worth_a_comment(results), champion=results.champion)

    def _whole_results(self, bundle: Bundle) -> Results:
        results = bundle.results()
        if results.shard and results.shard.total > 1:
            raise TasteError(f"{bundle.folder} holds one shard's results. Join them all with `taste merge` first.")
        return publishable(results, signed_in_too=self.signed_in_too)

    def _push(self, crops: Mapping[str, bytes], ledger: bytes) -> dict[str, str]:
        try:
            with open_side_branch(self.host, self.branch, self.name) as branch:
                return branch.add(crops, ledger, keep_days=self.keep_days)
        except RefusedError as refusal:
            self.echo(job.warning(f"The pictures and the ledger were not published. {refusal} {_REMEDY}"))
            return {}

    def _comment(self, text: str, *, only_update: bool, champion: str = "") -> None:
        if not self.run.is_for_pull_request:
            self.echo("The run was not for a pull request, so there is no comment.")
            return
        try:
            with httpx.Client() as client:
                thread = Thread.find(Api(self.host, client), self.run, self.name, champion=champion)
                address = thread.say(text, only_update=only_update)
        except OutdatedError as news:
            self.echo(f"{news} The comment is left as it is.")
        except RefusedError as refusal:
            self.echo(job.warning(f"The comment was not written; the verdict stands. {refusal}. {_REMEDY}"))
        else:
            self.echo(inert(plain(f"Commented: {address}")) if address else "There is nothing to show, so no comment.")


def _is_worth_a_comment(results: Results) -> bool:
    return (
        not results.passed
        or bool(results.brand_changes)
        or any(cell.change != "same" for cell in results.cells)
        or any(finding.standing == "accepted" for cell in results.cells for finding in cell.findings)
    )
