import json

import pytest

from cardrules import (
    DeckDefinition,
    IllegalMove,
    InvalidCards,
    Reason,
    describe,
    hints,
    load_view,
    new_game,
    observe,
    parse_cards,
    sample_games,
    select,
    shelem,
    simulate,
    to_json,
    unseen,
)
from cardrules.bots import Caretaker
from games import cards_in, filled, play, play_on, viewers

DECK = DeckDefinition.standard().cards
SPADES = "2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks"
WON_BY_SEAT_0 = "pass", "pass", "pass"


def dealt(*wanted, **options):
    *hands, widow = filled(DECK, [12, 12, 12, 12, 4], *wanted)
    return new_game("shelem", deal={"hands": hands, "widow": widow}, seed=1, **options)


def at_discard(seed=1, bid="bid 100", **options):
    game = play(new_game("shelem", seed=seed, **options), bid)
    return game if bid == "shelem" else play(game, *WON_BY_SEAT_0)


def round_taking(points, bid, **options):
    """The first of some seeded rounds in which the Hakem's side takes just that many."""
    for seed in range(3000):
        game = at_discard(seed, bid, max_rounds=1, **options)
        play(game, "discard " + " ".join(map(str, game.view(0).widow)))
        if play_on(game, seed=seed).view(None).last_round.taken[0] == points:
            return game
    raise AssertionError("no such round")


@pytest.mark.parametrize(
    ("taken", "options", "scores"),
    [
        (135, {}, (135, 30)),
        (135, {"score": "bid"}, (120, 30)),
        (120, {}, (120, 45)),
        (110, {}, (-120, 55)),
        (85, {}, (-120, 80)),
        (80, {}, (-240, 85)),
        (80, {"double_loss": False}, (-120, 85)),
        (90, {"ace_points": 15}, (-240, 95)),
    ],
)
def test_a_bid_of_120_scores(taken, options, scores):
    assert round_taking(taken, "bid 120", **options).scores == scores * 2


@pytest.mark.parametrize(
    ("bid", "options", "points"), [("bid 100", {}, 330), ("shelem", {"ace_points": 15}, 370)]
)
def test_every_trick_scores_twice_the_total(bid, options, points):
    game = dealt(SPADES, "", "", "", "As 2c 3c 4c", max_rounds=1, **options)
    play(game, bid, *([] if bid == "shelem" else WON_BY_SEAT_0), "discard 2s 2c 3c 4c")
    result = play_on(game).view(None).last_round
    assert game.scores == (points, 0, points, 0)
    assert (result.made, result.shelem, result.trump, result.tricks) == (
        True,
        True,
        "s",
        (12, 0, 0, 0),
    )


def test_a_call_of_shelem_that_loses_one_empty_trick_costs_twice_the_total():
    game = dealt(SPADES, "As", "6c", "7c", "2c 3c 4c 8c", max_rounds=1)
    play_on(play(game, "shelem", "discard 2c 3c 4c 8c", "2s", "As", "6c", "7c"))
    assert game.scores == (-330, 15, -330, 15)
    game = dealt(
        "2h 2s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks", "3h 2d", "4h", "6h", "As 3s 2c 3c", max_rounds=1
    )
    play(game, "shelem", "discard 2s 3s 2c 3c")
    while not game.is_over:
        cheap = [move for move in game.legal_moves() if str(move) not in ("3h", "4h", "6h", "2h")]
        game.play(game.turn, (cheap or game.legal_moves())[0])
    assert game.scores == (-330, 5, -330, 5)


def test_a_seat_that_has_passed_is_skipped_and_the_last_bidder_is_hakem():
    game = play(new_game("shelem", seed=1), "pass", "bid 100", "bid 110", "pass")
    assert game.turn == 1
    view = play(game, "bid 115", "pass").view(1)
    assert (view.phase, view.hakem, view.bid, view.to_move) == ("discard", 1, 115, 1)
    assert (view.bids, view.passed, view.hand_sizes) == (
        (0, 115, 110, 0),
        (0, 3, 2),
        (12, 16, 12, 12),
    )


def test_three_passes_deal_again_and_ten_such_deals_score_nothing():
    game = play(new_game("shelem", seed=1), *WON_BY_SEAT_0)
    view = game.view(1)
    assert (view.round, view.first, view.to_move, view.history) == (1, 1, 1, ())
    view = play(game, *WON_BY_SEAT_0 * 9).view(None)
    assert (view.round, view.first, view.scores, view.last_round.hakem) == (2, 1, (0,) * 4, None)
    ended = game.view(2, round=1)
    assert load_view(ended.to_dict()) == ended


@pytest.mark.parametrize(
    ("scores", "winners"), [((0, 0), (0, 2)), ((0, 105), ()), ((0, 110), (1, 3))]
)
def test_a_side_wins_only_if_it_leads_alone(scores, winners):
    played = round_taking(135, "bid 120")
    game = shelem.Game(deal=first_deal_of(played), target=125, scores=scores * 2, seed=1)
    assert play(game, *[str(turn.move) for turn in played.view(0).history]).winners == winners


def first_deal_of(game):
    while game.view(None).history:
        (game := game.copy()).undo()
    hands = [game.view(seat).hand for seat in range(4)]
    return {"hands": hands, "widow": [card for card in DECK if card not in cards_in(hands)]}


@pytest.mark.parametrize(
    ("before", "text", "reason", "message"),
    [
        ([], "bid 95", Reason.BID_TOO_LOW, "The lowest bid is 100."),
        ([], "bid 122", Reason.INVALID_MOVE, "Bids go in steps of 5, so 122 is not one."),
        ([], "165", Reason.INVALID_MOVE, "The highest bid is 160. Above that, call shelem."),
        ([], "bid lots", Reason.UNREADABLE_MOVE, "Write a bid as in bid 120."),
        (["bid 120"], "bid 120", Reason.BID_TOO_LOW, "A bid must be higher than 120."),
        ([], "2s", Reason.WRONG_PHASE, "It is time to bid, not to play."),
        (["shelem"], "discard 2s 3s 4s", Reason.INVALID_MOVE, "Discard 4 cards, not 3."),
        (["shelem"], "discard", Reason.NO_CARD, "Discard 4 cards, not 0."),
        (["shelem"], "discard 2s 3s 4s Ah", Reason.NOT_IN_HAND, "Ah is not in the hand."),
        (["shelem"], "discard 2s 3s 4s 4s", Reason.DUPLICATE_CARD, "4s is named twice."),
    ],
)
def test_a_bad_move_gets_a_verdict(before, text, reason, message):
    game = play(dealt(SPADES, "Ah"), *before)
    verdict = game.check(game.turn, text)
    assert (verdict.reason, verdict.message) == (reason, message)


@pytest.mark.parametrize(
    "text", ["120", "Bid 120", "۱۲۰", "۱۲۰ می‌خوانم", "میخونم ۱۲۰.", "叫120分", "120分"]
)
def test_a_bid_is_read_as_players_type_it(text):
    assert str(new_game("shelem").play(0, text)) == "bid 120"


@pytest.mark.parametrize(
    "text",
    [
        "5s 4s 3s 2s",
        "خواباندن ۲ پیک، ۳ پیک، ۴ پیک و ۵ پیک",
        "۲ پیک ۳ پیک ۴ پیک ۵ پیک خواباندم",
        "扣牌 黑桃2 黑桃3 黑桃4 黑桃5",
    ],
)
def test_so_is_a_discard(text):
    assert str(play(dealt(SPADES), "شلم!").play(0, text)) == "discard 2s 3s 4s 5s"


def test_the_first_card_names_trump():
    game = dealt("2h " + SPADES[3:], "Ac", "Ah", "3h", "As 2c 3c 4c")
    play(game, "shelem", "discard As 2c 3c 4c")
    assert game.view(1).trump is None
    assert [event.type for event in play(game, "2h").events(None, 2)] == ["moved", "trump_named"]
    assert game.view(1).trump == "h"


def test_the_widow_and_the_discards_stay_hidden_until_the_result():
    games = [
        play(dealt(SPADES, "", "", "", "As Ac Tc Td", max_rounds=1), "shelem") for _ in range(2)
    ]
    play(games[0], "discard As Ac Tc Td")
    play(games[1], "discard 2s 3s 4s 6s")
    for move in "Ks", *[None] * 3:
        for game in games:
            game.play(game.turn, move or game.legal_moves()[0])
        for seat in viewers(games[0])[1:]:
            first, second = (to_json([game.view(seat), game.events(seat)]) for game in games)
            assert first == second
    assert games[0].view(0).discards == games[0].view(0).widow == parse_cards("Tc Ac Td As")
    assert len(unseen(games[0].view(0))) == len(unseen(games[0].view(1))) - 4
    assert play_on(games[0]).view(None).last_round.discards == parse_cards("Tc Ac Td As")


def test_the_ways_to_discard_are_listed_only_on_demand():
    view = at_discard().view(0)
    assert view.to_dict()["legal_moves"] is None
    assert select(view, view.hand[:3]).addable == view.hand[3:]
    assert select(view, view.hand[3::-1]).moves == view.legal_moves[:1]
    assert select(view, view.hand[:5]).to_dict() == {"moves": [], "addable": []}
    assert len(view.legal_moves) == len(hints(view)) == 1820
    assert load_view(json.dumps(view.to_dict())) == view


def test_observe_takes_the_widow_only_from_the_hakem():
    moves = ["bid 100", *WON_BY_SEAT_0]
    view = observe("shelem", 0, SPADES, [*moves, "discard 2c 3c 4c 2s"], widow="As 2c 3c 4c")
    assert view.discards == parse_cards("2c 3c 4c 2s") and len(view.legal_moves) == 12
    with pytest.raises(InvalidCards, match="the widow lacks"):
        observe("shelem", 0, SPADES, moves)
    view = observe("shelem", 1, SPADES, [*moves, "discard", "Ah"])
    assert view.trump == "h"
    assert all(game.view(1).hand == view.hand for game in sample_games(view, 3, seed=1))
    with pytest.raises(IllegalMove, match="name no cards"):
        observe("shelem", 1, SPADES, [*moves, "discard 2c 3c 4c 5c"])
    with pytest.raises(InvalidCards, match="sees the widow"):
        observe("shelem", 1, SPADES, moves, widow="As 2c 3c 4c")


def test_the_caretaker_never_bids():
    assert str(Caretaker().choose(dealt(SPADES).view(0))) == "pass"


def test_a_position_scores_as_its_game_does():
    game = play_on(at_discard(max_rounds=1), 1)
    position = game.position()
    while not game.is_over:
        assert position.legal_moves() == game.legal_moves()
        position.play(game.play(game.turn, game.legal_moves()[-1]))
    assert position.points == game.scores


def test_simulated_rounds_have_48_cards():
    assert simulate("shelem", 10, seed=1).moves == 480


def test_a_call_of_shelem_is_told_by_its_name():
    game = at_discard(bid="shelem")
    assert "a bid of shelem" in str(game.events(1)[-2]) and "330" not in describe(game.view(1))


def test_a_doubled_loss_has_its_persian_name():
    assert "یاسا" in describe(round_taking(80, "bid 120").view(0).last_round, "fa")


@pytest.mark.parametrize("given", [12, 0, True, "10"])
def test_an_ace_is_worth_ten_or_fifteen(given):
    with pytest.raises((TypeError, ValueError), match="ace_points"):
        new_game("shelem", ace_points=given)
