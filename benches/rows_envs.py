"""Random steps of an environment, which builds the observation and the mask for each."""

import random

from harness import Pass, Peer, Row

LEAST_STEPS = 5000


def our_steps() -> Pass:
    from cardrules.envs import pettingzoo_env

    env = pettingzoo_env("doudizhu", rules="rlcard", landlord=0)

    def run() -> int:
        choice, steps = random.Random(1).choice, 0
        env.reset(seed=1)
        while steps < LEAST_STEPS:
            for _ in env.agent_iter():
                _, _, terminated, _, _ = env.last()
                if terminated:
                    env.step(None)
                else:
                    env.step(choice(list(env.legal_actions)))
                    steps += 1
            env.reset()
        return steps

    return run


def rlcard_steps() -> Pass:
    import rlcard

    env = rlcard.make("doudizhu")

    def run() -> int:
        choice, steps = random.Random(1).choice, 0
        env.seed(1)
        while steps < LEAST_STEPS:
            state, _ = env.reset()
            while not env.is_over():
                state, _ = env.step(choice(list(state["legal_actions"])))
                steps += 1
        return steps

    return run


ROWS = [
    Row(
        "env_step",
        "a random DouDizhu environment step",
        our_steps,
        peers=[Peer("RLCard", rlcard_steps, target=10)],
    )
]
