"""Each game's beginner plays legally, makes a beginner's mistakes, and loses to the rule bot."""

from functools import partial

import pytest

from cardrules import bots, compare, doudizhu, observe
from games import TABLES, start, table_id

EASY = partial(bots.for_level, "easy")
ALL_TABLES = TABLES + [("doudizhu", dict(options)) for options in doudizhu.TABLES.values()]


@pytest.mark.parametrize("table", ALL_TABLES, ids=table_id)
def test_it_makes_a_legal_move_in_every_phase(table):
    game, bot = start(table, 1, max_rounds=2), EASY(seed=1)
    while not game.is_over:
        view = game.view(game.turn)
        move = bot.choose(view)
        assert move in view.legal_moves
        game.play(view.seat, move)


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur"])
def test_it_loses_to_the_rule_bot_and_beats_random_play(name):
    assert 0.57 < compare(name, bots.RuleBot, EASY, deals=100, seed=1).win_rate < 0.77
    assert compare(name, EASY, bots.RandomBot, deals=40, seed=1).win_rate > 0.55


@pytest.mark.parametrize(
    ("view", "mistake"),
    [
        # It breaks up a straight, and beats its partner.
        (observe("doudizhu", 1, "45678 99 JJJ QQ KK AA 2", ["3"], landlord=0), "4"),
        (observe("doudizhu", 2, "44 55 66 99 JJJ QQ KK A BJ", ["3", "K"], landlord=0), "A"),
        # It leads a king while the ace is out.
        (observe("hokm", 0, "2h 3h 4h 5h 6h Kd 3d 4d 2c 3c 2s 3s 4s", ["trump h"]), "Kd"),
        # It takes two worthless cards, and leaves a sur.
        (observe("pasur", 0, "2h Kh Qh Qs", table="3d 6h 4s 5d"), "2h x 3d 6h"),
    ],
    ids=["straight", "partner", "king", "capture"],
)
def test_its_mistakes_are_a_beginners(view, mistake):
    assert str(EASY().choose(view)) == mistake != str(bots.RuleBot().choose(view))
