"""`after_keep`, and the smoke check that follows it."""

from pytest_taste.errors import SiteError
from pytest_taste.loop.referee import Referee
from pytest_taste.loop.settings import LoopSettings
from pytest_taste.site import launch
from pytest_taste.site.command import run
from pytest_taste.text import note_lines


def release(referee: Referee, settings: LoopSettings) -> list[str]:
    """Runs the command in a built and running checkout of the champion. Returns what went wrong."""
    assert settings.after_keep
    history = referee.record.history
    with (
        referee.repository.worktree(history.tip, referee.config, "command") as worktree,
        launch(worktree.project, worktree.config, env=worktree.env) as site,
    ):
        env = {"TASTE_URL": site.url, "TASTE_COMMIT": history.tip, "TASTE_BRANCH": history.start.branch}
        line = worktree.relocate(settings.after_keep)
        try:
            run(line, worktree.project, worktree.env | env, settings.timeout)
        except SiteError as error:
            # The line may hold a token, and this goes to the builder.
            return note_lines(str(error).replace(f"`{line}`", "after_keep", 1), 8)
        return [f"Smoke check: {failure}" for failure in referee.smoke_test(settings.smoke_url or site.url)]
