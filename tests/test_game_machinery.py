import copy
import gc
import itertools
import os
import pickle
import random
import sys
import sysconfig
import threading
import tracemalloc
import types

import pytest

from cardrules import (
    FisherYates,
    IllegalMove,
    InvalidCards,
    Reason,
    doudizhu,
    hokm,
    joker,
    load_game,
    new_game,
    pasur,
)
from cardrules.bots import RandomBot, RuleBot
from games import TABLES, but_for_version, everything, play, play_on, start, table_id
from support import DECK, run_python


@pytest.mark.parametrize(
    ("name", "options", "error", "cause"),
    [
        ("poker", {}, ValueError, "doudizhu, hokm, pasur, joker"),
        ("hokm", {"goal": 3}, ValueError, "'goal'.*target, no_trump, seed"),
        ("hokm", {"players": 5}, ValueError, "2 to 4"),
        ("hokm", {"players": "4"}, TypeError, "players"),
        ("hokm", {"no_trump": 1}, TypeError, "True or False"),
        ("hokm", {"first": 4}, ValueError, "0 to 3"),
        ("hokm", {"scores": [1, 2]}, ValueError, "4 seats"),
        ("hokm", {"scores": [1, 2, 3, 2]}, ValueError, "partners"),
        ("hokm", {"scores": [7, 2, 7, 2]}, ValueError, "already won"),
        ("hokm", {"max_rounds": 0}, ValueError, "max_rounds"),
        ("hokm", {"shuffler": 3}, TypeError, "shuffle method"),
        ("doudizhu", {"players": 4}, ValueError, "must be 3"),
        ("doudizhu", {"bidding": "loud"}, ValueError, "points, rob"),
        ("doudizhu", {"rules": "house"}, ValueError, "pagat"),
        ("joker", {"players": 3, "pairs": "rank", "opening": "no_pairs"}, ValueError, "4 players"),
        ("pasur", {"deal": []}, TypeError, "dict"),
        ("pasur", {"deal": {"hands": []}}, ValueError, "'table'"),
        ("pasur", {"deal": {"hands": [""], "table": ""}}, ValueError, "2 hands"),
        (
            "joker",
            {"players": 2, "deal": {"hands": [DECK[:26], DECK[26:53]]}},
            InvalidCards,
            "seat 0 27 cards",
        ),
        (
            "joker",
            {"players": 2, "deal": {"hands": [DECK[:27], DECK[27:53]]}},
            InvalidCards,
            "LJ is not in",
        ),
        (
            "joker",
            {"players": 2, "deal": {"hands": [DECK[:27], DECK[26:52]]}},
            InvalidCards,
            "Ah is given twice",
        ),
    ],
)
def test_bad_options_name_the_cause(name, options, error, cause):
    with pytest.raises(error, match=cause):
        new_game(name, **options)


def test_a_bad_seat_or_type_raises():
    game = new_game("pasur")
    move = game.legal_moves()[0]
    for call in (
        game.view,
        game.events,
        lambda it: game.check(it, move),
        lambda it: game.play(it, move),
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


def test_a_games_class_is_new_game():
    assert hokm.Game(players=3, seed=7).to_json() == new_game("hokm", players=3, seed=7).to_json()


def test_the_hash_seed_changes_nothing():
    code = """
import cardrules
for name in "doudizhu", "hokm", "pasur", "joker":
    game, bot = cardrules.new_game(name, seed=5, max_rounds=1), cardrules.bots.RuleBot(1)
    while not game.is_over:
        print(game.legal_moves(), game.play(game.to_move, bot.choose(game.view(game.to_move))))
"""
    assert len({run_python(code, env=os.environ | {"PYTHONHASHSEED": it}) for it in "12"}) == 1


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
    assert len({play_on(it).to_json() for it in [game, *others]}) == 1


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


@pytest.mark.parametrize(
    "table", [(name, {"players": it.get("players")}) for name, it in TABLES[2:-2]], ids=table_id
)
def test_a_live_game_holds_under_50_kb(table):
    tracemalloc.start()
    games, sizes = [play_on(start(table, seed)) for seed in range(5)], []
    # What dropping a game frees is what it held, whatever the shared tables did meanwhile.
    for _ in range(len(games) + 1):
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
        del games[-1:]
    tracemalloc.stop()
    held = sorted(before - after for before, after in itertools.pairwise(sizes))
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        # Only the median, since a free-threaded Python frees some memory late.
        held = [held[len(held) // 2]]
    assert all(1000 < size < 50_000 for size in held)


@pytest.mark.parametrize("bot", [RandomBot, RuleBot])
def test_a_bot_needs_the_view_of_the_seat_to_move(bot):
    game = new_game("pasur")
    with pytest.raises(TypeError, match="view"):
        bot().choose(game)
    with pytest.raises(ValueError, match="not to move"):
        bot().choose(game.view(1))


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
