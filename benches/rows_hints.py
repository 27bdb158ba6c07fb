"""Ordering a whole hand's leads for a hint button."""

from functools import partial

from cardrules import hints, new_game
from harness import Pass, Row, calling

HANDS = 1000


def opening_hints(wild_ranks: int) -> Pass:
    games = (
        new_game("doudizhu", seed=seed, landlord=0, wild_ranks=wild_ranks) for seed in range(HANDS)
    )
    return calling(hints, [(game.view(0),) for game in games])


ROWS = [
    Row(f"hints_{name}", work, partial(opening_hints, wild_ranks), is_in_release=False)
    for name, work, wild_ranks in [
        ("plain", "hints for a 20-card hand's lead", 0),
        ("wild", "the same with one wild rank", 1),
    ]
]
