"""Pasur's bots make no move that would lose a player's trust."""

import copy

import pytest

from cardrules import new_game, observe, pasur
from cardrules.bots import RuleBot, SearchBot
from games import play_on

BOTS = [RuleBot(), SearchBot(1, playouts=50)]


@pytest.mark.parametrize("bot", BOTS, ids=["rule", "search"])
def test_it_plays_for_a_claim_that_nothing_can_stop(bot):
    def choice(scores):
        options = {"claims": True, "scores": scores, "sur_limit": 0}
        return bot.choose(observe("pasur", 0, "Jh Kc 2h 3h", table="Kd 5h 6h Qs", **options))

    # The jack's own point is the last one needed. With no claim in sight, it is kept.
    assert str(choice((0, 0))) != "Jh x 5h 6h"
    assert str(choice((61, 0))) == "Jh x 5h 6h"


def test_the_rule_bot_never_lets_a_won_match_slip_in_the_last_deal():
    won = 0
    for seed in range(150):
        game = play_on(new_game("pasur", seed=seed, max_rounds=1), 40, seed)
        if pasur.solve(game).value > 0:
            won += 1
            seat, after = game.turn, copy.deepcopy(game)
            after.play(seat, RuleBot().choose(game.view(seat)))
            assert pasur.solve(after).value < 0, seed
    assert won > 50


def test_of_equal_moves_in_the_last_deal_the_search_takes_the_natural_one():
    ties = 0
    for seed in range(60):
        game = play_on(new_game("pasur", seed=seed), 40 + seed % 4, seed)
        view, best = game.view(game.turn), pasur.solve(game).moves
        natural = RuleBot().choose(view)
        if len(best) > 1 and natural in best:
            ties += 1
            values = dict(SearchBot(playouts=1).evaluate(view))
            assert values[natural] == pytest.approx(max(values.values()), abs=1e-10)
    assert ties > 10
