"""The committed case files, and the outcomes recorded for them."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.trial.trial import Spec

CASES = Path(__file__).with_name("cases")


@dataclass(frozen=True)
class Case:
    """One change, with the case file that it belongs to."""

    file: str
    spec: Spec
    change: Spec

    @property
    def id(self) -> str:
        return f"{self.file}/{self.change['name']}"

    @property
    def digest(self) -> str:
        """Changes with the edits, so that an outcome never outlives the case that it describes."""
        edits = {key: value for key, value in self.change.items() if key not in ("why", "config")}
        return hashlib.sha256(json.dumps([self.spec["site"], edits], sort_keys=True).encode()).hexdigest()[:12]


def load_cases(split: str, only: str = "") -> list[Case]:
    specs = {path.stem: yaml.safe_load(path.read_text(encoding="utf-8")) for path in (CASES / split).glob("*.yaml")}
    cases = [Case(file, spec, change) for file, spec in sorted(specs.items()) for change in spec["changes"]]
    return [case for case in cases if only in f"{case.id}/{case.change['kind']}"]


def save_cases(split: str, file: str, spec: Spec) -> None:
    (CASES / split).mkdir(parents=True, exist_ok=True)
    text = yaml.safe_dump(spec, sort_keys=False, default_flow_style=None, width=10_000, allow_unicode=True)
    (CASES / split / f"{file}.yaml").write_text(text, encoding="utf-8")


class Outcomes:
    """Outcomes in a JSON Lines file, written one by one so that a run can be resumed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        self._rows = {(row["case"], row["digest"]): row for row in map(json.loads, lines)}

    def get(self, case: Case) -> Spec | None:
        return self._rows.get((case.id, case.digest))

    def add(self, case: Case, outcome: Spec) -> None:
        row = self._rows[case.id, case.digest] = {"case": case.id, "digest": case.digest, **outcome}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(row) + "\n")
