"""The solvers' times, which vary too much between positions for a mean to tell."""

import random
import statistics
import time

import pytest

from cardrules import DeckDefinition, doudizhu, new_game, pasur

POSITIONS = 1000


def endgame(seed):
    cards = random.Random(seed).sample(DeckDefinition.standard(2).cards, 26)
    return [cards[:13], cards[13:]]


@pytest.mark.parametrize(
    ("work", "solve", "position", "aim_ms"),
    [
        ("pasur.solve, a whole round", pasur.solve, lambda seed: new_game("pasur", seed=seed), 10),
        ("doudizhu.solve, two hands of 13", doudizhu.solve, endgame, 100),
    ],
)
def test_solver(note, work, solve, position, aim_ms):
    times = []
    for given in map(position, range(POSITIONS)):
        began = time.perf_counter()
        solution = solve(given)
        times.append((time.perf_counter() - began) * 1000)
        assert solution.moves or solution.value == -1
    median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
    aim = f"aim {aim_ms} ms{'' if median < aim_ms else ', MISSED'}"
    note(f"{work}: median {median:.1f} ms ({aim}), 90% under {slow:.1f}, slowest {max(times):.0f}")
