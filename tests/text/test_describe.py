"""What `describe` writes for a player."""

import re
import subprocess
import sys

import pytest

from cardrules import (
    Card,
    IllegalMove,
    InvalidCards,
    Rank,
    Reason,
    Suit,
    describe,
    doudizhu,
    engine,
    hokm,
    new_game,
    observe,
    parse_cards,
)
from cardrules._native import make_verdict
from cardrules.doudizhu import Kind, Play
from cardrules.events import Moved, Resigned
from games import play

NAMES = ["阿明", "小红", "老王"]


@pytest.mark.parametrize(
    ("thing", "english", "chinese", "persian"),
    [
        (Card("As"), "A♠", "黑桃A", "آس پیک"),
        (parse_cards("Th Qc"), "10♥ Q♣", "红桃10 梅花Q", "۱۰ دل، بی‌بی گشنیز"),
        ("2d BJ", "2♦ BJ", "方块2 大王", "۲ خشت، جوکر بزرگ"),
        ((), "", "", ""),
        (Rank.TEN, "10", "10", "۱۰"),
        (Suit.HEARTS, "hearts", "红桃", "دل"),
        ("taknaras", "taknaras", "无主尖小", "تک‌نرس"),
        (Kind.TRIO_SOLO, "trio with a single", "三带一", "سه‌تایی با تکی"),
        (Kind.SOLO_CHAIN_10, "straight", "顺子", "ردیف"),
        (Play("K999"), "9-9-9-K", "999K", "۹ ۹ ۹ شاه"),
        (Play("LJ BJ"), "LJ-BJ", "小王大王", "جوکر کوچک جوکر بزرگ"),
        (
            Play("999Q as bomb", wild="Q"),
            "9-9-9-Q (as bomb)",
            "999Q 炸弹",
            "۹ ۹ ۹ بی‌بی به‌عنوان بمب",
        ),
        (
            Play("4567Q as solo_chain_5 from 3", wild="Q"),
            "4-5-6-7-Q (as 3-4-5-6-7)",
            "4567Q当34567",
            "۴ ۵ ۶ ۷ بی‌بی به‌جای ۳ ۴ ۵ ۶ ۷",
        ),
        (doudizhu.Move("bid", bid=2), "bid 2", "2分", "پیشنهاد ۲"),
        (hokm.Move("trump", trump=Suit.HEARTS), "trump hearts", "主牌 红桃", "حکم دل"),
    ],
)
def test_the_words(thing, english, chinese, persian):
    assert [describe(thing, lang) for lang in ("en", "zh", "fa")] == [english, chinese, persian]


def test_a_pass_is_named_for_what_it_turns_down():
    game = new_game("doudizhu", seed=1, first=0, **doudizhu.TABLES["app"])
    script = [*["pass"] * 3, "pass", "call", "pass", "pass", *["pass"] * 3]
    said = []
    for move in [*script, None, "pass"]:
        view = game.view(game.turn)
        if move == "pass":
            verdict = game.check(game.turn, move)
            word = describe(verdict.move, "zh", view=view)
            assert describe(verdict.move, "zh", view=game.view(None)) == word
            assert describe(verdict, "zh").startswith(word + "：")
            assert describe(verdict.options, "zh").endswith(word)
            said.append(word)
        play(game, move or view.legal_moves[0])
    assert said == [*["不明牌"] * 3, "不叫", "不抢", "不明牌", *["不加倍"] * 3, "不出"]
    passes = [e for e in game.events(None) if isinstance(e, Moved) and e.move.kind == "pass"]
    assert [describe(event, "zh").partition("：")[2] for event in passes] == said
    assert {str(event.move) for event in passes} == {"pass"}


def test_a_pass_after_a_bid_of_points_is_no_refusal_to_rob():
    game = play(new_game("doudizhu", seed=1, first=0), "bid 1", "pass")
    assert describe(game.events(None)[-1], "zh", names=NAMES) == "小红：不叫"
    assert describe(game.legal_moves()[-1], "zh", view=game.view(2)) == "不叫"


def test_a_view_is_the_table_and_that_seats_hand():
    game = new_game("doudizhu", seed=1, landlord=0)
    mine, theirs = game.view(0), game.view(1)
    text = describe(mine, "zh", names=NAMES)
    assert "地主：阿明" in text and "小红：17" in text and text.endswith("轮到你出牌。")
    assert "手牌：3 4 4 6 6 7 7 8 8 9 9 10 J Q Q A A 2 2 大王" in text
    assert describe([card.rank for card in theirs.hand], "zh") not in text
    assert "手牌" not in describe(game.view(None), "zh")
    game.resign(0)
    assert describe(game.view(1), "zh", names=NAMES).endswith(
        "阿明认输了。\n本局结束，小红、老王获胜。"
    )


def test_an_impossible_move_is_explained_in_the_players_language():
    with pytest.raises(IllegalMove) as refused:
        observe("doudizhu", seat=0, hand="33334444555566667", first=0, moves=["bid 2", "bid 1"])
    assert describe(refused.value.verdict, "zh").endswith("叫分必须高于2分。")


def test_a_game_without_jokers_suggests_none():
    game = play(new_game("hokm", seed=1), "trump h")
    assert describe(game.check(game.turn, "xx")).endswith("like 7h, 10s or Kd.")
    assert "大王" in describe(doudizhu.check_play("3", "xx"), "zh")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("{seat} {0} %s", "{seat} {0} %s"),
        ("a\x1b[2J\nb", "a[2J b"),
        ("\u202eevil\u2069\u2066\u200f\ud800", "evil"),
        ("a\u2028b\x85c", "a b c"),
        ("\u202e ", "Seat 1"),
        (None, "Seat 1"),
        ("علی\u200cرضا", "\u2068علی\u200cرضا\u2069"),
    ],
)
def test_a_name_stays_text(name, shown):
    assert describe(Resigned(1, 0), names=[name]) == f"{shown} resigned."


def test_persian_isolates_names_and_latin_text():
    assert "\u2068Bob\u2069" in describe(Resigned(1, 0), "fa", names=["\u2069Bob"])
    assert "\u2068zz\u2069" in describe(hokm.check_play("2h", "zz"), "fa")


def test_an_outside_game_falls_back_on_its_own_text():
    @engine.value
    class Nil(engine.Move):
        def __str__(self):
            return "nil {x}"

    @engine.value
    class Broke(engine.Event):
        def __str__(self):
            return "Spades are broken."

    refusal = engine.Refusal(Reason.INVALID_MOVE, "Bid at most {most}.", most=13)
    verdict = make_verdict(refusal.reason, None, refusal._sentence, ())
    assert describe(Moved(1, 0, Nil("bid")), "zh", names=NAMES) == "阿明：nil {x}"
    assert describe(Broke(1), "zh") == "Spades are broken."
    assert describe(verdict, "zh") == "Bid at most 13."


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: describe(3), TypeError, "cannot describe int"),
        (lambda: describe(Reason.NO_CARD), TypeError, "describe the verdict"),
        (lambda: describe([1]), TypeError, "only cards"),
        (lambda: describe("zz"), InvalidCards, "zz"),
        (lambda: describe("As", "de"), ValueError, "the languages are en, fa, zh"),
        (lambda: describe("As", "../locale/zh"), ValueError, "no catalogue"),
        (lambda: describe("As", None), TypeError, "lang"),
        (lambda: describe("As", names="Bob"), TypeError, "names"),
        (lambda: describe("As", names=[1]), TypeError, "a name"),
        (lambda: describe("As", view=1), TypeError, "view"),
        (lambda: describe(Resigned(1, 2), names=["a"]), ValueError, "seat 2"),
    ],
)
def test_bad_arguments(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_nothing_is_loaded_until_it_is_needed():
    program = """
import sys, cardrules
assert not [name for name in sys.modules if "_describe" in name or "._text" in name]
cardrules.new_game("hokm").events(None)
from cardrules._text.catalogue import own_entries
assert own_entries.cache_info().currsize == 0
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDRULES_LOCALE", str(tmp_path))
    return lambda name, text: (tmp_path / name).write_text(text, encoding="utf-8")


def test_an_app_changes_a_word_and_adds_a_language(install):
    install("zh.po", 'msgid "card.suit.h"\nmsgstr "红心"\n')
    install("zh_TW.po", 'msgid "card.suit.d"\nmsgstr "方塊"\n')
    install("en.po", 'msgid "event.resigned"\nmsgstr "{seat:Seat} gave up."\n')
    install(
        "de.po",
        """\ufeff# German
msgid ""
msgstr "Language: de\\n"

#, fuzzy
msgid "suit.h"
msgstr "Herz?"
#, fuzzy
#~ msgid "old"
#~ msgstr "alt"
msgid "Seat"
msgstr ""
"Platz \\"{number}"
"\\""
msgid "suit.s"
msgstr ""
""",
    )
    assert describe("Ah Ad As", "zh") == "红心A 方块A 黑桃A"
    assert describe("Ah Ad As", "zh-TW") == "红心A 方塊A 黑桃A"
    assert describe(Resigned(1, 0), "de") == 'Platz "1" gave up.'
    assert [describe(suit, "de") for suit in "hs"] == ["hearts", "spades"]
    assert str(Resigned(1, 0)) == "Seat 0 resigned."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('msgid "Seat"\nmsgstr Platz', "de.po, line 2"),
        ('msgid "Seat"\nmsgstr "{number.__class__}"', "de.po, Seat: use the parameters"),
        ('msgid "event.resigned"\nmsgstr "{seat}"', "{seat:Seat} resigned"),
        ('msgid "Seat"\nmsgstr "{number"', "de.po, Seat"),
        ('msgid "digits"\nmsgstr "012"', "ten digits"),
    ],
)
def test_a_mistake_in_an_apps_catalogue_is_named(install, text, cause):
    install("de.po", text)
    with pytest.raises(ValueError, match=re.escape(cause)):
        describe("As", "de")


def test_the_apps_folder_must_exist(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDRULES_LOCALE", str(tmp_path / "absent"))
    with pytest.raises(ValueError, match="CARDRULES_LOCALE must name a folder"):
        describe("As")


def test_a_term_of_the_table_is_a_label():
    assert [describe("landlord", lang) for lang in ("en", "zh")] == ["Landlord", "地主"]
    assert describe("partner", "fa") == "یار"


def test_after_a_call_a_view_speaks_of_robbing_and_not_of_points():
    game = new_game("doudizhu", seed=1, first=0, bidding="rob")
    game.play(0, "call")
    lines = describe(game.view(None), "zh", names=["阿明", "小红", "老王"]).splitlines()
    assert lines[-2:] == ["阿明要当地主，本局1分。", "轮到小红抢地主。"]
