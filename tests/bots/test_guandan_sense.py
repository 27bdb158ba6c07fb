"""What any player of Guandan would do."""

import pytest

from cardrules import compare, new_game, observe
from cardrules.bots import RandomBot, RuleBot, SearchBot

HAND = "3c 4d 5h 6s 7c 9c 9d 9h 9s Tc Td Jh Jh Js Qc Qc Qd Kd Ks Ks Ac Ad As 2h 2c LJ BJ"
both = pytest.mark.parametrize(
    "bot", [RuleBot(), SearchBot(1, playouts=3000)], ids=["rule", "search"]
)


def test_it_leads_its_low_singles_as_a_straight():
    assert str(RuleBot().choose(observe("guandan", 0, HAND))) == "3c 4d 5h 6s 7c"


def test_it_does_not_beat_its_partner():
    assert str(RuleBot().choose(observe("guandan", 2, HAND, ["4c 4s", "pass"]))) == "pass"
    assert RuleBot().choose(observe("guandan", 1, HAND, ["4c 4s"])).play.pattern.kind == "pair"


@both
def test_it_spends_no_bomb_or_wild_card_on_a_first_low_play(bot):
    move = bot.choose(observe("guandan", 1, HAND, ["3d 3s 4c 4s 5c 5d"]))
    assert str(move) == "pass" or move.play.pattern.kind == "tube"
    assert "2h" not in str(bot.choose(observe("guandan", 1, HAND, ["4c"])))


def test_it_bombs_a_rival_who_is_about_to_go_out():
    plays = ["3d 3d 3s 3s 3h 3h 3c", "4c 4c 4s 4s 4h 4h 4d", "5c 5c 5d 5d 5s 5s 5h"]
    moves = [move for play in plays for move in (play, "pass", "pass", "pass")]
    view = observe("guandan", 1, HAND, [*moves, "8c 9c Th Jc Qs"])
    assert RuleBot().choose(view).play.pattern.kind == "bomb_4"


def test_it_goes_out_whenever_it_can():
    for seed in range(6):
        game, bot = new_game("guandan", seed=seed, max_rounds=1), RuleBot()
        while not game.is_over:
            view = game.view(game.turn)
            made = game.play(game.turn, bot.choose(view))
            assert made.cards == view.hand or all(
                move.cards != view.hand for move in view.legal_moves
            )


def test_the_rule_bot_beats_random_play():
    assert compare("guandan", RuleBot, RandomBot, deals=20, seed=1).win_rate >= 0.95
