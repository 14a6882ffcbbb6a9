import re
from html import unescape

import cmarkgfm
import pytest
from cmarkgfm import Options
from PIL import Image

from pytest_taste.report.comment import Links, render_comment
from pytest_taste.report.writing import write_reports
from pytest_taste.results import Cause, Change, PanelSummary, Results, Seat, Verdict
from tests.report.samples import CLIPPED, cell, finding, results, save_image


def test_the_comment_opens_with_the_verdict_and_links_outlined_crops(tmp_path):
    save_image(tmp_path)
    run = results(cell(finding(cause=CLIPPED)))
    write_reports(run, tmp_path)

    assert Results.model_validate_json((tmp_path / "results.json").read_bytes()) == run
    text = (tmp_path / "comment.md").read_text(encoding="utf-8")
    assert text.startswith("## ❌ 1 of 1 cell got worse")
    assert "height auto → 48px" in text
    assert "taste accept 7c1e00000000 " in text
    champion, challenger = (Image.open(tmp_path / path) for path in re.findall(r"!\[.*?\]\((.*?)\)", text))
    with champion, challenger:
        assert champion.size == challenger.size == (520, 220)
        assert (len(champion.getcolors()), len(challenger.getcolors())) == (1, 2)


def test_a_fixed_run_turns_green_and_leaves_no_crops(tmp_path):
    save_image(tmp_path)
    write_reports(results(cell(finding())), tmp_path)
    write_reports(results(cell()), tmp_path)
    assert (tmp_path / "comment.md").read_text(encoding="utf-8").startswith("## ✅ Nothing got worse")
    assert not list((tmp_path / "crops").glob("*"))


def rendered(text):
    """A comment in which every word of a page, a branch or a model is `text`, as GitHub's own parser reads it."""
    cause = Cause(element=text, changes=(Change(property=text, before=text, after=text),), selector=text, file=text)
    verdict = Verdict(judge=text, ab="tie", ba="tie", reason=text, persona=text, advisory=text)
    findings = finding(sentence=text, cause=cause), finding("aaaa", sentence=text, cause=cause)
    run = results(
        cell(*findings, finding("bbbb", sentence=text, standing="old"), state=text, verdicts=(verdict, verdict)),
        cell(note=f"{text}\n{text}", viewport=text),
        cell(state=text, change="changed", viewport="desktop"),
        warnings=(text,),
    )
    markdown = render_comment(run.model_copy(update={"champion": text}), Links({}))
    return cmarkgfm.github_flavored_markdown_to_html(markdown, options=Options.CMARK_OPT_UNSAFE)


@pytest.mark.parametrize(
    "text",
    [
        "<b>Hi</b> </details><!-- &lt;",
        "[here](https://example.invalid) ![x](y) www.example.invalid me@example.invalid",
        "@team #12 GH-3 owner/repo#4 :tada: $x$",
        "a\n# Title\n\n> quote",
        "``` `code` **bold** ~~gone~~ | a | b | \\",
        *("---", "1.", "1) a", "- [ ] task", "+ a", "[^1]"),
    ],
)
def test_page_text_stays_text(text):
    html = rendered(text)
    assert re.findall(r"<.*?>", html) == re.findall(r"<.*?>", rendered("word"))
    prose = unescape(re.sub(r"(?s)<pre.*?</pre>|<.*?>", "", html))
    assert " ".join(text.split()) in prose.replace("\u200b", "")
    assert not re.search(r"[@#]\w|GH-\d|:\w+:", prose)


def test_the_longest_causes_fit_too():
    verdicts = (Verdict(judge="model", ab="tie", ba="tie", reason="😀" * 1000),) * 9
    causes = [CLIPPED.model_copy(update={"selector": f".rule-{number}"}) for number in range(10)]
    findings = (finding(f"{number:04x}", sentence="😀" * 1000, cause=causes[number % 10]) for number in range(1000))
    text = render_comment(results(cell(*findings, verdicts=verdicts)), Links({}, report="report.html"))
    assert len(text.encode()) <= 65_000
    assert "[Open the full report](report.html)" in text.splitlines()[-1]


def test_a_thousand_long_findings_fit_with_every_fold_closed():
    findings = (
        finding(f"{number:04x}", sentence="*" * 1000, standing=standing)
        for number in range(1000)
        for standing in ("worse", "old", "better", "accepted", "noted")
    )
    text = render_comment(results(cell(*findings)), Links({}))
    assert len(text) < 65_536
    assert "More causes (990)" in text
    assert text.count("<details>") == text.count("</details>")


def test_the_votes_that_failed_a_cell_come_first_and_an_absent_judge_is_named():
    ties = [Verdict(judge=f"tie{number}", ab="tie", ba="tie", reason="") for number in range(6)]
    verdicts = (*ties, Verdict(judge="decider", ab="champion", ba="champion", reason=""))
    panel = PanelSummary(seats=(Seat(judge="keyless", family="gpt", role="absent"),))

    text = render_comment(results(cell(finding(), check="pairwise", verdicts=verdicts), panel=panel), Links({}))

    assert text.index("decider") < text.index("tie0") < text.index("and 2 more") < text.index("keyless (gpt) is absent")
