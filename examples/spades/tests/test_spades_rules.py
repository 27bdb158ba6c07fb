"""The rules of Spades. Install the package first, since these find it by its entry point."""

import pytest

from cardrules import Reason, compare, new_game
from cardrules.bots import RandomBot, RuleBot
from cardrules.testing import check_game
from cardrules_spades import Game
from cardrules_spades.scoring import score_side


def suit(letter, ranks="23456789TJQKA"):
    return [rank + letter for rank in ranks]


ONE_SUIT_EACH = [suit(letter) for letter in "schd"]
# Seat 0 has one spade and seat 1 one heart; seat 2 has only clubs, and seat 3 only diamonds.
MIXED = [
    ["2s", *suit("h", "3456789TJQKA")],
    ["2h", *suit("s", "3456789TJQKA")],
    suit("c"),
    suit("d"),
]


def after(hands, *moves, **options):
    game = Game(deal={"hands": hands}, first=0, seed=1, **options)
    for move in moves:
        game.play(game.turn, move)
    return game


def finish_round(game):
    for _ in range(52):
        game.play(game.turn, game.legal_moves()[0])
    return game


def test_it_conforms():
    assert type(new_game("spades")) is Game
    check_game("spades", players=4)


def test_bids_run_from_nil_to_thirteen():
    game = after(MIXED)
    assert [move.bid for move in game.legal_moves()] == list(range(14))
    assert game.check(0, "Nil").move == game.check(0, "bid 0").move
    assert game.check(0, "bid 14").reason is Reason.INVALID_MOVE
    assert game.check(0, "bid many").reason is Reason.UNREADABLE_MOVE
    assert game.check(0, "Ah").reason is Reason.WRONG_PHASE


def test_suit_is_followed_and_a_spade_trumps():
    game = after(MIXED, *["bid 3"] * 4, "Ah")
    assert game.check(1, "3s").reason is Reason.MUST_FOLLOW_SUIT
    game = after(MIXED, *["bid 3"] * 4, "3h", "2h", "Ac", "Ad", "Ah", "3s", "Kc", "Kd")
    assert game.view(None).tricks == (1, 1, 0, 0) and game.turn == 1


def test_spades_are_led_only_once_broken_or_when_nothing_else_is_held():
    assert "broken" in after(MIXED, *["bid 3"] * 4).check(0, "2s").message
    assert after(ONE_SUIT_EACH, *["bid 3"] * 4).check(0, "2s")
    hands = [suit("h"), ["2s", "3s", *suit("c", "456789TJQKA")]]
    hands += [["2c", "3c", *suit("s", "456789TJQKA")], suit("d")]
    assert after(hands, *["bid 3"] * 4, "2h", "2s", "2c", "2d").check(1, "3s")


@pytest.mark.parametrize(
    ("bids", "tricks", "old_bags", "points", "bags"),
    [
        ((3, 4), (5, 2), 0, 70, 0),
        ((3, 4), (5, 4), 3, 72, 5),
        ((3, 4), (3, 3), 3, -70, 3),
        ((3, 4), (5, 5), 8, -27, 1),
        ((0, 4), (0, 5), 0, 141, 1),
        ((0, 4), (1, 3), 0, -139, 1),
        ((0, 0), (0, 0), 0, 200, 0),
        ((0, 0), (6, 7), 9, -387, 2),
    ],
)
def test_scoring(bids, tricks, old_bags, points, bags):
    assert score_side(bids, tricks, old_bags) == (points, bags)


def test_partners_share_a_score_and_bags_carry_over():
    game = finish_round(after(ONE_SUIT_EACH, "bid 9", "bid 1", "nil", "bid 2"))
    assert game.scores == (194, -30, 194, -30)
    assert (game.view(0).bags, game.view(0).round, game.turn) == ((4, 0), 2, 1)


@pytest.mark.parametrize(
    ("scores", "winners"),
    [([270, 0], (0, 2)), ([269, 0], ()), ([0, -180], (0, 2)), ([0, -179], ())],
)
def test_the_target_or_the_floor_ends_the_match(scores, winners):
    game = after(ONE_SUIT_EACH, "bid 13", "bid 1", "nil", "bid 1", scores=scores * 2)
    assert finish_round(game).winners == winners


def test_a_tie_plays_on():
    game = after(ONE_SUIT_EACH, "bid 13", "nil", "nil", "nil", scores=[370, 400] * 2)
    assert finish_round(game).scores == (600,) * 4 and not game.is_over


def test_the_rule_bot_makes_most_of_its_contracts_and_beats_chance():
    game, bot = Game(seed=1, target=10_000, floor=-10_000, max_rounds=20), RuleBot(1)
    while not game.is_over:
        game.play(game.turn, bot.choose(game.view(game.turn)))
    assert min(game.scores) > 0
    assert compare("spades", RuleBot, RandomBot, deals=10, seed=1).win_rate > 0.9
