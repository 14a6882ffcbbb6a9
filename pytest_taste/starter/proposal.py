"""One way to build and serve a project."""

import shlex
import sys
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

import yaml

from pytest_taste.site.launcher import OUTPUT


@dataclass(frozen=True)
class Proposal:
    kind: str
    evidence: str  # the file that gave it away
    build: str | None = None
    site: str | None = None
    serve: str | None = None
    notes: tuple[str, ...] = ()

    def inside(self, folder: str) -> Proposal:
        """As seen from the folder above."""
        build, serve = (line and f"cd {shlex.quote(folder)} && {line}" for line in (self.build, self.serve))
        site = self.site and str(PurePosixPath(folder, self.site))
        if build and self.site == OUTPUT:  # only the .taste/ beside the config is ignored by git
            build, site = build.replace(OUTPUT, f"../{OUTPUT}"), OUTPUT
        return replace(self, evidence=f"{folder}/{self.evidence}", build=build, site=site, serve=serve)

    def as_yaml(self) -> str:
        keys = {key: value for key in ("build", "site", "serve") if (value := getattr(self, key))}
        return yaml.safe_dump(keys, sort_keys=False, allow_unicode=True, width=sys.maxsize)


def text_of(folder: Path, pattern: str) -> str:
    """All the files that match, for a search. Recognising a project never runs its code."""
    files = (file for file in sorted(folder.glob(pattern)) if file.is_file())
    return "\n".join(file.read_text("utf-8-sig", errors="replace") for file in files)
