"""Moves as people really type them."""

import pytest

from cardrules import Card, describe, doudizhu, new_game, parse_cards, reference

DECK = "3333 4444 5555 6666 7777 8888 9999 TTTT JJJJ QQQQ KKKK AAAA 2222 LJ BJ"
DEAL = {"hands": ["3456789TJQKA2 34567 LJ BJ", "3456789TJQKA2 89TJ", "3456789TJQKA2 QKA2"]}
PLAYS = {
    "33": "对三|对3。|一对三！|两个3|2个3|两张三|俩3|对儿3|对子3|对子33|出对三|我出对3~|33.",
    "88": "8️⃣8️⃣|جفت ۸",
    "TT": "对十|对10|对0|00|十十|🔟🔟",
    "444": "3个4|三个四|仨4|三张4|三条4|三张444",
    "3": "一张3|一个三|1张3|单张3|三|单3|出个3|3!!|打3",
    "K": "老K|老k|一张老K",
    "BJ": "一张大王|大王！",
    "BJLJ": "王炸！|对王|一对王|两个王|火箭…",
    "3334": "三个3带个4|三个3带一个4|3个3带1个4|三个三带四|三带一3334|三带一 333带4",
    "33344": "三个3带一对4|333带对四|三带二33344",
    "34567": "顺子34567|顺子：3到7|三四五六七|三到七|顺子 3-4-5-6-7|34567顺子。|ردیف ۳ ۴ ۵ ۶ ۷",
    "3456789TJQKA": "34567890jqka|3 4 5 6 7 8 9 0 J Q K A|3456789十勾圈K尖",
    "7890J": "７８９０Ｊ",
    "334455": "连对334455|对三对四对五",
    "33344456": "飞机33344456|飞机333444带56|33344456飞机",
    "3334445566": "飞机 333444 55 66",
    "5555": "炸弹5555|炸弹5|4个5|四个五！",
}


@pytest.mark.parametrize("plain", PLAYS)
def test_plays(plain):
    for typed in PLAYS[plain].split("|"):
        assert doudizhu.check_play(DECK, typed).move == doudizhu.Play(plain), typed
        assert reference.patterns(typed) == doudizhu.patterns(plain), typed


@pytest.mark.parametrize(
    "typed",
    ["三带一", "三带二", "对33", "两个", "5个3", "顺子", "顺子3456", "1", "1 0", "3.4", "。", "王"],
)
def test_what_names_no_one_play_is_refused(typed):
    assert not doudizhu.check_play(DECK, typed)


@pytest.mark.parametrize(
    ("typed", "wild"),
    [
        ("KKK带二", "9"),
        ("三3", "9"),
        ("三对3", "9"),
        ("四K", "4"),
        ("سه شاه", "3"),
        ("تک آس", "9"),
        ("نه!", "3"),
    ],
)
def test_a_word_that_may_be_no_rank_is_not_guessed(typed, wild):
    assert not doudizhu.check_play(DECK, typed, wild=wild)


def test_a_zero_is_ten_only_in_doudizhu():
    assert doudizhu.Play("9s 0s Js Qs Ks") == doudizhu.Play("9TJQK")
    game = new_game("doudizhu", deal=DEAL, landlord=0)
    assert len(game.play(0, "34567890").cards) == 8
    with pytest.raises(ValueError, match="0h"):
        Card("0h")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("۷ دل.", "7h"),
        ("7h.", "7h"),
        ("اس پیک", "As"),
        ("ده‌لوی دل", "Th"),
        ("شیش خشت!", "6d"),
        ("چار لو گشنیز", "4c"),
        ("دو دل و سه خشت", "2h 3d"),
        ("红桃七和黑桃十", "7h Ts"),
        ("7 ♥", "7h"),
        ("7 ♥️ 10 ♠️", "7h Ts"),
        ("♥ 7 ♠ 8", "7h 8s"),
        ("7♥ ♠ 8", "7h 8s"),
    ],
)
def test_cards(typed, plain):
    assert parse_cards(typed) == parse_cards(plain)


def at(opening, game="doudizhu", **options):
    game = new_game(game, seed=1, first=0, **options)
    for move in opening.split():
        game.play(game.turn, game.legal_moves()[0] if move == "any" else move)
    return game


APP = doudizhu.TABLES["app"]
WORDS = [
    (at("", **APP), "show", "明牌开始|明牌！"),
    (at("pass pass pass", **APP), "call", "叫地主！|我叫|叫地主吧|call."),
    (at("pass pass pass call", **APP), "pass", "不抢了|不抢地主|我不要|过。"),
    (at(""), "bid 3", "叫3|叫三|我叫3分！|三分|bid 3."),
    (at("double pass", landlord=0, doubling="contest"), "pass", "不再加倍|不加"),
    (at("any", landlord=0), "pass", "过。|管不上|不要了|要不了|压不住|不出啦|过了，|pass!|پاس."),
    (at("", landlord=0, deal=DEAL), "3-3", "对3吧|我出一对三了"),
    (at("", "hokm"), "trump s", "黑桃吧|主牌是黑桃|حکم، پیک"),
    (at("", "hokm"), "trump h", "حکم: دل|♥️|❤️|حکم دله|دل حکمه|حکم دل است.|主牌：红桃"),
    (at("any any any", "hokm", players=2), "skip", "نمیخوام|نمی‌خوام!|نمی خواهم"),
]


@pytest.mark.parametrize(("game", "move", "texts"), WORDS)
def test_words(game, move, texts):
    for typed in texts.split("|"):
        assert str(game.check(game.turn, typed).move) == move, typed


def test_a_refusal_suggests_what_fits_the_game_and_the_phase():
    def advice(game, typed, lang):
        return describe(game.check(game.turn, typed), lang)

    drawing = at("any any any", "hokm", players=2)
    assert advice(drawing, "نه", "fa") == "گزینه‌ها: نگه می‌دارم؛ نمی‌خواهم."
    assert advice(at(""), "随便", "zh") == "现在只能选：1分、2分、3分、不叫。"
    assert "对3" in advice(at("", landlord=0), "随便", "zh")
    assert describe(doudizhu.check_play("5667", "6665"), "zh") == "要出6665，还缺一张6。"


def test_a_persian_line_of_a_name_and_digits_runs_right_to_left():
    game = at("3", landlord=0, deal=DEAL)
    [moved] = [event for event in game.events(None) if event.type == "moved"]
    assert describe(moved, "fa", names=["رضا", "Sam", ""]) == "\u200f\u2068رضا\u2069: ۳"
    assert describe(moved, "fa") == "بازیکن ۱: ۳"
