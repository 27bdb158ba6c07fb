"""A verdict's details, the checks of held cards, written plays and `plain`."""

import json
import pickle
import subprocess
import sys
from types import MappingProxyType, SimpleNamespace
from typing import NamedTuple

import pytest

from cardrules import Card, InvalidCards, Rank, Reason, Suit, doudizhu, hokm, parse_cards, pasur
from cardrules._native import (
    check_held,
    check_one_held,
    make_verdict,
    mint,
    plain,
    plain_fields,
    read_written_play,
)
from cardrules._text import Sentence

HAND = mint(parse_cards("Ks 2h LJ As"), 100)
ANOTHER_DECKS_KING = mint(parse_cards("Ks"), 200)


@pytest.mark.parametrize(
    ("verdict", "details", "message"),
    [
        (
            hokm.check_play("2h Ks", "Ks", [(0, "9h")]),
            {"card": "Ks", "suit": "h"},
            "Ks cannot be played while the hand can follow hearts.",
        ),
        (hokm.check_play("2h Ks", "Ks"), {"move": "Ks"}, "Ks is legal."),
        (
            pasur.check_capture("7h", "4c 9d", "9d"),
            {"card": "7h", "cards": ["9d"], "total": 4},
            "7h cannot capture 9d: it takes numerals that add up to 4.",
        ),
        (
            doudizhu.check_play("3", "33"),
            {"cards": ["3", "3"], "missing": ["3"]},
            "The hand lacks 3 to play 3-3.",
        ),
        (
            doudizhu.check_play("33334444", "33334444"),
            {"cards": list("44443333"), "kinds": ["trio_solo_chain_2", "four_two_pair"]},
            '4-4-4-4-3-3-3-3 has several readings: add "as trio_solo_chain_2" '
            'or "as four_two_pair".',
        ),
        (
            make_verdict(Reason.NOT_IN_HAND, None, Sentence("No {cards}.", {"cards": HAND}), ()),
            {"cards": ["Ks", "2h", "LJ", "As"]},
            "No Ks 2h LJ As.",
        ),
    ],
)
def test_details_are_what_the_message_is_made_from(verdict, details, message):
    verdict.details.clear()
    for same in verdict, pickle.loads(pickle.dumps(verdict)):
        assert (same.details, same.message) == (details, message)
        assert json.loads(json.dumps(same.details)) == details
        assert (same, hash(same)) == (verdict, hash(verdict))


def test_an_old_pickles_finished_message_is_kept_as_it_is():
    assert make_verdict(Reason.NO_CARD, None, "A {brace}.", ()).message == "A {brace}."


def test_a_check_needs_no_catalogue_until_its_message_is_read():
    program = """
import sys
from cardrules._native import hokm_check_play
verdict = hokm_check_play("2h", "Ks")
assert verdict.reason and verdict.options and "cardrules._text" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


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


@pytest.mark.parametrize(
    ("text", "cards", "without_suits"),
    [
        ("3 3 3 K", "", "K-3-3-3"),
        ("LJ BJ", "", "BJ-LJ"),
        ("3h 3s 3d LJ AS Trio_Solo", "3h 3s 3d LJ", "LJ-3-3-3 as trio_solo"),
        ("Ad as Ah", "Ad As Ah", "A-A-A"),
    ],
)
def test_a_written_play_has_all_that_was_read(text, cards, without_suits):
    written = read_written_play(text)
    assert (written.cards, written.without_suits) == (parse_cards(cards), without_suits)


@pytest.mark.parametrize("text", ["3h 3", "33333", "3h 3h", "33 as pairs", "zz"])
def test_a_written_play_must_be_cards_of_one_deck(text):
    with pytest.raises(InvalidCards):
        read_written_play(text)


class Turn(NamedTuple):
    seat: int

    def to_dict(self):
        return {"seat": self.seat}


def test_plain_gives_only_the_types_of_json():
    value = (None, 1, 0.5, True, Card("Ks"), [Rank.TEN, Suit.CLUBS, Reason.NO_CARD], Turn(2))
    expected = [None, 1, 0.5, True, "Ks", ["T", "c", "no_card"], {"seat": 2}]
    assert repr(plain(value)) == repr(expected)
    assert repr(plain(MappingProxyType({Suit.CLUBS: range(2)}))) == "{'c': [0, 1]}"
    with pytest.raises(TypeError, match="not iterable"):
        plain(object())


def test_plain_refuses_a_cycle():
    cycle = []
    cycle.append(cycle)
    with pytest.raises(RecursionError, match="nested"):
        plain(cycle)


def test_plain_fields_adds_the_named_fields():
    into = {"type": "dealt"}
    assert plain_fields(SimpleNamespace(hand=HAND[:1], other=1), ("hand",), into) is into
    assert into == {"type": "dealt", "hand": ["Ks"]}
