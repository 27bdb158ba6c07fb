"""`features="douzero"` against DouZero's own `get_obs`, bit for bit."""

import numpy as np

from cardrules.envs import encode, vector_env
from inputs import douzero_numbers

TABLES = 16
STEPS = 200
POSITIONS = "landlord", "landlord_down", "landlord_up"


def douzero_table(game):
    """DouZero's environment at the first lead of `game`, whose landlord is seat 0."""
    from douzero.env.env import Env

    env = Env("adp")
    deal = {name: douzero_numbers(game.view(seat).hand) for seat, name in enumerate(POSITIONS)}
    env._env.card_play_init({**deal, "three_landlord_cards": douzero_numbers(game.view(0).kitty)})
    return env


def assert_same(ours, theirs):
    """The landlord's rows are shorter than a peasant's, and ours end in zeros."""
    width = theirs.shape[-1]
    assert ours.dtype == theirs.dtype
    assert np.array_equal(ours[..., :width], theirs) and not ours[..., width:].any()


def test_douzero_builds_the_same_features():
    from douzero.env.env import get_obs

    env = vector_env("doudizhu", TABLES, seed=1, rules="douzero", features="douzero")
    obs, _ = env.reset()
    rng, peers = np.random.default_rng(1), [None] * TABLES
    ended, bombs = np.ones(TABLES, bool), set()
    for _ in range(STEPS):
        games = [env.game(table) for table in range(TABLES)]
        views = [game.view(game.turn) for game in games]
        encoded = encode(views, features="douzero")
        assert all(np.array_equal(encoded[name], obs[name]) for name in obs)
        choices = rng.integers(np.diff(obs["offsets"]))
        for table, view in enumerate(views):
            if ended[table]:
                peers[table] = douzero_table(games[table])
            peer = peers[table]._env
            infoset, moves = peer.game_infoset, [douzero_numbers(m.cards) for m in view.legal_moves]
            # Its list has another order, and some plays twice.
            infoset.legal_actions = moves
            theirs, rows = get_obs(infoset), slice(*obs["offsets"][table : table + 2])
            assert theirs["position"] == POSITIONS[obs["seat"][table]]
            for name, part in {
                "x_batch": rows,
                "z_batch": rows,
                "x_no_action": table,
                "z": table,
            }.items():
                assert_same(obs[name][part], theirs[name])
            bombs.add(infoset.bomb_num)
            peers[table].players[theirs["position"]].set_action(moves[choices[table]])
            peer.step()
        obs, _, ended, _, _ = env.step(choices)
        assert [peer._env.game_over for peer in peers] == ended.tolist()
    assert len(bombs) > 2
