"""A verdict's details, and the message that is made from them."""

import json
import pickle
import subprocess
import sys

import pytest

from cardrules import Reason, doudizhu, hokm, parse_cards, pasur
from cardrules._native import (
    make_verdict,
    mint,
)
from cardrules._text import Sentence

HAND = mint(parse_cards("Ks 2h LJ As"), 100)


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
