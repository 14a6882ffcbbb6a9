"""Whether a page is drawn in the fonts that it asks for."""

import re
import shutil
import subprocess
import unicodedata
from collections.abc import Iterator

from pytest_taste.capture.render import Render
from pytest_taste.capture.scene import Scene
from pytest_taste.config import Config
from pytest_taste.doctor.diagnosis import Diagnosis
from pytest_taste.errors import TasteError
from pytest_taste.text import plain

# A stack that starts with one of these asks for whatever the system has.
_SYSTEM_FACE = re.compile(r"-apple-system|BlinkMacSystemFont|system-ui|ui-[\w-]+|SFMono-Regular|SF Mono", re.IGNORECASE)
_GENERIC_FACES = ("serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui")
_MOST_SHOWN = 8


def check_fonts(render: Render, scene: Scene, config: Config) -> Diagnosis:
    """A stand-in is only a warning, as both sides get the same one."""
    if broken := [f"{each.path} ({each.status})" for each in render.failed_requests if each.kind == "font"]:
        remedy = "Correct the address in @font-face, or have `build` copy the file."
        return Diagnosis.of("fonts", TasteError(f"The site does not serve {plain(', '.join(broken))}. {remedy}"))
    if problems := [*_stand_ins(scene, config), *_missing_characters(scene)]:
        return Diagnosis("fonts", "warning", "\n".join(problems))
    faces = sorted({node.style["face"] for node in scene.shown if node.text})
    return Diagnosis("fonts", "ok", plain(", ".join(faces)) or "the page has no text")


def _stand_ins(scene: Scene, config: Config) -> Iterator[str]:
    styles = (node.style for node in scene.shown if node.text and node.tag != "#canvas-text")
    faces = {style["font-family"].split(",")[0].strip('" '): style["face"] for style in styles}
    missing = {wanted: face for wanted, face in faces.items() if wanted != face and not _SYSTEM_FACE.fullmatch(wanted)}
    yield from (plain(f"{wanted} is missing, so {face} stands in for it.") for wanted, face in sorted(missing.items()))
    if missing:
        outside = " If another origin serves it, set `third_party: allow`." * (config.third_party == "block")
        yield f"Text may wrap otherwise than visitors see it. Install the font, or serve it with @font-face.{outside}"


def _missing_characters(scene: Scene) -> Iterator[str]:
    """Only fontconfig can be asked, and it knows nothing of what a web font holds."""
    if not shutil.which("fc-list"):
        return
    installed = {*_GENERIC_FACES, *re.split(r"[,\n]", _ask_fontconfig("%{family}\n"))}
    text = "".join(node.text for node in scene.shown if node.text and node.style["face"] in installed)
    spans = (span.partition("-") for span in set(_ask_fontconfig("%{charset} ").split()))
    covered = [range(int(low, 16), int(high or low, 16) + 1) for low, _, high in spans]
    drawn = (character for character in dict.fromkeys(text) if unicodedata.category(character)[0] in "LNPS")
    if missing := [character for character in drawn if not any(ord(character) in span for span in covered)]:
        yield (
            f"No installed font has {' '.join(missing[:_MOST_SHOWN])}, so they are drawn as boxes. Install one that "
            "does, such as Debian's fonts-noto-core, fonts-noto-cjk or fonts-noto-color-emoji."
        )


def _ask_fontconfig(template: str) -> str:
    return subprocess.run(["fc-list", "--format", template], capture_output=True).stdout.decode(errors="replace")
