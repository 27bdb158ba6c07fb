"""Hokm's rule checks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import Card, Deck, DeckDefinition, InvalidCards, Reason, Suit, parse_cards
from cardrules.hokm import check_play, legal_cards, trick_winner
from support import PLAIN, any_text, is_safe, some_of, texts

LED = [(0, "9h")]
FULL = list(enumerate(["9h", "8h", "7h", "6h"]))


def test_legal_cards_keep_the_hands_order():
    hand = ["Kh", None, Card("As"), "2h"]
    assert texts(legal_cards(hand, Suit.HEARTS)) == texts(legal_cards(hand, "H")) == ["Kh", "2h"]
    assert texts(legal_cards(hand, "c")) == texts(legal_cards(hand)) == ["Kh", "As", "2h"]


@pytest.mark.parametrize(
    ("card", "trick", "seat", "reason", "options"),
    [
        (None, LED, 1, Reason.NO_CARD, ["2h"]),
        ("", FULL, 1, Reason.NO_CARD, []),
        ("zz", LED, 1, Reason.INVALID_CARD, ["2h"]),
        ("BJ", LED, 1, Reason.INVALID_CARD, ["2h"]),
        ("2h Ks", LED, 1, Reason.INVALID_CARD, ["2h"]),
        ("2h 2h", LED, 1, Reason.DUPLICATE_CARD, ["2h"]),
        ("2h", FULL, 1, Reason.TRICK_COMPLETE, []),
        ("3c", LED, 0, Reason.SEAT_ALREADY_PLAYED, []),
        ("3c", LED, 1, Reason.NOT_IN_HAND, ["2h"]),
        ("Ks", LED, None, Reason.MUST_FOLLOW_SUIT, ["2h"]),
    ],
)
def test_each_refusal(card, trick, seat, reason, options):
    verdict = check_play("2h Ks As", card, trick, seat)
    assert (verdict.reason, texts(verdict.options)) == (reason, options)


def test_a_smaller_table_has_smaller_tricks():
    assert check_play("2h", "2h", FULL[:3])
    assert check_play("2h", "2h", FULL[:3], players=3).reason is Reason.TRICK_COMPLETE


def test_the_held_card_is_what_is_accepted():
    deck = Deck(DeckDefinition("2h Ks"))
    earlier = deck.draw()
    deck.reset()
    verdict = check_play(deck.remaining, "2h")
    assert (verdict.move.id, [card.id for card in verdict.options]) == (2, [2, 3])
    assert check_play(deck.remaining, earlier).reason is Reason.NOT_IN_HAND


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        (["2h BJ", "2h"], InvalidCards, "BJ is a joker"),
        (["2h 2h", "2h"], InvalidCards, "2h is given twice"),
        (["2h 9h", "2h", LED], InvalidCards, "9h is given twice"),
        (["2h", "2h", [(0, "LJ")]], InvalidCards, "LJ is a joker"),
        (["2h", "2h", [(0, "3h"), (0, "4h")]], ValueError, "seat 0"),
        (["2h", "2h", [*FULL, (0, "3c")]], ValueError, "at most 4"),
        (["2h", "2h", LED, 4], ValueError, "0 to 3"),
        (["2h", "2h", ["9h"]], TypeError, "pairs"),
        (["2h", 7], TypeError, "int"),
    ],
)
def test_a_bad_state_raises(arguments, error, cause):
    with pytest.raises(error, match=cause):
        check_play(*arguments)


@pytest.mark.parametrize(
    ("cards", "trump", "winner"),
    [
        ("Kh Ah 2h As", "c", 1),
        ("Kh Ah 2c 3c", Suit.CLUBS, 3),
        ("Kh 2h Ah 3c", "saras", 2),
        ("Kh 2h Ah 3c", "naras", 1),
        ("Kh 2h Ah 3c", "taknaras", 2),
        ("Ah Kh 2c", "naras", 1),
        ("Kh 3h 2h", "taknaras", 2),
    ],
)
def test_trick_winner(cards, trump, winner):
    trick = [((place + 2) % 4, card) for place, card in enumerate(parse_cards(cards))]
    assert trick_winner(trick, trump) == (winner + 2) % 4


def test_trick_winner_needs_a_trick_and_a_trump():
    with pytest.raises(ValueError, match="empty"):
        trick_winner([], "h")
    with pytest.raises(ValueError, match="saras, naras, taknaras"):
        trick_winner(LED, "x")


@given(some_of(PLAIN, 4, 16), st.integers(0, 3))
def test_each_option_is_accepted_and_nothing_else_is(cards, played):
    trick, hand = list(enumerate(cards[:played])), cards[played:]
    options = legal_cards(hand, cards[0].suit if played else None)
    assert {card for card in PLAIN if check_play(hand, card, trick)} == set(options)
    assert check_play(hand, None, trick).options == options


@given(any_text)
def test_any_text_gets_a_verdict(text):
    assert is_safe(check_play(PLAIN, text).message)
