"""A tournament is `compare` for every pair, split by role, with ratings that fit the results."""

import json
import math
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from random import Random

import pytest

from cardrules import compare, tournament
from cardrules._analysis.ratings import ratings
from cardrules.bots import RandomBot, RuleBot

BOTS = {"random": RandomBot, "rule": RuleBot, "twin": RuleBot}


def test_each_pair_is_what_compare_gives():
    told = []
    result = tournament("hokm", BOTS, deals=12, seed=5, progress=told.append)
    assert told == list(range(1, 37))
    for a, b in combinations(BOTS, 2):
        assert result.result(a, b) == compare("hokm", BOTS[a], BOTS[b], deals=12, seed=5)
        assert result.result(b, a).mean_score == -result.result(a, b).mean_score
    best, second, last = result.standings
    assert best.rating == pytest.approx(second.rating)
    assert last.name == "random" and last.rating_interval[1] < 0
    assert sum(each.rating for each in result.standings) == pytest.approx(0, abs=1e-6)
    with ThreadPoolExecutor(2) as pool:
        assert tournament("hokm", BOTS, deals=12, seed=5, executor=pool) == result
    assert json.loads(json.dumps(result.to_dict()))["pairings"][0]["result"]["games"] == 24


@pytest.mark.parametrize(
    ("game", "options", "roles"),
    [
        ("doudizhu", {"landlord": 1}, ("landlord", "peasants")),
        ("doudizhu", {}, ("landlord", "peasants")),
        ("hokm", {"players": 3}, ("hakem", "defenders")),
        ("pasur", {"max_rounds": 2}, ("first", "later")),
    ],
)
def test_the_roles_share_the_games_out(game, options, roles):
    result = tournament(game, {"a": RuleBot, "b": RandomBot}, deals=6, **options)
    leading, opposing = (result.result("a", "b", role) for role in roles)
    assert leading.games + opposing.games == result.result("a", "b").games
    assert result.result("b", "a", roles[1]).win_rate == pytest.approx(1 - leading.win_rate)


def test_a_role_holds_the_games_in_which_the_bot_had_it():
    class GoodOnlyAsLandlord:
        def __init__(self, seed):
            self.bots = {True: RuleBot(seed), False: RandomBot(seed)}

        def choose(self, view):
            return self.bots[view.seat == view.landlord].choose(view)

    result = tournament("doudizhu", {"a": GoodOnlyAsLandlord, "b": RandomBot}, deals=40, landlord=2)
    assert result.result("a", "b", "landlord").win_rate > 0.85
    assert result.result("a", "b", "peasants").win_rate < 0.8


def test_intervals_hold_the_true_ratings_and_a_sweep_is_no_certainty():
    truth, random, held = {"a": 100, "b": 20, "c": -120}, Random(1), []
    for _ in range(40):
        won = {
            (a, b): [
                random.random() < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)) for _ in range(80)
            ]
            for a, b in combinations(truth, 2)
        }
        held += [
            abs(each.rating - truth[name]) < each.margin for name, each in ratings(won).items()
        ]
    assert 0.9 < sum(held) / len(held) < 1
    rating, margin = ratings({("a", "b"): [1.0, 1.0]})["a"]
    assert 0 < rating < margin < math.inf


def test_bad_input_is_named():
    with pytest.raises(TypeError, match="must be a dict"):
        tournament("hokm", [RuleBot, RandomBot])
    with pytest.raises(ValueError, match="at least two"):
        tournament("hokm", {"rule": RuleBot})
    with pytest.raises(TypeError, match="'built' must be a function"):
        tournament("hokm", {"rule": RuleBot, "built": RuleBot()})
    with pytest.raises(TypeError, match="name must be text"):
        tournament("hokm", {1: RuleBot, 2: RuleBot})
    result = tournament("hokm", BOTS, deals=2)
    with pytest.raises(ValueError, match="choose from any, hakem, defenders"):
        result.result("rule", "twin", "landlord")
    with pytest.raises(ValueError, match="choose from random, twin"):
        result.result("rule", "rule")
