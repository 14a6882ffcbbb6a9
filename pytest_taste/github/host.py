"""The repository that a job runs for, from the variables that GitHub Actions sets."""

import os
from base64 import b64encode
from dataclasses import dataclass, field
from pathlib import Path

from pytest_taste.champion.git import Git
from pytest_taste.errors import ConfigError, TasteError


class RefusedError(TasteError):
    """GitHub would not do it. That says nothing about the pull request."""


@dataclass(frozen=True)
class Host:
    server: str
    api: str
    repository: str  # OWNER/NAME
    token: str = field(repr=False)

    @classmethod
    def from_environment(cls) -> Host:
        # No address has a default, so a token never goes to a server that it was not meant for.
        server, api = (variable(name).rstrip("/") for name in ("GITHUB_SERVER_URL", "GITHUB_API_URL"))
        token = os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN")
        if not token:
            raise ConfigError("GITHUB_TOKEN is not set. Give the step `env: {GITHUB_TOKEN: ${{ github.token }}}`.")
        return cls(server, api, variable("GITHUB_REPOSITORY"), token.strip())

    @property
    def address(self) -> str:
        return f"{self.server}/{self.repository}"

    def git(self, folder: Path) -> Git:
        """Git, signed in through its environment, so that the token reaches neither a file nor a command line."""
        header, secret = f"http.{self.server}/.extraheader", b64encode(f"x-access-token:{self.token}".encode())
        # The empty value drops a header that the checkout kept. GitHub rejects a request with two.
        settings = [(header, ""), (header, f"Authorization: Basic {secret.decode()}"), ("credential.helper", "")]
        env = {"GIT_CONFIG_COUNT": str(len(settings))}
        for number, (key, value) in enumerate(settings):
            env |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
        for role in ("AUTHOR", "COMMITTER"):
            env |= {f"GIT_{role}_NAME": "pytest-taste", f"GIT_{role}_EMAIL": "pytest-taste@example.invalid"}
        return Git(folder, env)


def variable(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise ConfigError(f"{name} is not set. This command is for GitHub Actions, which sets it.")
