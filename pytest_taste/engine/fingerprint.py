"""All that decides what a render looks like, apart from the site."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from importlib.resources import files

from pytest_taste.capture.browser import BrowserOptions, Environment
from pytest_taste.champion.baselines import Capture, Conditions
from pytest_taste.champion.credentials import SIGN_IN_OPTIONS
from pytest_taste.config import Config
from pytest_taste.records import digest


def capture_digest(config: Config, browser: BrowserOptions, sign_in: str) -> str:
    """The settings and the code that capture runs with. The viewport and the steps are part of each visit."""
    settings = config.model_dump_json(include={"third_party", "mask"}) + repr([each.selector for each in config.ignore])
    return digest(_capture_code(), settings, repr((browser.device, sorted(browser.context.items()))), sign_in)


def conditions_of(
    config: Config, browser: BrowserOptions, environments: Iterable[Environment], *, is_signed_in: bool
) -> Conditions:
    """The same, in the form that is committed: it can be read, and a new session does not change it."""
    options = {name: value for name, value in browser.context.items() if name not in (*SIGN_IN_OPTIONS, "proxy")}
    capture = Capture(
        viewports=tuple(sorted(config.viewports.values())),
        third_party=config.third_party,
        mask=config.mask,
        ignore=tuple(each.selector for each in config.ignore),
        device=browser.device,
        context_options=digest(repr(sorted(options.items()))),
        signed_in=is_signed_in,
        code=_capture_code(),
    )
    return Conditions(environments=tuple(environments), capture=capture)


@cache
def _capture_code() -> str:
    scripts = sorted(files("pytest_taste.capture").joinpath("scripts").iterdir(), key=lambda script: script.name)
    sources = (script.read_bytes().replace(b"\r\n", b"\n") for script in scripts)
    return digest(version("pytest-taste"), version("axe-playwright-python"), *sources)
