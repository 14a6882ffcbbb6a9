"""One side of the comparison: a site that is started when first needed, and the renders that are known of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from functools import cached_property
from itertools import batched
from typing import Protocol

from pytest_taste.capture.job import Job, Target, Trace
from pytest_taste.capture.pool import Pool
from pytest_taste.capture.render import Render, Visit
from pytest_taste.capture.reuse import Reuse
from pytest_taste.capture.store import Store
from pytest_taste.records import digest

_PROBES_TO_A_LOAD = 16


class Counter(Protocol):
    def add(self, n: int) -> None: ...
    def advance(self) -> None: ...


type Pending = Callable[[], dict[Visit, Render]]


class Side:
    def __init__(
        self,
        pool: Pool,
        store: Store,
        progress: Counter,
        start: Callable[[], Target | None],
        *,
        identity: str | None = None,
        recorded: Mapping[str, Render] | None = None,
        reuse: Reuse | None = None,
    ) -> None:
        """With an `identity`, renders are cached under it. `start` returns None for a side that cannot be run."""
        self._pool, self._store, self._progress, self._start = pool, store, progress, start
        self._identity = identity
        self._recorded = recorded or {}
        self._reuse = reuse
        self.renders: dict[Visit, Render] = {}
        self.answers: dict[str, bytes] = {}  # by the digest of each question that `remember` was asked

    @cached_property
    def target(self) -> Target | None:
        return self._start()

    @property
    def can_reuse(self) -> bool:
        return bool(self._reuse and self.target and self.target.folder)

    def get(
        self, visits: Iterable[Visit], *, pictures: bool = True, twins: Mapping[Visit, Render] | None = None
    ) -> Pending:
        """Start on the visits that are not known yet. Call the result to wait. `twins` are the other side's renders."""
        visits = list(dict.fromkeys(visits))
        missing = [visit for visit in visits if not self._recall(visit, (twins or {}).get(visit), pictures=pictures)]
        pending = self.render_afresh(missing, pictures=pictures)

        def wait() -> dict[Visit, Render]:
            for visit, render in pending().items():
                self.keep(visit, render)
            return {visit: self.renders[visit] for visit in visits if visit in self.renders}

        return wait

    def render_afresh(
        self, visits: Iterable[Visit], *, pictures: bool = True, traces: Mapping[Visit, Trace] | None = None
    ) -> Pending:
        batches = list(_batches(visits, traces or {}))
        target = self.target if batches else None
        if target is None:
            return dict
        futures: list[tuple[Job, Future[list[Render]]]] = []
        for batch in batches:
            job = Job(target, batch, pictures, (traces or {}).get(batch[0], ()))
            futures.append((job, self._pool.render(job)))
            self._progress.add(len(batch))

        def wait() -> dict[Visit, Render]:
            renders = {}
            for job, future in futures:
                for visit, render in zip(job.visits, future.result(), strict=True):
                    renders[visit] = render
                    self._progress.advance()
            return renders

        return wait

    def keep(self, visit: Visit, render: Render) -> None:
        self.renders[visit] = render
        self._cache(visit, render)
        if self._reuse and render.tiles:
            self._reuse.keep(visit, render)

    def remember(self, question: str, ask: Callable[[Target], bytes]) -> bytes | None:
        """The answer to something asked of the running site, such as its sitemap, cached like its renders."""
        key = digest(self._identity or "", question)
        answer = self.answers.get(digest(question)) or (self._store.read(key) if self._identity else None)
        if answer is None and self.target:
            answer = ask(self.target)
            if self._identity:
                self._store.write(key, answer)
        if answer is not None:
            self.answers[digest(question)] = answer
        return answer

    def _recall(self, visit: Visit, twin: Render | None, *, pictures: bool) -> bool:
        """Whether the visit is known, or can be had without a browser."""
        if visit not in self.renders:
            cached = self._identity and self._store.render(digest(self._identity, visit.key))
            if render := cached or self._recorded.get(visit.key):
                self.renders[visit] = render
        render = self.renders.get(visit)
        if render and (render.tiles or render.failure or not pictures):
            return True
        if self._reuse and self.target and (render := self._reuse.find(visit, self.target, twin)):
            self.renders[visit] = render
            self._cache(visit, render)
            return bool(render.tiles or not pictures)
        return False

    def _cache(self, visit: Visit, render: Render) -> None:
        # A failure or an unfinished load may be the machine's, and must not outlive this run.
        if self._identity and render.tiles and render.status < 500 and not render.gave_up_on:
            self._store.keep_render(digest(self._identity, visit.key), render)


def _batches(visits: Iterable[Visit], traces: Mapping[Visit, Trace]) -> Iterator[tuple[Visit, ...]]:
    """Hovers and focuses in one state share a load. The long jobs go first, so that the workers finish together."""
    probes: dict[Visit, list[Visit]] = defaultdict(list)
    alone: list[Visit] = []
    for visit in visits:
        # Tracing edits the page's stylesheets, so nothing may follow it.
        (probes[visit.parent] if visit.probe and not traces.get(visit) else alone).append(visit)
    for group in probes.values():
        yield from batched(group, _PROBES_TO_A_LOAD, strict=False)
    # A tab that keeps its size need not lay the last page out again.
    yield from ((visit,) for visit in sorted(alone, key=lambda visit: visit.viewport))
