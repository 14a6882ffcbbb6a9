"""Tells when a visit ended at a sign-in form in place of its page."""

import re
from urllib.parse import urlsplit

from pytest_taste.capture.render import Render
from pytest_taste.capture.scene import Scene
from pytest_taste.census.frontier import identity_of

_ABOUT_SIGNING_IN = re.compile(r"(log|sign)[-_]?(in|on|up)|regist|password|auth|sso|session", re.IGNORECASE)
_SMALL_FORM = 12  # controls on the whole page


def is_login_wall(page: str, render: Render, scene: Scene | None) -> bool:
    if render.status in (401, 403):
        return True
    if render.failure:
        return False
    asked, reached = urlsplit(identity_of(page)), urlsplit(identity_of(render.path))
    if (asked.path, asked.fragment) == (reached.path, reached.fragment) and not reached.netloc:
        return False
    has_left_to_sign_in = bool(reached.netloc and _ABOUT_SIGNING_IN.search(reached.netloc + reached.path))
    return has_left_to_sign_in or (scene is not None and _asks_for_password(scene) and not is_about_signing_in(page))


def is_only_a_login_form(page: str, scene: Scene) -> bool:
    """An app that shows its sign-in form at every address, with no redirect."""
    is_small = sum(node.is_control for node in scene.shown) <= _SMALL_FORM
    return is_small and _asks_for_password(scene) and not is_about_signing_in(page)


def is_about_signing_in(page: str) -> bool:
    last_part = urlsplit(page).path.rstrip("/").rpartition("/")[2]
    return bool(_ABOUT_SIGNING_IN.search(last_part + urlsplit(page).fragment))


def _asks_for_password(scene: Scene) -> bool:
    return sum(node.attributes.get("type") == "password" for node in scene.shown) == 1
