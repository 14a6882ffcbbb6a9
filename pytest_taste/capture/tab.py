"""One browser tab on one site. It is kept between visits, which makes a load three times as fast."""

from typing import Any, Literal, cast

from playwright.sync_api import Browser, Error, ViewportSize
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from pytest_taste.capture.camera import Camera
from pytest_taste.capture.job import PASSING_WORLD, Job, Setup, Target
from pytest_taste.capture.outside import Outside
from pytest_taste.capture.page_script import HEIGHT_LIMIT, page_script
from pytest_taste.capture.render import NOT_A_PAGE, SIGNS_OUT_OR_DELETES, TIMED_OUT, Inputs, Origin, Render, Step, Visit
from pytest_taste.capture.settling import PATIENCE_SECONDS, Settler
from pytest_taste.capture.traffic import CONNECTION_LOST, Log, Traffic
from pytest_taste.config import ScriptedStep
from pytest_taste.results import Tile
from pytest_taste.site.folder import Folder

# Page time, in milliseconds, that passes after each kind of event. A load outlasts placeholders and ends before
# the usual five-second carousel turns; a click ends before the usual three-second toast leaves.
_AFTER_LOAD = 4000
_AFTER_CLICK = 2000
_AFTER_NUDGE = 700
MOST_ELEMENTS = 100_000
_CONTEXT_DEFAULTS = {"locale": "en-US", "timezone_id": "UTC", "ignore_https_errors": True}


class UnreachableError(Exception):
    """The page, not the machine, kept a visit from its state."""


class Tab:
    def __init__(
        self, browser: Browser, setup: Setup, target: Target, context_options: dict[str, Any], abandoned: set[str]
    ) -> None:
        options: dict[str, Any] = _CONTEXT_DEFAULTS | context_options
        # A service worker would answer requests that the guard never sees.
        options |= {"service_workers": "block", "accept_downloads": False, "device_scale_factor": 1}
        if target.storage_state:
            options["storage_state"] = target.storage_state
        self._context = browser.new_context(**options)
        self._cookies = self._context.cookies()
        self._page = self._context.new_page()
        self.target = target
        self._root, self._timeout = target.url, setup.config.page_timeout
        origins = (target.storage_state or {}).get("origins", ())
        own = (each for each in origins if f"{target.url}/".startswith(f"{each['origin']}/"))
        self._stored = [item for each in own for item in each.get("localStorage", ())]
        outside = Outside(setup.store.folder / "outside" / target.world, setup.scratch)
        allowed = setup.config.third_party == "allow"
        self._traffic = Traffic(self._context, self._page, target.url, outside if allowed else None)
        # After the traffic's own scripts, since ours wraps the WebSocket that they install.
        self._context.add_init_script(page_script(setup.config, target.url))
        self._settler = Settler(self._page, self._traffic, abandoned)
        self._camera = Camera(self._page, setup.store)
        self._probing: tuple[Visit, int] | None = None  # the state that is open, and its last timer
        self._scheme: str | None = None
        self._is_hovering = False
        self._is_spent = False

    def serves(self, visit: Visit) -> bool:
        """Get ready for a visit. False when the last one left traces that only a new context is free of."""
        if self._is_spent or not self._page.url.startswith("http"):
            return not self._is_spent
        if visit.probe and self._probing and self._probing[0] == visit.parent and self._rewind(self._probing[1]):
            return True
        self._probing = None
        if self._is_hovering:  # some browsers carry the pointer over to the next page
            self._move_pointer_away()
        return bool(self._camera.call("leave", self._stored))

    def forget_state(self) -> None:
        """Make the next visit load the page, so that it is independent of the last."""
        self._probing = None

    def render(self, visit: Visit, job: Job) -> Render:
        try:
            unfocused = self._reach(visit, pictures=job.pictures)
            render = self._camera.observe(
                whole_page=visit.shows_whole_page, pictures=job.pictures, audit=not visit.probe
            )
        except UnreachableError as error:
            self._is_spent = not self._probing
            render, unfocused = Render(failure=str(error)), None
        if self._traffic.connection_lost:
            raise Error(self._traffic.connection_lost)
        log = self._traffic.log
        origins = self._camera.call("origins", job.trace) if job.trace and not render.failure else ()
        observed = {
            "status": self._traffic.status,
            "unfocused": unfocused,
            # What a page throws when its write is refused is our doing.
            "errors": () if log.blocked else tuple(sorted(log.errors)),
            "failed_requests": tuple(sorted(log.failed, key=str)),
            # A folder's data is the branch's own work.
            "data": {} if job.target.folder else self._traffic.data_digests(),
            "blocked": tuple(sorted(log.blocked, key=str)),
            "links": tuple(sorted(log.links)),
            "gave_up_on": tuple(sorted(self._settler.gave_up_on)),
            "inputs": self._inputs(job.target.folder) if job.target.folder and not render.failure else None,
            "origins": tuple(origin and Origin(**origin) for origin in origins),
            "minds_scheme": not visit.steps and not render.failure and self._minds_scheme(),
        }
        return render.model_copy(update=observed)

    def close(self) -> None:
        self._context.close()

    def _inputs(self, folder: Folder) -> Inputs | None:
        outside = self._traffic.outside_answers
        world = self.target.world if outside else None
        if world == PASSING_WORLD or self._settler.gave_up_on or self._camera.call("hasUnseenRequests"):
            return None
        return Inputs(
            files=tuple(sorted(self._traffic.inputs)),
            base_path=folder.base_path,
            world=world,
            is_passing=not all(outside),
        )

    def _minds_scheme(self) -> bool:
        colours = self._camera.call("coloursUnlessAsked")
        if colours is None:
            return True
        self._use_scheme("dark")
        differs = bool(colours != self._camera.call("coloursUnlessAsked"))
        if self._traffic.in_flight:  # the answers must not count for the next visit
            self._settler.settle(0)
        return differs

    def _use_scheme(self, scheme: Literal["light", "dark"]) -> None:
        if scheme != self._scheme:
            self._page.emulate_media(color_scheme=scheme)
            self._scheme = scheme

    def _reach(self, visit: Visit, *, pictures: bool) -> Tile | None:
        if not self._probing:
            self._load(visit)
            for step in visit.parent.steps if visit.probe else visit.steps:
                self._click(step) if isinstance(step, Step) else self._perform(step)
        if not visit.probe:
            return None
        self._probing = self._probing or (visit.parent, self._camera.call("beginProbes"))
        return self._probe(visit.probe, self._probing[1], pictures=pictures)

    def _load(self, visit: Visit) -> None:
        if "#" in visit.page or not self._page.url.startswith("http"):
            self._page.goto("about:blank")  # a change of hash alone loads nothing
        if self._context.cookies() != self._cookies:
            self._context.clear_cookies()
            self._context.add_cookies(cast("Any", self._cookies))  # Playwright does not export the type
        size: ViewportSize = {"width": visit.viewport.width, "height": visit.viewport.height}
        if size != self._page.viewport_size:
            self._page.set_viewport_size(size)
        self._use_scheme(visit.scheme)
        self._traffic.reset(visit.page)
        self._settler.gave_up_on.clear()
        try:
            self._page.goto(self._root + visit.page, wait_until="domcontentloaded", timeout=self._timeout * 1000)
        except PlaywrightTimeout:
            raise UnreachableError(f"{TIMED_OUT} ({self._timeout:g} s)") from None
        except Error as error:
            reason = error.message.splitlines()[0].removeprefix("Page.goto: ").split(" at http")[0]
            if reason.startswith("Download"):
                raise UnreachableError(NOT_A_PAGE) from None
            if redirect := self._traffic.refused_redirect:
                raise UnreachableError(f"{SIGNS_OUT_OR_DELETES}, by way of {redirect}") from None
            if not reason.startswith("net::") or any(sign in reason for sign in CONNECTION_LOST):
                raise
            raise UnreachableError(f"the page did not load: {reason}") from None
        if self._traffic.status < 400 and self._traffic.media_type and "html" not in self._traffic.media_type.lower():
            raise UnreachableError(NOT_A_PAGE)
        self._settler.settle(_AFTER_LOAD)
        if (count := self._camera.call("countElements")) > MOST_ELEMENTS:
            raise UnreachableError(f"it has {count:,} elements, and the limit is {MOST_ELEMENTS:,}")
        if self._camera.call("sweep", HEIGHT_LIMIT):
            self._settler.settle(_AFTER_NUDGE)

    def _approach(self, step: Step, *, after: int = 0) -> list[float] | None:
        """Bring a control into view, and note how things stand. Returns where to point."""
        self._traffic.guarding = True
        self._traffic.clicked = step.name if step.action == "click" else ""
        found = self._camera.call("approach", step.model_dump())
        if found == "missing":
            raise UnreachableError(f"there is nothing to {step.action}")
        if found == "scrolled":
            self._settler.settle(_AFTER_NUDGE, after=after)
        self._traffic.log = Log()
        point: list[float] | None = self._camera.call("beforeStep", step.action != "click")
        if point is None and step.action != "focus":
            raise UnreachableError(f"the pointer cannot reach the control to {step.action} it")
        return point

    def _click(self, step: Step) -> None:
        self._page.mouse.click(*self._approach(step) or ())
        # Left in place, the pointer would hover over whatever the click put under it.
        self._move_pointer_away()
        self._settler.settle(_AFTER_CLICK)

    def _probe(self, step: Step, after: int, *, pictures: bool) -> Tile | None:
        point = self._approach(step, after=after)
        unfocused = None
        if step.action == "hover" and point:
            self._page.mouse.move(*point)
            self._is_hovering = True
        else:
            unfocused = self._camera.snapshot() if pictures else None
            self._page.keyboard.press("Shift")  # a page shows its focus rings once a key has been pressed
            if not self._camera.call("focusTarget"):
                raise UnreachableError("the control does not take focus")
        self._settler.settle(_AFTER_NUDGE, after=after)
        return unfocused

    def _rewind(self, after: int) -> bool:
        self._camera.call("rewindProbe")
        self._move_pointer_away()
        self._settler.settle(_AFTER_NUDGE, after=after)
        return bool(self._camera.call("isAsProbesBegan"))

    def _move_pointer_away(self) -> None:
        self._page.mouse.move(-1, -1)
        self._is_hovering = False

    def _perform(self, step: ScriptedStep) -> None:
        """The user wrote this step, so it may write and navigate."""
        self._is_spent = True
        selector = step.click or step.hover or step.fill or step.wait_for
        timeout = PATIENCE_SECONDS * 1000
        try:
            if selector is None:
                self._page.keyboard.press(step.press or "")
            else:
                element = self._page.locator(selector).filter(visible=True).first
                for _ in range(PATIENCE_SECONDS * 1000 // _AFTER_CLICK):
                    if not element.count():
                        self._settler.settle(_AFTER_CLICK)
                if step.click:
                    element.click(timeout=timeout)
                    self._move_pointer_away()
                elif step.hover:
                    element.hover(timeout=timeout)
                elif step.fill:
                    element.fill(step.value or "", timeout=timeout)
                else:
                    element.wait_for(timeout=timeout)
        except PlaywrightTimeout:
            raise UnreachableError(f"nothing that matches {selector} became visible and usable") from None
        except Error as error:
            if "selector" not in error.message and "Unknown key" not in error.message:
                raise
            raise UnreachableError(error.message.splitlines()[0]) from None
        self._settler.settle(_AFTER_CLICK)
