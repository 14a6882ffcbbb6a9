"""Python web apps, and the documentation that Python tools build."""

import re
import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path

from pytest_taste.site.launcher import OUTPUT
from pytest_taste.starter.node import Package
from pytest_taste.starter.proposal import Proposal, text_of

_RUNNERS = {"uv.lock": "uv run", "poetry.lock": "poetry run", "pdm.lock": "pdm run"}
_APP_FILES = ("*.py", "*/*.py", "src/*/*.py")
_NOT_THE_APP = re.compile(r"(tests?|conftest|examples?|docs?)(_.*|\.py)?$|\..*")
_APP = re.compile(r"^(\w+)(?:\s*:[^=\n]+)?\s*=\s*(?:\w+\.)?(Flask|FastAPI)\(", re.MULTILINE)
# A function that needs no arguments, and makes the app in its body.
_FACTORY = re.compile(
    r"^def (\w+)\((?:\s*\w+[^,=()]*=[^,()]*,?)*\s*\).*:\n(?:(?:[ \t].*)?\n)*?[ \t].*\b(Flask|FastAPI)\(", re.M
)
_SIGN_IN = "If its pages are behind a login, set `storage_state`, or define pytest_taste_sign_in in conftest.py."


def apps(folder: Path) -> Iterator[Proposal]:
    python, package = _python(folder), Package.read(folder)
    build = package.build_script if package else None  # such as its stylesheets
    if "django" in text_of(folder, "manage.py").lower():
        # Without --insecure, no static file is served while DEBUG is off.
        settings = text_of(folder, "*/settings.py") + text_of(folder, "*/settings/*.py")
        insecure = " --insecure" if "django.contrib.staticfiles" in settings else ""
        serve = f"{python} manage.py runserver {{port}} --noreload{insecure}"
        notes = ("Migrate and fill its database first. The base gets a copy of a git-ignored SQLite file.", _SIGN_IN)
        yield Proposal("Django", "manage.py", build, serve=serve, notes=notes)
        return
    for file in (file.relative_to(folder) for pattern in _APP_FILES for file in sorted(folder.glob(pattern))):
        if any(map(_NOT_THE_APP.fullmatch, file.parts)) or not (folder / file).is_file():
            continue
        source = (folder / file).read_text("utf-8-sig", errors="replace")
        if found := _APP.search(source) or _FACTORY.search(source):
            serve = _server(file, found[1], found[2], is_factory=found.re is _FACTORY)
            yield Proposal(found[2], file.as_posix(), build, serve=f"{python} -m {serve}", notes=(_SIGN_IN,))
            return


def manuals(folder: Path) -> Iterator[Proposal]:
    python = _python(folder)
    for name in ("mkdocs.yml", "mkdocs.yaml"):
        if (folder / name).is_file():
            yield Proposal("MkDocs", name, f"{python} -m mkdocs build --quiet --site-dir {OUTPUT}", OUTPUT)
    for source in ("docs", "docs/source", "doc", "doc/source", "source", "."):
        if (folder / source / "conf.py").is_file() and any((folder / source).glob("index.*")):
            build = f"{python} -m sphinx -q -E -b html {source} {OUTPUT}"
            yield Proposal("Sphinx", f"{source}/conf.py".removeprefix("./"), build, OUTPUT)


def _server(file: Path, name: str, framework: str, *, is_factory: bool) -> str:
    if framework == "Flask":
        location = file.parent if file.name == "__init__.py" and file.parent.name else file
        return f"flask --app {shlex.quote(f'{location.as_posix()}:{name}')} run --port {{port}} --no-reload"
    parts = [part for part in file.with_suffix("").parts if part != "__init__"]
    options = " --factory" if is_factory else ""
    if len(parts) > 1 and parts[0] == "src":
        parts, options = parts[1:], f"{options} --app-dir src"
    target = shlex.quote(f"{'.'.join(parts)}:{name}")
    return f"uvicorn {target}{options} --port {{port}}"


def _python(folder: Path) -> str:
    runner = next((runner for lock, runner in _RUNNERS.items() if (folder / lock).exists()), None)
    if runner:
        return f"{runner} python"
    return "python" if shutil.which("python") else "python3"
