import os
import shlex
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import psutil
import pytest

from pytest_taste.config import Config
from pytest_taste.errors import BrowserError, SiteError, TasteError
from pytest_taste.site import end_process_tree, launch, stop_all
from pytest_taste.site.command import OUTPUT_CHARACTERS_SHOWN, Command, with_dead_servers

SERVER = f"{shlex.quote(sys.executable)} -m http.server --bind 127.0.0.1"
SLEEPER = "sleep 600 & echo $! > pid.tmp; mv pid.tmp pid"


def home_page(root, env=None, **keys):
    with launch(root, Config(**keys), env=env) as (url, _):
        assert not url.endswith("/")
        return httpx.get(url, trust_env=False).text.strip()


def eventually(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def sleeper_has_ended(root):
    try:
        return psutil.Process(int((root / "pid").read_text())).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_build_gets_the_given_variables_but_no_github_token(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    assert home_page(tmp_path, {"SIDE": "base"}, site=".", build="echo $SIDE$GITHUB_TOKEN > index.html") == "base"


@pytest.mark.parametrize("port", ["{port}", "$PORT"])
def test_serve_gets_a_port_and_ends_with_its_children(tmp_path, port):
    (tmp_path / "index.html").write_text("served")
    assert home_page(tmp_path, serve=f"{SLEEPER}; {SERVER} {port}") == "served"
    assert sleeper_has_ended(tmp_path)


def test_what_a_build_leaves_running_is_ended(tmp_path):
    home_page(tmp_path, site=".", build=SLEEPER)
    assert sleeper_has_ended(tmp_path)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"site": "dist"}, "`dist` does not exist"),
        ({"site": "dist", "build": "mkdir dist"}, "`dist` is empty"),
        ({"site": ".", "build": "seq 5000; exit 7"}, r"(?s)exit code 7.*output:\n    4971\n.*5000$"),
        ({"site": ".", "build": "sleep 600", "timeout": 0.2}, "did not finish in 0.2 s"),
        ({"site": ".", "build": "no-such-bundler"}, "install the project's dependencies"),
        ({"serve": "echo $((6 * 7)) >&2; exit 2"}, r"(?s)exited with code 2.*42"),
        ({"serve": "sleep 600", "timeout": 0.2}, "must listen on `{port}`"),
    ],
)
def test_failures_say_what_happened(tmp_path, keys, message):
    with pytest.raises(SiteError, match=message):
        home_page(tmp_path, **keys)


def test_a_server_on_a_port_of_its_own_is_not_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr("pytest_taste.site.server.OTHER_PORT_SECONDS", 0)
    with pytest.raises(SiteError, match=r"listens on port \d+, and not on \d+. `serve` must listen on `{port}`"):
        home_page(tmp_path, serve=f"{SERVER} 0")


def test_a_server_whose_port_is_taken_is_not_mistaken_for_the_one_that_has_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(SiteError, match="already in use"):
        home_page(tmp_path, serve=f"{SERVER} {other.getsockname()[1]}")


def test_a_browsers_error_gets_the_last_words_of_a_dead_server_and_not_of_a_live_one(tmp_path):
    refused = BrowserError("Refused.")
    start = partial(Command, folder=tmp_path, env={}, is_server=True)
    with start(f"{SLEEPER}; wait"), start("echo Bye; exit 9") as dead:
        assert eventually((tmp_path / "pid").exists)
        dead.wait(600)
        message = str(with_dead_servers(refused))
    assert message == "Refused.\n`echo Bye; exit 9` exited with code 9 during the run. Its last output:\n    Bye"


def test_our_own_output_folder_is_emptied_before_a_build_and_the_users_is_not(tmp_path):
    for site, pages in ((".taste/site", ["index.html"]), ("dist", ["deleted.html", "index.html"])):
        (tmp_path / site).mkdir(parents=True)
        (tmp_path / site / "deleted.html").touch()
        home_page(tmp_path, site=site, build=f"mkdir -p {site} && touch {site}/index.html")
        assert sorted(file.name for file in (tmp_path / site).iterdir()) == pages


def test_a_running_app(tmp_path):
    (tmp_path / "index.html").write_text("running")
    with launch(tmp_path, Config(site=".")) as (url, _):
        assert home_page(tmp_path, url=f"{url}/") == "running"


def test_an_app_that_is_not_running_is_not_the_branchs_fault(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(TasteError, match="Start the app first") as raised:
            home_page(tmp_path, url=f"http://me:secret@127.0.0.1:{closed.getsockname()[1]}")
    assert not isinstance(raised.value, SiteError)
    assert "secret" not in str(raised.value)


def test_stop_all_ends_a_build_in_another_thread(tmp_path):
    with ThreadPoolExecutor() as pool:
        build = pool.submit(home_page, tmp_path, site=".", build=f"{SLEEPER}; wait")
        assert eventually((tmp_path / "pid").exists)
        stop_all()
        with pytest.raises(TasteError, match="interrupted"):
            build.result()
    assert sleeper_has_ended(tmp_path)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_commands_end_however_the_run_dies(tmp_path, number):
    script = (
        "import pathlib, signal; from pytest_taste.site.command import run;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"run({SLEEPER + '; wait'!r}, pathlib.Path(), {{}}, 600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, stderr=subprocess.DEVNULL) as run:
        assert eventually((tmp_path / "pid").exists)
        os.kill(run.pid, number)
    assert eventually(lambda: sleeper_has_ended(tmp_path))


def test_a_tree_that_ignores_sigterm_is_killed(tmp_path):
    with subprocess.Popen(f"trap '' TERM; {SLEEPER}; wait", shell=True, cwd=tmp_path) as shell:
        assert eventually((tmp_path / "pid").exists)
        end_process_tree(shell.pid, grace=0)
    assert sleeper_has_ended(tmp_path)


@pytest.mark.parametrize("name", ["SHOP_API_TOKEN", "SHOP_API_KEY_LIVE", "SIGNING_KEY"])
def test_a_failed_builds_output_holds_no_secret(tmp_path, monkeypatch, name):
    monkeypatch.setenv(name, "made-up-value")
    monkeypatch.setenv("DATABASE", "postgres://shop:hunter2@db/shop")
    with pytest.raises(SiteError) as failure:
        home_page(tmp_path, site=".", build=f"echo ${name} $DATABASE; exit 1")
    assert str(failure.value).endswith("*** postgres://***@db/shop")


def test_a_secret_is_not_left_in_part_where_long_output_is_cut(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOP_API_TOKEN", "made-up-value")
    (tmp_path / "log").write_text("made-up-value" + "." * (OUTPUT_CHARACTERS_SHOWN - len("up-value")))
    with pytest.raises(SiteError, match=r"\*\*\*\.") as failure:
        home_page(tmp_path, site=".", build="cat log; exit 1")
    assert "up-value" not in str(failure.value)


def test_a_folder_is_served_without_loading_what_only_commands_need(tmp_path):
    (tmp_path / "index.html").write_text("home")
    script = """
import pathlib, sys
from pytest_taste.config import Config
from pytest_taste.site import launch
with launch(pathlib.Path(sys.argv[1]), Config(site=".")):
    print(sorted({"click", "httpx"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).strip() == "[]"
