"""One `taste loop`, from its options to its last line: starts or resumes a loop, and puts its parts together."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_taste.brand.lock import read_lock
from pytest_taste.capture.browser import BrowserOptions
from pytest_taste.champion.base import LEFT_BY_TEST_RUNS, Base
from pytest_taste.champion.source import served_folder
from pytest_taste.config import Config
from pytest_taste.config.brand import LOCK_FILE
from pytest_taste.engine.brand_sources import Sources
from pytest_taste.engine.policy import Extensions
from pytest_taste.errors import ConfigError, TasteError
from pytest_taste.files import write_atomically
from pytest_taste.judge.vision.transport import read_key
from pytest_taste.loop.assisted import serve_assisted
from pytest_taste.loop.command_builder import CommandBuilder
from pytest_taste.loop.deck import load_deck
from pytest_taste.loop.events import Configured, Event, Spent, Started
from pytest_taste.loop.export import Export
from pytest_taste.loop.fence import Fence
from pytest_taste.loop.model_builder import ModelBuilder
from pytest_taste.loop.pages import write_trajectory
from pytest_taste.loop.purse import Purse
from pytest_taste.loop.record import BRANCH_PREFIX, LoopRecord, claim, folder_to_resume, new_folder
from pytest_taste.loop.referee import Referee
from pytest_taste.loop.reference import read_reference
from pytest_taste.loop.repository import Repository
from pytest_taste.loop.rounds import Loop
from pytest_taste.loop.settings import LoopSettings, config_for_rounds, load_settings
from pytest_taste.loop.terminal import lines_of
from pytest_taste.loop.tokens import lock_at
from pytest_taste.loop.workshop import Builder, Workshop
from pytest_taste.progress import Progress
from pytest_taste.report.panel import seat_line
from pytest_taste.site import launch, stop_all
from pytest_taste.site.command import withhold
from pytest_taste.text import inert, plain

DRAFT_FOLDER = "site"


@dataclass(frozen=True)
class Invocation:
    """The options that a loop does not remember."""

    name: str | None = None
    resume: bool = False
    assisted: bool = False
    port: int = 0
    export: Path | None = None


@dataclass
class Conductor:
    root: Path
    config: Config | None  # None when the project has no taste.yaml
    browser: BrowserOptions
    extensions: Extensions
    echo: Callable[[str], None]
    open_page: Callable[[str], object]

    def __post_init__(self) -> None:
        self._repository = Repository(self.root)
        # Away from a terminal, the engine's stages would bury the rounds.
        self._progress = Progress(sys.stderr if sys.stderr.isatty() else io.StringIO())

    def run(self, invocation: Invocation, options: Mapping[str, Any]) -> None:
        name = invocation.name
        folder = folder_to_resume(self.root, name) if invocation.resume else new_folder(self._repository, name)
        with claim(self.root, folder) as record, ExitStack() as stack:
            stack.callback(stop_all)
            stack.callback(self._progress.close)
            loop = self._assemble(record, invocation, options)
            if invocation.assisted:
                server = stack.enter_context(serve_assisted(record, invocation.port))
                loop.desk = server.desk
                self._say(f"Your page is at {server.url}")
                self.open_page(server.url)
            with self._offering_to_resume(record):
                loop.run()
            self._say(f"branch      {record.history.start.branch}")
            self._say(f"trajectory  {os.path.relpath(write_trajectory(record))}")
            if invocation.export:
                self._export(loop.referee, invocation.export)

    def _assemble(self, record: LoopRecord, invocation: Invocation, options: Mapping[str, Any]) -> Loop:
        """All that can be wrong with the settings is found before the log or the branch is touched."""
        settings = load_settings(self.root, {**record.history.options, **options} if invocation.resume else options)
        base = self._repository.base(record.history.start.commit if invocation.resume else self._repository.head())
        config = config_for_rounds(self.root, base, self.config or Config(site=DRAFT_FOLDER), settings)
        if invocation.export and not config.site:
            raise ConfigError("--export takes a static page, and this site is run by `serve`.")
        keys = [*config.key_variables, *([settings.model.key_variable or ""] if settings.model else [])]
        withhold(keys)
        fence, purse = Fence.around(self.root, config, settings), Purse(record, settings.max_cost)
        builder, deck = _builder(settings, fence, purse, keys), load_deck(self.root, settings.deck)
        referee = Referee(self._repository, config, self.browser, self.extensions, self._progress, record, purse)
        seats = referee.seats()

        events: list[Event] = [] if invocation.resume else [self._start(record, base, config, settings, options)]
        events.append(Configured(options=dict(options), goal=settings.goal))
        known = record.history.reference if invocation.resume else None
        if settings.reference and not (known and known.source == settings.reference):
            events.append(read_reference(settings.reference, Sources(self.root, self._progress), record.pictures))
        for event in events:
            record.add(event)
        record.listeners.append(lambda event: self._report(event, record))
        history = record.history
        verb = f"resumes after round {len(history.rounds)}" if invocation.resume else f"starts from {history.tip[:7]}"
        self._say(f"Loop {record.folder.name} {verb}, on the branch {history.start.branch}.")
        for seat in seats:
            self._say(f"Judge: {seat_line(seat)}")
        workshop = Workshop(self._repository, config, record, builder, fence, deck)
        return Loop(settings, record, workshop, referee, self._say)

    def _start(
        self, record: LoopRecord, base: Base, config: Config, settings: LoopSettings, options: Mapping[str, Any]
    ) -> Started:
        repository, commit, folder = self._repository, base.commit, served_folder(self.root, config)
        has_site = not folder or any(name.endswith((".html", ".htm")) for name in repository.files(commit, folder))
        if not has_site and any((self.root / str(folder)).rglob("*.htm*")):
            raise ConfigError(
                f"The loop starts from the last commit, which has no page in `{folder}`. Commit the site."
            )
        if not has_site and not settings.goal:
            lack = f"`{folder}` has no page" if self.config else "There is no taste.yaml"
            raise ConfigError(f"{lack}. Run `taste init` in a project that has a site, or pass --goal to draft one.")
        if read_lock(self.root) != lock_at(base):
            raise ConfigError(f"The loop starts from the last commit, which has other tokens. Commit {LOCK_FILE}.")
        if repository.git.output("status", "--porcelain", "--", *LEFT_BY_TEST_RUNS):
            self._say("Warning: the loop starts from the last commit, without your uncommitted work.")
        return Started(
            branch=BRANCH_PREFIX + record.folder.name, commit=commit, has_site=has_site, options=dict(options)
        )

    def _report(self, event: Event, record: LoopRecord) -> None:
        for line in lines_of(event, record):
            self._say(line)
        if not isinstance(event, Spent):
            write_trajectory(record)

    @contextmanager
    def _offering_to_resume(self, record: LoopRecord) -> Iterator[None]:
        advice = f"Continue with: taste loop --resume --name {record.folder.name}"
        try:
            yield
        except TasteError as error:
            raise type(error)(f"{error}\n{advice}") from None
        except KeyboardInterrupt:
            self._say(f"\n{advice}")
            raise

    def _export(self, referee: Referee, file: Path) -> None:
        history = referee.record.history
        if not history.has_site:
            raise TasteError("No draft was kept, so there is nothing to export.")
        with (
            self._repository.worktree(history.tip, referee.config) as worktree,
            launch(worktree.project, worktree.config, env=worktree.env) as site,
        ):
            assert site.folder
            export = Export(site.folder, referee.config.pages[0])
            write_atomically(file, export.page())
        self._say(f"export      {file}")
        if export.left_out:
            self._say(plain(f"Warning: the export does not hold {', '.join(export.left_out)}"))

    def _say(self, line: str) -> None:
        self._progress.close()
        self.echo(inert(line))


def _builder(settings: LoopSettings, fence: Fence, purse: Purse, keys: list[str]) -> Builder:
    if not settings.model:
        return CommandBuilder(str(settings.builder), settings.timeout, settings.builder_env, keys)
    if settings.model.key_variable and not read_key(settings.model):
        raise ConfigError(f"The model {settings.model.label} needs its key in ${settings.model.key_variable}.")
    return ModelBuilder(settings.model, fence, purse)
