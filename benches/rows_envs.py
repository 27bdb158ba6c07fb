"""Random steps of an environment, which builds the observation and the mask for each."""

import random

import rlcard

from cardrules.envs import pettingzoo_env
from harness import OURS, row

STEPS = 5000


@row("a random DouDizhu environment step", {"RLCard": 10})
def steps():
    env, theirs = pettingzoo_env("doudizhu", rules="rlcard", landlord=0), rlcard.make("doudizhu")

    def ours():
        choice, made = random.Random(1).choice, 0
        env.reset(seed=1)
        while made < STEPS:
            for _ in env.agent_iter():
                _, _, over, _, _ = env.last()
                env.step(None if over else choice(list(env.legal_actions)))
                made += not over
            env.reset()
        return made

    def peer():
        choice, made = random.Random(1).choice, 0
        theirs.seed(1)
        while made < STEPS:
            state, _ = theirs.reset()
            while not theirs.is_over():
                state, _ = theirs.step(choice(list(state["legal_actions"])))
                made += 1
        return made

    return {OURS: ours, "RLCard": peer}
