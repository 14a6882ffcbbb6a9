"""A lock drafted from real renders, held against changes to them."""

import pytest

from pytest_taste.brand.draft import draft_lock
from pytest_taste.brand.grammar import grade_page
from pytest_taste.brand.lock import Dark, Hard, Lock
from pytest_taste.brand.lock_changes import loosenings
from pytest_taste.brand.profile import Profile
from pytest_taste.brand.uses import is_dark
from pytest_taste.compare.view import View
from pytest_taste.config import Config
from pytest_taste.engine.assessment import Case, Shot, assess
from pytest_taste.engine.policy import Policy
from tests.brand.sites import site
from tests.verdicts import shot

NIGHT = "body { background: #15181c; color: #dde } a { color: #8db7ff } button { background: %s }"


@pytest.fixture(scope="module")
def champion(studio):
    return shot(studio, site())


@pytest.fixture(scope="module")
def lock(studio, champion):
    return draft_lock([View(studio.store, *champion)], lambda node: False)


@pytest.fixture
def strays(studio, champion, lock):
    def strays(challenger, *, champion=champion, lock=lock, standing="worse", rule="off-token", **settings):
        challenger = shot(studio, challenger) if isinstance(challenger, str) else challenger
        policy = Policy(Config(site=".", viewports={"small": "480x320"}, **settings), lock=lock)
        found = assess(Case("/", champion, challenger), policy, studio.store).checks["gates"].findings
        return [each.sentence for each in found if (each.rule, each.standing) == (rule, standing)]

    return strays


def test_the_draft_holds_the_sites_tokens_and_leaves_no_debt(lock, strays, champion):
    assert lock.hard == Hard(colours={"blue": "#1a56bd"}, fonts=("Arial", "Georgia"))
    assert set(lock.soft.colours.values()) == {"#222222", "#ffffff", "#17663f", "#855000"}
    assert (lock.soft.type_scale, lock.soft.spacing, lock.soft.radii) == ((16, 32), (8, 16), (8,))
    assert lock.soft.shadows == ("0 2px 8px 0 #00000033",)
    assert strays(champion, standing="old") == []


def test_a_stray_of_each_kind_is_named_with_its_nearest_token(strays):
    found = strays(
        site(
            "button { background: #7b1fa2 } h1 { font-family: Impact; font-size: 41px }"
            ".card { padding: 27px; border-radius: 20px; box-shadow: 9px 9px 0 #000 }"
        )
    )
    assert found[0] == '"Order" has the fill #7b1fa2, which is not a brand token. The nearest is blue #1a56bd'
    rest = ["font Impact", "type size 41px", "spacing 27px", "corner radius 20px", "shadow 9px 9px 0 0 #000000"]
    nearest = ["Arial", "32px", "16px", "8px", "0 2px 8px 0 #00000033"]
    for sentence, value, token in zip(found[1:], rest, nearest, strict=True):
        assert f"has the {value}, " in sentence
        assert sentence.endswith(f"The nearest is {token}")


def test_soft_tokens_may_move_as_far_as_a_hard_one_may_not(strays):
    soft = ".tag { background: #1f7048 } .card { padding: 18px; border-radius: 9px; box-shadow: 0 3px 10px #0003 }"
    (found,) = strays(site(f"{soft} button {{ background: #2561ca }}"))
    assert "has the fill #2561ca" in found


def test_a_hard_token_cannot_be_swapped_for_another_token(strays):
    colour, font = strays(site("button { background: #17663f } a { color: #17663f } h1 { font-family: Arial }"))
    assert "gave up the brand colour blue #1a56bd" in colour
    assert "gave up the brand font Georgia" in font


def test_opacity_washes_codes_pictures_and_masked_content_pass(strays):
    more = """<p style="color: #1a56bdcc">Faded</p><ul><li><code>steep()</code></li></ul>
    <aside style="background: #e3edff; color: #10305f">Closed on Sunday</aside>
    <span class="tag lost" style="background: #b81d38">Lost</span>
    <svg width="40" height="20"><text y="15" style="font-family: Impact; color: #f0f">Art</text></svg>
    <p class="masked" style="font-family: Impact; color: #f0f">A visitor's comment</p>"""
    assert strays(site(more=more)) == []


def test_a_new_button_and_a_recoloured_code_get_no_such_leave(strays):
    found = strays(site(".tag.late { background: #b81d38 }", '<button style="background: #7b1fa2">Gift</button>'))
    assert [sentence.partition(",")[0] for sentence in found] == [
        '"Late" has the fill #b81d38',
        '"Gift" has the fill #7b1fa2',
    ]


def test_a_hover_may_take_a_shade_and_no_other_hue(studio, strays):
    shade, other = (shot(studio, site(css), "hover Order") for css in ("", "button:hover { background: #8c1250 }"))
    assert strays(shade, champion=shade, standing="old") == []
    assert "has the fill #8c1250" in strays(other, champion=shade)[0]


def test_a_dark_scheme_is_free_within_the_hues_until_it_has_tokens(studio, strays, lock):
    night, other = (shot(studio, site(NIGHT % colour), scheme="dark") for colour in ("#1a56bd", "#b0189a"))
    assert strays(night) == []
    (found,) = strays(other)
    assert "#b0189a" in found
    locked = lock.model_copy(update={"dark": Dark(colours={"page": "#15181c", "ink": "#dde"})})
    (found,) = strays(night, lock=locked)
    assert "#8db7ff" in found


def test_a_control_may_switch_to_the_dark_scheme(studio, strays):
    switch = f"""<style id="night" media="print">{NIGHT % "#1a56bd"}</style>
    <button onclick="night.media = 'all'">Dim</button>"""
    switched = shot(studio, site(more=switch), {"click": "text=Dim"})
    assert is_dark(View(studio.store, *switched))
    assert strays(switched) == []


def test_so_may_a_users_test(studio, strays):
    visit, render = shot(studio, site(NIGHT % "#1a56bd"))
    assert strays(Shot(visit, render))
    assert strays(Shot(visit.model_copy(update={"page": "test_theme.py::test_night > dark"}), render)) == []


def test_a_page_that_turns_dark_by_day_is_held_to_the_tokens_and_the_profile(studio, strays, champion):
    dark = shot(studio, site(NIGHT % "#1a56bd"))
    assert any("has the text colour #8db7ff" in sentence for sentence in strays(dark))
    lock = Lock(profile=Profile(grades=grade_page(View(studio.store, *champion))))
    (found,) = strays(dark, lock=lock, rule="fidelity", brand={"min_fidelity": 1})
    assert "brightness" in found


def test_an_old_stray_is_debt_that_new_elements_may_repeat(studio, strays):
    old = '<p style="color: #7b1fa2">Sale</p>'
    before, after = (shot(studio, site(more=more)) for more in (old, f'{old}<b style="color: #7b1fa2">Today</b>'))
    assert strays(after, champion=before) == []
    assert len(strays(after, champion=before, standing="old")) == 2
    assert len(strays(after, champion=before, strict=True)) == 2
    assert strays(after, disable=["off-token"]) == []


def test_fidelity_fails_a_page_that_falls_below_the_minimum_or_further(studio, strays, champion):
    lock = Lock(profile=Profile(grades=grade_page(View(studio.store, *champion))))
    stark = (
        "body { font: 21px/1.1 monospace } a { text-decoration: none } button { border-radius: 0; padding: 20px 40px }"
    )
    far, further = (shot(studio, site(stark + more)) for more in ("", "h1 { font-weight: 300 }"))
    gate = {"lock": lock, "rule": "fidelity", "brand": {"min_fidelity": 0.85}}

    assert strays(champion, **gate) == []
    assert "below 0.85: " in strays(far, **gate)[0]
    assert strays(further, champion=far, **gate)
    assert strays(far, champion=further, **gate) == []


def test_the_lock_is_part_of_the_verdicts_key(lock):
    other = lock.model_copy(update={"hard": Hard(fonts=["Arial"])})
    assert len({Policy(Config(site="."), lock=each).key for each in (None, lock, other)}) == 3


def test_the_allowances_do_not_cover_a_new_ground_or_a_banner(strays):
    assert strays(site("body { background: #d0f5dc }"))
    assert strays(site(more='<div class="tag" style="height: 200px; background: #d000d0">Sale</div>'))


def test_the_browsers_own_marks_and_a_disabled_button_pass(studio, strays):
    greyed = "a { color: #222 } button:disabled { background: #222 }"
    assert strays(site(more="<p><mark>Fresh</mark> <input type=checkbox aria-label=Gift></p>")) == []
    assert strays(site(greyed).replace("<button", "<button disabled"), champion=shot(studio, site(greyed))) == []


def test_loosening_the_lock_from_the_config_is_a_brand_change():
    old = Config(site=".", brand={"min_fidelity": 0.8}, mask=".clock")
    new = Config(site=".", disable=["off-token", "axe"], mask=".clock", ignore=[{"selector": "main"}])
    assert loosenings(old, new) == (
        "taste.yaml now disables off-token",
        "taste.yaml now exempts main",
        "taste.yaml now lowers brand.min_fidelity from 0.8 to 0",
    )
    assert loosenings(old, old) == ()
