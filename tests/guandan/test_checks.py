import pickle

import pytest

from cardrules import (
    Card,
    InvalidCards,
    Rank,
    Reason,
    describe,
    guandan,
    new_game,
    parse_cards,
    reference,
)
from games import play_on
from support import texts

both = pytest.mark.parametrize("rules", [guandan, reference.guandan], ids=["core", "reference"])
FLUSH = "3s 4s 5s 6s 7s"


def readings(rules, cards, level="7"):
    return [(pattern.kind, pattern.weight) for pattern in rules.patterns(cards, level=level)]


@both
@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("5c 6d 7s 8s 9s", [("straight", 4)]),
        ("Ac 2d 3s 4s 5s", [("straight", 0)]),
        ("Tc Jd Qs Ks As", [("straight", 9)]),
        ("Qs Ks As 2d 3s", []),
        (
            "3s 4s 5s 6s 7h",
            [("straight", 1), ("straight", 2), ("straight_flush", 1), ("straight_flush", 2)],
        ),
        (FLUSH, [("straight_flush", 2)]),
        ("3c 3d 4c 4d 7h 7h", [("tube", 1), ("tube", 2), ("plate", 2)]),
        ("7h", [("solo", 12)]),
        ("7h 7h", [("pair", 12)]),
        ("7h BJ", []),
        ("LJ BJ", []),
        ("BJ BJ", [("pair", 14)]),
        ("BJ BJ 7h", []),
        ("9c 9d 9s LJ LJ", [("full_house", 6)]),
        ("9c 9d 9s 7h 7h", [("full_house", 6), ("bomb_5", 6)]),
        ("9c 9d 9s 9s 7h", [("bomb_5", 6)]),
        ("2c 2c 2d 2d 2h 2h 2s 2s 7h 7h", [("bomb_10", 0)]),
        ("LJ LJ BJ BJ", [("rocket", 0)]),
        ("LJ LJ BJ 7h", []),
        ("", []),
    ],
)
def test_known_readings(rules, cards, expected):
    assert readings(rules, cards) == expected


@both
@pytest.mark.parametrize(
    ("cards", "other", "wins"),
    [
        ("7s", "As", True),
        ("7h", "7s", False),
        ("LJ", "7h", True),
        (FLUSH, "Ac Ac Ad Ad As", True),
        (FLUSH, "222222", False),
        ("2222", "AAAKK", True),
        ("LJ LJ BJ BJ", "2c 2c 2d 2d 2h 2h 2s 2s 7h 7h", True),
        ("334455", "333444", False),
        ("89TJQ", "3s 4s 5s 6s 7h", False),
        ("89TJQ", "3s 4s 5s 6s 7h as straight", True),
        ("A", "34", False),
    ],
)
def test_known_comparisons(rules, cards, other, wins):
    assert rules.beats(cards, other, level="7") is wins


@both
@pytest.mark.parametrize(
    ("hand", "cards", "to_beat", "played"),
    [
        ("7h 7s 9c", "7", None, "7s"),
        ("7h 9c", "7", None, "7h"),
        ("7h 7s 9c 9d", "99 7h", None, "7h 9c 9d"),
        (FLUSH + " 5d", "34567", None, "3s 4s 5d 6s 7s"),
        (FLUSH + " 5d", "34567 同花顺", None, FLUSH),
        ("5d " + FLUSH, "34567", "9999", FLUSH),
        ("3s 4s 5s 6s 7h", "3s 4s 5s 6s 7h as straight", None, "3s 4s 5s 6s 7h as straight from 3"),
        (
            "3s 4s 5s 6s 7h",
            "3s 4s 5s 6s 7h (AS straight flush from 2)",
            None,
            "3s 4s 5s 6s 7h as straight_flush from 2",
        ),
        ("3c 3d 4c 4d 7h 7h", "334477", "223344", "3c 3d 4c 4d 7h 7h as tube from 3"),
        ("3c 3d 4c 4d 7h 7h", "钢板334477！", None, "3c 3d 4c 4d 7h 7h as plate"),
        ("8c 8d 9c 9d 7h", "887带99", None, "7h 8c 8d 9c 9d as full_house from 8"),
        ("3c 4c 5c 6d 7h", "3456 7h当23456", None, "3c 4c 5c 6d 7h as straight from 2"),
        ("3c 4c 5c 6d 7h As", "3456 7h (as 23456)", None, "3c 4c 5c 6d 7h as straight from 2"),
        ("8c 8d 9c 9d 7h", "88997当88899", None, "7h 8c 8d 9c 9d as full_house from 8"),
        ("Ks As Qs Jd Th", "10到A", None, "Th Jd Qs Ks As"),
        ("LJ LJ BJ BJ", "四王", "2222", "LJ LJ BJ BJ"),
    ],
)
def test_a_play_is_read_as_players_put_it(rules, hand, cards, to_beat, played):
    assert str(rules.check_play(hand, cards, to_beat, level="7").move) == played


@both
@pytest.mark.parametrize(
    ("cards", "to_beat", "reason", "message"),
    [
        (None, None, Reason.NO_CARD, "No card was chosen."),
        (
            "9c 9c 9c",
            None,
            Reason.DUPLICATE_CARD,
            "9c is named three times, but two decks have two.",
        ),
        ("3s 3s", None, Reason.NOT_IN_HAND, "The hand lacks 3s."),
        ("999", None, Reason.NOT_IN_HAND, "The hand lacks 9."),
        ("3s 4s", None, Reason.INVALID_PATTERN, "3s 4s is no pattern."),
        (
            "3s 4s 5s 6s 7h as straight from 4",
            None,
            Reason.INVALID_PATTERN,
            "3s 4s 5s 6s 7h is no straight from 4.",
        ),
        ("99 as tube", None, Reason.INVALID_PATTERN, "9c 9c is no tube."),
        ("99 as rainbow", None, Reason.INVALID_CARD, '"rainbow" is not a kind of play'),
        ("99", "Kc Kd", Reason.DOES_NOT_BEAT, "9c 9c does not beat Kc Kd."),
    ],
)
def test_a_refusal_names_its_cause(rules, cards, to_beat, reason, message):
    verdict = rules.check_play("3s 4s 5s 6s 7h 9c 9c", cards, to_beat, level="7")
    assert verdict.reason is reason
    assert message in verdict.message


@both
def test_cards_of_two_kinds_are_ambiguous_even_as_an_answer(rules):
    verdict = rules.check_play("3s 4s 5s 6s 7h", "3s 4s 5s 6s 7h", "A2345", level="7")
    assert verdict.reason is Reason.AMBIGUOUS_PATTERN
    assert [play.reading for play in verdict.options] == [
        "straight from 3",
        "straight_flush from 3",
    ]


@both
@pytest.mark.parametrize(
    ("hand", "to_beat", "level", "error", "cause"),
    [
        ("9c 9c 9c", None, "7", InvalidCards, "three times"),
        ("9c 9c", "9c", "7", InvalidCards, "three times"),
        ("9c", "3s 4s", "7", InvalidCards, "no pattern"),
        ("99", None, "7", InvalidCards, "suit"),
        ("9c", None, "BJ", ValueError, "a joker cannot be the level"),
        ("9c", None, Rank.LITTLE_JOKER, ValueError, "a joker cannot be the level"),
        ("9c", None, "7h", ValueError, "one rank"),
        ("9c", None, 14, ValueError, "one rank"),
        ("9c", None, None, TypeError, "level"),
    ],
)
def test_bad_input_is_an_error_that_names_its_cause(rules, hand, to_beat, level, error, cause):
    with pytest.raises(error, match=cause):
        rules.legal_plays(hand, to_beat, level=level)


def test_a_card_of_another_deal_is_not_in_the_hand():
    game = new_game("guandan", seed=1)
    hand = game.view(0).hand
    while game.view(0).round == 1:
        play_on(game, 10)
    own, other = next(
        (card, later) for card in hand for later in game.view(0).hand if card == later
    )
    assert guandan.check_play([own], [own], level=2)
    assert (
        guandan.check_play([own, Card(str(own))], [own, own], level=2).reason
        is Reason.DUPLICATE_CARD
    )
    assert guandan.check_play([own], [other], level=2).reason is Reason.NOT_IN_HAND


@pytest.mark.parametrize("language", ["en", "zh", "fa"])
def test_every_play_reads_back_from_its_text_its_words_and_its_pickle(language):
    hand = "3s 3c 4s 4c 4d 5s 7h 7h Ts Td LJ LJ BJ BJ As 2s"
    for play in guandan.legal_plays(hand, level="7"):
        assert guandan.check_play(hand, describe(play, language), level="7").move == play
        assert guandan.Play(str(play), level=7) == pickle.loads(pickle.dumps(play)) == play


def test_a_play_finds_its_cards_in_a_hand():
    play = guandan.Play("9c 9c 7h", level="7")
    assert play.indices("9c 3d 7h 9c 7h") == (0, 2, 3)
    with pytest.raises(InvalidCards, match="lacks 9c"):
        play.take("9c 7h")


def test_the_research_servers_notation():
    assert texts(guandan.parse("['H2', 'ST', 'SB', 'HR']", "njupt")) == ["2h", "Ts", "LJ", "BJ"]
    deck = parse_cards("2h Ts LJ BJ Ac Ad")
    assert guandan.parse(guandan.to_notation(deck, "njupt"), "njupt") == deck
    for text in "2H", "HB", "H2 H2 H2":
        with pytest.raises(InvalidCards):
            guandan.parse(text, "njupt")


@both
@pytest.mark.parametrize(
    ("hand", "said", "to_beat", "played"),
    [
        ("7h 8c 9d Tc Jc", "789TJ", None, "straight from 7"),
        ("7h 8c 9d Tc Jc", "7到J", None, "straight from 7"),
        ("7h 8c 9c Tc Jc", "789TJ", None, "straight from 7"),
        ("7h 8c 9c Tc Jc", "789TJ", "3333", "straight_flush from 7"),
        ("7h 7h 8c 8d 9c 9d", "778899 as tube", None, "tube from 7"),
        ("7h 7h 8c 8d 9c 9d", "778899", None, "tube from 7"),
        ("7h 7h 8c 8d 8s", "77888", None, "full_house"),
        ("7h 8c 9d Tc Jc", "89TJ 7h", None, "straight from 8"),
        ("7h 8c 9d Tc Jc", "789TJ", "789TJ", "straight from 8"),
    ],
)
def test_a_wild_card_written_as_a_bare_rank_stays_that_rank_where_it_can(
    rules, hand, said, to_beat, played
):
    assert rules.check_play(hand, said, to_beat, level="7").move.reading == played


ACES = "5c 5d 7h Ac Ad Ah As LJ LJ"


@both
@pytest.mark.parametrize(
    ("played", "texts"),
    [
        ("7h Ac", ["Ac 7h (as AA)", "Ac 7h(as AA)", "A♣ 7♥（as AA）", "Ac 7h ( As AA )"]),
        ("7h As", ["7h As به‌جای AA", "7h as 当 AA", "7h as (as pair)"]),
        ("7h Ac As", ["Ac As 7h (as AAA)", "ac as 7h当AAA", "Ac As 7h (as trio)", "Ac 7h As 三张"]),
        ("7h Ac Ad Ah", ["Ac Ad Ah 7h as bomb"]),
        ("7h Ac Ad Ah As", ["Ac Ad Ah 7h As 炸弹", "ac ad ah 7h as بمب", "Ac 7h As AA"]),
        ("5c 5d Ac Ad As", ["Ac Ad As 55", "ac ad as 55", "Ac As Ad带55", "ac ad as 对5"]),
        ("7h Ac As LJ LJ", ["7h Ac As LJ LJ", "7h ac as lj lj"]),
    ],
)
def test_the_word_as_is_told_from_the_ace_of_spades(rules, played, texts):
    for text in texts:
        assert str(rules.check_play(ACES, text, level="7").move) == played, text


@both
@pytest.mark.parametrize(
    "text",
    ["Ac 7h as AA", "A♣ 7♥ as AA", "出 梅花A 红桃7 as AA。", "Ac 7h,as AA", "A7\tAS AA", "7h as A"],
)
def test_an_as_that_may_be_either_is_refused(rules, text):
    assert "use brackets" in rules.check_play(ACES, text, level="7").message


@both
def test_the_longest_bomb_can_be_named_by_what_it_stands_for(rules):
    hand = "8c 8c 8d 8d 8h 8h 8s 8s 7h 7h"
    assert rules.check_play(hand, f"{hand} (as {'8' * 10})", level="7").ok
    assert not rules.check_play(hand, f"{hand} (as {'9' * 10})", level="7").ok


@both
def test_a_run_that_a_wild_card_is_said_to_fill_may_be_a_flush(rules):
    def check(said, to_beat=None):
        return rules.check_play("3s 4s 5s 6s 7h", said, to_beat, level="7")

    assert check("3456 7h当23456", "9999").move.reading == "straight_flush from 2"
    assert check("同花顺3456 7h当23456").move.reading == "straight_flush from 2"
    assert check("3456 7h当2s 3s 4s 5s 6s").move.reading == "straight_flush from 2"
    assert check("3456 7h当2c 3s 4s 5s 6s").move.reading == "straight from 2"
    options = [play.reading for play in check("3456 7h当23456").options]
    assert options == ["straight from 2", "straight_flush from 2"]
