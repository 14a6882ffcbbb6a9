"""The rounds, with real git and real commands, and a referee that needs no browser."""

import json
import shlex

import pytest

from pytest_taste.brand.lock import Lock
from pytest_taste.errors import BrowserError
from pytest_taste.judge.ledger import Ledger, VerdictLine, VoteLine
from pytest_taste.judge.subject import Pictures
from pytest_taste.loop import rounds
from pytest_taste.loop.events import Judgement
from pytest_taste.loop.log import Log
from pytest_taste.loop.record import claim
from pytest_taste.loop.referee import Referee
from tests.cli.shop import FRUGAL, taste
from tests.judge.service import KEY, Raw
from tests.loop.workbench import SITE

pytestmark = pytest.mark.usefixtures("no_browser")


def says(word):
    return f"echo '/* {word} */' >> site/style.css"


def answer(word):
    return json.dumps({"summary": f"It {word}", "edits": [{"path": "site/style.css", "old": "", "new": word}]})


class Killed(BaseException):
    pass


def test_a_kill_on_either_side_of_any_event_gives_the_same_branch(bench, monkeypatch):
    builder = bench.builder({1: says("won"), 2: says("lost"), 3: says("won, but fails to deploy"), 4: says("won too")})
    options = ["--builder", builder, "--rounds", "4", "--after-keep", "! grep -q deploy site/style.css"]
    taste("loop", *options, "--name", "calm")
    append, deaths = Log.append, {}

    def append_and_die(log, event):
        key = event.kind, sum(each.kind == event.kind for each in log.events)
        if event.kind == "configured":  # each resume writes one
            append(log, event)
            return
        deaths[key] = deaths.get(key, 0) + 1
        if deaths[key] == 1:
            with log.path.open("ab") as file:
                file.write(event.model_dump_json().encode()[:30])
        else:
            append(log, event)
        if deaths[key] == 1 or event.kind != "stopped":
            raise Killed

    monkeypatch.setattr(Log, "append", append_and_die)
    while True:
        try:
            taste("loop", "--name", "killed", *(["--resume"] if bench.record("killed").log.events else options))
            break
        except Killed:
            continue
    assert len(deaths) == 15
    assert bench.fates("killed") == {"1": "kept", "2": "lost", "3": "rolled back", "4": "kept"}
    calm, killed = (bench.git("log", "--format=%T %s", f"taste-loop/{name}") for name in ("calm", "killed"))
    assert killed == calm
    assert len(calm.splitlines()) == 5


def test_trouble_is_retried_and_is_never_a_round(bench, monkeypatch):
    examine, troubles = Referee.examine, [BrowserError("The browser crashed.")]

    def unsteady(*arguments):
        if troubles:
            raise troubles.pop()
        return examine(*arguments)

    monkeypatch.setattr(Referee, "examine", unsteady)
    monkeypatch.setenv("JUDGE_KEY", KEY)
    bench.commit({"taste.yaml": SITE["taste.yaml"] + "judges: [{provider: openai, model: m, api_key_env: JUDGE_KEY}]"})
    builder = bench.builder({1: f'{says("won")}; echo try >> "$OUTSIDE/tries"; test -n "$JUDGE_KEY"'})
    output = taste("loop", "--builder", builder, "--rounds", "1", exit_code=3)
    assert "exited with 1" in output
    assert "pass --builder-env JUDGE_KEY" in output
    assert "taste loop --resume --name 1" in output
    assert not bench.fates()

    assert "Trying again, after: The browser crashed." in taste("loop", "--resume", "--builder-env", "JUDGE_KEY")
    assert bench.fates() == {"1": "kept"}
    assert bench.on_branch("site/style.css").count("won") == 1
    assert (bench.outside / "tries").read_text().count("try") == rounds.ATTEMPTS + 1


def test_it_stops_after_a_run_of_reverts_and_can_be_given_longer(bench):
    builder = bench.builder({1: says("tied"), 2: says("won"), 3: says("lost"), 5: says("won")})
    assert "nothing was kept in 2 rounds" in taste("loop", "--builder", builder, "--patience", "2")
    assert list(bench.fates().values()) == ["tied", "kept", "lost", "unchanged"]
    assert "2 changes kept in 5 rounds" in taste("loop", "--resume", "--patience", "3", "--rounds", "5")


def test_the_cost_cap_holds_across_a_resume_and_a_model_that_is_down_costs_no_round(bench, service, pauses):
    bench.settings(model=service.judge("maker", Raw(503, "Busy"), price={"input": 0, "output": 1000}, max_tokens=100))
    output = taste("loop", "--max-cost", "0.22", exit_code=3)
    assert "The builder maker at" in output
    assert "judges" not in output

    service.script.extend(["I would make it pop.", '{"edits": 3}', answer("won")])
    assert "Stopped: it reached the cost cap of $0.22" in taste("loop", "--resume")
    assert bench.fates() == {"1": "refused", "2": "kept"}
    assert "The model gave no edits" in service.requests[-1].words
    asked = len(service.requests)
    assert "$0.1500. Stopped: it reached the cost cap" in taste("loop", "--resume")
    assert len(service.requests) == asked


@pytest.fixture
def one_cap(monkeypatch):
    """A cap cuts short the first hearing of round 2."""
    examine, caps = Referee.examine, {"2": Judgement(outcome="unjudged", reasons=("the cap was reached",))}
    monkeypatch.setattr(
        Referee, "examine", lambda self, name, commit: caps.pop(name, None) or examine(self, name, commit)
    )


@pytest.mark.parametrize(("is_pruned", "builds"), [(False, 1), (True, 2)])
def test_a_candidate_that_a_cap_cut_short_costs_no_round_and_is_judged_on_a_resume(bench, one_cap, is_pruned, builds):
    builder = bench.builder({1: says("won"), 2: f'{says("won too")}; echo built >> "$OUTSIDE/builds"'})
    output = taste("loop", "--builder", builder, "--rounds", "2")
    assert "1 change kept in 1 round. Stopped: the cap was reached" in output
    if is_pruned:
        bench.git("prune", "--expire=now")
    assert "2 changes kept in 2 rounds" in taste("loop", "--resume")
    assert "won too" in bench.on_branch("site/style.css")
    assert (bench.outside / "builds").read_text().count("built") == builds


def test_a_win_is_kept_though_a_cap_cuts_its_round_short(bench):
    taste("loop", "--builder", bench.builder({"1a": says("won"), "1b": says("unjudged")}), "--population", "3")
    assert bench.fates() == {"1a": "kept", "1b": "unjudged"}


def test_a_candidate_cannot_bring_back_the_champion_that_was_rolled_back_under_it(bench, one_cap):
    taste("loop", "--builder", bench.builder({1: says("won, but fails to deploy"), 2: says("won")}), "--rounds", "2")
    taste("loop", "--resume", "--after-keep", "! grep -q deploy site/style.css")
    assert bench.fates() == {"1": "rolled back", "2": "unjudged"}
    assert not bench.git("diff", "main", "taste-loop/1")


def test_a_population_keeps_its_fittest_win_and_breeds_from_the_best(bench):
    steps = {"1a": says("won!"), "1b": says("lost"), "1c": says("won!!!"), "2a": says("won again")}
    output = taste("loop", "--builder", bench.builder(steps), "--population", "3", "--rounds", "2")
    assert list(bench.fates().values()) == ["runner-up", "lost", "kept", "kept", "unchanged", "unchanged"]
    assert "fitness 0.90: judges 0.88, novelty 1.00" in output
    directions = [each.direction for each in bench.record().history.of_round(2)]
    assert [(each.name, each.parents) for each in directions] == [
        ("spacing, bolder", ("1c",)),
        ("legibility + spacing", ("1c", "1a")),
        ("alignment", ()),
    ]
    critiques = bench.directive("2b").partition("your earlier attempts")[2]
    assert "1a (legibility), runner-up" in critiques
    assert "1b" not in critiques
    assert 'class="graft"' in (bench.path / ".taste/loop/1/trajectory.html").read_text()


@pytest.mark.parametrize(("models", "rounds_before"), [(["gpt-a"], 3), (["gpt-a", "claude-b"], 5)])
def test_a_doubtful_judge_pauses_the_loop_until_a_person_votes(bench, monkeypatch, models, rounds_before):
    judges = [{"provider": "ollama", "model": model} for model in models]
    bench.commit({"taste.yaml": f"site: site\n{FRUGAL}judges: {json.dumps(judges)}"})
    picture = Pictures(bench.path / ".taste").path("ab")
    bench.write({picture: b""})
    ledger, asked = Ledger(bench.path / ".taste"), {"judge": "gpt-a", "model": "gpt-a", "family": "openai"}
    ledger.append(
        VerdictLine(**asked, subject=str(number), ab="tie", ba=other, images=("ab", "ab"))
        for number, other in enumerate(["tie"] * 3 + ["champion"] * 2)
    )
    waits = []

    def vote(seconds):
        ledger.append([VoteLine(voter="me", subject=str(len(waits)), preference="tie")])
        waits.append(len(bench.fates()))

    monkeypatch.setattr(rounds, "sleep", vote)
    output = taste("loop", "--builder", "true", "--rounds", str(rounds_before + 1), "--patience", "9")
    assert "Paused for 5 votes. gpt-a (openai) votes. PAUSE_HUMAN" in output
    assert waits == [rounds_before] * 5
    assert len(bench.fates()) == rounds_before + 1


def test_the_branch_is_never_moved_under_a_person(bench):
    taste("loop", "--builder", says("won"), "--rounds", "1")
    bench.switch("taste-loop/1")
    head = bench.head
    assert "Switch to another branch first" in taste("loop", "--resume", "--rounds", "2", exit_code=3)
    assert bench.head == head
    mine = bench.commit({"notes.txt": "Mine"})
    bench.switch("main")
    assert "has commits that the loop did not make" in taste("loop", "--resume", exit_code=4)
    assert bench.git("rev-parse", "taste-loop/1") == mine


def test_a_log_that_cannot_be_trusted_is_refused(bench):
    taste("loop", "--builder", "true", "--rounds", "0")
    log = bench.record().log.path
    with claim(bench.path, log.parent):
        assert "is still running" in taste("loop", "--resume", exit_code=3)
    whole = log.read_text()
    log.write_text(whole + '{"format": 2, "kind": "dreamt"}\n')
    assert "format 2, from a newer pytest-taste" in taste("loop", "--resume", exit_code=3)
    log.write_text(whole + "[1]\n")
    assert "Line 5 of" in taste("loop", "--resume", exit_code=3)


def test_commands_work_on_the_checkout_and_get_its_local_files(bench):
    bench.commit({".gitignore": ".env\n", "site/app.js": ""})
    bench.write({".env": "A=1"})
    builder = f"test -f .env && echo won >> {shlex.quote(str(bench.path / 'site/app.js'))} # site/app.js"
    taste("loop", "--builder", builder, "--after-keep", "test -f .env", "--rounds", "1")
    assert bench.on_branch("site/app.js") == "won"
    assert bench.git("status", "--porcelain") == ""


def test_a_failed_deploy_does_not_repeat_its_command(bench):
    steps = {1: says("won")}
    output = taste("loop", "--builder", bench.builder(steps), "--after-keep", "false open-sesame", exit_code=3)
    assert "after_keep" in output
    assert "open-sesame" not in output + (bench.record().log.path.parent / "trajectory.html").read_text()


def test_a_branch_in_the_way_is_named(bench):
    bench.git("branch", "taste-loop")
    assert "is in the way" in taste("loop", "--builder", "true", exit_code=4)


def test_a_project_in_a_subfolder_keeps_its_builder_inside(bare, monkeypatch):
    bare.commit({f"web/{name}": text for name, text in SITE.items()} | {"api/app.py": ""})
    monkeypatch.chdir(bare.path / "web")
    steps = {
        1: f"{says('won')}; echo x > ../api/app.py",
        2: "ln -s ../../api site/api",
        3: "git init -q site/lib; cd site/lib; "
        "git -c user.name=A -c user.email=a@b.c commit -qm x --allow-empty --no-gpg-sign",
        4: "git mv site/style.css 'site/new stylé.css'; echo notes > .agent-history",
    }
    output = taste("loop", "--builder", bare.builder(steps), "--rounds", "4")
    for refusal in ("../api/app.py is not a plain path", "site/api is a symbolic link", "site/lib is a repository"):
        assert refusal in output
    assert bare.git("diff", "--shortstat", "main", "taste-loop/1") == "1 file changed, 0 insertions(+), 0 deletions(-)"


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({}, [], "Name who edits the site"),
        ({}, ["--resume"], "no loop to resume"),
        ({}, ["--builder", "true", "--population", "0"], "--population: Input should be greater than 0"),
        ({}, ["--builder", "true", "--source", "../other"], "--source: give a path inside the project"),
        ({}, ["--builder", "true", "--name", "a b"], "--name goes into a branch's name"),
        ({}, ["--builder", "true", "--deck", "none.yaml"], "none.yaml cannot be read"),
        ({"rubrics/directions.yaml": "directions: {}"}, ["--builder", "true"], "directions.yaml:1: directions: give"),
        ({"taste-loop.yaml": "bilder: x"}, [], "taste-loop.yaml:1: bilder: unknown key. Did you mean `builder`?"),
        ({"taste-loop.yaml": "model: {provider: ollama, model: m}"}, ["--max-cost", "1"], "needs the `price"),
        ({"taste-loop.yaml": "model: {provider: ollama, model: m, api_key_env: NO_KEY}"}, [], "its key in $NO_KEY"),
        ({"taste.yaml": "url: http://localhost:1"}, ["--builder", "true"], "an app that the loop cannot change"),
        ({"taste.yaml": "serve: x"}, ["--builder", "true", "--export", "x"], "--export takes a static page"),
        ({"taste.yaml": "site: dist", ".gitignore": "dist"}, ["--builder", "true"], "is ignored by git"),
        ({"taste.yaml": None, "site/index.html": None}, ["--builder", "true"], "Run `taste init`"),
    ],
)
def test_bad_input_is_named_and_starts_nothing(bench, files, options, message):
    bench.commit(files)
    assert message in taste("loop", *options, exit_code=4)
    assert not bench.git("branch", "--list", "taste-loop/*")


def test_a_site_that_is_not_committed_is_not_drafted_over(bare):
    bare.write(SITE)
    assert "Commit the site" in taste("loop", "--builder", "true", "--goal", "Calm", exit_code=4)


def test_a_project_with_nothing_in_it_gets_its_config_with_the_first_draft_that_passes(bare, monkeypatch):
    judgements = [
        (Judgement(outcome="won", reasons=()), Lock()),
        (Judgement(outcome="lost", reasons=("Faint.",)), None),
    ]
    monkeypatch.setattr(Referee, "examine_draft", lambda *_: judgements.pop())
    draft = "mkdir site; echo Tea > site/index.html"
    taste("loop", "--builder", bare.builder({1: draft, 2: draft}), "--goal", "A tea shop", "--rounds", "2")
    assert bare.fates() == {"1": "lost", "2": "kept"}
    assert "Faint." in bare.directive(2)
    assert bare.on_branch("taste.yaml") == "site: site"
    assert not bare.git("status", "--porcelain")


def test_no_command_of_the_project_gets_a_key(bench, service, monkeypatch):
    for name in ("JUDGE_KEY", "MODEL_KEY", "GITHUB_TOKEN"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("SEEN", str(seen := bench.outside / "seen"))
    judges = json.dumps([service.judge(api_key_env="JUDGE_KEY")])
    bench.commit({"taste.yaml": f'site: site\nbuild: env >> "$SEEN"\njudges: {judges}'})
    bench.settings(model=service.judge("maker", answer("won"), api_key_env="MODEL_KEY"), after_keep='env >> "$SEEN"')
    assert "after_keep and the smoke check passed" in taste("loop", "--rounds", "1")
    assert service.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert seen.read_text().count(f"SEEN={seen}") == 2
    assert f"TASTE_COMMIT={bench.record().history.tip}" in seen.read_text()
    assert KEY not in seen.read_text()
