"""Copies of a bot or an environment: fresh chance with no seed, and the same chance with one."""

import copy
import os
import pickle

import pytest

from cardrules import new_game
from cardrules.bots import RandomBot, RuleBot, SearchBot
from cardrules.envs import pettingzoo_env

JOKER_VIEW = new_game("joker", seed=1, first=0).view(0)


def draws(bot):
    return [str(bot.choose(JOKER_VIEW)) for _ in range(30)]


def estimates(bot):
    game = new_game("hokm", seed=1, first=0)
    game.play(0, "trump h")
    return [(str(move), value) for move, value in bot.evaluate(game.view(0))]


def next_deal(env):
    env.reset()
    return [str(env.game.view(seat).hand) for seat in range(4)]


def hokm_env(seed):
    pytest.importorskip("pettingzoo")
    return pettingzoo_env("hokm", seed=seed)


def in_a_fork(holder, use):
    if not hasattr(os, "fork"):
        pytest.skip("this system has no fork")
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.write(writer, pickle.dumps(use(holder)))
        finally:
            os._exit(0)
    os.close(writer)
    with open(reader, "rb") as pipe:
        outcome = pickle.load(pipe)
    os.waitpid(child, 0)
    return outcome


TWINS = {
    "copy": lambda holder, use: use(copy.copy(holder)),
    "deepcopy": lambda holder, use: use(copy.deepcopy(holder)),
    "pickle": lambda holder, use: use(pickle.loads(pickle.dumps(holder))),
    "fork": in_a_fork,
}
HOLDERS = {
    "RandomBot": (RandomBot, draws),
    "RuleBot": (RuleBot, draws),
    "SearchBot": (lambda seed: SearchBot(seed, playouts=40), estimates),
    "SearchBot's fallback": (SearchBot, draws),
    "environment": (hokm_env, next_deal),
}


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("seed", [None, 7])
@pytest.mark.parametrize("twin", TWINS)
@pytest.mark.parametrize("holder", HOLDERS)
def test_twins_share_their_chance_only_with_a_seed(holder, twin, seed):
    make, use = HOLDERS[holder]
    original = make(seed)
    use(original)
    outcomes = [TWINS[twin](original, use), TWINS[twin](original, use), use(original)]
    assert len(set(map(repr, outcomes))) == (3 if seed is None else 1)


def test_a_seed_given_to_reset_lasts_through_a_copy():
    env = hokm_env(None)
    env.reset(seed=3)
    assert next_deal(copy.deepcopy(env)) == next_deal(env)
