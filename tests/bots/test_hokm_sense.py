"""Hokm's rule bot and hints make no move that would lose a player's trust."""

import pytest

from cardrules import hints, observe
from cardrules.bots import RuleBot
from support import texts


def test_the_lowest_card_goes_under_a_lost_trick():
    hand = "2d 6d Jd Qd Kd 2c 3c 4c 2h 3h 2s 3s 4s"
    view = observe("hokm", 3, hand, ["trump h", "Ad", "7d", "4d"])
    assert texts(hints(view)) == ["2d", "6d", "Jd", "Qd", "Kd"]


def test_third_hand_plays_the_lowest_of_its_equal_high_cards():
    view = observe("hokm", 2, "2d Jd Qd Kd 2c 3c 4c 5c 2h 3h 2s 3s 4s", ["trump h", "3d", "7d"])
    assert str(RuleBot().choose(view)) == "Jd"


def after_five_tricks(last_cards):
    """The Hakem has won five tricks with clubs and diamonds, and the others have followed suit."""
    moves = "Ac 2c 3c 4c Kc 5c 6c 7c Qc 8c 9c Tc Ad 2d 3d 4d Kd 5d 6d 7d".split()
    return observe("hokm", 0, f"Ac Kc Qc Ad Kd {last_cards}", ["trump h", *moves])


def test_it_cashes_the_sure_tricks_that_make_seven():
    assert str(RuleBot().choose(after_five_tricks("Ah Kh Qd As 2s 3s 4s 5s"))) in ("Ah", "Kh")
    assert str(RuleBot().choose(after_five_tricks("Ah 2h Qd As 2s 3s 4s 5s"))) in ("As", "Qd")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    ("hand", "call"),
    [
        ("2s 4s 6s 7s Ad", "trump s"),
        ("Ac 9c Kd 3d 7h", "trump c"),
        ("2c 3c 2h 2s 3h", "trump naras"),
    ],
)
def test_it_names_the_call_that_brings_the_most_points(players, hand, call):
    view = observe("hokm", 0, hand, players=players, no_trump=True)
    assert str(RuleBot().choose(view)) == call
