"""What `describe` writes for a card, a play or a move reads back as the same."""

import random

import pytest

from cardrules import Card, DeckDefinition, describe, doudizhu, parse_cards
from cardrules.doudizhu import Play
from games import TABLES, start, table_id

DECK = DeckDefinition.standard(jokers=2).cards
EVERY_TABLE = [
    *TABLES,
    *[("doudizhu", dict(options)) for options in doudizhu.TABLES.values()],
    ("hokm", {"redeal": True, "no_trump": True, "target": 3}),
    ("pasur", {"claims": True, "target": 10}),
    ("shelem", {"max_rounds": 2}),
    ("guandan", {"max_rounds": 2}),
]
MOST_MOVES_TRIED = 15
MOST_PLAYS_TRIED = 1000

in_each_language = pytest.mark.parametrize("lang", ["en", "zh", "fa"])


@in_each_language
def test_cards(lang):
    assert [Card(describe(card, lang)) for card in DECK] == list(DECK)
    assert parse_cards(describe(DECK, lang)) == tuple(DECK)


@in_each_language
@pytest.mark.parametrize(
    ("hand", "wild"),
    [
        ("3456789TJQKA2 LJ BJ TTT", None),
        ("33334444555566667777", None),
        ("333444555666777QQQ8", "Q"),
        ("334455667799QQ22 LJ", "Q7"),
        ("3334444QQQQ7777", "Q7"),
    ],
)
def test_plays(lang, hand, wild):
    plays = doudizhu.legal_plays(hand, wild=wild)
    plays = random.Random(1).sample(plays, min(len(plays), MOST_PLAYS_TRIED))
    assert [play for play in plays if Play(describe(play, lang), wild=wild) != play] == []


@pytest.mark.parametrize("table", EVERY_TABLE, ids=table_id)
def test_the_legal_moves_of_seeded_games(table):
    for seed, lang in enumerate(["en", "zh", "fa"]):
        game, rng = start(table, seed), random.Random(seed)
        while not game.is_over and game.version < 120:
            view = game.view(game.turn)
            moves = view.legal_moves
            for move in rng.sample(moves, min(len(moves), MOST_MOVES_TRIED)):
                text = describe(move, lang, view=view)
                assert game.check(game.turn, text).move == move, text
            game.play(game.turn, rng.choice(moves))


@in_each_language
def test_the_moves_that_a_random_game_may_miss(lang):
    weak = next(
        game
        for seed in range(999)
        if (game := start(("hokm", {"redeal": True}), seed)).legal_moves()[-1].kind == "redeal"
    )
    contest = start(("doudizhu", dict(doudizhu.TABLES["contest"])), 1)
    for move in "bid 3", "double", "double":
        contest.play(contest.turn, move)
    claiming = start(("pasur", {"claims": True, "target": 2}), 1)
    while not claiming.check(claiming.turn, "claim"):
        claiming.play(claiming.turn, claiming.legal_moves()[0])
    for game, kind in (weak, "redeal"), (contest, "redouble"), (claiming, "claim"):
        move = game.check(game.turn, kind).move
        assert game.check(game.turn, describe(move, lang)).move.kind == kind
