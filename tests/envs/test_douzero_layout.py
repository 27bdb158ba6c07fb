"""`features="douzero"`. The benchmarks compare it with DouZero's own code."""

import numpy as np
import pytest

from cardrules import doudizhu, new_game
from cardrules.bots import PolicyBot
from cardrules.envs import encode, vector_env
from games import play

DEAL = {
    "hands": ["33334444555566667", "77788889999TTTTJJ", "JJQQQQKKKKAAAA222"],
    "kitty": "2 LJ BJ",
}


def pile(cards):
    text = doudizhu.to_notation(cards, "douzero") if cards else ""
    suited = [int(text.count(rank) > copy) for rank in "3456789TJQKA2" for copy in range(4)]
    return [*suited, text.count("X"), text.count("D")]


def one_of(length, place):
    return [int(each == place) for each in range(length)]


def test_the_rows_of_a_landlord_and_of_a_peasant():
    game = play(new_game("doudizhu", landlord=0, deal=DEAL), "33", "77")
    peasant = game.view(2)
    landlord = play(game, "QQQQ").view(0)
    obs = encode([peasant, landlord], features="douzero")
    partner = game.view(1).hand
    piles = peasant.hand, landlord.hand + partner, "33", "77", "77", "33", "77"
    peasants_row = [bit for cards in piles for bit in pile(cards)]
    peasants_row += one_of(20, 17) + one_of(17, 14) + one_of(15, 0)
    piles = landlord.hand, partner + game.view(2).hand, "QQQQ", "QQQQ", "77"
    landlords_row = [bit for cards in piles for bit in pile(cards)]
    landlords_row += one_of(17, 12) + one_of(17, 14) + one_of(15, 1)
    assert obs["x_no_action"].tolist() == [peasants_row, landlords_row + [0] * 111]
    assert obs["x_batch"].tolist() == [
        *(peasants_row + pile(move.cards) for move in peasant.legal_moves),
        *(landlords_row + pile(move.cards) + [0] * 111 for move in landlord.legal_moves),
    ]
    assert obs["z"][1].tolist() == [[0] * 162] * 4 + [pile("33") + pile("77") + pile("QQQQ")]
    assert np.array_equal(obs["z_batch"], obs["z"].repeat(np.diff(obs["offsets"]), axis=0))
    types = [obs[name].dtype for name in ("x_batch", "z_batch", "x_no_action", "z")]
    assert types == [np.float32, np.float32, np.int8, np.int8]


def test_a_batch_gives_what_encode_gives():
    env = vector_env("doudizhu", 3, seed=1, features="douzero")
    env.reset()
    for _ in range(50):
        obs, *_ = env.step(env.bot_choices("random"))
        games = [env.game(table) for table in range(3)]
        encoded = encode([game.view(game.turn) for game in games], features="douzero")
        assert list(obs) == list(encoded)
        assert all(np.array_equal(obs[name], encoded[name]) for name in obs)


def test_a_policy_bot_scores_the_rows_of_x_batch():
    bot = PolicyBot(lambda obs: obs["x_batch"][:, 319:373] @ pile("2"), features="douzero")
    assert str(bot.choose(new_game("doudizhu", landlord=0, deal=DEAL).view(0))) == "2"


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("doudizhu", {"players": 2}, "three players"),
        ("doudizhu", {"wild_ranks": 1}, "no wild_ranks"),
        ("doudizhu", {"history": 3}, "no history or pad"),
        ("hokm", {}, "this game has no features"),
    ],
)
def test_what_douzero_has_no_features_for_is_refused(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        vector_env(game, 1, features="douzero", **options)


def test_encode_refuses_a_table_of_two():
    with pytest.raises(ValueError, match="three players"):
        encode([new_game("doudizhu", players=2, landlord=0).view(0)], features="douzero")


def test_no_layout_names_a_slice_of_an_array_that_is_not_given():
    env = vector_env("doudizhu", 1, features="douzero")
    assert env.observation_layout == env.move_layout == env.history_layout == {}
