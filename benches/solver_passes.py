"""Passes for the solvers. Each call solves the next of the seeded positions."""

import random

from cardrules import DeckDefinition, doudizhu, new_game, pasur
from harness import Pass

POSITIONS = 1000
HAND_SIZE = 13


def pasur_rounds() -> Pass:
    games = iter([new_game("pasur", seed=seed) for seed in range(POSITIONS)])
    solve = pasur.solve

    def run() -> int:
        assert solve(next(games)).moves
        return 1

    return run


def doudizhu_endgames() -> Pass:
    deck = DeckDefinition.standard(2).cards
    deals = [random.Random(seed).sample(deck, 2 * HAND_SIZE) for seed in range(POSITIONS)]
    endgames = iter([[cards[:HAND_SIZE], cards[HAND_SIZE:]] for cards in deals])
    solve = doudizhu.solve

    def run() -> int:
        solution = solve(next(endgames))
        is_lost = solution.value == -1
        assert solution.moves or is_lost
        return 1

    return run
