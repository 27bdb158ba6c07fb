"""DouDizhu's rule bot and hints take a win that is certain whatever the hidden cards are."""

from cardrules import doudizhu, hints, observe
from cardrules.bots import RuleBot

STRAIGHT = "3456789TJQKA"
PASSES = ["pass", "pass"]


def landlord_view(hand, moves, kitty="5 LJ BJ"):
    return observe("doudizhu", 0, hand, moves, kitty=kitty, landlord=0)


def assert_plays(view, cards):
    expected = doudizhu.Play(cards)
    assert RuleBot().choose(view).play == expected
    assert hints(view)[0].play == expected


def test_the_rocket_takes_the_lead_for_the_last_play():
    hand, moves = f"{STRAIGHT} 3 88 55", [STRAIGHT, *PASSES, "3", "2", "pass"]
    view = landlord_view(hand, moves, kitty="8 LJ BJ")
    assert_plays(view, "LJ BJ")
    assert_plays(landlord_view(hand, [*moves, "LJ BJ", *PASSES], kitty="8 LJ BJ"), "88855")


def test_a_bomb_is_played_alone_when_that_is_as_certain():
    hand, moves = f"{STRAIGHT} 2222 5", [STRAIGHT, *PASSES, "LJ", *PASSES, "BJ", *PASSES]
    assert_plays(landlord_view(hand, moves), "2222")
    assert_plays(landlord_view(hand, [*moves, "2222", *PASSES]), "55")


def test_no_bomb_is_played_for_the_stake_if_the_rocket_may_be_out():
    view = landlord_view(f"{STRAIGHT} 2222 5", [STRAIGHT, *PASSES, "33", *PASSES], kitty="335")
    assert_plays(view, "222255")


def test_a_spring_is_kept_by_playing_the_winners_first():
    view = landlord_view(f"{STRAIGHT} 2222 5", [STRAIGHT, *PASSES], kitty="5 LJ BJ")
    assert RuleBot().choose(view).play in [doudizhu.Play("2222"), doudizhu.Play("LJ BJ")]
