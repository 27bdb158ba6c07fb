"""How much memory a live game holds."""

import gc
import itertools
import sysconfig
import tracemalloc

import pytest

from cardrules import new_game
from games import TABLES, play_on, start, table_id, viewers
from support import slow

# A free-threaded Python frees some memory late, so there only the median of several games counts.
FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))


@pytest.fixture(autouse=True)
def older_objects_set_aside():
    """Otherwise each collection walks all that the other tests have left, for most of a second."""
    gc.freeze()
    yield
    gc.unfreeze()


def play_then_ask_for_events(game):
    play_on(game)
    for seat in viewers(game):
        game.events(seat)
    return game


def play_asking_for_events(game):
    """As a server does: from the start, and for what is new."""
    while not game.is_over:
        game.events(game.turn, since=game.version - 1)
        play_on(game, 10, seed=game.version)
    return play_then_ask_for_events(game)


@pytest.mark.parametrize(
    "table",
    [
        # Random bidders never end a match of Shelem, which real players do in about a dozen rounds.
        # A round of Guandan is as long as several of those.
        (
            name,
            {
                "players": options.get("players"),
                "max_rounds": {"shelem": 12, "guandan": 3}.get(name),
            },
        )
        for name, options in TABLES[2:-2]
    ],
    ids=table_id,
)
@pytest.mark.parametrize("play", [play_on, play_then_ask_for_events, play_asking_for_events])
@pytest.mark.parametrize("seeds", [5] if FREE_THREADED else [1, slow(5)])
def test_a_live_game_holds_little(table, play, seeds):
    tracemalloc.start()
    games, sizes = [play(start(table, seed)) for seed in range(seeds)], []
    # What dropping a game frees is what it held, whatever the shared tables did meanwhile.
    for _ in range(len(games) + 1):
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
        del games[-1:]
    tracemalloc.stop()
    held = sorted(before - after for before, after in itertools.pairwise(sizes))
    if FREE_THREADED:
        held = [held[len(held) // 2]]
    # A round of Joker has hundreds of draws, each with its event.
    most = 150_000 if table[0] == "joker" else 50_000
    assert all(1000 < size < most for size in held), held


def test_an_undo_does_not_copy_what_earlier_ones_left_behind():
    game = new_game("pasur", seed=1, target=10**6)

    def cycle():
        play_on(game, 2).undo()

    for _ in range(3000):
        cycle()
    while game.view(None).history:
        cycle()
    cycle()
    tracemalloc.start()
    try:
        cycle()
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    # A copy of the versions would take eight bytes for each undo, and is made twice.
    assert most < 8 * 3000
