"""After any mix of calls, whatever is saved loads and is equal."""

import gc
import pickle
import random
import sys
from contextlib import suppress

import pytest

from cardrules import doudizhu, load_game, load_view, new_game, sample_games
from games import TABLES, everything, play_on, start, table_id
from mixes import any_table
from support import slow

EVERY_TABLE = [
    *TABLES,
    *[("doudizhu", {**table, "max_rounds": 3}) for table in doudizhu.TABLES.values()],
    ("doudizhu", {"scores": [10**9, 0, -(10**9)], "max_rounds": 3, "reveal_hands": True}),
    ("hokm", {"first_hakem": "ace", "redeal": True, "bam": True, "target": 2}),
    ("pasur", {"claims": True, "target": 18, "jack_sur": 10}),
    ("joker", {"odd_card": "hidden", "max_rounds": 3}),
]
STEPS = 12


def undo(game, rng):
    # There may be nothing to take back, or the match was given up.
    with suppress(ValueError):
        for _ in range(rng.choice([1, 3, 60, 1000])):
            game.undo()
    return game


def stop(game, rng):
    if not game.is_over:
        game.resign(rng.randrange(game.players)) if rng.random() < 0.7 else game.abandon()
    return export(game, rng) if rng.random() < 0.8 else game


def export(game, rng):
    try:
        text = game.export(rng.choice([None, game.view(None).round, game.view(None).round - 1]))
    except ValueError:
        return game
    loaded = load_game(text)
    assert loaded.to_json() == loaded.export() == text
    assert_saved_whole(loaded, rng)
    return undo(loaded, rng)


def sample(game, rng):
    if game.name == "joker":
        return game
    view = game.view(rng.choice([None, *range(game.players)]))
    return sample_games(view, 1, seed=rng.random().hex())[0]


def throw_in(game, rng):
    for word in "pass", "redeal":
        for _ in range(6):
            if not game.is_over and game.check(game.turn, word):
                game.play(game.turn, word)
    return game


CALLS = [
    *[lambda game, rng: play_on(game, rng.choice([1, 9, 70, 150]), rng.random())] * 4,
    lambda game, rng: game.copy(),
    lambda game, rng: pickle.loads(pickle.dumps(game)),
    lambda game, rng: load_game(game.to_json()),
    *[undo, stop, export, export, sample, throw_in],
]


def seen(game):
    """A wild hand's list of moves is slow to write, so this compares the views themselves."""
    views = [game.view(seat) for seat in range(game.players)]
    results = [view.last_round and view.last_round.to_dict() for view in views]
    ids = [card.id for view in views for card in view.hand]
    return views, results, ids, game.events(0), game.winners


def assert_saved_whole(game, rng):
    record = game.to_json()
    loaded, twin = load_game(record), game.copy()
    assert seen(loaded) == seen(game) and loaded.to_json() == record
    if len(game.legal_moves()) < 500:
        view = game.view(rng.randrange(game.players))
        assert load_view(view.to_dict()) == view
    # They have the same past and the same future too. An export has no seed to share.
    if '"seed":null' not in record:
        seed = rng.random()
        for each in loaded, twin:
            play_on(undo(each, random.Random(seed)), 40, seed)
        assert seen(loaded) == seen(twin)


def try_calls(game, rng):
    for _ in range(STEPS):
        game = rng.choice(CALLS)(game, rng)
        assert_saved_whole(game, rng)


@pytest.mark.parametrize("seed", [0, *map(slow, range(1, 4))])
@pytest.mark.parametrize("table", EVERY_TABLE, ids=table_id)
def test_whatever_is_saved_loads_and_is_equal(table, seed):
    try_calls(start(table, seed), random.Random(f"{table_id(table)} {seed}"))


@pytest.mark.parametrize("seed", [*range(10), *map(slow, range(10, 80))])
def test_so_it_does_under_any_mix_of_options(seed):
    rng = random.Random(seed)
    try_calls(start(any_table(rng), seed), rng)


@pytest.mark.parametrize("name", ["doudizhu", "hokm", "pasur"])
def test_a_sampled_game_keeps_the_last_round(name):
    game = new_game(name, seed=1, max_rounds=3)
    while game.view(0).round == 1:
        play_on(game, 1)
    [sampled] = sample_games(game.view(0), 1, seed=1)
    assert load_game(sampled.to_json()).view(0).to_dict() == game.view(0).to_dict()


def test_the_last_view_of_an_export_taken_in_mid_match_loads():
    game = new_game("joker", seed=1, max_rounds=3)
    while game.view(0).round == 1:
        play_on(game, 1, seed=game.version)
    view = load_game(game.export()).view(0)
    assert load_view(view.to_dict()) == view


def interrupt_at_each_line(game, call):
    """Gives a copy of the game after Ctrl-C at each line that `call` runs."""
    for count in range(1, sys.maxsize):
        twin, left = game.copy(), count

        def trace(frame, event, _):
            nonlocal left
            left -= event == "line"
            if not left:
                raise KeyboardInterrupt
            return trace

        earlier = sys.gettrace()
        # Hypothesis has a callback in the collector, which would swallow the interrupt.
        gc.disable()
        sys.settrace(trace)
        try:
            call(twin)
        except KeyboardInterrupt:
            pass
        else:
            return
        finally:
            sys.settrace(earlier)
            gc.enable()
        yield twin


@pytest.mark.parametrize("call", ["undo", "abandon", "resign"])
@pytest.mark.parametrize("moves", [2, 3])
def test_ctrl_c_changes_all_or_nothing(call, moves):
    """The third pass throws the deal in, so its undo goes back across deals."""
    game = new_game("doudizhu", seed=1)
    for _ in range(moves):
        game.play(game.turn, "pass")

    def make(each):
        getattr(each, call)(*[1] * (call == "resign"))
        return each

    def state(each):
        return everything(each), each.legal_moves(), each.is_over, each.to_json()

    before, after = state(game), state(make(game.copy()))
    states = list(map(state, interrupt_at_each_line(game, make)))
    assert before in states and after in states and all(one in (before, after) for one in states)
