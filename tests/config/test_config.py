import re

import pytest

from pytest_taste.config import Config, Viewport, config_path, load_config
from pytest_taste.config.yaml_file import parse_yaml
from pytest_taste.errors import ConfigError
from pytest_taste.records import Record


@pytest.fixture
def load(tmp_path):
    def load(text, **options):
        (tmp_path / "taste.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_config(tmp_path, **options)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_as_editors_save_them(load, encoding, newline):
    assert load(f"site: café{newline}strict: yes{newline}".encode(encoding)) == Config(site="café", strict=True)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        *[
            (f"viewports: {{wide: {size}}}", {"wide": Viewport(1280, 800)})
            for size in ("1280x800", "1280X800", "1280 × 800", "[1280, 800]", "{width: 1280, height: 800}")
        ],
        ("viewports: {375: 375x812}", {"375": Viewport(375, 812)}),
        ("pages: about", ("/about",)),
        ("pages: [./a.html, 404, '#/route']", ("/a.html", "/404", "/#/route")),
        ("exclude: [blog/*, '*.pdf']", ("/blog/*", "*.pdf")),
        ("disable:", ()),
        ("base: 1.10", "1.10"),
        ("timeout: 30", 30),
    ],
)
def test_values_as_people_type_them(load, line, expected):
    config = load(f"site: dist\n{line}")
    assert getattr(config, line.partition(":")[0]) == expected
    assert Config.model_validate_json(config.model_dump_json()) == config


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("folow_links: no", ":2: folow_links: unknown key. Did you mean `follow_links`?"),
        ("budget:\n  pages: 2\n  click: 1", ":4: budget.click: unknown key. Did you mean `clicks`?"),
        ("pages: /\nsite: www", ":3: site: this key is already set on line 1"),
        ("serve: app", ":2: serve: `site` is set too"),
        ("budget:\n\tpages: 2", ":3: YAML does not allow a tab"),
        ("exclude: [*.pdf]", "quote values"),
        ("viewports:\n  phone: 0x812", ":3: viewports.phone: width and height must be from 100"),
        ("viewports:\n  phone: 375", ":3: viewports.phone: expected WIDTHxHEIGHT"),
        ("viewports:\n  my phone: 375x812", ":3: viewports.my phone: a viewport's name goes into test ids"),
        ("viewports: {phone: [375]}", ":2: viewports.phone: expected WIDTHxHEIGHT"),
        ("viewports: {phone: {width: 375, heigth: 812}}", ":2: viewports.phone: expected WIDTHxHEIGHT"),
        ("viewports: {}", ":2: viewports: give at least one"),
        ("lighthouse: {categories: []}", ":2: lighthouse.categories: give at least one"),
        ("workers: 0", ":2: workers: expected a number greater than 0, but found `0`"),
        ("exclude: #/reset", ":2: exclude: the value is missing"),
        ("champion: {url: 'http://localhost:port'}", "champion.url: expected an address"),
        ("pages: []", ":2: pages: give at least one"),
        ("pages: /, /about", "looks like several pages"),
        ("pages:\n- /\n- https://example.com/a", ":4: pages[1]: give a path"),
        ("mask: #clock", ":2: mask: the value is missing"),
        ("mask:\n- #clock", ":3: mask[0]: the value is missing"),
        ("strict: maybe", ":2: strict: expected true or false, but found `maybe`"),
        ("third_party: deny", "expected 'allow' or 'block'"),
        ("champion: {url: 'localhost:80'}", "champion.url: expected an address"),
        ("states:\n- name: a", ":3: states[0].steps: this key is required"),
        ("states:\n- name: a\n  steps:\n  - click: a\n    hover: b", ":6: states[0].steps[0].hover: this step already"),
        ("states:\n- name: a\n  steps:\n  - click: #save", ":5: states[0].steps[0]: a step needs one of"),
        ("states: [{name: a, steps: [{fill: a}]}]", "add `value`"),
        ("states: [{name: a, steps: [{clik: a}]}]", "Did you mean `click`?"),
        ("states: [{name: a, steps: [], viewports: mobil}]", "Did you mean `mobile`?"),
        ("states:\n- {name: a, steps: []}\n- {name: a, steps: []}", ":4: states[1].name: another state"),
        pytest.param("#" * 1_000_000, "over the limit", id="oversized"),
        pytest.param("pages:\n" + "- " * 2000, "nested too deeply", id="nested"),
    ],
)
def test_errors_name_the_place_and_the_cause(load, text, message):
    with pytest.raises(ConfigError, match=f"^taste.yaml.*{re.escape(message)}"):
        load(f"site: dist\n{text}")


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "name what to check"), ("site:dist", "expected `key: value` pairs"), (b"site: caf\xe9", "Save it as UTF-8")],
)
def test_files_that_are_not_a_config(load, text, message):
    with pytest.raises(ConfigError, match=message):
        load(text)


def test_the_site_option_replaces_the_source_and_base_url_fills_a_gap(load):
    url = "http://localhost:8000"
    assert load("serve: app\nbuild: make", site="www") == Config(site="www", build="make")
    assert load("site: dist", base_url=url) == Config(site="dist")
    assert load("", base_url=url) == Config(url=url)


def test_finding_the_file(tmp_path):
    assert load_config(tmp_path, site="www") == Config(site="www")
    with pytest.raises(ConfigError, match="--taste-site"):
        load_config(tmp_path)
    (tmp_path / "taste.yml").touch()
    assert config_path(tmp_path) == tmp_path / "taste.yml"
    (tmp_path / "taste.yaml").touch()
    with pytest.raises(ConfigError, match="both"):
        config_path(tmp_path)


def test_text_that_looks_like_a_number_is_kept():
    class Ids(Record):
        ids: list[str]

    assert parse_yaml("ids: [000000000017, 1.0e+3]", Ids, "ids.yaml").ids == ["000000000017", "1.0e+3"]
