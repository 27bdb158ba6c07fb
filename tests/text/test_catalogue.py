"""Every key that the games use has a sentence, and every sentence is used."""

import ast
import re
from pathlib import Path

import pytest

from cardrules import Suit, doudizhu, hokm, new_game, pasur
from cardrules._text import Sentence
from cardrules._text.checks import CHECKS
from cardrules._text.doudizhu import DOUDIZHU
from cardrules._text.games import GAMES as SHARED
from cardrules._text.hokm import HOKM
from cardrules._text.joker import JOKER
from cardrules._text.pasur import PASUR
from games import TABLES, play_on, start, viewers
from sources import files_outside, parsed

GAMES = SHARED | DOUDIZHU | HOKM | PASUR | JOKER
RUST = Path(__file__).parents[2] / "rust"
PLACE_OF_KEY = {"say": 0, "Sentence": 0, "Refusal": 1}
KEY = re.compile(r"[a-z_]+(\.[a-z_]+)*")

# Endings that random play hardly ever reaches.
RARE_RESULTS = [
    doudizhu.RoundResult(points=(0, 0, 0)),
    *[
        doudizhu.RoundResult(
            (0, 0, 0), landlord=0, landlord_won=won, bid=1, bombs=1, spring=True, stake=4
        )
        for won in (True, False)
    ],
    *[
        hokm.RoundResult((2, 0), hakem=hakem, trump=Suit.CLUBS, tricks=(7, 0), kot=True, bam=bam)
        for hakem in (0, 1)
        for bam in (False, True)
    ],
    pasur.Tally(0, 0, 0, 0, 0, 0, 0, jack_sur_points=10),
]
# Events that only a house rule brings.
RARE_EVENTS = [
    doudizhu.DoublesShown(1, turns=((1, doudizhu.Move("double")), (2, doudizhu.Move("pass")))),
    hokm.HakemDrawn(0, seat=0, cards=()),
    hokm.RedealCalled(1, seat=0, cards=()),
    pasur.JackSurMade(1, seat=0, points=10),
    pasur.Claimed(1, seat=0, total=62),
]


def texts_in(expression):
    """The texts that an expression may give, if it is one or chooses between them."""
    if isinstance(expression, ast.IfExp):
        return texts_in(expression.body) | texts_in(expression.orelse)
    is_text = isinstance(expression, ast.Constant) and isinstance(expression.value, str)
    return {expression.value} if is_text else set()


def written_keys():
    """The keys that stand whole in the source: passed to what takes one, or named `key`."""
    found = set()
    for path in files_outside("_text", "_describe"):
        for node in ast.walk(parsed(path)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in PLACE_OF_KEY:
                found.update(*map(texts_in, node.args[PLACE_OF_KEY[ast.unparse(node.func)] :][:1]))
            elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "key":
                found |= texts_in(node.value)
    return set(filter(KEY.fullmatch, found))


def keys_in(thing):
    """The keys of all the sentences that a thing is told in."""
    if hasattr(thing, "_sentence"):
        thing = thing._sentence()
    if isinstance(thing, Sentence):
        return {thing.key} | keys_in(list(thing.details.values()))
    return set().union(*map(keys_in, thing)) if isinstance(thing, list | tuple) else set()


def keys_in_play():
    """These include the keys that are put together from parts."""
    found = keys_in(RARE_RESULTS) | keys_in(RARE_EVENTS)
    nobody_bids = new_game("doudizhu", seed=1)
    while not nobody_bids.is_over:
        nobody_bids.play(nobody_bids.turn, "pass")
    games = [start(table, seed) for table in TABLES for seed in range(4)]
    games += [new_game("pasur", seed=seed) for seed in range(10)]
    games += [
        new_game("doudizhu", seed=seed, kitty_bonus=True, max_stake=50, **table)
        for table in doudizhu.TABLES.values()
        for seed in range(4)
    ]
    resigned, abandoned = new_game("hokm"), new_game("hokm")
    resigned.resign(0)
    abandoned.abandon()
    for game in [nobody_bids, resigned, abandoned, *games]:
        while not game.is_over:
            found |= keys_in(play_on(game, 5).view(None).table_lines())
        found |= keys_in([game.events(seat) for seat in viewers(game)[-2:]])
    return found


@pytest.fixture(scope="module")
def used():
    return written_keys() | keys_in_play()


def test_every_key_has_a_sentence(used):
    assert used - GAMES.keys() - CHECKS.keys() == set()


def test_every_sentence_of_the_games_is_used(used):
    assert GAMES.keys() - used == set()


@pytest.mark.skipif(not RUST.exists(), reason="needs the Rust source")
def test_every_sentence_of_the_checks_is_used(used):
    source = "".join(path.read_text(encoding="utf-8") for path in RUST.glob("*/src/**/*.rs"))
    assert {key for key in CHECKS.keys() - used if f'"{key}"' not in source} == set()


def test_no_key_has_two_sentences():
    assert GAMES.keys() & CHECKS.keys() == set()
