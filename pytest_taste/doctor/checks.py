"""The checks, in the order that a run meets them. One that fails does not hide those that can do without it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from pytest_taste.census.crawl import page_cells
from pytest_taste.census.walls import is_login_wall
from pytest_taste.champion.accepted import accepted_since
from pytest_taste.champion.base import find_base
from pytest_taste.champion.choice import choose_champion
from pytest_taste.champion.source import SiteIsNew
from pytest_taste.config import Config
from pytest_taste.doctor.diagnosis import Diagnosis
from pytest_taste.doctor.fonts import check_fonts
from pytest_taste.engine.assessment import Shot
from pytest_taste.engine.run import Run
from pytest_taste.engine.stability import Retakes
from pytest_taste.errors import BrowserError, NoChampionError, TasteError
from pytest_taste.gates.determinism import unstable
from pytest_taste.site import launch
from pytest_taste.text import plain
lazy from pytest_taste.doctor.judges import check_judges

_MOST_NAMED = 5


def diagnose(
    root: Path, load_config: Callable[[], Config], open_run: Callable[[], AbstractContextManager[Run]]
) -> Iterator[Diagnosis]:
    """`open_run` must open it alone."""
    with ExitStack() as stack:
        run, no_browser = None, None
        try:
            config = load_config()
            accepted_since(root, None)
            run = stack.enter_context(open_run())
        except BrowserError as error:
            no_browser = error
        except TasteError as error:
            yield Diagnosis.of("config", error)
            return
        yield Diagnosis("config", "ok", _source(config))
        yield (git := _attempt("git", lambda: _check_git(root, config)))

        if run:
            yield Diagnosis("browser", "ok", ", ".join(f"{each.browser} ({each.program})" for each in run.environments))
            yield from _check_with_browser(run, has_git=git.status != "failed")
        elif no_browser:
            yield Diagnosis.of("browser", no_browser)
            yield _attempt("site", lambda: _check_it_answers(root, config))
            yield from _skipped(("fonts", "stability", "champion"), "there is no browser")
        if config.judges:
            yield from check_judges(root, config)


def _check_with_browser(run: Run, *, has_git: bool) -> Iterator[Diagnosis]:
    try:
        shot = _first_page(run)
    except TasteError as error:
        yield Diagnosis.of("site", error)
        yield from _skipped(("fonts", "stability"), "there is no page to look at")
    else:
        yield _check_scripts(shot, run.config)
        yield check_fonts(shot.render, run.workspace.store.scene(shot.render), run.config)
        yield _attempt("stability", lambda: _check_stability(run, shot))
    if has_git:
        yield _attempt("champion", lambda: _check_champion(run))
    else:
        yield from _skipped(("champion",), "there is no base commit")


def _attempt(subject: str, check: Callable[[], Diagnosis]) -> Diagnosis:
    try:
        return check()
    except TasteError as error:
        return Diagnosis.of(subject, error)


def _skipped(subjects: tuple[str, ...], why: str) -> Iterator[Diagnosis]:
    return (Diagnosis(subject, "skipped", why) for subject in subjects)


def _source(config: Config) -> str:
    if config.url:
        return "an app that is already running"
    serves = f"the folder `{config.site}`" if config.site else f"`{config.serve}`"
    return f"`{config.build}`, then {serves}" if config.build else serves


def _check_git(root: Path, config: Config) -> Diagnosis:
    try:
        return Diagnosis("git", "ok", f"the base is {find_base(root, config.base).description}")
    except NoChampionError as error:
        if not config.champion:
            raise
        return Diagnosis("git", "warning", f"With no base commit, every accepted finding applies for good. {error}")


def _check_it_answers(root: Path, config: Config) -> Diagnosis:
    with launch(root, config):
        return Diagnosis("site", "ok", "it starts")


def _check_scripts(shot: Shot, config: Config) -> Diagnosis:
    if not shot.render.errors:
        return Diagnosis("site", "ok", f"it starts, and serves {shot.visit.page}")
    outside = ", or set `third_party: allow` if it needs another origin" if config.third_party == "block" else ""
    text = plain(f"{shot.visit.page} throws {shot.render.errors[0]}.")
    return Diagnosis("site", "warning", f"{text} Mend its script{outside}.")


def _first_page(run: Run) -> Shot:
    """At the widest viewport."""
    visit = page_cells(run.config, run.browser.names, run.config.pages)[0].challenger
    assert visit
    render = run.sides.challenger.get([visit])()[visit]
    scene = run.workspace.store.scene(render) if render.scene else None
    if is_login_wall(visit.page, render, scene):
        remedy = "Set `storage_state` in taste.yaml, or define pytest_taste_sign_in in conftest.py"
        remedy = f"Signing in with {run.way_in} did not work: the session may have expired" if run.way_in else remedy
        raise TasteError(f"{visit.page} is behind a login. {remedy}.")
    if scene is None or render.status >= 400:
        trouble = render.failure or f"it answers with status {render.status}"
        raise TasteError(
            f"The site starts, but {visit.page} cannot be checked: {trouble}. Set `pages` to paths that it serves."
        )
    if not any(node.text or node.natural or node.tag in ("svg", "canvas", "video", "iframe") for node in scene.shown):
        causes = [*render.errors, *(f"{each.path} answers {each.status}" for each in render.failed_requests)]
        raise TasteError(
            plain(f"{visit.page} is blank{f' ({causes[0]})' if causes else ''}.")
            + " Serve what the build writes, and check that its scripts load."
        )
    return Shot(visit, render)


def _check_stability(run: Run, shot: Shot) -> Diagnosis:
    retake = run.sides.challenger.render_afresh([shot.visit])()[shot.visit]
    page = shot.visit.page
    if retake.look != shot.render.look:
        first, others = Retakes(shot, [retake]).views(run.workspace.store)
        labels = list(dict.fromkeys(node.label for found in unstable(first, others) for node in found))
        where = f", in {', '.join(labels[:_MOST_NAMED])}" if labels else ""
        raise TasteError(
            plain(f"{page} differs from one load to the next{where}.") + " Make it hold still, or add it to `mask`."
        )
    if waits := shot.render.gave_up_on:
        text = plain(f"{page} was captured without waiting any longer for {', '.join(waits)}.")
        return Diagnosis("stability", "warning", f"{text} Make that finish, or set `third_party: block`.")
    return Diagnosis("stability", "ok", f"{page} renders the same twice")


def _check_champion(run: Run) -> Diagnosis:
    champion = choose_champion(run.root, run.config, run.workspace.store, run.conditions)
    text, warnings = champion.description, list(champion.warnings)
    if champion.launch:
        try:
            with champion.launch():
                text += ", which starts" if champion.identity else ", which answers"
        except SiteIsNew as news:
            warnings.append(f"{news} Until it has, every page is held to the gates alone.")
        except NoChampionError as error:
            if not champion.recorded:
                raise
            warnings.append(str(error))
    if champion.passed_over:
        warnings.append(f"{champion.passed_over} Run `taste crown` on the base branch, or delete it.")
    return Diagnosis("champion", "warning" if warnings else "ok", "\n".join([text, *warnings]))
