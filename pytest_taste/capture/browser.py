"""Finds and starts a browser, and says what makes its pictures differ from another's."""

import inspect
import os
import platform
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

lazy from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from pytest_taste.errors import BrowserError, ConfigError
from pytest_taste.records import Record, digest

_HEADLESS_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
_FULL_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_CHROMIUM_FLAGS = (
    # The same pixels on every draw.
    "--disable-partial-raster",
    "--disable-checker-imaging",
    "--disable-skia-runtime-opts",
    "--disable-lcd-text",
    # A busy machine otherwise draws a frame whose tiles are not all painted yet.
    "--run-all-compositor-stages-before-draw",
    # Animated images stay on their first frame. This flag replaces Playwright's, so it repeats "there is a mouse".
    "--blink-settings=imageAnimationPolicy=2,"
    "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
    # A page lives for about a second, so only very hot code repays optimising. A script that is not compiled as it
    # streams in is found already compiled from the last visit.
    "--js-flags=--no-script-streaming --invocation-count-for-maglev=20000 --invocation-count-for-turbofan=100000",
)
_FONT_FOLDERS = ("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts", "C:/Windows/Fonts")


@dataclass(frozen=True)
class BrowserOptions:
    names: tuple[str, ...] = ("chromium",)
    channel: str | None = None
    headed: bool = False
    device: str | None = None
    path: str | None = None
    context: dict[str, Any] = field(default_factory=dict)  # for Playwright's `new_context`


class Environment(Record):
    """Renders can be compared only when all of this is equal."""

    browser: str
    program: str  # Chromium and its headless shell draw differently
    system: str
    fonts: str


def launch(playwright: Playwright, name: str, options: BrowserOptions) -> tuple[Browser, Environment]:
    """The browser that a setting names, else Playwright's own, else the system's Chromium."""
    chosen = os.environ.get("TASTE_BROWSER_PATH") or options.path
    if chosen and not shutil.which(chosen):
        raise ConfigError(f"The browser {chosen} is not a program. Check `browser_path` and $TASTE_BROWSER_PATH.")
    programs: list[str | None] = [shutil.which(chosen)] if chosen else [None]
    if name == "chromium" and not chosen and not options.channel:
        candidates = _FULL_BROWSERS if options.headed else _HEADLESS_SHELLS + _FULL_BROWSERS
        programs += filter(None, map(shutil.which, candidates))

    trouble = ""
    for program in programs:
        try:
            browser = playwright[name].launch(
                executable_path=program,
                channel=options.channel,
                headless=not options.headed,
                args=_CHROMIUM_FLAGS if name == "chromium" else (),
                handle_sigint=False,
            )
        except Error as error:
            if "Executable doesn't exist" not in error.message:
                trouble = f"\n{error.message[:1500]}"
            continue
        label = Path(program).name if program else options.channel or ("headed" if options.headed else "headless")
        system = f"{platform.system()} {platform.machine()}"
        return browser, Environment(browser=f"{name} {browser.version}", program=label, system=system, fonts=_fonts())

    wanted = options.channel or ("chromium-headless-shell" if name == "chromium" and not options.headed else name)
    raise BrowserError(
        f"No {options.channel or name} browser could be started.{trouble}\n"
        f"Install one:  {sys.executable} -m playwright install --with-deps {wanted}"
    )


def find_browser() -> Environment:
    """Start and stop the default browser. Raises BrowserError when there is none."""
    with sync_playwright() as playwright:
        return launch(playwright, "chromium", BrowserOptions())[1]


def context_option_names() -> list[str]:
    return list(inspect.signature(Browser.new_context).parameters)[1:]


def _fonts() -> str:
    if shutil.which("fc-list"):
        listing = subprocess.run(["fc-list", ":", "fullname", "fontversion"], capture_output=True, check=False).stdout
        return digest(*sorted(listing.splitlines()))
    return digest(*sorted(font.name for folder in _FONT_FOLDERS for font in Path(folder).expanduser().glob("*")))
