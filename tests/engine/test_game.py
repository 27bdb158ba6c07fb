"""What every `Game` does with seats, moves and versions."""

import os
import sys
import threading

import pytest

from cardrules import (
    IllegalMove,
    Reason,
    doudizhu,
    hokm,
    joker,
    load_game,
    new_game,
    pasur,
)
from games import everything, play_on
from support import run_python


def test_a_bad_seat_or_type_raises():
    game = new_game("pasur")
    move = game.legal_moves()[0]
    for call in (
        game.view,
        game.events,
        lambda seat: game.check(seat, move),
        lambda seat: game.play(seat, move),
    ):
        for seat in -1, 2, 10**5000:
            with pytest.raises(ValueError, match="0 to 1"):
                call(seat)
        for seat in "0", False, 0.0:
            with pytest.raises(TypeError):
                call(seat)
    with pytest.raises(TypeError, match="Move"):
        game.play(0, None)
    assert game.check(0, hokm.Move("keep")).reason is Reason.UNREADABLE_MOVE
    assert "4,096" in game.check(0, "7h" * 3000).message


def test_the_hash_seed_changes_nothing():
    code = """
import cardrules
for name in "doudizhu", "hokm", "pasur", "joker":
    game, bot = cardrules.new_game(name, seed=5, max_rounds=1), cardrules.bots.RuleBot(1)
    while not game.is_over:
        print(game.legal_moves(), game.play(game.to_move, bot.choose(game.view(game.to_move))))
"""
    assert len({run_python(code, env=os.environ | {"PYTHONHASHSEED": salt}) for salt in "12"}) == 1


def test_a_card_from_an_earlier_deal_is_refused():
    game = new_game("doudizhu", seed=1, landlord=0, max_rounds=2)
    earlier = game.view(0).hand
    while game.view(None).round == 1:
        play_on(game, 1)
    card = next(card for card in earlier if card in game.view(0).hand)
    assert game.check(0, card).reason is Reason.NOT_IN_HAND
    assert game.check(0, str(card)) and game.check(0, doudizhu.Play(card))


def test_of_racing_moves_for_one_version_one_is_played():
    game, played = new_game("hokm", seed=1, target=3), []

    def race():
        while (view := game.view(game.to_move)).phase != "over":
            try:
                for move in view.legal_moves[:1]:
                    game.play(view.seat, move, version=view.version)
                    played.append(view.version)
            except IllegalMove as refused:
                assert refused.verdict.reason is Reason.STALE_VERSION

    interval, threads = sys.getswitchinterval(), [threading.Thread(target=race) for _ in range(6)]
    sys.setswitchinterval(1e-6)
    try:
        [thread.start() for thread in threads]
        [thread.join() for thread in threads]
    finally:
        sys.setswitchinterval(interval)
    assert sorted(played) == list(range(game.version))
    assert everything(load_game(game.to_json())) == everything(game)


def test_moves_built_by_hand_are_judged_as_they_stand():
    game = new_game("doudizhu", seed=1, landlord=0)
    card = game.view(0).hand[-3]
    assert game.play(0, doudizhu.Move("play", cards=str(card), play=doudizhu.Play(card))).cards == (
        card,
    )
    with pytest.raises(ValueError, match="not the cards"):
        doudizhu.Move("play", cards="3c", play=doudizhu.Play("4"))
    with pytest.raises(TypeError):
        joker.Move("draw", 3)
    game = new_game("pasur", seed=1)
    lay = next(move for move in game.legal_moves() if move.kind == "lay")
    assert game.check(0, pasur.Move("lay", cards=iter(lay.cards))).move == lay
    assert game.check(0, pasur.Move("capture", cards=lay.cards)).reason is Reason.INVALID_MOVE
    assert game.check(0, pasur.Move("lay", cards=("zz",))).reason is Reason.INVALID_CARD


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur", "joker"])
def test_turn_is_the_seat_to_move_until_the_match_is_over(name):
    game = new_game(name, seed=1, max_rounds=1)
    while not game.is_over:
        assert type(game.turn) is int and game.turn == game.to_move
        last = game.turn
        play_on(game, 1, seed=game.version)
    with pytest.raises(ValueError, match="match is over"):
        game.play(game.turn, "pass")
    game.undo()
    assert game.turn == last
