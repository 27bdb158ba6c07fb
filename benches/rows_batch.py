"""Random steps of the batch environment, which builds every table's observation and moves."""

import random
from functools import partial

from harness import Pass, Peer, Row

TABLES = 1024
STEPS_IN_A_PASS = 20
STEPS_TO_SPREAD_OUT = 200
"""The tables all begin at a first lead, which has far more moves than most positions."""
LEAST_DOUZERO_STEPS = 1000


def batch_steps(game: str, **options: object) -> Pass:
    import numpy as np

    from cardrules.envs import vector_env

    env = vector_env(game, TABLES, seed=1, **options)
    chances = np.random.default_rng(1).integers(
        2**31, size=(STEPS_IN_A_PASS, TABLES), dtype=np.int32
    )
    obs, _ = env.reset()

    def run() -> int:
        nonlocal obs
        for chance in chances:
            offsets = obs["offsets"]
            obs, *_ = env.step(chance % (offsets[1:] - offsets[:-1]))
        return STEPS_IN_A_PASS * TABLES

    for _ in range(STEPS_TO_SPREAD_OUT // STEPS_IN_A_PASS):
        run()
    return run


def douzero_steps() -> Pass:
    import numpy as np
    from douzero.env.env import Env

    env = Env("adp")

    def run() -> int:
        choice, steps = random.Random(1).choice, 0
        np.random.seed(1)
        while steps < LEAST_DOUZERO_STEPS:
            obs, is_over = env.reset(), False
            while not is_over:
                obs, _, is_over, _ = env.step(choice(obs["legal_actions"]))
                steps += 1
        return steps

    return run


def row(name: str, work: str, build: partial[Pass], *peers: Peer) -> Row:
    return Row(f"batch_{name}", work, build, peers=peers, is_in_release=False)


ONE_THREAD = partial(batch_steps, "doudizhu", rules="douzero")
ROWS = [
    row(
        "doudizhu",
        "a DouDizhu step in a batch of 1,024 tables",
        ONE_THREAD,
        Peer("DouZero", douzero_steps, target=500),
    ),
    row(
        "two_threads",
        "the same on two threads",
        partial(ONE_THREAD, threads=2),
        Peer("one thread", ONE_THREAD, target=1.7),
    ),
    row(
        "douzero_features",
        "the same on one thread, with DouZero's features",
        partial(ONE_THREAD, features="douzero"),
        Peer("DouZero", douzero_steps, target=100),
    ),
    row("hokm", "a Hokm step in a batch of 1,024 tables", partial(batch_steps, "hokm")),
    row("pasur", "a Pasur step in a batch of 1,024 tables", partial(batch_steps, "pasur")),
]
