"""The last stage: takes the cells that passed their gates to the panel, and writes its decisions into their tests."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

from pytest_taste.brand.slop import slop_of
from pytest_taste.capture.store import Store
from pytest_taste.census.cell import Cell
from pytest_taste.compare.view import View
from pytest_taste.config import Config
from pytest_taste.engine.assessment import Shot, check_of, skipped
from pytest_taste.engine.panel_findings import pairwise_findings, pooled_note, scorecard_finding
from pytest_taste.engine.policy import PANEL_RULE, SCORECARD_RULE, Policy
from pytest_taste.judge.panel import Decision, Panel
from pytest_taste.judge.scorecard import Scorecard, Screens, by_family, mean_scores
from pytest_taste.judge.subject import Subject, subject_of
from pytest_taste.judge.vision.sheet import sheet_of
from pytest_taste.results import CellResult, Check, CheckName, PanelSummary, Scoring, Slop

type Shots = Callable[[Cell], tuple[Shot | None, Shot | None]]


class Hearing:
    def __init__(self, root: Path, config: Config, panel: Panel, store: Store) -> None:
        self._panel, self._store = panel, store
        self._scorecard = Scorecard(root, config.scorecard, panel) if config.scorecard else None
        self._subjects: dict[str, Subject] = {}  # the first of each change, which stands for the rest
        self._unjudged: dict[str, None] = {}
        self.deselected: Collection[CheckName] = ()  # no model is paid for a test that will not run

    def summary(self) -> PanelSummary:
        cap = self._panel.caps.reached
        return PanelSummary(seats=tuple(self._panel.seats()), unjudged=tuple(self._unjudged), cap=cap)

    def compare(self, results: Mapping[Cell, CellResult], shots: Shots, policy: Policy) -> dict[Cell, CellResult]:
        """The results of the cells that the panel was asked about, with its verdicts beside those of `craft`."""
        if not self._panel.present or PANEL_RULE in policy.config.disable or "pairwise" in self.deselected:
            return {}
        subjects = {}
        for cell in sorted(results, key=lambda cell: len(cell.steps)):  # so that a cap cuts hover states, not pages
            result, (champion, challenger) = results[cell], shots(cell)
            if champion and challenger and result.change == "changed" and not result.failed_a_gate:
                if subject := self._subject(champion, challenger, result, policy):
                    subjects[cell] = subject
                    self._subjects.setdefault(subject.id, subject)
        decisions = self._panel.decide([self._subjects[subject.id] for subject in subjects.values()])
        heard = {
            cell: self._decided(results[cell], each, decisions[each.id], policy) for cell, each in subjects.items()
        }
        # The champion may have been rendered afresh since the result was made.
        return {
            cell: result.model_copy(update={"champion": shot.render.tiles}) if (shot := shots(cell)[0]) else result
            for cell, result in heard.items()
        }

    def score(self, results: Mapping[Cell, CellResult], shots: Shots, policy: Policy) -> dict[Cell, CellResult]:
        """Every result, with its `rubric` test if there is a scorecard."""
        if self._scorecard is None or "rubric" in self.deselected:
            return {}
        checks: dict[Cell, Check] = {}
        renders: dict[Cell, Screens] = {}
        for cell in sorted(results, key=lambda cell: len(cell.steps)):
            champion, shot = shots(cell)
            if excuse := self._why_not_score(results[cell], champion, shot, policy):
                checks[cell] = skipped(excuse)
            elif shot:
                sheet = sheet_of(View(self._store, *shot), partial(policy.excuses, SCORECARD_RULE))
                renders[cell] = self._scorecard.screens_of(sheet)
        scorings = self._scorecard.score(list(renders.values()))
        checks |= {cell: self._scored(results[cell], scorings[screens], policy) for cell, screens in renders.items()}
        return {cell: _with_check(results[cell], "rubric", check) for cell, check in checks.items()}

    def _subject(self, champion: Shot, challenger: Shot, result: CellResult, policy: Policy) -> Subject | None:
        def views() -> tuple[View, View]:
            return View(self._store, *champion), View(self._store, *challenger)

        def slop() -> list[Slop]:
            return [slop_of(view.scene) for view in views()] if policy.config.brand.slop else []

        theirs, ours = (sheet_of(view, partial(policy.excuses, PANEL_RULE)) for view in views())
        subject = subject_of(theirs, ours, self._panel.pictures, result.regions)
        return subject and replace(subject, views=views, slop=slop)

    def _decided(self, result: CellResult, subject: Subject, decision: Decision, policy: Policy) -> CellResult:
        notes = [pooled_note(decision)]
        if not decision.is_complete:
            self._unjudged[result.id] = None
            notes.append(f"Not every judge was asked ({self._panel.caps.reached}).")
        if subject.unseen:
            shown = len(subject.windows)
            notes.append(f"The judges saw {shown} of the {shown + subject.unseen} parts that changed.")
        was_shown = self._subjects[subject.id].challenger == subject.challenger
        crafts = result.checks["pairwise"]
        findings = (*crafts.findings, *pairwise_findings(result, subject, decision, was_shown=was_shown))
        verdicts = (*crafts.verdicts, *(ruling.verdict for ruling in decision.rulings))
        check = check_of(findings, policy, " ".join(filter(None, notes))).model_copy(update={"verdicts": verdicts})
        return _with_check(result, "pairwise", check)

    def _why_not_score(self, result: CellResult, champion: Shot | None, shot: Shot | None, policy: Policy) -> str:
        assert self._scorecard
        if SCORECARD_RULE in policy.config.disable:
            return "The scorecard is disabled."
        if result.test:
            return "A state that a test reaches is not scored."
        if not shot or result.change in ("removed", "unreachable") or result.failed_a_gate:
            return "A state is scored only once it passes its gates."
        if shot.visit.probe:
            return "Hover and focus states are not scored."
        if self._scorecard.settings.unchanged or not champion or result.change == "new":
            return ""
        if result.change == "same" or not self._subject(champion, shot, result, policy):
            return "It looks just like the champion. `scorecard: {unchanged: true}` scores it too."
        return ""

    def _scored(self, result: CellResult, asked: list[Scoring | None], policy: Policy) -> Check:
        assert self._scorecard
        voices, quorum, cap = by_family(filter(None, asked)), self._panel.settings.quorum, self._panel.caps.reached
        is_capped = cap and not all(asked)
        if is_capped:
            self._unjudged[result.id] = None
        tally = {"quorum": quorum, "voices": len(voices)}
        scorings = tuple(
            each.model_copy(update={"audit": each.audit.model_copy(update=tally)}) for each in asked if each
        )
        if len(voices) < quorum:
            check = skipped(f"Not every judge was asked ({cap})." if is_capped else "Too few voting judges scored it.")
        else:
            scores = mean_scores(voices)
            marks = ", ".join(f"{axis} {score:g}" for axis, score in scores.items())
            shortfalls = self._scorecard.shortfalls(scores)
            findings = [scorecard_finding(result, shortfalls, scorings)] if shortfalls else []
            check = check_of(findings, policy, f"Mean {fmean(scores.values()):.2f}: {marks}.")
        return check.model_copy(update={"scorings": scorings})


def _with_check(result: CellResult, name: CheckName, check: Check) -> CellResult:
    return result.model_copy(update={"checks": result.checks | {name: check}})
