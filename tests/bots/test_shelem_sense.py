"""What any player of Shelem would do."""

import pytest

from cardrules import new_game, observe
from cardrules.bots import RuleBot, SearchBot

BIDDING = ["bid 110", "pass", "pass", "pass"]
STRONG, WEAK = "As Ks Qs Ts 7s 4s Ah Kh 3h Ad 9d 2c", "2s 4s 7s 3h 6h 9h 2d 7d 8d 3c 4c Jc"
DEFENDER = "3s 4s Th 5h 2h 8d 7d 6d Tc 4c 3c 2c"
both = pytest.mark.parametrize(
    "bot", [RuleBot(), SearchBot(1, playouts=3000)], ids=["rule", "search"]
)


@both
def test_it_bids_on_a_strong_hand_and_not_on_a_weak_one(bot):
    assert str(bot.choose(observe("shelem", 1, STRONG, ["bid 110"]))) == "bid 115"
    assert str(bot.choose(observe("shelem", 1, WEAK, ["bid 110"]))) == "pass"


@both
def test_it_leaves_the_contract_to_its_partner(bot):
    hand = "As 9s 7s 4s Ah 8h 3h Kd 9d 2d 8c 2c"
    assert str(bot.choose(observe("shelem", 2, hand, ["bid 125", "pass"]))) == "pass"


@both
def test_it_calls_shelem_on_a_hand_that_cannot_lose_a_trick(bot):
    view = observe(
        "shelem", 0, "As Ks Qs Js Ts 9s 8s 7s Ah Kh Ad Ac", ["100", "160", "pass", "pass"]
    )
    assert str(bot.choose(view)) == "shelem"


def test_it_discards_for_a_void_and_then_draws_trumps():
    seen = {"widow": "Tc 6c 2s 8d"}
    discard = RuleBot().choose(observe("shelem", 0, STRONG, BIDDING, **seen))
    assert {"2c", "6c", "Tc"} < set(map(str, discard.cards))
    moves = [*BIDDING, discard]
    assert str(RuleBot().choose(observe("shelem", 0, STRONG, moves, **seen))) == "As"
    moves += ["As", "3s", "5s", "6s"]
    assert str(RuleBot().choose(observe("shelem", 0, STRONG, moves, **seen))) == "Ks"


@both
@pytest.mark.parametrize(
    ("trick", "given"), [(["3h", "Ah", "4h"], "Th"), (["Ah", "3h", "4h"], "2h")]
)
def test_it_gives_points_to_its_partner_and_not_to_a_rival(bot, trick, given):
    moves = [*BIDDING, "discard", "As", "2s", "6s", "3s", *trick]
    assert str(bot.choose(observe("shelem", 3, DEFENDER, moves))) == given


def test_rule_bots_make_most_bids_and_pass_out_few_deals():
    bot, made, deals = RuleBot(), 0, 0
    for seed in range(200):
        game = new_game("shelem", seed=seed, max_rounds=1)
        while not game.is_over:
            game.play(game.turn, bot.choose(game.view(game.turn)))
        made += game.view(None).last_round.made
        deals += sum(event.type == "round_started" for event in game.events(None))
    assert 0.65 <= made / 200 <= 0.85
    assert (deals - 200) / deals < 0.2
