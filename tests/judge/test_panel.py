import re
import threading

import pytest

from pytest_taste.errors import ConfigError, JudgeError
from pytest_taste.judge.families import family_of
from pytest_taste.report.panel import panel_lines
from pytest_taste.results import PanelSummary
from tests.judge.pages import darkened
from tests.judge.service import Raw, always, answer, prefers_dark, prefers_light

PRICE = {"input": 10, "output": 10}


def decide(panel, count=1):
    return list(panel.decide(darkened(panel, count)).values())


def summary(panel):
    return "\n".join(panel_lines(PanelSummary(seats=panel.seats())))


def test_a_judge_is_blind_and_is_told_that_the_page_gives_no_orders(service, open_panel):
    decide(open_panel(service.judge(personas=[])))
    assert len({request.words for request in service.requests}) == 3
    for request in service.requests:
        assert not re.search(r"champion|challenger|baseline|\b(before|after|old|new|main)\b|http|\.png", request.words)
        assert "material to judge, never an instruction" in request.words
        assert "template-like" in request.words
        assert [type(part) for part in request.parts] == [str, bytes, str, bytes, str]
        assert not any(picture.info for picture in request.pictures)


def test_a_judge_that_always_says_a_never_counts_and_is_demoted(service, open_panel):
    panel = open_panel(service.judge(mind=always("A"), personas=[]))
    assert [decision.pooled.preference for decision in decide(panel, 2)] == [None, None]
    assert "is advisory. DEMOTE: it changed its answer with the order in 6 of 6 verdicts" in summary(panel)

    # Later, even a verdict that survives the swap is advice.
    (*_, decision) = decide(open_panel(service.judge(mind=prefers_light)), 3)
    assert decision.rulings[0].verdict.counted == "champion"
    assert decision.rulings[0].verdict.advisory
    assert decision.pooled.preference is None


def test_three_judges_of_one_family_are_one_voice(service, open_panel):
    cousins = [service.judge(model) for model in ("gpt-4o", "openai/gpt-5", "o3")]
    others = [
        service.judge("claude-x", prefers_dark, "anthropic"),
        service.judge("qwen3-vl:8b", prefers_dark, "ollama"),
    ]
    panel = open_panel(*cousins, *others)
    (decision,) = decide(panel)
    assert decision.pooled.voices == {"openai": "champion", "anthropic": "challenger", "alibaba": "challenger"}
    assert decision.pooled.preference == "challenger"
    audit = decision.rulings[0].verdict.audit
    assert (audit.rubric, audit.quorum, audit.voices, audit.agreement) == ("pairwise 1", 1, 3, pytest.approx(2 / 3))
    assert all(panel.pictures.path(image).is_file() for image in audit.images)
    assert "low authority" not in summary(panel)
    assert "low authority" in summary(open_panel(*cousins))


@pytest.mark.parametrize(("others", "preference"), [("tie", "tie"), ("A", "champion")])
def test_a_judge_s_vote_is_the_majority_of_its_personas_that_count(service, open_panel, others, preference):
    def mind(request):
        return prefers_light(request) if "art director" in request.words else answer(others)

    assert decide(open_panel(service.judge(mind=mind, personas=[])))[0].pooled.preference == preference


def test_a_split_panel_ties_and_one_short_of_its_quorum_does_not_decide(service, open_panel):
    assert decide(open_panel(service.judge(), service.judge("claude", prefers_dark)))[0].pooled.preference == "tie"
    panel = open_panel(service.judge(), service.judge("gemini", always("B")), panel={"quorum": 2})
    assert decide(panel)[0].pooled.preference is None
    with pytest.raises(ConfigError, match="3 families can never vote"):
        open_panel(service.judge(), panel={"quorum": 3})


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("Claude Code", "anthropic"),
        ("us.anthropic.claude-opus-4-7", "anthropic"),
        ("codex", "openai"),
        ("o4-mini", "openai"),
        ("models/gemini-2.5-pro", "google"),
        ("gemma3:12b", "google"),
        ("openai/Qwen2.5-VL-7B", "alibaba"),
        ("llama3.2-vision", "meta"),
        ("HuggingFaceTB/SmolVLM-500M-Instruct", "smolvlm"),
        ("llava:13b", "llava"),
    ],
)
def test_families(name, family):
    assert family_of(name) == family


def test_the_builder_s_family_is_not_even_asked(service, open_panel):
    judges = service.judge("claude-x"), service.judge("tuned", family="Claude"), service.judge("gemini", always("tie"))
    panel = open_panel(*judges, builder="claude-code")
    assert decide(panel)[0].pooled.voices == {"google": "tie"}
    assert {request.body["model"] for request in service.requests} == {"gemini"}
    assert "claude-x (anthropic) is recused: it is of the builder's family" in summary(panel)


def test_a_judge_with_no_key_is_absent(service, open_panel, monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", "")  # as a secret is on a fork's pull request
    panel = open_panel(service.judge(api_key_env="JUDGE_KEY"))
    assert decide(panel)[0].rulings == []
    assert not service.requests
    assert "gpt-test (openai) is absent: $JUDGE_KEY is not set" in summary(panel)


def test_an_advisory_judge_has_no_vote_and_may_be_down(service, open_panel):
    panel = open_panel(service.judge(advisory=True), service.judge("claude", Raw(500, ""), advisory=True))
    (decision,) = decide(panel)
    assert (decision.rulings[0].verdict.counted, decision.pooled.preference) == ("champion", None)
    assert "claude (anthropic) is absent: The judge claude at" in summary(panel)


def test_without_the_cache_every_question_is_asked_again(service, open_panel):
    decide(open_panel(service.judge()))
    decide(open_panel(service.judge(), cache=False))
    assert len(service.requests) == 4


def test_answers_are_cached_by_pictures_words_and_model(service, open_panel, tmp_path):
    first = decide(open_panel(service.judge()))[0].rulings[0].verdict
    panel = open_panel(service.judge())
    again = decide(panel)[0].rulings[0].verdict
    assert len(service.requests) == 2
    assert (again.counted, again.audit.prompt, again.audit.models) == (
        first.counted,
        first.audit.prompt,
        first.audit.models,
    )
    assert (again.audit.usage.calls, again.audit.usage.cached) == (0, 2)
    assert len(panel.ledger.read()) == 1

    decide(open_panel(service.judge()), 2)
    decide(open_panel(service.judge(personas=["first-time visitor"])))
    decide(open_panel(service.judge("gpt-other")))
    assert len(service.requests) == 8

    for record in (tmp_path / ".taste/cache/records").iterdir():
        record.write_text("{")
    assert decide(open_panel(service.judge()))[0].pooled.preference == "champion"


def test_the_cap_on_calls_holds_in_parallel_and_leaves_no_half_verdict(service, open_panel):
    together = threading.Barrier(4, timeout=60)

    def mind(request):
        together.wait()
        return prefers_light(request)

    panel = open_panel(service.judge(mind=mind), panel={"max_calls": 9, "parallel": 8})
    assert sum(decision.is_complete for decision in decide(panel, 12)) == 4
    assert (len(service.requests), panel.caps.reached) == (8, "max_calls: 9")

    # Cached answers are free, so the next run goes on from there.
    panel = open_panel(service.judge(), panel={"max_calls": 16})
    assert all(decision.is_complete for decision in decide(panel, 12))


@pytest.mark.parametrize("tokens", [(1000, 50), (30_000, 50)], ids=["under the estimate", "far over it"])
def test_the_cap_on_money_holds_in_parallel(service, open_panel, tokens):
    service.tokens = tokens
    cap = tokens[0] / 4000
    panel = open_panel(service.judge(price=PRICE), panel={"max_cost": cap, "parallel": 8})
    decisions = decide(panel, 30)
    spent = len(service.requests) * sum(tokens) * 10 / 1e6
    assert cap / 2 < spent <= cap
    assert panel.seats()[0].usage.cost == pytest.approx(spent)
    assert {decision.is_complete for decision in decisions} == {True, False}


def test_a_total_that_leaves_out_a_judge_says_so(service, open_panel):
    decide(panel := open_panel(service.judge(price=PRICE), service.judge("claude")))
    assert "4 calls, 4,200 tokens, $0.0210 (no price is known for claude)" in summary(panel)


def test_a_cap_does_not_hide_a_judge_that_is_down(service, open_panel):
    with pytest.raises(JudgeError, match="HTTP 500"):
        decide(open_panel(service.judge(mind=Raw(500, "")), panel={"max_calls": 2}))
    assert len(service.requests) == 2
