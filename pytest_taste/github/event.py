"""Which check is being told, and of which commit. This comes from GitHub's event, never from the artifact."""

import json
from dataclasses import dataclass
from pathlib import Path

from pytest_taste.errors import ConfigError
from pytest_taste.github.host import Host, variable


@dataclass(frozen=True)
class CheckRun:
    id: int
    commit: str
    head_repository: str | None  # None once a fork is deleted
    branch: str
    is_for_pull_request: bool
    number: int | None = None  # a `workflow_run` event does not name a fork's pull request

    @classmethod
    def from_environment(cls) -> CheckRun:
        name, file = variable("GITHUB_EVENT_NAME"), variable("GITHUB_EVENT_PATH")
        if name not in ("workflow_run", "pull_request"):
            raise ConfigError(f"`taste comment` runs on the events workflow_run and pull_request, not on {name}.")
        try:
            told = json.loads(Path(file).read_bytes())[name]
            if name == "workflow_run":
                source, is_ours = (told["head_repository"] or {}).get("full_name"), told["event"] == "pull_request"
                return cls(int(told["id"]), told["head_sha"], source, told["head_branch"], is_ours)
            head, run = told["head"], int(variable("GITHUB_RUN_ID"))
            return cls(run, head["sha"], (head["repo"] or {}).get("full_name"), head["ref"], True, int(told["number"]))
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ConfigError(f"{file} does not hold a {name} event: {error!r}") from None

    def address(self, host: Host) -> str:
        return f"{host.address}/actions/runs/{self.id}"
