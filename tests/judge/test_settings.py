"""What taste.yaml and rubrics can say about judges, and how mistakes in them are told."""

import pytest

from pytest_taste.config import load_config
from pytest_taste.errors import ConfigError
from pytest_taste.judge.rubric import PairwiseRubric, ScorecardRubric, load_rubric, shipped_rubric
from pytest_taste.site import launch
from tests.judge.service import KEY

JUDGE = "judges:\n- provider: openai\n  model: gpt\n"
PAIRWISE = shipped_rubric("pairwise").read_text()


def config(folder, text):
    (folder / "taste.yaml").write_text(f"site: .\n{text}")
    return load_config(folder)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("judges: [{provider: gemini, model: x}]", "provider: expected 'openai', 'anthropic' or 'ollama'"),
        (f"{JUDGE}  api_key: {KEY}", "taste.yaml:5: .*Did you mean `api_key_env`"),
        (f"{JUDGE}  api_key_env: {KEY}", "name of an environment variable"),
        (f"{JUDGE}  api_key_env: gsk_0123456789abcdefghijKLMN", "name of an environment variable"),
        (f"{JUDGE}  base_url: http://me:{KEY}@127.0.0.1", "leave credentials out"),
        (f"{JUDGE}- {{provider: ollama, model: gpt}}", "`gpt` is taken"),
        (f"{JUDGE}panel: {{max_cost: 1}}", "`max_cost` needs this judge's `price"),
        ("scorecard: true", "needs a vision model"),
        (f"{JUDGE}scorecard: {{mean: 80}}", "scorecard.mean: expected a number less than or equal to 10"),
        (f"{JUDGE}scorecard: {{flor: 5}}", "Did you mean `floor`"),
    ],
)
def test_mistakes_in_the_config(tmp_path, text, said):
    with pytest.raises(ConfigError, match=said) as raised:
        config(tmp_path, text)
    assert "0123456789" not in str(raised.value)


def test_a_scorecard_is_a_switch_or_a_set_of_keys(tmp_path):
    scorecard = config(tmp_path, f"{JUDGE}scorecard: true").scorecard
    assert (scorecard.mean, scorecard.floor) == (8, 6)
    assert config(tmp_path, f"{JUDGE}scorecard: {{mean: 7.5}}").scorecard.mean == 7.5
    assert config(tmp_path, f"{JUDGE}scorecard: off").scorecard is None


def test_keys_are_kept_from_the_build(tmp_path, monkeypatch):
    for name in ("OPENAI_API_KEY", "WITHHELD_KEY", "HARMLESS"):
        monkeypatch.setenv(name, KEY)
    other = "- {provider: anthropic, model: claude, api_key_env: WITHHELD_KEY}\n"
    with launch(tmp_path, config(tmp_path, f"{JUDGE}{other}build: env > env.txt")):
        assert [line for line in (tmp_path / "env.txt").read_text().splitlines() if KEY in line] == [f"HARMLESS={KEY}"]


def test_the_shipped_rubrics(tmp_path):
    pairwise = load_rubric(PairwiseRubric, tmp_path, None)
    assert list(pairwise.personas) == ["art director", "first-time visitor", "accessibility specialist"]
    assert len(load_rubric(ScorecardRubric, tmp_path, None).axes) == 8


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_rubric_saved_on_windows(tmp_path, encoding):
    (tmp_path / "ours.yaml").write_text(PAIRWISE, encoding=encoding, newline="\r\n")
    assert load_rubric(PairwiseRubric, tmp_path, "ours.yaml") == load_rubric(PairwiseRubric, tmp_path, None)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (PAIRWISE.replace("Different is", "The Champion is"), r"ours.yaml:\d+: task: `Champion` would hint"),
        (PAIRWISE.replace("criteria:", "critera:"), "Did you mean `criteria`"),
        ("name: x\nversion: 1\ntask: Look.\ncriteria: {}\npersonas: {a: b}", "criteria: give at least one"),
        (None, "ours.yaml cannot be read"),
    ],
)
def test_mistakes_in_a_rubric(tmp_path, text, said):
    if text:
        (tmp_path / "ours.yaml").write_text(text)
    with pytest.raises(ConfigError, match=said):
        load_rubric(PairwiseRubric, tmp_path, "ours.yaml")


def test_personas_come_from_the_rubric_and_are_three_at_most(service, open_panel, tmp_path):
    with pytest.raises(ConfigError, match="Did you mean `art director`"):
        open_panel(service.judge(personas=["art-director"]))
    (tmp_path / "ours.yaml").write_text(f"{PAIRWISE}  buyer: You are in a hurry.\n")
    with pytest.raises(ConfigError, match="at most 3 `personas`"):
        open_panel(service.judge(personas=[]), panel={"rubric": "ours.yaml"})
    assert open_panel(service.judge(personas="buyer"), panel={"rubric": "ours.yaml"}).members[0].personas == ("buyer",)
