"""Random steps of the environments, which build each observation and its moves."""

import random

import numpy as np
import pytest
import rlcard
from douzero.env.env import Env

from cardrules.envs import pettingzoo_env, vector_env

STEPS = 1024
"""In a pass. A batch has as many tables, and makes one move at each."""
STEPS_TO_SPREAD_OUT = 200
"""A batch's tables all begin at a first lead, which has far more moves than most positions."""


def pettingzoo_steps():
    env = pettingzoo_env("doudizhu", rules="rlcard", landlord=0)

    def run():
        choice, steps = random.Random(1).choice, 0
        env.reset(seed=1)
        while steps < STEPS:
            _, _, terminated, _, _ = env.last()
            if terminated:
                env.reset()
            else:
                env.step(choice(list(env.legal_actions)))
                steps += 1
        return STEPS

    return run


def rlcard_steps():
    env = rlcard.make("doudizhu")

    def run():
        choice = random.Random(1).choice
        env.seed(1)
        state, _ = env.reset()
        for _ in range(STEPS):
            state, _ = env.step(choice(list(state["legal_actions"])))
            if env.is_over():
                state, _ = env.reset()
        return STEPS

    return run


@pytest.mark.parametrize("who", ["cardrules", "RLCard"])
def test_pettingzoo(timed, who):
    run = pettingzoo_steps() if who == "cardrules" else rlcard_steps()
    timed("A DouDizhu step in PettingZoo", run, reach={"RLCard": 10})


class Batch:
    def __init__(self, game, **options):
        self.env = vector_env(game, STEPS, **options)

    def start(self):
        """Comes to the same positions each time, so that the best pass is not the easiest."""
        self.obs, _ = self.env.reset(seed=1)
        self.rng = np.random.default_rng(1)
        self.step(STEPS_TO_SPREAD_OUT)

    def step(self, times=1):
        for _ in range(times):
            self.obs, *_ = self.env.step(self.rng.integers(np.diff(self.obs["offsets"])))
        return times * STEPS


def douzero_steps():
    env = Env("adp")

    def run():
        choice = random.Random(1).choice
        np.random.seed(1)
        obs = env.reset()
        for _ in range(STEPS):
            obs, _, is_over, _ = env.step(choice(obs["legal_actions"]))
            if is_over:
                obs = env.reset()
        return STEPS

    return run


@pytest.mark.parametrize("who", ["cardrules", "DouZero"])
@pytest.mark.parametrize(
    ("work", "features", "reach"),
    [
        ("A DouDizhu step in a batch", {}, 500),
        ("The same with DouZero's features", {"features": "douzero"}, 100),
    ],
    ids=["own_features", "douzero_features"],
)
def test_doudizhu_batch(timed, work, features, reach, who):
    if who == "DouZero":
        timed(work, douzero_steps(), reach={"DouZero": reach})
    else:
        batch = Batch("doudizhu", rules="douzero", **features)
        timed(work, batch.step, setup=batch.start)


@pytest.mark.parametrize(("who", "threads"), [("cardrules", 2), ("one thread", 1)])
def test_batch_threads(timed, who, threads):
    batch = Batch("doudizhu", rules="douzero", threads=threads)
    timed(
        "A DouDizhu step in a batch, two threads",
        batch.step,
        {"one thread": 1.7},
        setup=batch.start,
    )


@pytest.mark.parametrize("who", ["cardrules", "DouDizhu's with a wild rank"])
def test_guandan_batch(timed, who):
    batch = Batch("guandan") if who == "cardrules" else Batch("doudizhu", wild_ranks=1)
    reach = {"DouDizhu's with a wild rank": 1 / 5}
    timed("A Guandan step in a batch", batch.step, reach, setup=batch.start)


@pytest.mark.parametrize("name", ["hokm", "shelem", "pasur"])
def test_batch(timed, name):
    batch = Batch(name)
    timed(f"A {name.title()} step in a batch", batch.step, setup=batch.start)
