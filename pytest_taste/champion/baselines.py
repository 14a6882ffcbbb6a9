"""baselines/: the champion's renders, committed. Each system has a folder, with a manifest and the files it names."""

import platform
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, ConfigDict, ValidationError

from pytest_taste.capture.browser import Environment
from pytest_taste.capture.render import Render
from pytest_taste.capture.store import Store
from pytest_taste.champion.base import Base
from pytest_taste.config import Viewport
from pytest_taste.errors import NoChampionError, TasteError
from pytest_taste.files import write_atomically
from pytest_taste.records import Record
from pytest_taste.text import counted

FORMAT = 1
FOLDER = f"baselines/{platform.system()}-{platform.machine()}".lower()
MANIFEST = f"{FOLDER}/crown.json"
_BLOB_NAME = re.compile(r"[0-9a-f]{32}\.(json|png)")
_ATTRIBUTES = b"* linguist-generated\ncrown.json -linguist-generated\n"


class DamagedBaselines(NoChampionError):
    """The committed files are not as `taste crown` wrote them."""


class Capture(Record):
    """The settings that renders depend on, less all that could be a credential."""

    viewports: tuple[Viewport, ...]
    third_party: str
    mask: tuple[str, ...]
    ignore: tuple[str, ...]
    device: str | None
    context_options: str  # a digest
    signed_in: bool
    code: str  # a digest of the code that captures


class Conditions(Record):
    environments: tuple[Environment, ...]
    capture: Capture

    def differences(self, here: Conditions) -> list[str]:
        """Why renders made under these conditions cannot stand in for `here`'s. More viewports do no harm."""
        found = []
        for ours in here.environments:
            name = ours.browser.split()[0]
            theirs = next((each for each in self.environments if each.browser.split()[0] == name), None)
            if theirs is None:
                found.append(f"no {name}")
                continue
            found += [
                "other fonts" if key == "fonts" else f"{value}, not {getattr(ours, key)}"
                for key, value in theirs
                if value != getattr(ours, key)
            ]
        missing = (size for size in here.capture.viewports if size not in self.capture.viewports)
        found += [f"no {width}x{height} viewport" for width, height in missing]
        phrases = {"code": "another version of pytest-taste", "signed_in": "another sign-in"}
        found += [
            phrases.get(key, f"another `{key}`")
            for key, value in self.capture
            if key != "viewports" and value != getattr(here.capture, key)
        ]
        return list(dict.fromkeys(found))


class Source(Record):
    files: str  # a digest of the files that the site is made from
    identity: str  # that, with the commands and the ignored settings and data


class Manifest(Record):
    format: int = FORMAT
    made: AwareDatetime
    commit: str | None  # what was checked out, for people to read; uncommitted work counts in `source`
    source: Source
    conditions: Conditions
    recording: str  # a digest: the file that holds the `Recording`

    @property
    def age(self) -> str:
        days = (datetime.now(UTC) - self.made).days
        return "less than a day old" if days < 1 else f"{counted(days, 'day')} old"


class Recording(Record):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    renders: dict[str, Render]  # by `Visit.key`
    answers: dict[str, bytes]  # what `Side.remember` was told
    unstable: tuple[str, ...]  # kinds of element

    @property
    def blobs(self) -> list[str]:
        return sorted({name for render in self.renders.values() for name in render.blobs})


class _Header(BaseModel):
    format: int


def read_manifest(base: Base) -> Manifest | None:
    text = base.read(MANIFEST)
    return None if text is None else _parse(text, f"{MANIFEST} of {base.description}")


def read_recording(base: Base, manifest: Manifest, store: Store) -> Recording:
    """Also puts the scenes and pictures in the store."""
    name = f"{manifest.recording}.json"
    _fetch(base, [name], store)
    try:
        recording = Recording.model_validate_json(store.blob(name).read_bytes())
    except ValidationError:
        raise DamagedBaselines(f"{FOLDER}/{name} of {base.description} is not a recording.") from None
    _fetch(base, recording.blobs, store)
    return recording


def manifest_in(root: Path) -> Manifest | None:
    """The working tree's, which never decides a verdict. None if it is absent or damaged."""
    try:
        return _parse((root / MANIFEST).read_bytes(), MANIFEST)
    except OSError, DamagedBaselines:
        return None


def write(root: Path, manifest: Manifest, recording: Recording, store: Store) -> int:
    """Returns the size in bytes. The old manifest and all its files stay whole until the new one is in place."""
    folder = root / FOLDER
    files = {name: store.blob(name) for name in (*recording.blobs, f"{manifest.recording}.json")}
    try:
        for name, blob in files.items():
            write_atomically(folder / name, blob.read_bytes())
        if not (folder / ".gitattributes").exists():
            write_atomically(folder / ".gitattributes", _ATTRIBUTES)
        write_atomically(root / MANIFEST, f"{manifest.model_dump_json(indent=2)}\n".encode())
        for path in folder.iterdir():
            if _BLOB_NAME.fullmatch(path.name) and path.name not in files:
                path.unlink()
    except OSError as error:
        raise TasteError(f"{FOLDER} cannot be written to: {error.strerror}.") from None
    return sum(blob.stat().st_size for blob in files.values())


def _parse(text: bytes, name: str) -> Manifest:
    try:
        if (version := _Header.model_validate_json(text).format) > FORMAT:
            raise NoChampionError(
                f"{name} is in format {version}, and this pytest-taste reads up to format {FORMAT}. Upgrade it."
            )
        return Manifest.model_validate_json(text)
    except ValidationError:
        raise DamagedBaselines(f"{name} is damaged.") from None


def _fetch(base: Base, names: Iterable[str], store: Store) -> None:
    wanted = [Path(name) for name in names]
    if not all(_BLOB_NAME.fullmatch(str(name)) for name in wanted):
        raise DamagedBaselines(f"{FOLDER} of {base.description} names a file that `taste crown` did not write.")
    for name, content in zip(wanted, base.read_all([FOLDER / name for name in wanted]), strict=True):
        if content is None or store.put(content, name.suffix) != name.stem:
            state = "missing" if content is None else "not as `taste crown` wrote it"
            raise DamagedBaselines(f"{FOLDER}/{name} of {base.description} is {state}.")
