"""Pasur's rule checks."""

import itertools

import pytest
from hypothesis import given

from cardrules import Deck, DeckDefinition, InvalidCards, Reason
from cardrules.pasur import capture_options, check_capture
from support import NUMERALS, PLAIN, any_text, is_safe, some_of, texts


def test_known_counts():
    counts = [len(capture_options(rank + "s", "Ac 2c 2d 4c Tc")) for rank in "A23456789T"]
    assert counts == [1, 1, 1, 2, 2, 2, 2, 2, 2, 1]
    assert len(capture_options(NUMERALS[0], NUMERALS[1:])) == 1059
    # Baghal, arXiv 2508.06559.
    assert sum(len(capture_options(NUMERALS[at], NUMERALS[at + 1 :])) for at in range(40)) == 2764


@pytest.mark.parametrize(
    ("card", "table", "options"),
    [
        ("Qs", "Qc Qd", ["Qc", "Qd"]),
        ("Ks", "Qc Kd Jd", ["Kd"]),
        ("Js", "9d Jc Ks 3c Qh", ["9d Jc 3c"]),
        ("Js", "Ks Qh", []),
        ("As", "Jc Qc Kc", []),
        ("7h", "", []),
    ],
)
def test_known_options(card, table, options):
    assert texts(capture_options(card, table)) == options


@pytest.mark.parametrize(
    ("card", "table", "selection", "reason", "options"),
    [
        ("Js", "3c 9d Ks", "3c", Reason.INVALID_CAPTURE, ["3c 9d"]),
        ("Qs", "Qc Qd", "Qc Qd", Reason.INVALID_CAPTURE, ["Qc", "Qd"]),
        ("7h", "4c 4d", "4c 4d", Reason.INVALID_CAPTURE, ["4c", "4d"]),
        ("7h", "9d", "9d", Reason.INVALID_CAPTURE, []),
        ("7h", "4c 9d", "", Reason.MUST_CAPTURE, ["4c"]),
        ("7h", "4c 9d", "4c 4c", Reason.DUPLICATE_CARD, ["4c"]),
        ("7h", "4c 9d", "7h", Reason.DUPLICATE_CARD, ["4c"]),
        ("4c", "4c 9d", "", Reason.DUPLICATE_CARD, []),
        ("7h", "4c 9d", "4d", Reason.NOT_ON_TABLE, ["4c"]),
        ("7h", "4c 9d", "LJ", Reason.INVALID_CARD, ["4c"]),
        ("4c", "4c 9d", "zz", Reason.INVALID_CARD, []),
        ("BJ", "4c 9d", "", Reason.INVALID_CARD, []),
        (None, "4c 9d", "zz", Reason.NO_CARD, []),
    ],
)
def test_each_refusal(card, table, selection, reason, options):
    verdict = check_capture(card, table, selection)
    assert (verdict.reason, texts(verdict.options)) == (reason, options)


def test_a_capture_resolves_to_the_tables_own_cards():
    deck = Deck(DeckDefinition("3d Ac"))
    earlier = deck.remaining
    deck.reset()
    verdict = check_capture("7h", deck.remaining, "Ac 3d")
    assert ([card.id for card in verdict.move], verdict.message) == ([2, 3], "7h captures 3d Ac.")
    assert check_capture("7h", deck.remaining, earlier).reason is Reason.NOT_ON_TABLE


@pytest.mark.parametrize(
    ("card", "table"), [("7h", "4c 4c"), ("7h", "BJ"), ("LJ", ""), ("7h", "7h")]
)
def test_a_bad_state_raises(card, table):
    with pytest.raises(InvalidCards):
        capture_options(card, table)


@given(some_of(PLAIN, 1, 9) | some_of([card for card in NUMERALS if str(card)[0] in "A234"], 5, 9))
def test_each_option_is_accepted_and_nothing_else_is(cards):
    card, *table = cards
    subsets = [cards for size in range(len(cards)) for cards in itertools.combinations(table, size)]
    accepted = {subset for subset in subsets if check_capture(card, table, subset[::-1])}
    assert accepted == set(capture_options(card, table) or [()])


@given(any_text, any_text)
def test_any_text_gets_a_verdict(card, selection):
    assert is_safe(check_capture(card, "Ac 3d", selection).message)
