"""The one comment that a check keeps on a pull request."""

import re
from dataclasses import dataclass
from typing import Any

from pytest_taste.github.api import Api, patiently
from pytest_taste.github.event import CheckRun


class OutdatedError(Exception):
    """The pull request has moved on since this run, so the run has nothing to say."""


@dataclass(frozen=True)
class Thread:
    api: Api
    run: CheckRun
    number: int
    name: str  # keeps apart the comments of two projects in one repository

    @staticmethod
    @patiently
    def find(api: Api, run: CheckRun, name: str, *, champion: str) -> Thread:
        if run.number is not None:
            return Thread(api, run, run.number, name)
        owner = (run.head_repository or "").partition("/")[0]
        pulls = [
            pull
            for pull in api.each(f"{api.repository}/pulls", state="open", head=f"{owner}:{run.branch}")
            if pull["head"]["sha"] == run.commit
            and (pull["head"]["repo"] or {}).get("full_name") == run.head_repository
        ]
        if not pulls:
            raise OutdatedError(f"No open pull request is at {run.commit[:7]} any more.")
        # One branch can be proposed to two bases.
        pull = max(pulls, key=lambda pull: champion.startswith(f"{pull['base']['ref']} "))
        return Thread(api, run, pull["number"], name)

    @patiently
    def say(self, text: str, *, only_update: bool) -> str | None:
        """Returns the comment's address, or None if there is none and none is wanted."""
        api, ours = self.api, self._our_comment()
        if ours is None and only_update:
            return None
        if ours and self._run_of(ours) > self.run.id:
            raise OutdatedError("A later run has commented already.")
        # Asked last of all, so that a newer run has the least time to slip in.
        if (head := api.call("GET", f"{api.repository}/pulls/{self.number}")["head"]["sha"]) != self.run.commit:
            raise OutdatedError(f"The pull request has moved on from {self.run.commit[:7]} to {head[:7]}.")
        body = f"<!-- pytest-taste {self.name} run {self.run.id} -->\n{text}"
        if ours:
            return str(api.call("PATCH", f"{api.repository}/issues/comments/{ours['id']}", body=body)["html_url"])
        return str(api.call("POST", f"{api.repository}/issues/{self.number}/comments", body=body)["html_url"])

    def _our_comment(self) -> Any:
        """Anyone can type the marker, so the author must match too."""
        login = self.api.login()
        for comment in self.api.each(f"{self.api.repository}/issues/{self.number}/comments"):
            author = comment["user"] or {}
            if self._run_of(comment) and (author.get("login") == login if login else author.get("type") == "Bot"):
                return comment
        return None

    def _run_of(self, comment: Any) -> int:
        """0 for a comment without the marker."""
        marker = re.match(rf"<!-- pytest-taste {re.escape(self.name)} run ([0-9]{{1,20}}) -->", comment.get("body", ""))
        return int(marker[1]) if marker else 0
