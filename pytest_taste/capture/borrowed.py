"""Observes a page that a user's test has opened and brought to its state."""

from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import Error, Page
from tenacity import Retrying, retry_if_not_result, stop_after_delay, wait_fixed

from pytest_taste.capture.camera import Camera
from pytest_taste.capture.job import Trace
from pytest_taste.capture.page_script import HEIGHT_LIMIT, page_script
from pytest_taste.capture.render import FailedRequest, Origin, Render, Visit
from pytest_taste.capture.settling import PATIENCE_SECONDS
from pytest_taste.capture.store import Store
from pytest_taste.config import Config, Viewport
from pytest_taste.errors import ConfigError


def visit_of(page: Page, state: str) -> Visit:
    """Names the state in the page's setting. Only the test knows the way there."""
    width, height, is_dark = page.evaluate(
        "[innerWidth, innerHeight, matchMedia('(prefers-color-scheme: dark)').matches]"
    )
    # A phone's window grows with a page that is too wide, which must not make it another cell.
    size = page.viewport_size or {"width": width, "height": height}
    browser = page.context.browser
    return Visit(
        page=state,
        viewport=Viewport(size["width"], size["height"]),
        browser=browser.browser_type.name if browser else "chromium",
        scheme="dark" if is_dark else "light",
    )


def observe_borrowed(page: Page, root: str, config: Config, store: Store, trace: Trace = ()) -> Render:
    origin = "{}://{}".format(*urlsplit(root))
    if not page.url.startswith(f"{origin}/"):
        # Otherwise one server would be compared with itself, and everything would tie.
        raise ConfigError(
            f"The page is at {page.url.partition('?')[0]}, which is not the site under test. "
            'Open it with a relative address, such as page.goto("/"), or from the `base_url` fixture.'
        )
    _require_running_clock(page)
    script = f"void (window.__taste || {page_script(config, root, owns_page=False)})"
    page.evaluate(script)
    for frame in page.frames[1:]:
        with suppress(Error):  # an advert can remove itself at any moment
            frame.evaluate(script)

    camera = Camera(page, store)
    try:
        camera.call("sweep", HEIGHT_LIMIT)
        gave_up_on = camera.call("settle", {"horizon": 0, "patience": PATIENCE_SECONDS * 1000, "abandoned": []})
        render = camera.observe(whole_page=True)
        origins = camera.call("origins", trace) if trace else ()
    finally:
        camera.call("release")
    errors = (f"{error.name or 'Error'}: {error.message}".splitlines()[0][:200] for error in page.page_errors())
    observed = {
        "errors": tuple(sorted({error.replace(origin, "") for error in errors})),
        "failed_requests": tuple(sorted(_failed_requests(page, origin), key=str)),
        "gave_up_on": tuple(sorted(gave_up_on)),
        "origins": tuple(each and Origin(**each) for each in origins),
    }
    return render.model_copy(update=observed)


def _failed_requests(page: Page, origin: str) -> set[FailedRequest]:
    """The page's own status is left to the test, which may be about a 404 page or a refused form."""
    return {
        FailedRequest(path=urlsplit(request.url).path, kind=request.resource_type, status=response.status)
        for request in page.requests()
        if request.url.startswith(f"{origin}/") and not request.url.endswith("/favicon.ico")
        if not request.is_navigation_request() and (response := request.existing_response) and response.status >= 400
    }


def _require_running_clock(page: Page) -> None:
    """Settling and axe both wait on timers, and would wait for ever."""
    timer = page.evaluate_handle("() => { const timer = {}; setTimeout(() => (timer.rang = true)); return timer; }")
    has_rung = Retrying(
        retry=retry_if_not_result(bool),
        stop=stop_after_delay(PATIENCE_SECONDS),
        wait=wait_fixed(0.02),
        retry_error_callback=lambda _: False,
    )
    if not has_rung(timer.evaluate, "(timer) => timer.rang"):
        raise ConfigError("The page's clock is paused. Call page.clock.resume() first, or use set_fixed_time.")
