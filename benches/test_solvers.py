"""The solvers, on random positions. `test_double_dummy.py` has Hokm's."""

import random

from cardrules import doudizhu, new_game, pasur
from inputs import DECK
from passes import calling

POSITIONS = 1000
HAND_SIZE = 13


def test_pasur_solver(timed):
    games = [(new_game("pasur", seed=seed),) for seed in range(POSITIONS)]
    timed("`pasur.solve`, a two-player round", calling(pasur.solve, games), once=True)


def test_doudizhu_solver(timed):
    deals = [random.Random(seed).sample(DECK, 2 * HAND_SIZE) for seed in range(POSITIONS)]
    endgames = [([cards[:HAND_SIZE], cards[HAND_SIZE:]],) for cards in deals]
    timed("`doudizhu.solve`, two hands of 13", calling(doudizhu.solve, endgames), once=True)
