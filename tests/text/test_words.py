"""Chinese and Persian words are read wherever cards and moves are taken."""

import subprocess
import sys
import time

import pytest

from cardrules import (
    Card,
    InvalidCards,
    Rank,
    Reason,
    Suit,
    doudizhu,
    hokm,
    new_game,
    observe,
    parse_cards,
)
from cardrules._native import fold_text
from cardrules._text.words import translate_move

CARDS = {
    "黑桃A红桃10 红心勾、方块钩方片圈梅花尖草花2": "As Th Jh Jd Qd Ac 2c",
    "小王小鬼大王大鬼": "LJ LJ BJ BJ",
    "王炸火箭 双王大小王": "BJ LJ " * 4,
    "آس پیک، تک دل، شاه خشت، سرباز گشنیز": "As Ah Kd Jc",
    "بی‌بی گیشنیز بی بی خاج بیبیدل": "Qc Qc Qh",
    "دو دل سه دل چهار دل پنج دل شش دل هفت دل هشت دل نه دل ده دل": "2h 3h 4h 5h 6h 7h 8h 9h Th",
    "ده‌لو خشت ده لو خشت دهلوخشت ۱۰ لو خشت ۱۰خشت": "Td " * 5,
    "آسِ پيك سهٔ دِل": "As 3h",
    "\u2066K\u2069 دل": "Kh",
    "جوکر کوچک، جوکر بزرگ، جوکر": "LJ BJ BJ",
}
PLAYS = {
    "出34567": "34567",
    "出 对3": "33",
    "一对10": "TT",
    "三个4": "444",
    "四个K": "KKKK",
    "对3对4对5": "334455",
    "333带4": "3334",
    "333+4": "3334",
    "333 ＋ 44": "33344",
    "三个4带对5": "44455",
    "3333带4带5": "333345",
    "3333带王炸": "3333 LJ BJ",
    "3到7": "34567",
    "10 到 尖": "TJQKA",
    "王炸": "LJ BJ",
    "小王大王 王炸": "LJ BJ",
    "345678顺子": "345678",
    "33344三带二": "33344",
    "333444555666 飞机": "333444555666 as trio_chain_4",
    "333444555666当飞机带单": "333444555666 as trio_solo_chain_3",
    "333444555666 飞机带单 从3起": "333444555666 as trio_solo_chain_3 from 3",
    "333444555带666": "333444555666 as trio_solo_chain_3 from 3",
    "3333带4444": "33334444 as four_two_pair from 3",
    "۳ ۳ ۳ بی‌بی به‌عنوان سه‌تایی با تکی از ۳": "333Q",
}
WILD_PLAYS = {
    "4567Q当34567": "4567Q as solo_chain_5 from 3",
    "4567Q当4到8": "4567Q as solo_chain_5 from 4",
    "999Q 炸弹": "999Q as bomb",
    "999带Q": "999Q as trio_solo",
    "55Q带66": "55Q66 as trio_pair from 5",
    "۴ ۵ ۶ ۷ بی‌بی به جای ۳ ۴ ۵ ۶ ۷": "4567Q as solo_chain_5 from 3",
}
MOVES = {
    "pass": "不出 不要 过 要不起 不叫 不抢 不加倍 不明牌 پاس",
    "bid 1": "1分 一分",
    "bid 2": "２分 پیشنهاد۲",
    "bid 3": "3分 叫3分 三分",
    "call": "叫地主 叫",
    "rob": "抢地主 抢 我抢",
    "double": "加倍",
    "super": "超级加倍",
    "redouble": "再加倍",
    "show": "明牌",
    "trump h": "دل حکم‌دل 主牌红桃",
    "trump saras": "سرس",
    "trump naras": "حكم‌نرس",
    "trump taknaras": "تک‌نرس",
    "keep": "نگه‌می‌دارم",
    "skip": "نمي‌خواهم",
    "redeal": "ده‌لو‌کم",
    "claim": "پرشدم",
    "draw 12": "کشیدن۱۲",
    "discard 2s 3h": "سوزاندن۲پیک،۳دل",
    "Jh x Jc 3d": "سربازدل‌باسربازخاج،۳خشت",
}


@pytest.mark.parametrize(("words", "cards"), CARDS.items(), ids=range(len(CARDS)))
def test_cards(words, cards):
    assert parse_cards(words) == parse_cards(cards)


def test_suits_and_trumps():
    assert Card(Rank.ACE, "خشت") == Card("方块A") == Card("Ad")
    assert hokm.legal_cards("2h Ks", "دل") == (Card("2h"),)
    trick = list(enumerate(["Kh", "Ah", "2h", "3c"]))
    winners = [hokm.trick_winner(trick, trump) for trump in ("خاج", "سرس", "نرس", "تک نرس")]
    assert winners == [3, 1, 2, 1]


@pytest.mark.parametrize(
    ("text", "word"),
    [("黑桃A 红桃Z", "红桃Z"), ("A黑桃", "A黑桃"), ("آس پيكك", "پيكك"), ("دل ۷", "دل")],
)
def test_an_error_quotes_the_players_own_word(text, word):
    for call in parse_cards, doudizhu.patterns:
        with pytest.raises(InvalidCards, match=f'"{word}"'):
            call(text)
    assert hokm.check_play("2h", text).details == {"word": word}


@pytest.mark.parametrize(("words", "plain"), PLAYS.items(), ids=range(len(PLAYS)))
def test_plays(words, plain):
    assert doudizhu.patterns(words) == doudizhu.patterns(plain) != ()
    assert doudizhu.normalize(words) == doudizhu.normalize(plain)


@pytest.mark.parametrize(("words", "plain"), WILD_PLAYS.items(), ids=range(len(WILD_PLAYS)))
def test_a_reading_with_wild_cards(words, plain):
    (reading,) = doudizhu.patterns(words, wild="Q")
    assert (reading,) == doudizhu.patterns(plain, wild="Q")


@pytest.mark.parametrize(
    "text",
    "出 对 对黑桃3 对3h 对33 三个34 对3到5 33到55 7到3 J到2 到7 333带 带4 33带3 34567带8 "
    "334带3 小王带大王 333带3 3456顺子 顺子 33当 33当34 333带4炸弹 三分 "
    "333444555666当333444555666".split(),
)
def test_nothing_is_guessed(text):
    verdict = doudizhu.check_play("3333444555666789TJQKA2 LJ BJ", text)
    assert verdict.reason in (Reason.INVALID_CARD, Reason.INVALID_PATTERN)


@pytest.mark.parametrize("text", ["999Q (as bomb) ", " 999Q(AS Bomb)\n", "999Q (as\tbomb)"])
def test_an_english_reading_may_have_capitals_and_spaces_around_it(text):
    assert doudizhu.Play(text, wild="Q") == doudizhu.Play("999Q as bomb", wild="Q")


def test_a_hand_may_end_with_the_rocket():
    assert doudizhu.normalize("对3王炸") == doudizhu.normalize("33 LJ BJ")


@pytest.mark.parametrize(("stored", "words"), MOVES.items(), ids=list(MOVES))
def test_words_for_moves(stored, words):
    assert {translate_move(fold_text(word)).text for word in words.split()} == {stored}


def test_a_deal_of_doudizhu_in_chinese():
    game = new_game("doudizhu", seed=1)
    first = game.turn
    for text in "不要", "三分":
        game.play(game.turn, text)
    landlord = game.turn
    card = game.view(landlord).hand[0]
    for text in f"出{card.rank}", "不出":
        game.play(game.turn, text)
    history = [str(turn.move) for turn in game.view(first).history]
    assert history == ["pass", "bid 3", str(card.rank), "pass"]


def test_a_trump_call_in_persian():
    game = new_game("hokm", seed=1)
    game.play(game.turn, "حکم پیک")
    assert game.view(0).trump is Suit.SPADES


@pytest.mark.parametrize(
    ("name", "text"),
    [("doudizhu", "سرس"), ("doudizhu", "你好"), ("hokm", "不出"), ("pasur", "خشت"), ("hokm", "吃")],
)
def test_a_word_of_another_game_is_quoted_as_typed(name, text):
    game = new_game(name, seed=1)
    verdict = game.check(game.turn, text)
    assert (verdict.reason, verdict.details["word"]) == (Reason.UNREADABLE_MOVE, text)


def test_an_observer_reads_the_words():
    spoken = observe(
        "pasur",
        1,
        "۷ دل، نه پیک، بی‌بی خاج، دو خشت",
        ["شاه خشت", "۷ دل با آس خاج، ۳ خشت"],
        table="梅花A方块3黑桃8红桃5",
    )
    assert spoken == observe("pasur", 1, "7h 9s Qc 2d", ["Kd", "7h x Ac 3d"], table="Ac 3d 8s 5h")


def test_the_longest_text_of_names_is_refused_quickly():
    started = time.process_time()
    assert not doudizhu.check_play("3", "3" + "飞机从" * 1300 + "起")
    assert time.process_time() - started < 0.5


def test_a_player_is_never_told_to_call_a_function():
    game = new_game("doudizhu", seed=1, landlord=0)
    message = game.check(0, "33X").message
    assert "X is a joker" in message
    assert "parse" not in message


def test_the_words_load_only_when_needed():
    script = (
        "import sys, cardrules; game = cardrules.new_game('hokm'); game.play(game.turn, 'trump h');"
        "sys.exit('cardrules._text.words' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
