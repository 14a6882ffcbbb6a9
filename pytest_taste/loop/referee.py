"""Puts commits to the engine."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial

from pytest_taste.brand.lock import Lock
from pytest_taste.capture.browser import BrowserOptions
from pytest_taste.census.crawl import Census
from pytest_taste.champion.source import base_identity, launch_base
from pytest_taste.compare.view import View
from pytest_taste.config import Config
from pytest_taste.engine.assessment import Shot
from pytest_taste.engine.policy import Extensions
from pytest_taste.engine.stability import Retakes, check_determinism
from pytest_taste.engine.staging import Launcher
from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.judge.panel import Panel
from pytest_taste.loop.condition import condition_of, pages_to_freeze
from pytest_taste.loop.contest import Contest, Contestants
from pytest_taste.loop.events import Judgement, Surveyed
from pytest_taste.loop.judgement import judgement_of, smoke_failures
from pytest_taste.loop.pictures import Darkroom
from pytest_taste.loop.purse import Purse
from pytest_taste.loop.record import LoopRecord
from pytest_taste.loop.repository import Repository
from pytest_taste.loop.tokens import lock_of_draft
from pytest_taste.progress import Progress
from pytest_taste.results import Results, Seat
from pytest_taste.site import launch
from pytest_taste.text import note_lines, plain

_RETAKES = 3
_MOST_NAMED = 5


@dataclass(frozen=True)
class Referee:
    repository: Repository
    config: Config
    browser: BrowserOptions
    extensions: Extensions
    progress: Progress
    record: LoopRecord
    purse: Purse

    def survey(self, *, must_hold_still: bool) -> Surveyed:
        """The champion against itself: its census, its debt and its marks."""
        with self._contest(self.record.history.tip, self.config, payer="") as run:
            census = run.take_census()
            if run.build_failure:
                raise run.build_failure
            restless = tuple(_restless(run, census))[:_MOST_NAMED]
            if must_hold_still and restless:
                raise refusal_of(restless)
            results = _check_all(run, census)
            pages = pages_to_freeze(results)
            return Surveyed(
                restless=restless,
                pages=pages,
                cells=len(results.cells),
                condition=condition_of(results, pages, self._darkroom(run)),
            )

    def examine(self, candidate: str, commit: str) -> Judgement:
        survey = self.record.history.survey
        assert survey
        # A page that is named is always visited, so no change can slip one out of the census.
        frozen = self.config.model_copy(update={"pages": tuple(dict.fromkeys((*self.config.pages, *survey.pages)))})
        with self._contest(commit, frozen, payer=candidate) as run:
            return self._judge(run, run.take_census(), survey.pages)

    def examine_draft(self, candidate: str, commit: str) -> tuple[Judgement, Lock | None]:
        """With no champion, it is held to the gates. One that passes gives the tokens to lock."""
        with self._contest(commit, self.config, payer=candidate) as run:
            try:
                census = run.take_census()
            except ConfigError as error:  # no page, or a blank one
                return Judgement(outcome="broken", reasons=tuple(note_lines(str(error)))), None
            judgement = self._judge(run, census, self.config.pages, is_draft=True)
            if judgement.outcome != "won":
                return judgement, None
            renders = run.sides.challenger.renders.items()
            views = [View(run.workspace.store, visit, render) for visit, render in renders if render.tiles]
            return judgement, lock_of_draft(views, run.policy)

    def _judge(self, run: Contest, census: Census, pages: Collection[str], *, is_draft: bool = False) -> Judgement:
        if run.build_failure:
            return Judgement(outcome="broken", reasons=tuple(note_lines(str(run.build_failure), 8)))
        results, quorum = _check_all(run, census), self.config.panel.quorum
        return judgement_of(results, pages, quorum, self._darkroom(run), is_draft=is_draft)

    def smoke_test(self, url: str) -> list[str]:
        """What the champion's pages have wrong at this address, and not when they are built here."""
        history = self.record.history
        pages = history.survey.pages if history.survey else self.config.pages
        just_the_pages = {"pages": pages, "interact": False, "follow_links": False, "states": ()}
        config = self.config.model_copy(update={**just_the_pages, "judges": (), "scorecard": None, "lighthouse": None})
        try:
            # This only asks whether the address answers.
            with launch(self.repository.root, config.running_at(url)) as site:
                published = nullcontext(site)
        except TasteError as error:
            return [plain(str(error))]
        with self._contest(history.tip, config, payer="", elsewhere=lambda: published) as run:
            return smoke_failures(_check_all(run, run.take_census()))

    def seats(self) -> list[Seat]:
        with Panel(self.repository.root, self.config, self.extensions.judges, self.progress) as panel:
            return panel.seats()

    def _darkroom(self, run: Contest) -> Darkroom:
        return Darkroom(run.workspace.store, self.record.pictures)

    @contextmanager
    def _contest(self, commit: str, config: Config, payer: str, elsewhere: Launcher | None = None) -> Iterator[Contest]:
        history, root = self.record.history, self.repository.root
        base = self.repository.base(history.tip)
        caps = [cap for cap in (config.panel.max_cost, self.purse.left()) if cap is not None]
        panel = config.panel.model_copy(update={"max_cost": min(caps, default=None)})
        with ExitStack() as stack:
            worktree = stack.enter_context(self.repository.worktree(commit, config, "files" if elsewhere else "site"))
            contestants = Contestants(
                champion=partial(launch_base, root, base, config) if history.has_site else None,
                identity=base_identity(root, base, config) if history.has_site else None,
                challenger=elsewhere or partial(launch, worktree.project, worktree.config, env=worktree.env),
            )
            config = worktree.config.model_copy(update={"base": history.tip, "panel": panel})
            stack.callback(self.progress.close)
            run = Contest(
                contestants, root, stack, worktree.project, config, self.browser, self.extensions, self.progress
            )
            try:
                yield run
            finally:
                self.purse.pay(payer, run.usage)


def refusal_of(restless: Iterable[str]) -> ConfigError:
    advice = "The site does not render the same twice, so a win could be chance. Mend these, or pass --assisted."
    return ConfigError("\n".join([advice, *restless]))


def _check_all(run: Contest, census: Census) -> Results:
    return run.check(census, {cell.id for cell in census.cells}, writes=False)


def _restless(run: Contest, census: Census) -> Iterator[str]:
    """The `determinism` test, with no champion to excuse what it finds."""
    side = run.sides.challenger
    cells = {cell.challenger: cell for cell in census.cells if cell.challenger and run.sides.scenes(cell)[1]}
    run.progress.stage("rendering again")
    wavered = {
        visit: [retake]
        for visit, retake in side.render_afresh(cells)().items()
        if retake.look != side.renders[visit].look
    }
    for _ in range(_RETAKES):
        for visit, retake in side.render_afresh(wavered)().items():
            wavered[visit].append(retake)
    for visit, retakes in wavered.items():
        check = check_determinism(run.workspace.store, run.policy, Retakes(Shot(visit, side.renders[visit]), retakes))
        yield from (plain(f"{cells[visit].state}: {each.sentence}") for each in check.findings)
