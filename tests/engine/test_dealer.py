"""A game dealt by the caller's own shuffler."""

import copy
import pickle
import random
import types

import pytest

from cardrules import (
    FisherYates,
    load_game,
    new_game,
)
from games import but_for_version, everything, play, play_on, start, table_id


class Moody(random.Random):
    misdeed = None

    def shuffle(self, items):
        super().shuffle(items)
        if self.misdeed:
            self.misdeed(items)


def one_move_from_a_new_deal(table, shuffler):
    game = start(table, 1, shuffler=shuffler, max_rounds=2)
    probe = start(table, 1, shuffler=copy.copy(Moody(1)), max_rounds=2)
    rng = random.Random(0)
    while True:
        move = str(probe.play(probe.to_move, rng.choice(probe.legal_moves())))
        if probe.view(None).round == 2:
            return game, move
        game.play(game.to_move, move)


@pytest.mark.parametrize(
    "table", [("doudizhu", {}), ("hokm", {}), ("pasur", {}), ("joker", {})], ids=table_id
)
@pytest.mark.parametrize("trouble", ["raises", "interrupted", "loses", "plays", "undoes", "looks"])
def test_a_shuffler_that_fails_mid_move_changes_nothing(table, trouble):
    shuffler = Moody(1)
    game, move = one_move_from_a_new_deal(table, shuffler)
    seat, seen, record = game.to_move, everything(game), game.to_json()

    def interrupt(items):
        raise KeyboardInterrupt

    shuffler.misdeed, error = {
        "raises": (lambda items: 1 / 0, ZeroDivisionError),
        "interrupted": (interrupt, KeyboardInterrupt),
        "loses": (list.pop, ValueError),
        "plays": (lambda items: game.play(seat, game.legal_moves()[0]), RuntimeError),
        "undoes": (lambda items: game.undo(), RuntimeError),
        "looks": (lambda items: game.view(0), RuntimeError),
    }[trouble]
    with pytest.raises(error):
        game.play(seat, move)
    assert (everything(game), game.to_json()) == (seen, record)
    shuffler.misdeed = None
    assert play(game, move).view(None).round == 2


def test_undo_copies_and_records_reuse_the_orders_of_any_shuffler():
    game = new_game("doudizhu", shuffler=random.SystemRandom(), landlord=0, max_rounds=3)
    twin = game.copy()
    assert everything(play_on(game)) == everything(play_on(twin))
    ending = but_for_version(game)[:2]
    for _ in range(game.version):
        game.undo()
    assert but_for_version(play_on(load_game(game.to_json())))[:2] == ending


def test_a_pickle_and_a_loaded_record_go_on_with_the_callers_shuffler():
    shuffler = FisherYates(9)
    game = new_game("pasur", shuffler=shuffler)
    others = [
        pickle.loads(pickle.dumps(game)),
        load_game(game.to_json(), shuffler=copy.copy(shuffler)),
    ]
    assert len({play_on(each).to_json() for each in [game, *others]}) == 1


def test_a_record_keeps_the_orders_that_a_copy_drew_from_the_callers_shuffler():
    shuffler = FisherYates(9)
    game = new_game("pasur", shuffler=shuffler)
    play_on(game.copy(), 100)
    loaded = load_game(game.to_json(), shuffler=copy.copy(shuffler))
    assert everything(play_on(loaded)) == everything(play_on(game))


@pytest.mark.parametrize(
    ("shuffle", "error", "cause"),
    [
        (lambda items: items[::-1], TypeError, "in place"),
        (lambda items: None, ValueError, "1,000 deals"),
    ],
)
def test_a_shuffler_that_shuffles_nothing(shuffle, error, cause):
    shuffler = types.SimpleNamespace(shuffle=shuffle)
    with pytest.raises(error, match=cause):
        new_game("joker", players=2, pairs="rank", max_rounds=10**9, shuffler=shuffler)
