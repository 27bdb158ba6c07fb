"""One seat as a Gymnasium environment."""

import copy
import pickle

import numpy as np
import pytest

from cardrules.envs import encode, gymnasium_env

env_checker = pytest.importorskip("gymnasium.utils.env_checker")

SEATS = [
    ("doudizhu", 0, {}),
    ("doudizhu", 2, {"opponents": {0: "random", 1: "rule"}, "history": 4, "reward": "win"}),
    ("doudizhu", 1, {"players": 2, "wild_ranks": 1, "pad": 4}),
    ("hokm", 0, {"no_trump": True}),
    ("hokm", 2, {"players": 3, "opponents": "random"}),
    ("pasur", 1, {"skip_forced": True}),
]


@pytest.mark.parametrize(("game", "seat", "options"), SEATS)
def test_gymnasiums_own_check(game, seat, options):
    env_checker.check_env(gymnasium_env(game, seat, **options), skip_render_check=True)


@pytest.mark.parametrize(("game", "seat"), [("doudizhu", 1), ("hokm", 3), ("pasur", 0)])
def test_an_episode_is_that_seats_round(game, seat):
    env, rng = gymnasium_env(game, seat, pad=512), np.random.default_rng(1)
    (obs, info), is_over = env.reset(seed=1), False
    while not is_over:
        view = env.game().view(seat)
        expected = encode([view], pad=512)
        assert all(np.array_equal(obs[name], expected[name][0]) for name in obs)
        assert np.flatnonzero(env.action_masks()).tolist() == list(range(len(view.legal_moves)))
        assert np.array_equal(info["action_mask"], env.action_masks())
        obs, _, is_over, _, info = env.step(rng.integers(len(view.legal_moves)))
    assert not any(part.any() for part in [*obs.values(), env.action_masks()])
    with pytest.raises(ValueError, match="call reset"):
        env.step(0)


def test_the_reward_is_that_seats_score():
    hands = ["33334444555566667", "77788889999TTTTJJ", "JJQQQQKKKKAAAA222"]
    deal = {"hands": hands, "kitty": "2 LJ BJ"}
    env = gymnasium_env("doudizhu", 0, deal=deal)
    env.reset(seed=1)
    landlords = []
    while env.action_masks().any():
        landlords.append(env.step(0)[1])
    # The landlord pays both peasants.
    assert not any(landlords[:-1]) and landlords[-1] < 0 and landlords[-1] % 2 == 0
    env = gymnasium_env("doudizhu", 1, {0: "random", 2: "rule"}, deal=deal, reward="win")
    env.reset(seed=1)
    while env.action_masks().any():
        reward = env.step(env.action_masks().sum() - 1)[1]
    assert reward == 1


def test_a_masked_action_wraps_round_and_says_so():
    env = gymnasium_env("hokm")
    env.reset(seed=1)
    twin = copy.copy(env)
    assert (env.step(1)[4]["was_masked"], twin.step(4 + 1)[4]["was_masked"]) == (False, True)
    assert env.game().view(0) == twin.game().view(0)
    with pytest.raises(ValueError, match="action must be from 0 to 16"):
        env.step(17)


@pytest.mark.parametrize("seed", [None, 1])
def test_copies_deal_alike_only_with_a_seed(seed):
    env = gymnasium_env("hokm", seed=seed)
    twins = env, copy.copy(env), pickle.loads(pickle.dumps(env))
    deals = {twin.reset()[0]["observation"].tobytes() for twin in twins}
    assert len(deals) == (3 if seed is None else 1)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("hokm", {"seat": 4}, "seat must be from 0 to 3"),
        ("hokm", {"opponents": "search"}, "unknown opponent"),
        ("hokm", {"opponents": {1: "rule"}}, r"each of the seats \[1, 2, 3\]"),
        ("doudizhu", {"features": "douzero"}, "need vector_env"),
        ("doudizhu", {"wild_ranks": 1}, "choose a pad"),
        ("hokm", {"render_mode": "human"}, "renders nothing"),
        ("joker", {}, "has no batch"),
    ],
)
def test_bad_options_are_refused(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium_env(game, **options)
