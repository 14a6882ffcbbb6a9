"""What a step costs, and whether it did its job."""

import os
import re
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.projects import TASTE

PROGRAMS = {"pytest": (sys.executable, "-m", "pytest"), "taste": TASTE}
SECONDS_BETWEEN_SAMPLES = 0.1


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the most that any one Python process under this one held


def run(repo: Path, line: str, says: str, exit_codes: tuple[int, ...] = (0,)) -> None:
    """A failure must not pass for speed, so the output has to match the pattern `says`."""
    program, *arguments = shlex.split(line)
    environment = {key: value for key, value in os.environ.items() if not key.startswith("GITHUB_")}
    done = subprocess.run([*PROGRAMS[program], *arguments], cwd=repo, env=environment, capture_output=True, text=True)
    if done.returncode not in exit_codes or not re.search(says, done.stdout):
        raise SystemExit(
            f"{done.stdout[-3000:]}{done.stderr[-3000:]}\n"
            f"`{line}` in {repo} should say {says!r}, and exit with one of {exit_codes}. "
            f"It exited with {done.returncode}."
        )


def timed(act: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    act(*arguments)
    return time.perf_counter() - began


def watched(act: Callable[..., object], *arguments: object) -> Cost:
    ended = threading.Event()
    with ThreadPoolExecutor() as pool:
        most_bytes = pool.submit(_largest_python, ended)
        try:
            seconds = timed(act, *arguments)
        finally:
            ended.set()
    return Cost(seconds, most_bytes.result() / 1e6)


def _largest_python(ended: threading.Event) -> int:
    this, most = psutil.Process(), 0
    while not ended.wait(SECONDS_BETWEEN_SAMPLES):
        for process in this.children(recursive=True):
            with suppress(psutil.Error):  # it may have just ended
                if process.exe() == this.exe():
                    most = max(most, process.memory_info().rss)
    return most
