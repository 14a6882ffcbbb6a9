"""What a newcomer does, in order. Each step returns a line about what it saw, or raises Wrong."""

import re
import shlex
import shutil
import sys
from collections import Counter
from collections.abc import Callable

from benchmarks.adoptions.project import Project, Wrong
from benchmarks.projects import results_of
from benchmarks.trial.trial import Spec

MOST_CONFIG_LINES = 9
# Far below the defaults, so that all five take minutes. A real project needs none of these lines.
SMALL_CENSUS = """\
third_party: block
viewports: {mobile: 375x812, desktop: 1280x800}
budget: {pages: 3, clicks: 2, styles: 2, depth: 1}
"""


def make(project: Project, spec: Spec) -> str:
    shutil.rmtree(project.folder)
    project.folder.mkdir()
    project.follow(spec.get("scaffold", []))
    project.run(f"git init -q -b main && {shlex.quote(sys.executable)} -m venv .venv && echo '*' > .venv/.gitignore")
    project.follow(spec["make"])
    project.commit("Start the project")
    return str(spec["title"])


def install(project: Project, spec: Spec) -> str:
    project.switch("main")
    project.run(spec.get("install", 'pip uninstall -q -y pytest-taste && pip install -q "$TASTE"'))
    project.commit("Install pytest-taste")
    return project.requirement.rpartition("@")[2][:7]


def init(project: Project, spec: Spec) -> str:
    project.switch("main")
    project.run(f"taste init {spec.get('kind', '')}")
    file = project.folder / "taste.yaml"
    config = file.read_text("utf-8") + spec.get("config", "") + SMALL_CENSUS
    file.write_text(config, "utf-8")
    if (lines := len(config.splitlines())) > MOST_CONFIG_LINES:
        raise Wrong(f"taste.yaml has {lines} lines")
    project.follow(spec.get("adopt", []))
    project.run("taste doctor")
    project.commit("Adopt pytest-taste")
    return f"{lines} lines of config"


def harmless(project: Project, spec: Spec) -> str:
    _open(project, "harmless", spec)
    return _passes_with_changes(project)


def harmful(project: Project, spec: Spec) -> str:
    _open(project, "harmful", spec)
    project.run("pytest --taste", expect=1)
    return _fails_by(project, spec["harmful"]["rule"])


def deliberate(project: Project, spec: Spec) -> str:
    _open(project, "deliberate", spec)
    output = project.run("pytest --taste", expect=1)
    failure = _fails_by(project, spec["deliberate"]["rule"])
    summary = output.rpartition("= taste =")[2]
    for command in re.findall(r"intended\? (taste accept .*) --reason", summary):
        project.run(f"{command} --reason 'It is meant to be so'")
    project.commit("Accept it")
    project.run("pytest --taste")
    return f"{failure}, then passed once accepted"


def upgrade(project: Project, spec: Spec) -> str:
    """The pages show the version, so they differ only if the base installed its own. It must be built to do that."""
    _open(project, "upgrade", spec)
    shutil.rmtree(project.folder / ".taste", ignore_errors=True)
    return _passes_with_changes(project)


# The upgrade is last, as it changes what is installed.
STEPS: tuple[Callable[[Project, Spec], str], ...] = (make, install, init, harmless, harmful, deliberate, upgrade)


def _open(project: Project, branch: str, spec: Spec) -> None:
    project.switch(branch)
    project.follow(spec[branch]["steps"])
    project.commit(f"Make the {branch} change")


def _passes_with_changes(project: Project) -> str:
    project.run("pytest --taste")
    changes = Counter(cell.change for cell in results_of(project.folder).cells)
    if not changes["changed"]:
        raise Wrong("it passed, but saw no change")
    return f"passed, with {changes['changed']} of {changes.total()} cells changed"


def _fails_by(project: Project, rule: str) -> str:
    checks = (check for cell in results_of(project.folder).cells for check in cell.checks.values())
    rules = {finding.rule for check in checks for finding in check.findings if finding.standing == "worse"}
    if rule not in rules:
        raise Wrong(f"it failed by {sorted(rules)}, and not by {rule}")
    return f"failed by {', '.join(sorted(rules))}"
