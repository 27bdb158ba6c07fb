"""Comparing two bots, and the intervals of the result."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import pytest

from cardrules import compare
from cardrules._analysis.intervals import interval, rate_interval, student_t
from cardrules.bots import RandomBot, RuleBot, SearchBot

MATCH = partial(compare, "pasur", partial(SearchBot, playouts=5), RandomBot, deals=6, seed=1)


@pytest.mark.parametrize(
    ("game", "options", "games"),
    [
        ("doudizhu", {}, 6),
        ("doudizhu", {"landlord": 1}, 2),
        ("hokm", {}, 2),
        ("hokm", {"players": 3}, 6),
        ("pasur", {"players": 4}, 2),
    ],
)
def test_the_luck_of_the_deal_cancels_out(game, options, games):
    result = compare(game, RuleBot, RuleBot, deals=5, seed=1, **options)
    assert (result.deal_win_rates, result.games) == ((0.5,) * 5, 5 * games)
    assert result.deal_scores == pytest.approx([0] * 5)


def test_the_intervals_cover_the_truth_as_often_as_they_claim():
    results = [
        compare("doudizhu", RandomBot, RandomBot, deals=6, seed=seed, landlord=0)
        for seed in range(120)
    ]
    assert (
        sum(result.win_rate_interval[0] <= 0.5 <= result.win_rate_interval[1] for result in results)
        >= 110
    )
    assert (
        sum(
            result.mean_score_interval[0] <= 0 <= result.mean_score_interval[1]
            for result in results
        )
        >= 110
    )
    assert interval([1, 2, 3, 4, 5]) == pytest.approx((1.037, 4.963), abs=0.01)
    assert rate_interval([1.0] * 10)[0] < 0.7
    assert [student_t(freedom) for freedom in (4, 10, 1000)] == pytest.approx(
        [2.776, 2.228, 1.962], abs=0.01
    )


@pytest.mark.parametrize(
    "pool",
    [
        ThreadPoolExecutor,
        partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn")),
    ],
)
def test_any_executor_gives_the_same_result(pool):
    with pool(2) as executor:
        assert MATCH(executor=executor) == MATCH()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_result():
    distributed = pytest.importorskip("distributed")
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        assert MATCH(executor=client.get_executor()) == MATCH()


def test_bad_arguments():
    with pytest.raises(TypeError, match="build bots"):
        compare("hokm", RuleBot(), RuleBot)
    with pytest.raises(ValueError, match="deals"):
        MATCH(deals=1)
    with pytest.raises(ValueError, match="shuffler"):
        MATCH(shuffler=object())


def test_only_the_points_won_count():
    plain, behind = (
        compare("hokm", RuleBot, RandomBot, deals=9, seed=1, scores=scores)
        for scores in (None, [0, 5, 0, 5])
    )
    assert plain == behind


def test_deals_that_happen_to_agree_claim_no_certainty():
    low, high = compare("hokm", RuleBot, RuleBot, deals=3, seed=1).mean_score_interval
    assert low < -0.5 and high > 0.5
