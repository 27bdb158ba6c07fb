"""A verdict's details, and the message that is made from them."""

import json
import pickle
import subprocess
import sys

import pytest

from cardrules import Reason, doudizhu, hokm, new_game, parse_cards, pasur
from cardrules._native import (
    make_verdict,
    mint,
)
from cardrules._text import Sentence
from games import TABLES, play_on, start, table_id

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


def test_a_check_needs_no_catalogue_until_its_message_is_read():
    program = """
import sys
from cardrules._native import hokm_check_play
verdict = hokm_check_play("2h", "Ks")
assert verdict.reason and verdict.options and "cardrules._text" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_games_verdicts_have_details_too():
    game = new_game("hokm", seed=7, first=0)
    assert game.check(1, "trump h").details == {"seat": 0}
    assert game.check(0, "trump h", version=5).details == {"version": 0}
    accepted = game.check(0, "trump ♥")
    assert accepted.details == {"move": "trump h"}
    game.play(0, "trump h")
    lead = game.view(0).hand[0]
    game.play(0, lead)
    other = next(card for card in game.view(1).hand if card.suit != lead.suit)
    assert game.check(1, other).details == {"card": str(other), "suit": lead.suit.value}


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_the_details_of_any_verdict_are_ready_for_json(table):
    game = start(table, 1)
    tries = ["", "zz", "pass", "bid 1", "rob", "keep", "trump h", "As", "33", "7h x Ac", "draw 99"]
    while not game.is_over:
        for move in [*tries, *game.view(game.turn).hand[:2], game.legal_moves()[0]]:
            details = game.check(game.turn, move).details
            assert json.loads(json.dumps(details)) == details
        play_on(game, 1 + game.version)
