"""`reset(options={"deals": ...})` gives each table its own first deal."""

import pickle

import numpy as np
import pytest

from cardrules import InvalidCards, new_game
from cardrules.bots import RuleBot
from cardrules.engine._game import first_deal
from cardrules.envs import gymnasium_env, vector_env

SETUPS = [
    ("doudizhu", {"landlord": 0}),
    ("doudizhu", {"landlord": 0, "players": 2}),
    ("hokm", {"players": 3, "first": 1}),
    ("pasur", {}),
    ("shelem", {}),
    ("guandan", {}),
]
HANDS = ["33334444555566667", "77788889999TTTTJJ", "JJQQQQKKKKAAAA222"]
PLAIN = {"hands": HANDS, "kitty": "2 LJ BJ"}
OUT_AT_ONCE = ["333444555666777 89TJQ", "3456 888 999 TTT JJJ 7", "QQQ KKKK AAAA 2222 LJ BJ"]


def deal_of(game):
    dealt = first_deal(game)
    return {"hands": dealt.hands, **dealt.piles}


def hands_at(game):
    return [game.view(seat).hand for seat in range(game.players)]


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_each_table_begins_with_its_deal_and_goes_on_with_the_seeds(name, options):
    games = [new_game(name, seed=seed, **options) for seed in range(5)]
    env, plain = (vector_env(name, 5, **options) for _ in range(2))
    env.reset(seed=1, options={"deals": [deal_of(game) for game in games]})
    plain.reset(seed=1)
    env = pickle.loads(pickle.dumps(env))
    assert [deal_of(env.game(table)) for table in range(5)] == list(map(deal_of, games))
    for batch in env, plain:
        while not batch.step(np.zeros(5, int))[2][0]:
            pass
    assert hands_at(env.game(0)) == hands_at(plain.game(0))


def test_a_deal_may_fix_its_wild_ranks_or_leave_them_to_chance():
    env = vector_env("doudizhu", 20, wild_ranks=1, pad=8)
    env.reset(seed=1, options={"deals": [{**PLAIN, "wild": "9"}] * 10 + [PLAIN] * 10})
    wilds = [str(env.game(table).view(0).wild[0]) for table in range(20)]
    assert set(wilds[:10]) == {"9"} and len(set(wilds[10:])) > 3


def test_one_seat_takes_one_deal():
    pytest.importorskip("gymnasium")
    env = gymnasium_env("doudizhu")
    env.reset(options={"deals": [PLAIN]})
    assert str(env.game().view(1).hand[0].rank) == "7"


@pytest.mark.parametrize("landlord", ["rule", RuleBot()], ids=["native", "guest"])
def test_a_deal_in_which_no_learner_moves_is_not_passed_over(landlord):
    with pytest.raises(ValueError, match="before any learner moves"):
        vector_env("doudizhu", 1, opponents={0: landlord}).reset(
            options={"deals": [{"hands": OUT_AT_ONCE}]}
        )


@pytest.mark.parametrize(
    ("deals", "error", "cause"),
    [
        ([PLAIN], ValueError, "one deal for each table: 2, not 1"),
        (PLAIN, TypeError, "deals must be a list"),
        (None, TypeError, "deals must be a list"),
        ([PLAIN, None], TypeError, r"deals\[1\]: a deal is a dict"),
        ([PLAIN, {**PLAIN, "hands": [HANDS[0]] * 3}], InvalidCards, r"deals\[1\]"),
        ([{**PLAIN, "wild": "9"}] * 2, ValueError, r"deals\[0\].*wild"),
    ],
)
def test_bad_deals_are_named_and_change_nothing(deals, error, cause):
    env, twin = (vector_env("doudizhu", 2, seed=1) for _ in range(2))
    env.reset(), twin.reset()
    with pytest.raises(error, match=cause):
        env.reset(seed=2, options={"deals": deals})
    assert np.array_equal(env.step([0, 0])[0]["observation"], twin.step([0, 0])[0]["observation"])
