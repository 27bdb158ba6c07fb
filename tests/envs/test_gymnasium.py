"""One seat as a Gymnasium environment."""

import copy
import pickle

import numpy as np
import pytest

from cardrules import pasur
from cardrules.envs import encode, gymnasium_env, pettingzoo_env, vector_env

gymnasium = pytest.importorskip("gymnasium")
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


@pytest.mark.parametrize(
    ("game", "seat", "reward", "loss"),
    [
        ("hokm", 0, "score", -1),
        ("doudizhu", 0, "win", -1),
        ("doudizhu", 0, "score", -2),
        ("doudizhu", 0, "margin", -3),
        ("doudizhu", 1, "score", -1),
        ("doudizhu", 1, "margin", -3),
        ("pasur", 0, "margin", -20),
    ],
)
def test_a_masked_action_ends_the_episode_as_a_loss(game, seat, reward, loss):
    env = gymnasium_env(game, seat, reward=reward)
    first, _ = env.reset(seed=1)
    with pytest.raises(ValueError, match="action must be from 0 to"):
        env.step(env.action_space.n)
    seen, paid, terminated, truncated, info = env.step(env.action_masks().sum())
    assert (terminated, truncated, info["was_masked"]) == (True, False, True)
    assert paid <= loss if game == "doudizhu" and reward != "win" else paid == loss
    assert env.observation_space.contains(seen) and not env.action_masks().any()
    assert not np.array_equal(env.reset()[0]["observation"], first["observation"])


def test_giving_up_saves_no_bombs():
    env, paid = gymnasium_env("doudizhu", clumped=True), []
    for seed in range(100):
        env.reset(seed=seed)
        paid.append(env.step(env.action_masks().sum())[1])
    # Random play loses about 10 at this table, where the opening stake is 2.
    assert max(paid) == -2 and np.mean(paid) < -7


def test_every_legal_move_can_be_chosen():
    env = gymnasium_env("doudizhu")
    for seed in range(30, 50):
        _, info = env.reset(seed=seed)
        assert not info["cropped"] and env.action_masks().sum() == len(env.game().legal_moves())


def test_the_longest_lists_that_there_are_just_fit():
    hands = ["56789T JJJ QQQQ KKKK AAA", "33334444555666777", "888999TTT J A 2222 LJ BJ"]
    env = gymnasium_env("doudizhu", deal={"hands": hands})
    assert not env.reset()[1]["cropped"] and env.action_masks().all()
    evens = [rank + suit for rank in "2468T" for suit in "cdhs"]
    assert 4 * len(pasur.capture_options("As", evens)) == gymnasium_env("pasur").action_space.n


@pytest.mark.parametrize("name", ["DouDizhu", "Hokm", "Pasur"])
def test_a_registered_id_takes_what_stable_baselines_gives_it(name):
    env = gymnasium.make(f"cardrules.gym:cardrules/{name}-v0", render_mode="rgb_array", seat=1)
    env_checker.check_env(env.unwrapped)
    env.reset(seed=1)
    picture = env.render()
    env.reset(seed=2)
    assert picture.shape == env.render().shape and not np.array_equal(picture, env.render())


@pytest.mark.parametrize("make", [gymnasium_env, pettingzoo_env, lambda game: vector_env(game, 2)])
def test_an_option_of_reset_is_refused_by_name(make):
    pytest.importorskip("pettingzoo")
    env = make("hokm")
    env.reset(options={})
    with pytest.raises(ValueError, match="no option 'reset_mask'"):
        env.reset(options={"reset_mask": np.array([True, False])})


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
        ("hokm", {"render_mode": "human"}, "unknown render_mode"),
        ("joker", {}, "has no batch"),
    ],
)
def test_bad_options_are_refused(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium_env(game, **options)
