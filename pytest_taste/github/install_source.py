"""What a workflow can install pytest-taste from, going by how this copy was installed."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pytest_taste.champion.git import Git
from pytest_taste.errors import ConfigError

_REMEDY = "Pass --source with what pip should install: git+URL@COMMIT, a wheel's URL, or a path in this repository."


def installed_source(repository: Path) -> str:
    # pip and uv both leave this record, as PEP 610 asks.
    record = distribution("pytest-taste").read_text("direct_url.json")
    if not record:
        # The bare name would fetch whatever a stranger has put on PyPI under it.
        raise ConfigError(f"This copy of pytest-taste does not record where it came from. {_REMEDY}")
    return source_from(json.loads(record), repository)


def source_from(record: dict[str, Any], repository: Path) -> str:
    address = urlsplit(record["url"])
    if address.scheme != "file":
        vcs, inside = record.get("vcs_info"), record.get("subdirectory")
        source = f"{vcs['vcs']}+{_public(record['url'])}@{vcs['commit_id']}" if vcs else _public(record["url"])
        return source + (f"#subdirectory={inside}" if inside else "")
    path = Path(url2pathname(address.path)).resolve()
    if path.is_relative_to(repository) and Git(repository).ask("ls-files", "--", str(path)):
        return f"./{path.relative_to(repository).as_posix()}".removesuffix(".")
    if pushed := _pushed_clone(path, record.get("vcs_info", {}).get("commit_id", "HEAD")):
        return pushed
    raise ConfigError(f"pytest-taste was installed from {path}, which GitHub's runners cannot reach. {_REMEDY}")


def _pushed_clone(path: Path, revision: str) -> str | None:
    if not (path / ".git").exists():
        return None
    git = Git(path)
    commit, remote = git.commit(revision), git.ask("config", "remote.origin.url") or ""
    # A runner has no SSH key, and hosts serve the same path over HTTPS.
    remote = re.sub(r"^(?:ssh://)?git@([^:/]+)[:/]", r"https://\1/", remote)
    is_pushed = commit and git.ask("for-each-ref", f"--contains={commit}", "refs/remotes/origin")
    return f"git+{_public(remote)}@{commit}" if is_pushed and remote.startswith(("https://", "http://")) else None


def _public(url: str) -> str:
    """Without a user's password or token, since the workflow is committed."""
    parts = urlsplit(url)
    host = parts.netloc if parts.scheme == "ssh" else parts.netloc.rpartition("@")[2]
    return parts._replace(netloc=host, query="").geturl()
