"""taste-brand.yaml: the tokens that a site is held to."""

from pathlib import Path
from typing import Annotated

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from pytest_taste.brand.profile import Profile
from pytest_taste.brand.values import PILL, colour_in, first_family, layers_in, length_in
from pytest_taste.config.brand import LOCK_FILE
from pytest_taste.config.values import Many, Text
from pytest_taste.config.yaml_file import parse_yaml, read_file
from pytest_taste.errors import TasteError
from pytest_taste.files import write_atomically
from pytest_taste.records import Record

FORMAT = 1
_HEADER = """\
# The brand's tokens. A new value that is none of these fails `pytest --taste`. Edit this file freely.
# Hard tokens cannot change, and soft ones may move within `tolerance`. A kind that has no token is not checked.
# Lengths are in pixels. `profile` is what `taste brand score` compares with.
"""


def _colour(text: str) -> str:
    if (colour := colour_in(text)) is None:
        raise ValueError(f'expected a CSS colour, such as "#1a56bd", but found `{text:.60}`.')
    return str(colour)


def _length(value: object) -> float:
    length = PILL if str(value).lower() == "pill" else length_in(str(value))
    if length is None or length < 0:
        raise ValueError(f"expected a length, such as 12, 12px or 0.75rem, but found `{value!s:.60}`.")
    return length


def _shadow(text: str) -> str:
    if layers_in(text) is None:
        raise ValueError(f'expected a box-shadow, such as "0 2px 8px #0003", but found `{text:.60}`.')
    return text


def _known_format(version: int) -> int:
    if version > FORMAT:
        raise ValueError(f"format {version} is from a newer pytest-taste. Upgrade it.")
    return version


Colours = dict[Text, Annotated[Text, AfterValidator(_colour)]]
Fonts = Many[Annotated[Text, AfterValidator(first_family)]]
Lengths = Many[Annotated[float, BeforeValidator(_length)]]
Share = Annotated[float, Field(ge=0, le=1)]


class Hard(Record):
    colours: Colours = Field(default_factory=dict)
    fonts: Fonts = ()


class Soft(Hard):
    type_scale: Lengths = ()
    spacing: Lengths = ()
    radii: Lengths = ()
    shadows: Many[Annotated[Text, AfterValidator(_shadow)]] = ()


class Dark(Record):
    colours: Colours = Field(default_factory=dict)


class Tolerance(Record):
    """For colours, a distance in Oklab. For the rest, a share of the token."""

    colours: Share = 0.05
    type_scale: Share = 0.07
    spacing: Share = 0.2
    radii: Share = 0.25
    shadows: Share = 0.35


class _Format(BaseModel):
    format: Annotated[int, Field(ge=1), AfterValidator(_known_format)]


class Lock(Record):
    format: int = FORMAT
    hard: Hard = Hard()
    soft: Soft = Soft()
    dark: Dark | None = None  # without it, a dark scheme may use any grey, and any shade of a token
    tolerance: Tolerance = Tolerance()
    profile: Profile | None = None

    @property
    def fonts(self) -> tuple[str, ...]:
        return self.hard.fonts + self.soft.fonts


def parse_lock(text: bytes, name: str = LOCK_FILE, *, without_profile: bool = False) -> Lock:
    parse_yaml(text, _Format, name)  # first, since a newer file's other keys would only confuse
    return parse_yaml(text, Lock, name, amend=(lambda keys: keys | {"profile": None}) if without_profile else None)


def read_lock(root: Path, *, without_profile: bool = False) -> Lock | None:
    file = root / LOCK_FILE
    return parse_lock(read_file(file), without_profile=without_profile) if file.exists() else None


def has_own_comments(root: Path) -> bool:
    """Writing the lock would lose them. A `#` starts a comment unless it is in a key or a value, as a colour's is."""
    text = (root / LOCK_FILE).read_text("utf-8", "replace").replace(_HEADER, "")
    try:
        values = [token.value for token in yaml.scan(text) if isinstance(token, yaml.ScalarToken)]
    except yaml.YAMLError:
        return True
    return text.count("#") > "".join(values).count("#")


def write_lock(root: Path, lock: Lock) -> None:
    data = lock.model_dump(mode="json", exclude_none=True)
    for section in ("hard", "soft"):
        data[section] = {kind: tokens for kind, tokens in data[section].items() if tokens}
    text = _HEADER + yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)
    try:
        write_atomically(root / LOCK_FILE, text.encode())
    except OSError as error:
        raise TasteError(f"{LOCK_FILE} cannot be written: {error.strerror}.") from None


class _Dumper(yaml.SafeDumper):
    """A scale on one line, and one colour to a line, so that a diff shows what changed."""


def _represent_list(dumper: _Dumper, items: list[object]) -> yaml.Node:
    is_scale = all(isinstance(item, float) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_scale)


def _represent_float(dumper: _Dumper, number: float) -> yaml.Node:
    if number % 1:
        return dumper.represent_float(number)
    return dumper.represent_str("pill") if number == PILL else dumper.represent_int(int(number))


_Dumper.add_representer(list, _represent_list)
_Dumper.add_representer(float, _represent_float)
