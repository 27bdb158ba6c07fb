"""Moves made for an absent player, and the view of a finished round."""

import pickle
import random

import pytest

from cardrules import IllegalMove, describe, load_game, load_view, new_game
from cardrules.bots import Caretaker, RandomBot, RuleBot
from cardrules.doudizhu import TABLES

GAMES = "doudizhu", "hokm", "pasur", "joker"


def marks(game):
    return [event.auto for event in game.events(None) if event.type == "moved"]


@pytest.mark.parametrize("name", GAMES)
def test_records_copies_and_exports_keep_the_marks(name):
    game, chance, given, rounds = new_game(name, seed=2, max_rounds=2), random.Random(1), [], []
    while not game.is_over:
        given.append(chance.random() < 0.3)
        rounds.append(game.view(None).round)
        game.play(game.turn, chance.choice(game.legal_moves()), auto=given[-1])
        if chance.random() < 0.1:
            game.undo()
            del given[-1], rounds[-1]
    copies = game.copy(), pickle.loads(pickle.dumps(game)), load_game(game.to_json())
    assert all(marks(each) == given for each in (game, *copies, load_game(game.export())))
    assert marks(load_game(game.export(2))) == given[rounds.index(2) :]


def test_a_refused_move_leaves_no_mark():
    game = new_game("hokm", seed=1, first=0)
    with pytest.raises(IllegalMove):
        game.play(0, "As", auto=True)
    with pytest.raises(TypeError, match="auto"):
        game.play(0, "trump h", auto="yes")
    game.play(0, "trump h")
    game.play(0, game.legal_moves()[0], auto=True)
    assert marks(game) == [False, True]
    assert describe(game.events(None)[-1], "zh").startswith("1号玩家（托管）：")


@pytest.mark.parametrize("name", GAMES)
def test_a_finished_round_is_seen_as_a_match_that_ended_there_would_be(name):
    game, bot = new_game(name, seed=4, max_rounds=3), RandomBot(1)
    short = new_game(name, seed=4, max_rounds=2)
    while not game.is_over:
        with pytest.raises(ValueError, match="is not finished"):
            game.view(0, round=game.view(0).round)
        move = bot.choose(game.view(game.turn))
        if not short.is_over:
            short.play(game.turn, move)
        game.play(game.turn, move)
    for seat in None, 1:
        seen, ended = game.view(seat, round=2), short.view(seat)
        assert seen.to_dict() == ended.to_dict() | {"rules": seen.rules.to_dict(), "winners": []}
        assert describe(seen).endswith("Round 2 is over.")
        assert load_view(seen.to_dict()) == seen
    assert game.view(0, round=3) == game.view(0)
    for number in 0, 4:
        with pytest.raises(ValueError, match="round"):
            game.view(0, round=number)
    with pytest.raises(ValueError, match="round must be"):
        load_game(game.export(2)).view(0, round=1)


@pytest.mark.parametrize("table", TABLES)
def test_a_caretaker_never_raises_the_stake(table):
    for seed in range(10):
        game = new_game("doudizhu", seed=seed, **TABLES[table])
        while game.view(None).phase not in ("play", "over"):
            bot = Caretaker() if game.turn == 0 else RandomBot(seed + game.version)
            move = game.play(game.turn, bot.choose(view := game.view(game.turn)))
            assert view.seat != 0 or move.kind == "pass"


@pytest.mark.parametrize("name", GAMES)
def test_otherwise_a_caretaker_plays_as_its_bot(name):
    game = new_game(name, seed=1, max_rounds=1, **({"landlord": 0} if name == "doudizhu" else {}))
    caretaker, bot = Caretaker(RuleBot(5)), RuleBot(5)
    while not game.is_over:
        view = game.view(game.turn)
        assert game.play(game.turn, caretaker.choose(view)) == bot.choose(view)


@pytest.mark.parametrize("bot", ["hard", RuleBot])
def test_a_caretaker_needs_a_bot(bot):
    with pytest.raises(TypeError, match="such as RuleBot"):
        Caretaker(bot)
