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


def batch_steps(game, **options):
    env, rng = vector_env(game, STEPS, seed=1, **options), np.random.default_rng(1)
    obs, _ = env.reset()

    def run(steps=1):
        nonlocal obs
        for _ in range(steps):
            obs, *_ = env.step(rng.integers(np.diff(obs["offsets"])))
        return steps * STEPS

    run(STEPS_TO_SPREAD_OUT)
    return run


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
    is_ours = who == "cardrules"
    run = batch_steps("doudizhu", rules="douzero", **features) if is_ours else douzero_steps()
    timed(work, run, reach={"DouZero": reach})


@pytest.mark.parametrize(("who", "threads"), [("cardrules", 2), ("one thread", 1)])
def test_batch_threads(timed, who, threads):
    run = batch_steps("doudizhu", rules="douzero", threads=threads)
    timed("A DouDizhu step in a batch, two threads", run, reach={"one thread": 1.7})


@pytest.mark.parametrize("name", ["hokm", "pasur"])
def test_batch(timed, name):
    timed(f"A {name.title()} step in a batch", batch_steps(name))
