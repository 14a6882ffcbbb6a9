"""Runs the project's own `lighthouse` program on one address."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from tenacity import retry, retry_if_exception_type, stop_after_attempt

from pytest_taste.config import Config
from pytest_taste.errors import SiteError, TasteError
from pytest_taste.site import command

_REMEDY = "Install it with `npm install --save-dev lighthouse`, or name it in `lighthouse: {command: ...}`."


class LighthouseError(TasteError):
    """Lighthouse is missing, or gave no scores."""


class Audited(NamedTuple):
    scores: dict[str, float]  # by category, from 0 to 100
    path: str  # where the browser ended up
    version: str


def installed_program(root: Path) -> str | None:
    """The project's own, or else PATH's, quoted for the shell."""
    found = shutil.which("lighthouse", path=root / "node_modules/.bin") or shutil.which("lighthouse")
    return _joined([found]) if found else None


class Lighthouse:
    def __init__(self, root: Path, config: Config) -> None:
        assert config.lighthouse
        self._root, self._config, self.settings = root, config, config.lighthouse
        program = self.settings.command or installed_program(root)
        if not program:
            raise LighthouseError(f"`lighthouse` is set in taste.yaml, but there is no such program. {_REMEDY}")
        self._program = program

    @retry(retry=retry_if_exception_type(LighthouseError), stop=stop_after_attempt(2), reraise=True)
    def audit(self, url: str) -> Audited:
        with tempfile.TemporaryDirectory(prefix="taste-", ignore_cleanup_errors=True) as scratch:
            output = Path(scratch, "report.json")
            line = f"{self._program} {_joined([url, f'--output-path={output}', *self._options(url)])}"
            try:
                command.run(line, self._root, self._environment(scratch), self.settings.timeout)
            except SiteError as error:
                # The whole line has the address in it, which may hold a password.
                trouble = str(error).replace(line, self._program)
                raise LighthouseError(f"{trouble}\nIf Lighthouse found no browser, set CHROME_PATH to one.") from None
            return self._read(output)

    def _options(self, url: str) -> list[str]:
        flags = ["--headless=new"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium will not start as root without it
        if self._config.third_party == "block":
            flags += ["--no-proxy-server", f'--host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE {urlsplit(url).hostname}"']
        return [
            "--output=json",
            "--quiet",
            "--no-enable-error-reporting",
            "--disable-full-page-screenshot",
            f"--only-categories={','.join(self.settings.audited)}",
            f"--chrome-flags={' '.join(flags)}",
            *(["--preset=desktop"] if self.settings.device == "desktop" else []),
        ]

    def _environment(self, scratch: str) -> dict[str, str]:
        """A browser that is killed cannot delete its profile, so that goes in a folder of ours."""
        chosen = os.environ.get("CHROME_PATH") or os.environ.get("TASTE_BROWSER_PATH") or self._config.browser_path
        browser = {"CHROME_PATH": shutil.which(chosen) or chosen} if chosen else {}
        return browser | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch)

    def _read(self, output: Path) -> Audited:
        try:
            report = json.loads(output.read_bytes())
            shares = {name: report["categories"][name]["score"] for name in self.settings.audited}
            if unscored := [name for name, share in shares.items() if share is None]:
                why = report.get("runtimeError", {}).get("message", "It gave no reason.")
                raise LighthouseError(f"Lighthouse could not score {', '.join(unscored)}. {why}")
            scores: dict[str, float] = {name: float(round(share * 100)) for name, share in shares.items()}
            ending = report.get("finalDisplayedUrl") or report["finalUrl"]
            return Audited(scores, urlsplit(ending).path, str(report["lighthouseVersion"]))
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise LighthouseError(f"`{self._program}` wrote no Lighthouse report ({error!r}). {_REMEDY}") from None


def _joined(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
