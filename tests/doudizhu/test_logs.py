"""Plays, deals and observed hands in the forms that logs and real tables give."""

import itertools
import random
from collections import Counter

import pytest

from cardrules import (
    Card,
    IllegalMove,
    InvalidCards,
    Rank,
    Reason,
    doudizhu,
    load_game,
    load_view,
    new_game,
    observe,
    parse_cards,
    simulate,
)
from cardrules.bots import RandomBot, RuleBot, SearchBot
from support import slow

HANDS = ["3333 4444 5555 6666 777 LJ", "7 8888 9999 TTTT JJJJ", "QQQQ KKKK AAAA 2222 BJ"]
DEALT = "3333 4444 5555 6666 7"


def logged(hands=HANDS, landlord=0, kitty=None, **options):
    deal = {"hands": hands} if kitty is None else {"hands": hands, "kitty": kitty}
    return new_game("doudizhu", landlord=landlord, deal=deal, **options)


def ranks(cards):
    return [card.rank for card in cards]


def counted(cards):
    return doudizhu.normalize(cards)


@pytest.mark.parametrize("form", [list, tuple, iter, set])
def test_a_play_is_any_iterable_of_cards_or_ranks(form):
    game = logged()
    run = doudizhu.parse("34567", "rlcard")
    assert game.check(0, form(run)).move == game.check(0, "34567").move
    pair = game.view(0).hand[2:4]
    assert game.play(0, form(pair)).cards == pair == game.view(1).table
    assert load_game(game.to_json()).view(0) == game.view(0)


@pytest.mark.parametrize("wild", [0, 2])
def test_a_list_is_judged_as_its_text_is(wild):
    chance, reasons = random.Random(1), set()
    for seed in range(6):
        game, bot = new_game("doudizhu", seed=seed, wild_ranks=wild), RandomBot(seed)
        while not game.is_over:
            view = game.view(game.turn)
            start = chance.randrange(len(view.hand))
            cards = view.hand[start : start + chance.randint(1, 5)]
            for listed in cards, ranks(cards):
                given, typed = (
                    game.check(game.turn, play) for play in (listed, " ".join(map(str, listed)))
                )
                assert (given.reason, str(given.move)) == (typed.reason, str(typed.move))
                assert given.options == typed.options
                reasons.add(given.reason)
            game.play(game.turn, bot.choose(view))
    assert {None, Reason.WRONG_PHASE, Reason.DOES_NOT_BEAT, Reason.INVALID_PATTERN} <= reasons


def test_a_card_with_an_id_must_be_that_very_card():
    game = new_game("doudizhu", seed=1, landlord=0, max_rounds=2)
    earlier = [card for seat in range(3) for card in game.view(seat).hand]
    while game.view(None).round == 1:
        game.play(game.turn, game.legal_moves()[0])
    for held in game.view(0).hand:
        stale = earlier[earlier.index(held)]
        assert game.check(0, [held]) and game.check(0, [Card(str(held))])
        assert game.check(0, [stale]).reason is Reason.NOT_IN_HAND
        assert game.check(0, [stale, Rank.THREE]).reason is Reason.NOT_IN_HAND


def test_cards_among_ranks_are_played_and_must_be_held():
    game = logged()
    assert Card("3s") in game.check(0, [Card("3s"), Rank.THREE]).move.cards
    [lacking] = set(parse_cards("7c 7d 7h 7s")) - set(game.view(0).hand)
    assert game.check(0, [lacking, Rank.SEVEN]).reason is Reason.NOT_IN_HAND


def test_empty_and_endless_lists_are_refused():
    game = logged()
    assert game.check(0, []).reason is Reason.NO_CARD
    assert game.check(0, itertools.repeat(Rank.THREE)).reason is Reason.NOT_IN_HAND
    assert game.check(0, itertools.repeat(Card("3s"))).reason is Reason.DUPLICATE_CARD
    for seat, play in itertools.product([0, 1], [[], itertools.repeat(Rank.THREE)]):
        with pytest.raises(IllegalMove, match="Move 1"):
            observe("doudizhu", seat, HANDS[seat], [play], landlord=0)


@pytest.mark.parametrize(
    "other", [None, 3, b"", b"33", {}, ["3", "3"], [3], [Rank.THREE, None], itertools.count()]
)
def test_other_things_are_still_type_errors(other):
    with pytest.raises(TypeError, match=f"a move must be .* not {type(other).__name__}"):
        logged().play(0, other)
    with pytest.raises(TypeError, match="a move must be"):
        observe("doudizhu", 1, HANDS[1], [other], landlord=0)


def test_other_games_take_no_list():
    game = new_game("pasur", seed=1)
    with pytest.raises(TypeError, match="not list"):
        game.play(0, [game.view(0).hand[0]])


@pytest.mark.parametrize("players", [2, 3])
def test_a_deal_needs_no_suits(players):
    deck = doudizhu.parse(range(54), "botzone")
    deck = [card for card in deck if players == 3 or card.rank not in (Rank.THREE, Rank.FOUR)]
    random.Random(players).shuffle(deck)
    hands = [deck[17 * seat : 17 * seat + 17] for seat in range(players)]
    rest = deck[17 * players :]
    piles = {"kitty": ranks(rest[:3])} | ({"stock": ranks(rest[3:])} if rest[3:] else {})
    deal = {"hands": [*map(ranks, hands[:-1]), hands[-1]], **piles}
    game = new_game("doudizhu", players=players, deal=deal)
    assert [counted(game.view(seat).hand) for seat in range(players)] == [*map(counted, hands)]
    assert set(game.view(players - 1).hand) == set(hands[-1])
    assert simulate("doudizhu", 5, seed=1, players=players, deal=deal).rounds == 5


@pytest.mark.parametrize("kitty", [None, "3", "345"])
@pytest.mark.parametrize("landlord", range(3))
def test_a_deal_takes_the_landlords_twenty_cards(landlord, kitty):
    hands = HANDS[-landlord:] + HANDS[:-landlord]
    game = logged(hands, landlord, kitty)
    assert [counted(game.view(seat).hand) for seat in range(3)] == [*map(counted, hands)]
    shown = game.view(None).kitty
    assert len(shown) == 3 and set(shown) <= set(game.view(landlord).hand) and game.turn == landlord
    assert not Counter(kitty) - Counter(str(card.rank) for card in shown)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"landlord": None}, "17 cards, not 20, unless landlord=0"),
        ({"landlord": 1}, "unless landlord=0"),
        ({"kitty": "33Q"}, "seat 0 lacks the kitty's Q"),
        ({"kitty": "3333"}, "the kitty has 4 cards"),
        ({"kitty_bonus": True}, "give its three cards"),
        ({"kitty_bonus": True, "kitty": "345"}, "suits count"),
        ({"hands": [HANDS[0], HANDS[1], HANDS[1]]}, "more of rank [78]"),
        ({"hands": [HANDS[0], HANDS[1], "QQQQ"]}, "seat 2 17 cards, not 4"),
        ({"hands": [DEALT, *HANDS[1:]]}, "must have the keys"),
        ({"hands": [itertools.repeat(Rank.THREE), *HANDS[1:]]}, "cards"),
    ],
)
def test_a_bad_deal_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        logged(**options)


def test_a_deal_of_only_wild_ranks_is_told_to_give_hands():
    with pytest.raises(ValueError, match="cannot fix wild alone"):
        new_game("doudizhu", wild_ranks=1, deal={"wild": "Q"})


def test_a_rank_that_two_players_leave_out_is_named():
    with pytest.raises(InvalidCards, match="4 is not in the deck"):
        observe("doudizhu", 0, "45556666777788889", players=2)


TABLES = [{}, {"players": 2}, {"must_bid": True}, {"landlord": 1}, {"wild_ranks": 2}]


def assert_observed(game, hands, known, form, options):
    for seat, hand in enumerate(hands):
        real = game.view(seat)
        moves = [
            move.cards if move.play and " as " not in str(move) else move
            for _, move in real.history
        ]
        seen = {"kitty": form(real.kitty[:known]), "wild": real.wild, "first": real.first}
        view = observe("doudizhu", seat, form(hand), moves, **seen, **options)
        assert load_view(view.to_dict()) == view
        assert ranks(view.kitty) == ranks(real.kitty[:known])
        assert counted(view.hand) == counted(real.hand)
        assert (view.hand_sizes, view.legal_moves) == (real.hand_sizes, real.legal_moves)
        if view.legal_moves:
            assert RuleBot().choose(view) in real.legal_moves
            assert SearchBot(1, playouts=10).choose(view) in real.legal_moves


@pytest.mark.parametrize("known", range(4))
@pytest.mark.parametrize("options", TABLES, ids=str)
@pytest.mark.parametrize("seeds", [range(2), slow(range(2, 6))], ids=str)
def test_real_deals_are_observed_with_any_part_of_the_kitty(options, known, seeds):
    options = {"doubling": "app", **options}
    for seed in seeds:
        game, bot = new_game("doudizhu", seed=seed, **options), RandomBot(seed)
        while game.view(None).landlord is None:
            game.play(game.turn, bot.choose(game.view(game.turn)))
        hands = [game.view(seat).hand for seat in range(game.players)]
        form = ranks if seed % 2 else list
        while not game.is_over:
            view = game.view(game.turn)
            if view.phase == "double":
                assert_observed(game, hands, known, form, options)
            game.play(game.turn, bot.choose(view))
        game.undo()
        assert_observed(game, hands, known, form, options)


def test_an_unknown_kitty_may_be_any_unseen_cards():
    # The landlord plays all but one of twenty cards, whichever the peasants do not hold.
    for hand, lead, kitty in [
        (HANDS[2], "333444555666777888", "99"),
        ("3333 4444 5555 6666 7", "999TTTJJJQQQKKKAAA", "77"),
    ]:
        plays = [lead, "pass", "pass", "LJ"]
        view = observe("doudizhu", 1, hand, plays, landlord=0)
        assert view.kitty == () and view.hand_sizes == (1, 17, 17)
        with pytest.raises(IllegalMove, match="too few cards"):
            observe("doudizhu", 1, hand, plays, landlord=0, kitty=kitty)


def test_a_shown_landlord_needs_no_kitty():
    moves = ["pass", "pass", "pass", "show", "77"]
    table = {"landlord": 0, "open_hands": True}
    view = observe("doudizhu", 1, HANDS[1], moves, shown={0: HANDS[0]}, **table)
    assert view.kitty == () and len(view.shown[0]) == 18
    with pytest.raises(InvalidCards, match="the kitty lacks"):
        observe("doudizhu", 1, HANDS[1], moves, shown={0: DEALT}, **table)


@pytest.mark.parametrize(
    ("hand", "moves", "options", "cause"),
    [
        (HANDS[0], [], {}, "seat 0 has not taken the kitty"),
        (HANDS[0], ["pass", "bid 3"], {}, "seat 0 has not taken the kitty"),
        (HANDS[0], ["bid 3"], {"kitty": "Q"}, "the hand lacks the kitty's Q"),
        (HANDS[0], ["bid 3"], {"kitty_bonus": True}, "give its three cards"),
        (DEALT, ["bid 3"], {"kitty": "77"}, "the kitty lacks"),
        (DEALT, ["pass", "bid 3"], {"kitty_bonus": True}, "the kitty lacks"),
    ],
)
def test_what_cannot_be_made_up_is_asked_for(hand, moves, options, cause):
    with pytest.raises(InvalidCards, match=cause):
        observe("doudizhu", 0, hand, moves, **options)


def test_an_impossible_list_is_named_as_cards():
    with pytest.raises(IllegalMove, match="Move 1, '8 8', is impossible"):
        observe("doudizhu", 1, HANDS[1], [iter([Rank.EIGHT] * 2)], landlord=0)
