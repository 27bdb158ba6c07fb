"""The long checks behind `make soak`: invariants, flat memory, and growth with size. Linux only."""

import random
import resource
import time
import tracemalloc
from pathlib import Path

from cardrules import (
    Deck,
    DeckDefinition,
    FisherYates,
    InsertionShuffle,
    doudizhu,
    hokm,
    load_game,
    new_game,
    pasur,
    simulate,
)
from games import everything, play_on
from piles import assert_sound
from support import DECK, PRESETS


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def assert_flat(work, sizes):
    """Shared plays and moves are made on first use, so the first half may grow a little."""
    print(f"\n{work}: {', '.join(f'{size:.1f}' for size in sizes)} MB")
    assert sizes[-1] - sizes[len(sizes) // 2] < 2


def test_ten_million_checks():
    rng, sizes = random.Random(1), []
    for _ in range(10):
        for _ in range(2500):
            cards = rng.sample(DECK[:52], 22)
            hand, trick = cards[:20], [(0, cards[21])]
            for card in hand * 5:
                doudizhu.check_play(hand, [card], "7")
                doudizhu.check_play(hand, "zz")
                hokm.check_play(hand, card, trick)
                pasur.check_capture(cards[20], hand, [card])
        sizes.append(megabytes())
    assert_flat("After each million checks", sizes)


def any_table(rng):
    pick = rng.choice
    name = pick(["doudizhu", "hokm", "pasur", "joker"])
    return name, {
        "doudizhu": {
            "rules": pick(PRESETS),
            "bidding": pick(["points", "rob"]),
            "landlord": pick([None, None, 0, 2]),
            "spring": pick([1, 2, 3]),
        },
        "hokm": {
            "players": pick([2, 3, 4]),
            "target": pick([1, 2, 3]),
            "no_trump": pick([True, False]),
        },
        "pasur": {
            "players": pick([2, 3, 4]),
            "target": pick([5, 20]),
            "sur_points": pick([0, 5, 10]),
            "sur_limit": pick([None, 8, 50]),
            "cancel_surs": pick([True, False]),
        },
        "joker": {
            "players": rng.randint(2, 8),
            "pairs": pick(["color", "rank"]),
            "opening": pick([None, "discard"]),
        },
    }[name] | {"max_rounds": pick([None, 1, 2]), "first": pick([None, 0, 1])}


def assert_scored(game):
    view = game.view(None)
    points, sides = view.last_round.points, 2 if game.players == 4 else 3
    if game.name == "pasur":
        assert sum(points[:sides]) == 20 + sum(view.surs[:sides]) * view.rules.sur_points
    elif game.name == "hokm":
        assert sum(points[:sides]) == max(points) and max(points) in (
            (2, 3) if view.last_round.kot else (1,)
        )
    else:
        assert sum(points) == -(game.name == "joker")


def test_a_hundred_thousand_matches():
    rng, sizes = random.Random(2), []
    for number in range(1, 100_001):
        name, options = any_table(rng)
        game = play_on(new_game(name, seed=number, **options), rng.randrange(60), number)
        assert_sound(game)
        if game.version:
            game.undo()
        assert play_on(game, seed=number).is_over
        assert_sound(game)
        assert_scored(game)
        if number % 100 == 0:
            assert everything(load_game(game.to_json())) == everything(game)
        if number % 10_000 == 0:
            sizes.append(megabytes())
    assert_flat("After each 10,000 matches", sizes)


def deck_of(size):
    deck = Deck(DeckDefinition(DECK[:50] * (size // 50)))
    deck.shuffle(FisherYates(1))
    deck.shuffle(InsertionShuffle(1))
    while deck.try_draw():
        pass


def match_of(rounds):
    return play_on(new_game("hokm", seed=1, target=10**6, max_rounds=rounds), 10**7)


def test_ten_times_the_size_costs_about_ten_times_as_much():
    records = {rounds: match_of(rounds).to_json() for rounds in (100, 1000)}
    for name, size, work in [
        ("deck", 20_000, deck_of),
        ("match", 100, match_of),
        ("record", 100, lambda rounds: load_game(records[rounds])),
        ("simulation", 100_000, lambda rounds: simulate("doudizhu", rounds, threads=1)),
    ]:
        costs = []
        for scaled in size, size * 10:
            began = time.process_time()
            work(scaled)
            seconds = time.process_time() - began
            tracemalloc.start()
            work(scaled)
            costs.append((seconds, tracemalloc.get_traced_memory()[1]))
            tracemalloc.stop()
        slower, larger = (large / small for small, large in zip(*costs, strict=True))
        print(
            f"\n{name} of {size:,}, times ten: {slower:.1f}x the time, {larger:.1f}x the memory",
            end="",
        )
        assert larger < 13
