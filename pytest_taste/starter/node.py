"""Projects that package.json describes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_taste.champion.node_modules import INSTALLERS
from pytest_taste.errors import ConfigError
from pytest_taste.site.launcher import OUTPUT
from pytest_taste.starter.proposal import Proposal, text_of

_RUNS_A_TOOL = {"npm": "npx", "pnpm": "pnpm exec", "yarn": "yarn", "bun": "bunx"}
# A package, the kind of project that it makes, its build command and where that writes.
_GENERATORS = (
    ("gatsby", "Gatsby", "gatsby build", "public"),
    ("@docusaurus/core", "Docusaurus", "docusaurus build", "build"),
    ("@11ty/eleventy", "Eleventy", "eleventy", "_site"),
    ("react-scripts", "Create React App", "react-scripts build", "build"),
    ("@vue/cli-service", "Vue CLI", "vue-cli-service build", "dist"),
    ("parcel", "Parcel", "parcel build", "dist"),
)
# With one of these set, only the tool's own preview knows what to serve, and at which path.
_MOVES_OUTPUT = re.compile(r"\b(outDir|root|base|adapter)\s*:")
_USUAL_OUTPUT = ("dist", "build", "out", "_site")


@dataclass(frozen=True)
class Package:
    folder: Path
    scripts: dict[str, str]
    dependencies: frozenset[str]

    @classmethod
    def read(cls, folder: Path) -> Package | None:
        if not (folder / "package.json").is_file():
            return None
        data = _json(folder / "package.json")
        scripts, *dependencies = (_section(data, key) for key in ("scripts", "dependencies", "devDependencies"))
        return cls(folder, scripts, frozenset().union(*dependencies))

    @property
    def manager(self) -> str:
        """A workspace keeps its lock file at its top."""
        for folder in (self.folder, *self.folder.parents):
            if line := next((line for lock, line in INSTALLERS.items() if (folder / lock).exists()), None):
                return line.split()[0]
            if (folder / ".git").exists():
                break
        return "npm"

    @property
    def notes(self) -> tuple[str, ...]:
        folders = (self.folder, *self.folder.parents)
        is_installed = any((each / name).exists() for each in folders for name in ("node_modules", ".pnp.cjs"))
        return () if is_installed or not self.dependencies else (f"Run `{self.manager} install` first.",)

    @property
    def build_script(self) -> str | None:
        return f"{self.manager} run build" if "build" in self.scripts else None

    def tool(self, command: str) -> str:
        return f"{_RUNS_A_TOOL[self.manager]} {command}"

    def proposal(self, kind: str, build: str, *, site: str | None = None, serve: str | None = None) -> Proposal:
        """The project's own `build` script comes before the tool's command."""
        return Proposal(kind, "package.json", self.build_script or self.tool(build), site, serve, self.notes)


def apps(folder: Path) -> Iterator[Proposal]:
    if (package := Package.read(folder)) and (proposal := _framework(package) or _by_its_output(package)):
        yield proposal


def storybooks(folder: Path) -> Iterator[Proposal]:
    if (folder / ".storybook").is_dir() and (package := Package.read(folder)):
        build = package.tool(f"storybook build --quiet --disable-telemetry --output-dir {OUTPUT}")
        yield Proposal("Storybook", ".storybook", build, OUTPUT, notes=package.notes)


def _framework(package: Package) -> Proposal | None:
    folder, has = package.folder, package.dependencies

    def previewed(kind: str, tool: str, *, always: bool = False) -> Proposal:
        if always or _MOVES_OUTPUT.search(text_of(folder, f"{tool}.config.*")):
            return package.proposal(kind, f"{tool} build", serve=package.tool(f"{tool} preview --port {{port}}"))
        return package.proposal(kind, f"{tool} build", site="dist")

    if "next" in has:
        if re.search(r"output\s*:\s*['\"]export", text_of(folder, "next.config.*")):
            return package.proposal("Next.js", "next build", site="out")
        return package.proposal("Next.js", "next build", serve=package.tool("next start --port {port}"))
    if "nuxt" in has:
        return package.proposal("Nuxt", "nuxt build", serve="node .output/server/index.mjs")  # it reads $PORT
    if "@sveltejs/kit" in has:
        return previewed("SvelteKit", "vite", always=True)
    if "astro" in has:
        return previewed("Astro", "astro")
    if has & {"@react-router/serve", "@remix-run/serve"} and "start" in package.scripts:
        return package.proposal("React Router", "react-router build", serve=f"{package.manager} run start")
    if "@angular/cli" in has and (output := _angular_output(folder)):
        return package.proposal("Angular", "ng build", site=output)
    for name, kind, build, output in _GENERATORS:
        if name in has:
            return package.proposal(kind, build, site=output)
    # A library that Vite builds has no page.
    if "vite" in has and ((folder / "index.html").exists() or (folder / "src/index.html").exists()):
        return previewed("Vite", "vite")
    return None


def _by_its_output(package: Package) -> Proposal | None:
    output = next((name for name in _USUAL_OUTPUT if (package.folder / name / "index.html").is_file()), None)
    return package.proposal("Node build", "", site=output) if output and package.build_script else None


def _angular_output(folder: Path) -> str | None:
    projects = _section(_json(folder / "angular.json"), "projects") if (folder / "angular.json").is_file() else {}
    for name, project in projects.items():
        if _section(projects, name).get("projectType") == "application":
            build = _section(_section(project, "architect"), "build")
            path = _section(build, "options").get("outputPath", f"dist/{name}")
            paths = path if isinstance(path, dict) else {"base": path}
            base, inner = paths.get("base"), paths.get("browser", "browser")
            return f"{base}/{inner}".rstrip("/") if str(build.get("builder")).endswith(":application") else str(base)
    return None


def _json(file: Path) -> object:
    try:
        return json.loads(file.read_bytes())
    except ValueError as error:
        raise ConfigError(f"{file} is not valid JSON: {error}.") from None


def _section(data: object, key: str) -> dict[str, Any]:
    section = data.get(key) if isinstance(data, dict) else None
    return section if isinstance(section, dict) else {}
