"""`PolicyBot` and `encode`, which carry a trained network to real games."""

import numpy as np
import pytest

from cardrules import new_game
from cardrules.bots import PolicyBot, RuleBot
from cardrules.doudizhu import TABLES
from cardrules.envs import encode


def last_row(obs):
    return obs["action_mask"].cumsum(axis=1) if "action_mask" in obs else range(len(obs["moves"]))


@pytest.mark.parametrize("layout", [{}, {"pad": 3, "history": 2}])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("doudizhu", TABLES["wild"]),
        ("doudizhu", TABLES["two_player"]),
        ("hokm", {"players": 2, "redeal": True}),
        ("pasur", {"claims": True, "target": 5}),
    ],
)
def test_it_plays_by_the_scores_and_leaves_the_rest_to_rule_bot(name, options, layout):
    bot, scored = PolicyBot(last_row, **layout), 0
    for seed in range(4):
        game = new_game(name, seed=seed, max_rounds=1, **options)
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            move, usual = bot.choose(view), RuleBot().choose(view)
            if view.phase in ("play", "trump") and usual.kind not in ("claim", "redeal"):
                shown = encode([view], **layout)
                rows = shown["moves"][shown["action_mask"]] if layout else shown["moves"]
                assert (encode([view])["moves"][view.legal_moves.index(move)] == rows[-1]).all()
                scored += 1
            else:
                assert move == usual
            game.play(seat, move)
    assert scored > 20


@pytest.mark.parametrize(
    ("score", "error", "cause"),
    [
        (lambda obs: [1.0], ValueError, "each of 4 rows, not 1"),
        (lambda obs: np.full(4, np.nan), ValueError, "NaN"),
        (lambda obs: None, TypeError, "must give numbers"),
        (7, TypeError, "must be a function"),
    ],
)
def test_bad_scores(score, error, cause):
    with pytest.raises(error, match=cause):
        PolicyBot(score).choose(new_game("hokm", first=0).view(0))


def test_views_that_cannot_be_encoded():
    hokm, bidding = new_game("hokm", first=0), new_game("doudizhu", first=0)
    for views, error, cause in [
        (hokm.view(0), TypeError, "in a list"),
        ([], ValueError, "at least one"),
        ([hokm], TypeError, "item 0 must be a view"),
        ([hokm.view(0), hokm.view(1)], ValueError, "view 1 is not to move"),
        ([hokm.view(0), bidding.view(0)], ValueError, "view 1 is of doudizhu"),
        ([bidding.view(0)], ValueError, "phase bid"),
        ([new_game("joker").view(0)], ValueError, "doudizhu, hokm, pasur"),
    ]:
        with pytest.raises(error, match=cause):
            encode(views)
