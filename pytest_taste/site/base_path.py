"""A site that was built for /docs/ shows no styles at /, on either side, and would be checked for nothing."""

import re
from urllib.parse import unquote

from pytest_taste.errors import SiteError
from pytest_taste.site.folder import Folder

_ASSET = re.compile(rb"""\b(?:src|href)=["']?(/[^/"'\s>?#][^"'\s>?#]*\.(?:css|m?js))\b""")


def built_for(folder: Folder) -> str:
    """The folder's base path, unless its home page finds none of its scripts and styles there, and all at another."""
    home = folder.page("/")
    assets = [unquote(path) for path in _ASSET.findall(home.read_bytes())] if home else []
    if not assets or any(_is_under(folder, folder.base_path, asset) for asset in assets):
        return folder.base_path
    paths = (assets[0][: slash.start()] for slash in re.finditer("/", assets[0]))
    return next((path for path in paths if all(_is_under(folder, path, each) for each in assets)), folder.base_path)


def check_base_path(folder: Folder) -> None:
    if (path := built_for(folder)) != folder.base_path:
        remedy = f"set `base_path: {path}`" if path else "remove `base_path`"
        raise SiteError(
            f"The site is served at {folder.base_path}/, but asks for its scripts and styles as if it were at {path}/. "
            f"If that is where it is published, {remedy} in taste.yaml."
        )


def _is_under(folder: Folder, base_path: str, asset: str) -> bool:
    return asset.startswith(f"{base_path}/") and folder.file(asset.removeprefix(base_path)) is not None
