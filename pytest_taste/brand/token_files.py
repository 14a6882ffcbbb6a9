"""Drafts a lock from tokens that are already written down: CSS custom properties, or a W3C design-tokens file."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pytest_taste.brand.lock import Dark, Hard, Lock, Soft
from pytest_taste.brand.palette import GREY
from pytest_taste.brand.values import PILL, colour_in, first_family, length_in, opaque, shadow_in, written_shadow
from pytest_taste.capture.style import Colour
from pytest_taste.errors import ConfigError

SUFFIXES = (".css", ".json", ".tokens")
_BRAND = re.compile(r"brand|primary", re.IGNORECASE)
_VARIANT = re.compile(r"hover|active|focus|subtle|muted|light|dark|contrast|inverse|text|bg|border|\d", re.IGNORECASE)
_FONT = re.compile(r"font(?!.?(size|weight|style|feature|variant|variation|smooth|stretch))|family|typeface", re.I)
_NO_TYPEFACE = re.compile(r"inherit|initial|normal|unset|auto|swap|block|fallback|optional|currentcolor|.*emoji", re.I)
_SCALES = {
    "radii": re.compile(r"radi(us|i)|round|corner", re.IGNORECASE),
    "type_scale": re.compile(
        r"(font|text|type).?(size|scale)|^(text|fs)[-.](?!.*(height|spacing|indent|offset))", re.I
    ),
    "spacing": re.compile(r"(?<!letter.)(?<!letter)spac(e|ing)|gap|gutter|padding|margin", re.IGNORECASE),
}
_DARK_RULE = re.compile(r"""scheme:\s*dark|[.=]["']?(theme-)?dark\b""")
_CSS_PIECE = re.compile(r"""((?:"[^"]*"|'[^']*'|url\([^"')]*\)|[^{};])*)([{};]|\Z)""")
_VARIABLE = re.compile(r"var\(\s*--([\w-]+)\s*(?:,([^()]*))?\)")
_ALIAS = re.compile(r"\{([^{}]+)\}")
_DEEPEST_ALIAS = 20
_LONGEST_VALUE = 2000
_LARGEST_FILE = 20_000_000


class Declared(NamedTuple):
    name: str
    value: str  # as CSS
    is_font: bool = False
    is_dark: bool = False


def lock_from_file(path: Path) -> Lock:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise ConfigError(f"{path} is over the limit of {_LARGEST_FILE // 1_000_000} MB.")
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    is_css = path.suffix.lower() == ".css"
    lock = _sorted_into_lock(list(_custom_properties(text) if is_css else _design_tokens(text, path)))
    if lock == Lock():
        wanted = "custom property, such as `--brand: #1a56bd`," if is_css else "token with a `$value`"
        raise ConfigError(f"{path} has no {wanted} that is a colour, a font, a size, a space, a radius or a shadow.")
    return lock


def _sorted_into_lock(declared: list[Declared]) -> Lock:
    colours: dict[bool, dict[str, str]] = {False: {}, True: {}}
    fonts: dict[str, None] = {}
    shadows: dict[str, None] = {}
    scales: dict[str, set[float]] = {key: set() for key in _SCALES}
    for name, value, is_font, is_dark in declared:
        scale = next((key for key, pattern in _SCALES.items() if pattern.search(name)), None)
        length = length_in(value) if re.search(r"\d(px|r?em)$", value) else None
        if colour := colour_in(value) or _bare_channels(value):
            if colour.alpha:
                colours[is_dark][name] = str(opaque(colour))
        elif length is not None:
            if scale and length > 0:
                scales[scale].add(PILL if scale == "radii" and length >= 100 else length)
        elif any(length_in(word) is None for word in value.split()) and (layers := shadow_in(value)):
            shadows[written_shadow(layers)] = None
        elif (is_font or _FONT.search(name)) and re.fullmatch(r"[^\W\d][\w .-]*|-apple-system", first_family(value)):
            fonts[first_family(value)] = None
    hard = _brand_colours(colours[False])
    soft = _distinct({name: value for name, value in colours[False].items() if value not in hard.values()})
    fonts = {font: None for font in fonts if not _NO_TYPEFACE.fullmatch(font)}
    steps = {key: sorted(lengths) for key, lengths in scales.items()}
    return Lock(
        hard=Hard(colours=hard, fonts=tuple(fonts)),
        soft=Soft.model_validate({"colours": soft, "shadows": tuple(shadows), **steps}),
        dark=Dark(colours=_distinct(colours[True])) if colours[True] else None,
    )


def _bare_channels(value: str) -> Colour | None:
    """Some frameworks keep `222 47% 11%`, to be wrapped in hsl() where it is used."""
    return colour_in(f"hsl({value})") if re.fullmatch(r"[\d.]+(deg)?,? +[\d.]+%,? +[\d.]+%", value) else None


def _brand_colours(colours: Mapping[str, str]) -> dict[str, str]:
    """Those that are named so, or else the first that is not grey."""
    vivid = {name: value for name, value in colours.items() if (colour := colour_in(value)) and colour.chroma >= GREY}
    named = {name: value for name, value in colours.items() if _BRAND.search(name) and not _VARIANT.search(name)}
    vivid_named = {name: value for name, value in named.items() if name in vivid}
    return _distinct(vivid_named or named) or dict(list(vivid.items())[:1])


def _distinct(colours: Mapping[str, str]) -> dict[str, str]:
    first_names: dict[str, str] = {}
    for name, value in colours.items():
        first_names.setdefault(value, name)
    return {name: value for value, name in first_names.items()}


def _custom_properties(text: str) -> Iterator[Declared]:
    schemes: dict[bool, dict[str, str]] = {False: {}, True: {}}
    preludes: list[str] = []
    for piece, end in _CSS_PIECE.findall(re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)):
        if end == "{":
            preludes.append(re.sub(r":not\([^)]*\)", "", piece))
            continue
        if found := re.fullmatch(r"\s*--([\w-]+)\s*:(.*?)(?:!important)?\s*", piece, re.DOTALL):
            # The first is the root's. Later ones restyle single components.
            schemes[any(map(_DARK_RULE.search, preludes))].setdefault(found[1], " ".join(found[2].split()))
        if end == "}" and preludes:
            preludes.pop()
    for is_dark, own in schemes.items():
        known = schemes[False] | own
        for name, value in own.items():
            yield Declared(name, _substituted(value, known), is_dark=is_dark)


def _substituted(value: str, known: Mapping[str, str]) -> str:
    for _ in range(_DEEPEST_ALIAS):
        value = _VARIABLE.sub(lambda use: known.get(use[1], use[2] or "").strip(), value)[:_LONGEST_VALUE]
    return value


def _design_tokens(text: str, path: Path) -> Iterator[Declared]:
    try:
        tokens = dict(_walk(json.loads(text), (), ""))
    except json.JSONDecodeError as error:
        raise ConfigError(f"{path}:{error.lineno}: this is not JSON: {error.msg}.") from None
    except RecursionError:
        raise ConfigError(f"{path}: the file is nested too deeply.") from None

    def resolved(value: Any, name: str, depth: int = 0) -> Any:
        if isinstance(value, str) and (alias := _ALIAS.fullmatch(value)):
            if alias[1] not in tokens or depth > _DEEPEST_ALIAS:
                trouble = "leads in a circle" if alias[1] in tokens else "names no token"
                raise ConfigError(f"{path}: {name}: the alias {value} {trouble}.")
            return resolved(tokens[alias[1]][1], name, depth + 1)
        if isinstance(value, dict):
            return {key: resolved(part, name, depth) for key, part in value.items()}
        return [resolved(part, name, depth) for part in value] if isinstance(value, list) else value

    for name, (kind, written) in tokens.items():
        value, is_dark = resolved(written, name), name.split(".")[0].lower() == "dark"
        if isinstance(value, dict) and value.keys() & {"fontFamily", "fontSize"}:
            yield Declared(name, _as_css(value.get("fontFamily", "")), is_font=True)
            yield Declared(f"{name}.font-size", _as_css(value.get("fontSize", "")))
        else:
            css = _as_css(value)
            if kind == "color" and colour_in(css) is None:
                raise ConfigError(f"{path}: {name}: expected a colour, but found `{css:.60}`.")
            yield Declared(name, css, kind == "fontFamily", is_dark)


def _walk(group: object, path: tuple[str, ...], kind: str) -> Iterator[tuple[str, tuple[str, Any]]]:
    """Each token's name, type and value. A group hands its type down."""
    if not isinstance(group, dict):
        return
    kind = group.get("$type", kind)
    if "$value" in group:
        yield ".".join(path).strip() or "token", (kind, group["$value"])
    for key, member in group.items():
        if not key.startswith("$") or key == "$root":
            yield from _walk(member, (*path, key), kind)


def _as_css(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_as_css, value))
    if not isinstance(value, dict):
        return str(value)
    if "unit" in value:
        return f"{value.get('value')}{value['unit']}"
    if "offsetX" in value:
        parts = (_as_css(value.get(key, 0)) for key in ("offsetX", "offsetY", "blur", "spread", "color"))
        return ("inset " if value.get("inset") else "") + " ".join(parts)
    if isinstance(value.get("components"), list):
        space, alpha = value.get("colorSpace"), value.get("alpha", 1)
        channels = " ".join(map(str, value["components"]))
        is_function = space in ("hsl", "hwb", "lab", "lch", "oklab", "oklch")
        return f"{space}({channels} / {alpha})" if is_function else f"color({space} {channels} / {alpha})"
    return str(value.get("hex", ""))
