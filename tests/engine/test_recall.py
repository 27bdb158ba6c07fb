"""Loading finds most stored moves without reading them, and must agree with the rules."""

import random

import pytest

from cardrules import load_game
from cardrules.doudizhu import TABLES as DOUDIZHU_TABLES
from cardrules.doudizhu import Game
from cardrules.engine import round_of
from games import TABLES, play_on, start, table_id

EVERY_TABLE = [*TABLES, *[("doudizhu", dict(options)) for options in DOUDIZHU_TABLES.values()]]
ODD_TEXTS = [
    "",
    "pass",
    "keep",
    "claim",
    "draw 99",
    "draw -1",
    "7h x ",
    "7h x zz",
    "LJ",
    "3-3-3-3-3",
]


def test_loading_a_wild_game_does_not_list_the_legal_moves_at_each_turn(monkeypatch):
    record = play_on(start(("doudizhu", {"landlord": 0, "wild_ranks": 2}), 1), 12).to_json()
    round_type, listings = Game.spec.round, []
    monkeypatch.setattr(round_type, "legal_moves", lambda round, seat: listings.append(seat) or ())
    assert load_game(record).version == 12 and len(listings) <= 2


@pytest.mark.parametrize("table", EVERY_TABLE, ids=table_id)
def test_a_recalled_move_is_the_one_that_judging_gives(table):
    game, rng, texts, recalled = start(table, 1), random.Random(1), list(ODD_TEXTS), 0
    while not game.is_over and game.version < 150:
        seat, moves, round = game.turn, game.legal_moves(), round_of(game)
        move = rng.choice(moves)
        texts += [str(move), *map(str, game.view(seat).hand[:1])]
        for text in [*ODD_TEXTS, *texts[-30:], *(f"{card} x " for card in move.cards)]:
            if (found := round._recall(seat, text)) is not None:
                assert found == game.check(seat, text).move and str(found) == text
                recalled += text == str(move)
        game.play(seat, move)
    assert recalled > min(game.version, 150) / 4
