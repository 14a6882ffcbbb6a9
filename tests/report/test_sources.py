import pytest

from pytest_taste.champion.base import Base
from pytest_taste.champion.git import Git
from pytest_taste.report.causes import by_cause
from pytest_taste.report.sources import with_locations
from tests.report.samples import CLIPPED, cell, finding, results
from tests.repos import Repo

RULE = ".modal .modal-body {\n  color: red;\n  height: 48px;\n}\n"


@pytest.mark.parametrize(
    ("before", "after", "place"),
    [
        ({"web/css/modal.css": RULE}, {}, ("web/css/modal.css", 3)),
        ({"css/modal.css": RULE}, {"css/modal.css": f"{RULE}@media print {{\n{RULE}}}"}, ("css/modal.css", 8)),
        ({"a.txt": ""}, {"src/Modal.vue": f"<p>\n</p>\n<style scoped>{RULE}</style>"}, ("src/Modal.vue", 5)),
        ({"css/modal.css": f".other {RULE}"}, {}, None),
        ({"css/modal.css": RULE.replace("height", "line-height")}, {}, None),
        ({"a/css/modal.css": RULE, "b/css/modal.css": RULE}, {}, None),
    ],
    ids=["served file", "edited twin", "bundled component", "longer selector", "other property", "two candidates"],
)
def test_a_cause_gets_a_line_only_where_that_is_certain(tmp_path, before, after, place):
    repo = Repo.create(tmp_path, before)
    repo.write(after)
    located = with_locations(results(cell(finding(cause=CLIPPED))), Base(repo.head, "main", tmp_path, tmp_path))
    location = by_cause(located)[0].cause.location
    assert (location and (location.path, location.line)) == place


def test_git_is_asked_about_a_file_once_however_many_of_its_rules_are_causes(tmp_path, monkeypatch):
    repo = Repo.create(tmp_path, {"css/modal.css": ""})
    repo.write({"css/modal.css": "".join(f".r{number} {{ height: 48px }}\n" for number in range(20))})
    causes = [CLIPPED.model_copy(update={"selector": f".r{number}"}) for number in range(20)]
    asked, ask = [], Git.output
    monkeypatch.setattr(Git, "output", lambda git, *arguments: asked.append(arguments) or ask(git, *arguments))
    run = results(cell(*(finding(f"{number:04x}", cause=cause) for number, cause in enumerate(causes))))
    located = with_locations(run, Base(repo.head, "main", tmp_path, tmp_path))
    assert [each.cause.location.line for each in located.cells[0].findings] == list(range(1, 21))
    assert len(asked) == len(set(asked))
