"""Hokm's ace draw, redeals, kot points and bam."""

import random

import pytest

from cardrules import (
    DeckDefinition,
    IllegalMove,
    Suit,
    describe,
    hokm,
    load_game,
    new_game,
    observe,
    simulate,
)
from cardrules.bots import RuleBot, SearchBot
from cardrules.testing import check_game
from games import Stacked, filled, play, play_on
from support import slow

DECK = DeckDefinition.standard().cards
REDEAL = hokm.Move("redeal")
BOTS = [RuleBot(1), SearchBot(1, playouts=4000)]
ONE_SUIT_EACH = [[card for card in DECK if str(card)[1] == suit] for suit in "cdhs"]


def events_of(game, name, seat=None):
    return [event for event in game.events(seat) if event.type == name]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_first_ace_makes_the_hakem(players):
    hakems = set()
    for seed in range(30):
        game = new_game("hokm", players=players, first_hakem="ace", seed=seed)
        [drawn] = events_of(game, "hakem_drawn")
        *others, last = (str(card)[0] for card in drawn.cards)
        assert last == "A"
        assert "A" not in others
        assert game.view(None).hakem == drawn.seat == len(others) % players
        assert events_of(load_game(game.to_json()), "hakem_drawn") == [drawn]
        hakems.add(drawn.seat)
    assert hakems == set(range(players))


def test_the_ace_is_drawn_once_and_apart_from_the_deal():
    game = new_game("hokm", first_hakem="ace", seed=3, max_rounds=2)
    given = new_game("hokm", first_hakem="ace", seed=3, first=game.to_move)
    assert given.view(game.to_move).hand == game.view(game.to_move).hand
    assert not events_of(given, "hakem_drawn")
    assert len(events_of(play_on(game), "hakem_drawn")) == 1


def starting_with(five, **options):
    """Every deal gives the Hakem, seat 1, these five cards."""
    deck = [card for card in DECK if options.get("players") != 3 or str(card) != "2d"]
    [order] = filled(deck, [len(deck)], five)
    return new_game("hokm", shuffler=Stacked(order), first=1, **{"redeal": True} | options)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_redeal_shows_the_cards_keeps_the_hakem_and_comes_at_most_twice(players):
    game = starting_with("2c 5d 7h 9s Ts", players=players)
    for redeals in range(2):
        assert (game.view(0).redeals, game.legal_moves()[-1]) == (redeals, REDEAL)
        game.play(1, "redeal")
    view = game.view(1)
    assert (view.hakem, view.round, view.phase) == (1, 1, "trump")
    assert [event.cards for event in events_of(game, "redeal_called", 0)] == [view.hand] * 2
    assert REDEAL not in view.legal_moves
    assert "twice" in game.check(1, "redeal").message
    assert load_game(game.to_json()).view(1) == view
    game.undo()
    assert REDEAL in game.legal_moves()


def test_the_next_round_may_be_dealt_again_too():
    game = play(starting_with("2c 5d 7h 9s Ts"), "redeal", "redeal")
    while game.view(None).round == 1:
        play(game, game.legal_moves()[0])
    assert REDEAL in game.legal_moves()


@pytest.mark.parametrize("honour", ["As", "Ks", "Qs", "Js"])
def test_an_honour_bars_a_redeal(honour):
    game = starting_with(f"2c 5d 7h 9s {honour}")
    assert REDEAL not in game.legal_moves()
    assert game.check(1, "redeal").reason == "invalid_move"


def test_a_redeal_needs_the_option_and_its_phase():
    assert (
        "without redeals" in starting_with("2c 5d 7h 9s Ts", redeal=False).check(1, REDEAL).message
    )
    assert play(starting_with("2c 5d 7h 9s Ts"), "trump s").check(1, REDEAL).reason == "wrong_phase"


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_give_up_a_poor_hand_and_keep_a_long_suit(bot, players):
    assert bot.choose(starting_with("2c 5d 7h 3s 4s", players=players).view(1)) == REDEAL
    assert str(bot.choose(starting_with("6s 7s 8s 9s Ts", players=players).view(1))) == "trump s"


def test_observe_knows_of_redeals():
    def moves(**facts):
        return observe("hokm", 0, "2c 5d 7h 9s Ts", redeal=True, **facts).legal_moves

    assert REDEAL in moves()
    assert REDEAL not in moves(redeals=2)
    with pytest.raises(ValueError, match="redeals"):
        moves(redeals=3)
    with pytest.raises(ValueError, match="end the deal"):
        observe("hokm", 1, "", ["redeal"], redeal=True)
    with pytest.raises(IllegalMove, match="twice"):
        observe("hokm", 1, "", ["redeal"], redeal=True, redeals=2)


def swept(trump, **options):
    """Seat 0 is Hakem, and the seat whose suit is trump takes every trick."""
    game = new_game("hokm", deal={"hands": ONE_SUIT_EACH}, first=0, max_rounds=1, **options)
    return play_on(play(game, f"trump {trump}"))


@pytest.mark.parametrize(("call", "points"), [("saras", 1), ("naras", 1), ("c", 2)])
def test_a_kot_with_no_trump_may_score_one(call, points):
    assert swept(call, no_trump=True, no_trump_kot=False).scores == (points, 0) * 2
    assert swept(call, no_trump=True).scores == (2, 0) * 2


def test_a_result_has_the_winners_tricks_first():
    result = hokm.RoundResult((0, 1) * 2, hakem=1, trump=Suit.CLUBS, tricks=(3, 3, 3, 4), kot=False)
    assert describe(result, "fa") == "تیم حاکم ۷ به ۶ برد."


def test_kot_points():
    assert swept("c", kot_points=(4, 5)).scores == (4, 0, 4, 0)
    game = swept("d", kot_points=[4, 5])
    assert game.scores == (0, 5, 0, 5)
    assert load_game(game.to_json()).view(0).rules.kot_points == (4, 5)


@pytest.mark.parametrize(("before", "after"), [(0, 7), (3, 7), (6, 9)])
def test_a_bam_takes_the_score_to_the_target_or_as_far_as_the_kot(before, after):
    game = swept("d", bam=True, scores=[5, before] * 2)
    result = game.view(None).last_round
    assert game.scores == (5, after) * 2
    assert (result.kot, result.bam, sum(result.tricks)) == (True, True, 13)
    assert str(result) == "The Hakem's rivals won 13-0: a bam."


@pytest.mark.parametrize("players", [2, 3, 4])
def test_after_a_kot_play_goes_on_until_another_side_takes_a_trick(players):
    sides, bot, kots = 3 if players == 3 else 2, RuleBot(0), 0
    for seed in range(40):
        game = strong_hakem(players, seed)
        play(game, "trump c")
        while not game.is_over:
            play(game, bot.choose(game.view(game.to_move)))
        takers = [event.seat % sides for event in events_of(game, "trick_won")]
        result = game.view(None).last_round
        assert result.kot == (len(set(takers[:7])) == 1)
        if result.kot and not result.bam:
            kots += 1
            assert set(takers[:-1]) == {takers[0]} != {takers[-1]}
            assert result.points[takers[0]] == (2 if takers[0] == 0 else 3)
        elif result.bam:
            assert takers == [takers[0]] * (17 if players == 3 else 13)
            assert max(result.points) == 7
        else:
            assert max(result.points) == 1
    assert kots


def strong_hakem(players, seed):
    """Seat 0 holds top cards, so that kots are common."""
    deck = [card for card in DECK if players != 3 or str(card) != "2d"]
    random.Random(seed).shuffle(deck)
    if players == 2:
        *hands, stock = filled(deck, [5, 5, 42], "Ac Kc Qc Jc Tc")
        deal = {"hands": hands, "stock": stock}
    else:
        deal = {"hands": filled(deck, [len(deck) // players] * players, "Ac Kc Qc Jc Ah Kh As")}
    return new_game("hokm", players=players, deal=deal, first=0, bam=True, max_rounds=1)


@pytest.mark.parametrize(
    ("options", "value"), [({"kot_points": (9, 1)}, 9), ({"bam": True, "target": 40}, 37)]
)
def test_the_search_values_a_sure_sweep_by_the_tables_points(options, value):
    game = new_game("hokm", deal={"hands": ONE_SUIT_EACH}, first=1, scores=[0, 3] * 2, **options)
    bot = SearchBot(1, playouts=200)
    assert bot.evaluate(game.view(1))[0][0].trump == "d"
    play(game, "trump d")
    assert bot.evaluate(game.view(1))[0][1] == pytest.approx(value, abs=0.01)


def test_simulate_follows_kot_points_and_bam():
    def points(**options):
        return set(map(max, simulate("hokm", 20000, seed=1, threads=1, **options).scores.tolist()))

    assert points(kot_points=(4, 5)) == {1, 4, 5}
    assert points(bam=True) == {1, 2, 3, 7}


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"kot_points": 2}, TypeError),
        ({"kot_points": (2, 3, 4)}, ValueError),
        ({"kot_points": (0, 3)}, ValueError),
        ({"kot_points": (2, "3")}, TypeError),
        ({"first_hakem": "king"}, ValueError),
        ({"bam": "yes"}, TypeError),
    ],
)
def test_bad_options(options, error):
    with pytest.raises(error, match=next(iter(options))):
        new_game("hokm", **options)


def test_simulate_refuses_redeals():
    with pytest.raises(ValueError, match="redeal"):
        simulate("hokm", 1, redeal=True)


@pytest.mark.parametrize(
    "options",
    [
        slow({"first_hakem": "ace"}),
        slow({"redeal": True, "players": 2}),
        slow({"kot_points": (1, 4), "bam": True, "players": 3}),
        {"first_hakem": "ace", "redeal": True, "kot_points": (3, 3), "bam": True, "no_trump": True},
    ],
    ids=str,
)
def test_conformance(options):
    check_game("hokm", target=2, **options)
