"""The long checks behind `make soak`: invariants, flat memory, and growth with size. Linux only.

SOAK_SCALE=0.1 makes the runs a tenth as long.
"""

import os
import random
import resource
import time
import tracemalloc
from pathlib import Path

import pytest

from cardrules import (
    Deck,
    DeckDefinition,
    FisherYates,
    InsertionShuffle,
    compare,
    describe,
    doudizhu,
    guandan,
    hokm,
    load_game,
    new_game,
    pasur,
    review,
    sample_games,
    simulate,
)
from cardrules.bots import RuleBot, SearchBot
from cardrules.envs import encode, vector_env
from games import play_on
from mixes import any_table, try_table
from piles import assert_sound
from support import DECK

SCALE = float(os.environ.get("SOAK_SCALE", 1))
STRETCHES = 10
MOST_MEGABYTES_GAINED = 5


def scaled(count):
    return range(max(int(count * SCALE), 1))


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def assert_flat(work, sizes):
    """Shared moves are made on first use, and a rich wild hand may raise the heap's high mark."""
    print(f"\n{work}: {', '.join(f'{size:.1f}' for size in sizes)} MB")
    assert sizes[-1] - sizes[len(sizes) // 2] < MOST_MEGABYTES_GAINED


def test_ten_million_checks():
    rng, sizes = random.Random(1), []
    for _ in range(STRETCHES):
        for _ in scaled(2000):
            cards = rng.sample(DECK[:52], 22)
            hand, trick = cards[:20], [(0, cards[21])]
            for card in hand * 5:
                doudizhu.check_play(hand, [card], "7")
                doudizhu.check_play(hand, "zz")
                doudizhu.check_play(hand, cards[:5], wild="Q7")
                guandan.check_play(hand, cards[:2], "55", level=card.rank)
                hokm.check_play(hand, card, trick)
                pasur.check_capture(cards[20], hand, [card])
        sizes.append(megabytes())
    assert_flat("After each stretch of checks", sizes)


def assert_scored(game):
    view = game.view(None)
    points, sides = view.last_round.points, 2 if game.players == 4 else 3
    if game.name == "pasur":
        surs = sum(view.surs[:sides]) * view.rules.sur_points
        for_jacks = sum(tally.jack_sur_points for tally in view.last_round.tallies[:sides])
        is_claimed = view.last_round.claimed_by is not None
        assert is_claimed or sum(points[:sides]) == 20 + surs + for_jacks
    elif game.name == "hokm":
        has_no_trump = view.last_round.trump in ("saras", "naras", "taknaras")
        is_kot = view.last_round.kot and (view.rules.no_trump_kot or not has_no_trump)
        worth = view.rules.kot_points if is_kot else (1,)
        assert sum(points[:sides]) == max(points)
        assert view.last_round.bam or max(points) in worth
    elif game.name == "shelem":
        result = view.last_round
        if result.hakem is not None:
            assert sum(result.taken[:sides]) == 125 + 4 * view.rules.ace_points
            assert (points[result.hakem] > 0) == result.made
            assert points[result.hakem - 1] == result.taken[result.hakem - 1]
    elif game.name == "guandan":
        winner = view.last_round.out[0]
        assert points[winner - 1] <= 0 and points[winner] <= 3
        assert all(0 <= score <= 13 for score in game.scores)
    else:
        assert sum(points) == -(game.name == "joker")


def test_a_hundred_thousand_matches():
    rng, sizes = random.Random(2), []
    for _ in range(STRETCHES):
        for _ in scaled(10_000):
            (name, options), seed = any_table(rng), rng.randrange(2**32)
            game = play_on(new_game(name, seed=seed, **options), rng.randrange(60), seed)
            assert_sound(game)
            if game.version:
                game.undo()
            assert play_on(game, seed=seed).is_over
            assert_sound(game)
            assert_scored(game)
        sizes.append(megabytes())
    assert_flat("After each stretch of matches", sizes)


def test_five_thousand_mixes_of_options_with_bots_records_and_a_batch():
    rng, sizes = random.Random(3), []
    for _ in range(STRETCHES):
        for _ in scaled(500):
            try_table(*any_table(rng), rng)
        sizes.append(megabytes())
    assert_flat("After each stretch of mixes", sizes)


def steps_of(env, steps):
    env.reset()
    for _ in range(steps):
        env.step(env.bot_choices("random"))


@pytest.mark.parametrize("table", doudizhu.TABLES)
def test_a_batch_stays_the_same_size(table):
    env, sizes = (
        vector_env("doudizhu", 256, seed=1, threads=2, pad=64, **doudizhu.TABLES[table]),
        [],
    )
    for _ in range(STRETCHES):
        steps_of(env, len(scaled(1000)))
        sizes.append(megabytes())
    assert_flat(f"After each stretch of steps at the table {table}", sizes)


def test_searches_and_solvers_give_their_memory_back():
    sizes = []
    for stretch in range(STRETCHES):
        for number in scaled(100):
            seed = f"{stretch} {number}"
            for name, moves, solve in ("hokm", 17, hokm.solve), ("pasur", 28, pasur.solve):
                game = play_on(new_game(name, seed=seed), moves)
                SearchBot(seed, playouts=100, threads=2).choose(game.view(game.turn))
                solve(game, threads=2)
            cards = random.Random(seed).sample(DECK, 18)
            doudizhu.solve([cards[:6], cards[6:12], cards[12:]], wild="Q", threads=2)
        sizes.append(megabytes())
    assert_flat("After each stretch of searches", sizes)


def deck_of(size):
    deck = Deck(DeckDefinition(DECK[:50] * (size // 50)))
    deck.shuffle(FisherYates(1))
    deck.shuffle(InsertionShuffle(1))
    while deck.try_draw():
        pass


def match_of(rounds):
    return play_on(new_game("hokm", seed=1, target=10**6, max_rounds=rounds), 10**7)


def test_ten_times_the_size_costs_about_ten_times_as_much():
    records = {rounds: match_of(rounds).to_json() for rounds in (1000, 10_000)}
    view = new_game("pasur", seed=1, first=0).view(0)
    for name, size, work in [
        ("deck", 20_000, deck_of),
        ("match", 1000, match_of),
        ("record", 1000, lambda rounds: load_game(records[rounds])),
        ("simulation", 100_000, lambda rounds: simulate("doudizhu", rounds, threads=1)),
        ("batch", 4000, lambda tables: steps_of(vector_env("doudizhu", tables, seed=1), 10)),
        ("list to describe", 20_000, lambda cards: describe(DECK[:1] * cards)),
        ("list to encode", 1000, lambda views: encode([view] * views)),
        ("sample", 100, lambda games: sample_games(view, games, seed=1)),
        ("comparison", 20, lambda deals: compare("pasur", RuleBot, RuleBot, deals=deals)),
        ("review", 1, lambda rounds: review(match_of(rounds), bot=SearchBot(1, playouts=10))),
    ]:
        costs = []
        for tried in size, size * 10:
            began = time.process_time()
            work(tried)
            seconds = time.process_time() - began
            tracemalloc.start()
            work(tried)
            costs.append((seconds, tracemalloc.get_traced_memory()[1]))
            tracemalloc.stop()
        slower, larger = (large / small for small, large in zip(*costs, strict=True))
        print(
            f"\n{name} of {size:,}, times ten: {slower:.1f}x the time, {larger:.1f}x the memory",
            end="",
        )
        assert larger < 13
