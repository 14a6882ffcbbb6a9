"""Sets up the two sides. Each is built, served and signed in to only when it is first asked for a render."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from pytest_taste.capture.browser import BrowserOptions, Environment
from pytest_taste.capture.job import PASSING_WORLD, Target
from pytest_taste.capture.pool import Pool
from pytest_taste.capture.reuse import Reuse
from pytest_taste.capture.side import Side
from pytest_taste.capture.sign_in import SignInError, read_storage_state, run_sign_in
from pytest_taste.capture.store import Store
from pytest_taste.census.sides import Sides
from pytest_taste.champion.choice import NO_CHAMPION, Champion
from pytest_taste.champion.source import SiteIsNew
from pytest_taste.config import Config
from pytest_taste.engine.fingerprint import capture_digest
from pytest_taste.engine.policy import Extensions
from pytest_taste.errors import NoChampionError, SiteError
from pytest_taste.progress import Progress
from pytest_taste.records import digest
from pytest_taste.site import Site

type Launcher = Callable[[], AbstractContextManager[Site]]


@dataclass(frozen=True, kw_only=True)
class Staging:
    root: Path
    config: Config
    browser: BrowserOptions
    environments: list[Environment]
    extensions: Extensions
    champion: Champion
    challenger: Launcher
    pool: Pool
    store: Store
    progress: Progress
    stack: ExitStack  # the sites end with it
    warn: Callable[[str], None]

    @cached_property
    def sides(self) -> Sides:
        # A hook signs in to each side anew, and may get another session each time.
        reuse = Reuse(self.store, self._conditions) if self.config.cache and not self.extensions.sign_in else None
        side = partial(Side, self.pool, self.store, self.progress, reuse=reuse)
        ours = side(self._start_challenger)
        theirs = side(self._start_champion, identity=self._identity, recorded=self.champion.recorded)
        theirs.answers.update(self.champion.answers)
        return Sides(ours if self.champion is NO_CHAMPION else theirs, ours, self.store)

    @cached_property
    def _conditions(self) -> str:
        """All but the site that decides what a render shows."""
        file = self._session_file
        session = digest(file.read_bytes()) if file and file.is_file() else self.extensions.sign_in_source
        return digest(capture_digest(self.config, self.browser, session), *map(repr, self.environments))

    @cached_property
    def _identity(self) -> str | None:
        """What the champion's renders are cached under."""
        identity = self.champion.identity
        return digest(identity, self._conditions) if identity and self.config.cache else None

    @property
    def _session_file(self) -> Path | None:
        return self.root / self.config.storage_state if self.config.storage_state else None

    def _start_champion(self) -> Target | None:
        try:
            return self._start(self.champion.launch) if self.champion.launch else None
        except SiteIsNew as news:
            self.warn(f"{news} Every page is held to the gates alone.")
        except NoChampionError as error:
            if not self.champion.recorded:
                raise
            self.warn(f"Only baselines/ speaks for the champion. {error}")
        return None

    def _start_challenger(self) -> Target:
        try:
            return self._start(self.challenger)
        except SignInError as error:
            if self.champion is NO_CHAMPION or not self.sides.champion.target:
                raise
            raise SiteError(f"Signing in works on the champion, but not on this branch.\n{error}") from None

    def _start(self, launch: Launcher) -> Target:
        site, session = self.stack.enter_context(launch()), None
        if self.extensions.sign_in:
            session = run_sign_in(self.extensions.sign_in, site.url, self.browser)
        elif self._session_file:
            session = read_storage_state(self._session_file, site.url, self.config.url)
        # What the outside world said is kept for as long as the renders that were made with it.
        return Target(site.url, session, self._identity or PASSING_WORLD, site.folder)
