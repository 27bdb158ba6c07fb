"""The native checks that a hand holds the cards that a move names."""

import pytest

from cardrules import Reason, hokm, parse_cards, pasur
from cardrules._native import (
    check_held,
    check_one_held,
    mint,
)

HAND = mint(parse_cards("Ks 2h LJ As"), 100)
ANOTHER_DECKS_KING = mint(parse_cards("Ks"), 200)


@pytest.mark.parametrize("check", [check_held, check_one_held])
@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        (None, Reason.NO_CARD),
        ("", Reason.NO_CARD),
        ("zz", Reason.INVALID_CARD),
        ("3c 3c BJ", Reason.INVALID_CARD),
        ("3c 3c", Reason.DUPLICATE_CARD),
        ("3c", Reason.NOT_IN_HAND),
        (ANOTHER_DECKS_KING, Reason.NOT_IN_HAND),
    ],
)
def test_cards_that_are_not_held_are_refused(check, cards, reason):
    verdict = check(HAND, cards, "Spades")
    assert (verdict.reason, verdict.move, verdict.options) == (reason, None, ())


def test_held_cards_are_the_hands_own_in_its_order():
    assert [card.id for card in check_held(HAND, "As LJ Ks", "Spades").move] == [100, 102, 103]
    assert check_one_held(HAND, "LJ", "Spades").move is HAND[2]
    assert check_one_held(HAND, "As Ks", "Spades").reason is Reason.INVALID_CARD
    assert "Spades has none" in check_held(HAND, "BJ", "Spades").message


def test_a_verdicts_options_are_those_of_the_cards_as_they_were_checked():
    hand, table = [*parse_cards("2h Ks 9h")], [*parse_cards("4c Ac 3d")]
    following = hokm.check_play(hand, "Ks", [(0, "3h")])
    capturing = pasur.check_capture("7h", table, "")
    hand.clear()
    table.reverse()
    assert following.options == parse_cards("2h 9h")
    assert capturing.options == (parse_cards("4c"), parse_cards("Ac 3d"))
