"""Words that declare something are held to it, and bare cards on the table count for their most."""

from collections import Counter

import pytest

from cardrules import IllegalMove, Reason, describe, doudizhu, new_game, observe, reference
from cardrules.doudizhu import Pattern, Play
from games import play
from support import DECK

in_core_and_reference = pytest.mark.parametrize("checks", [doudizhu, reference])


@in_core_and_reference
def test_bare_cards_on_the_table_that_can_be_a_bomb_are_that_bomb(checks):
    assert not checks.beats("99QQ", "99QQ", wild="Q")
    assert checks.legal_plays("333Q", "KKKQ", wild="Q") == []
    assert list(map(str, checks.legal_plays("AAAQ3", "KKKQ", wild="Q"))) == ["A-A-A-Q as bomb"]
    assert checks.beats("333Q", "KKKQ as trio_solo", wild="Q")


def test_a_lower_bomb_does_not_beat_bare_cards_that_can_be_a_bomb():
    verdict = doudizhu.check_play("333Q", "333Q", to_beat="KKKQ", wild="Q")
    assert verdict.reason is Reason.DOES_NOT_BEAT


@pytest.mark.parametrize(
    ("text", "wild", "meant"),
    [
        ("4到8", "4", "45678"),
        ("4到8 9", "4", "456789"),
        ("4到7 Q", "4Q", "45678"),
        ("4到8当56789", "4", "56789"),
        ("4到8 顺子", "4", "45678"),
        ("对4 对5 对6", "4", "445566"),
        ("三个4 三个5", "4", "444555"),
        ("三个4 对6", "4", "44466"),
        ("9QQ带K", "Q", "999K"),
        ("99QQ带34", "Q", "349999"),
        ("333QQQ带56", "Q", "33344456"),
        ("QQQKKK带56", "Q", "56QQQKKK"),
        ("QQQ带K", "Q", "QQQK"),
        ("9QQ带K当999K", "Q", "999K"),
        ("9994 软炸", "4", "9999"),
        ("9999 硬炸", "4", "9999"),
        ("4444 纯癞子炸", "4", "4444"),
        ("4455 混癞子炸", "45", "4455"),
    ],
)
def test_a_play_is_what_its_words_say(text, wild, meant):
    made = doudizhu.check_play(DECK, text, wild=wild).move
    assert doudizhu.normalize(made.stands_for) == doudizhu.normalize(meant)
    assert Play(text, wild=wild) == made
    assert made.pattern in reference.patterns(text, wild=wild) == doudizhu.patterns(text, wild=wild)


@pytest.mark.parametrize(
    ("text", "wild"),
    [
        ("9994 硬炸", "4"),
        ("9994 纯癞子炸", "4"),
        ("9999 软炸", "4"),
        ("9999 软炸", None),
        ("4455 纯癞子炸", "45"),
        ("99K带Q", "Q"),
        ("355带5", None),
        ("9QQ带K当KKK9", "Q"),
    ],
)
def test_cards_that_are_not_what_their_words_say(text, wild):
    assert doudizhu.check_play(DECK, text, wild=wild).reason is Reason.INVALID_PATTERN
    assert doudizhu.patterns(text, wild=wild) == reference.patterns(text, wild=wild) == ()


def test_a_card_that_is_said_to_be_a_kicker_is_not_moved_into_the_body():
    plane = Play("555QQQ带67", wild="Q", rules="classic")
    assert plane.pattern == Pattern("trio_solo_chain_2", 1)


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_every_wild_play_with_kickers_can_be_said_as_its_body_and_its_kickers(rules):
    said = 0
    for each in doudizhu.legal_plays("3445566899 QQQ KK 2", wild="Q", rules=rules):
        kind, weight = each.pattern.kind, each.pattern.weight
        if not kind.startswith(("trio_solo", "trio_pair", "four")):
            continue
        length, width = int(kind[-1]) if "chain" in kind else 1, 4 if "four" in kind else 3
        room = Counter(dict.fromkeys("3456789TJQKA2"[weight : weight + length], width))
        body, kickers = [], []
        for rank, meant in zip(each.ranks, each.stands_for, strict=True):
            room[str(meant)] -= 1
            (body if room[str(meant)] >= 0 else kickers).append(str(rank))
        if set(body) != {"Q"}:
            read = Play(f"{''.join(body)}带{''.join(kickers)}", wild="Q", rules=rules)
            assert (read.ranks, read.pattern.kind) == (each.ranks, kind)
            said += 1
    assert said > 500


def test_a_game_and_an_observer_hold_words_to_their_meaning():
    hands = ["45678 999 QQ K 3 44 TTT JJJ", "333 555 666 777 888 9 4", "T J QQ KKK AAAA 2222 LJ BJ"]
    game = new_game("doudizhu", landlord=0, wild_ranks=1, deal={"hands": hands, "wild": "4"})
    assert game.check(0, "4到8").move.play.pattern.weight == 1
    assert game.check(0, "944带K").move.play.pattern == Pattern("trio_solo", 6)
    assert game.check(0, "9994 硬炸").reason is Reason.INVALID_PATTERN
    with pytest.raises(IllegalMove, match="those words"):
        observe("doudizhu", 1, hands[1], ["9c 9d 9h 4c 硬炸"], landlord=0, wild_ranks=1, wild="4")


PASSES = {"show": "不明牌", "bid": "不叫 不抢", "double": "不加倍", "play": "不出 要不起"}
MOVES_BEFORE = {"show": 0, "bid": 3, "double": 7, "play": 10}


@pytest.mark.parametrize("phase", PASSES)
def test_a_pass_that_names_its_phase_is_good_only_there(phase):
    game = new_game("doudizhu", seed=1, **doudizhu.TABLES["app"])
    play(game, *"pass pass pass call pass pass pass pass pass pass".split()[: MOVES_BEFORE[phase]])
    if phase == "play":
        play(game, game.legal_moves()[0])
    assert game.view(None).phase == phase
    for its_phase, words in PASSES.items():
        for word in words.split():
            wanted = None if its_phase == phase else Reason.WRONG_PHASE
            assert game.check(game.turn, word).reason is wanted
    for word in "过", "不要", "pass", "پاس", describe(doudizhu.Move("pass"), "zh"):
        assert game.check(game.turn, word)
