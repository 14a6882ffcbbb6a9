"""The engine's worker processes. Playwright runs only there, clear of any event loop in the user's tests."""

import gc
import multiprocessing
import os
import shutil
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache, partial

import psutil

from pytest_taste.capture.browser import Environment
from pytest_taste.capture.job import Job, Setup
from pytest_taste.capture.render import Render
from pytest_taste.config import Viewport
from pytest_taste.errors import BrowserError
from pytest_taste.memory import OBJECTS_BETWEEN_COLLECTIONS
from pytest_taste.site.command import with_dead_servers
lazy from pytest_taste.capture.worker import Worker

_MOST_WORKERS_BY_DEFAULT = 16
_WORKER_LOST = "A worker process ended suddenly. The machine may be short of memory: lower `workers`, then run again."
_setup: Setup  # set in each worker process


class Pool:
    def __init__(self, setup: Setup) -> None:
        self.size = setup.config.workers or min(os.process_cpu_count() or 1, _MOST_WORKERS_BY_DEFAULT)
        context = multiprocessing.get_context("spawn")
        self._started = context.SimpleQueue()
        self._executor = ProcessPoolExecutor(self.size, context, _begin, (setup, self._started))

    def warm_up(self, browser: str) -> Future[tuple[Environment, Viewport | None]]:
        return next(iter([self.submit(_environment, browser) for _ in range(self.size)]))

    def render(self, job: Job) -> Future[list[Render]]:
        return self.submit(_render, job)

    def submit[**P, T](self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        outcome: Future[T] = Future()
        try:
            work = self._executor.submit(function, *args, **kwargs)
        except BrokenProcessPool:
            raise BrowserError(_WORKER_LOST) from None
        work.add_done_callback(partial(_pass_on, outcome))
        return outcome

    def close(self) -> None:
        """Ends the workers and their browsers at once. All that they write is atomic, so nothing is lost."""
        self._executor.shutdown(wait=False, cancel_futures=True)
        while not self._started.empty():
            _kill_tree(self._started.get())


def _pass_on[T](outcome: Future[T], work: Future[T]) -> None:
    try:
        outcome.set_result(work.result())
    except BrokenProcessPool:
        outcome.set_exception(BrowserError(_WORKER_LOST))
    except BrowserError as error:
        outcome.set_exception(with_dead_servers(error))
    except BaseException as error:
        outcome.set_exception(error)


def _kill_tree(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        for process in [*root.children(recursive=True), root]:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def _begin(setup: Setup, started: multiprocessing.SimpleQueue[int]) -> None:
    global _setup
    _setup = setup
    # Ctrl-C is the engine's to handle. A killed browser cannot delete its profile, so that goes in the run's folder.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(setup.scratch)))
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    started.put(os.getpid())
    threading.Thread(target=_end_with_the_engine, daemon=True).start()


def _end_with_the_engine() -> None:
    if engine := multiprocessing.parent_process():
        engine.join()
        shutil.rmtree(_setup.scratch, ignore_errors=True)
        _kill_tree(os.getpid())


@cache
def _worker() -> Worker:
    return Worker(_setup)


def _environment(browser: str) -> tuple[Environment, Viewport | None]:
    return _worker().environment(browser)


def _render(job: Job) -> list[Render]:
    return _worker().render(job)
