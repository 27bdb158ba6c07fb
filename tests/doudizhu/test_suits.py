"""The suits that a play of bare ranks shows tell nothing of the cards that are kept."""

import json
from collections import Counter

import pytest

from cardrules import Card, Rank, load_game, new_game, parse_cards
from games import everything, filled, play
from stored import NEW_IN_FORMAT_3, resealed
from support import DECK

SEEDS = range(400)


def dealt(seed, hand, kitty="2c 2d 2h"):
    # The kings come last, so that none fills up the landlord's hand.
    deck = sorted(DECK, key=lambda card: card.rank is Rank.KING)
    *hands, kitty = filled(deck, [17, 17, 17, 3], hand, "", "", kitty)
    return new_game("doudizhu", seed=seed, landlord=0, deal={"hands": hands, "kitty": kitty})


def shown_by(game, move):
    return str(*play(game, move).view(1).table)


def assert_even(shown, kinds):
    counts = Counter(shown)
    mean = counts.total() / kinds
    assert len(counts) == kinds and all(abs(n - mean) < 4 * mean**0.5 for n in counts.values())


@pytest.mark.parametrize("kings", ["Kc Ks", "Kd Kh Ks", "Kc Kd Kh Ks"])
def test_each_suit_that_is_held_is_as_likely_to_go(kings):
    assert_even([shown_by(dealt(seed, kings), "K") for seed in SEEDS], len(kings.split()))


def test_the_kittys_cards_go_first():
    assert {shown_by(dealt(seed, "Kc Kd", "Kh 2c 2d"), "K") for seed in range(20)} == {"Kh"}


def test_suits_that_are_named_are_the_ones_played():
    assert {shown_by(dealt(seed, "Kc Kd", "Kh 2c 2d"), "Kd") for seed in range(20)} == {"Kd"}


@pytest.mark.parametrize("clumped", [False, True])
def test_the_suit_shown_does_not_tell_whether_more_of_its_rank_is_held(clumped):
    shown = {True: [], False: []}
    for seed in range(1500):
        game = new_game("doudizhu", seed=seed, landlord=0, clumped=clumped)
        view = game.view(0)
        ranks = Counter(card.rank for card in view.hand if card.suit)
        rank = next(rank for rank in ranks if all(card.rank != rank for card in view.kitty))
        shown[ranks[rank] > 1].append(shown_by(game, str(rank))[1])
    for suits in shown.values():
        assert_even(suits, 4)


def test_what_is_made_up_for_a_log_tells_nothing():
    hands = ["3333444455556666777K", "788889999TTTTJJJJ", "QQQQKKKAAAA2222 LJ BJ"]
    games = [new_game("doudizhu", seed=seed, landlord=0, deal={"hands": hands}) for seed in SEEDS]
    assert_even([shown_by(game, "K") for game in games], 4)
    assert {str(card.rank) for game in games for card in game.view(1).kitty} == set("34567K")


def test_chance_picks_the_suit_of_a_kitty_that_is_given_by_rank():
    deck = sorted(DECK, key=lambda card: card.rank is Rank.KING)
    deal = {"hands": filled(deck, [20, 17, 17], "Kc Ks", "", ""), "kitty": "K"}
    games = [new_game("doudizhu", seed=seed, landlord=0, deal=deal) for seed in SEEDS]
    assert_even([game.view(1).kitty[0] for game in games], 2)


def test_a_card_among_ranks_is_played_and_chance_picks_the_rest():
    games = [play(dealt(seed, "Kc Kd Ks"), [Card("Ks"), Rank.KING]) for seed in SEEDS]
    assert {game.view(1).table[1] for game in games} == {Card("Ks")}
    assert_even([game.view(1).table[0] for game in games], 2)


def test_the_moves_that_replace_undone_ones_of_format_2_take_suits_by_chance():
    kings = set()
    for seed in range(20):
        record = json.loads(play(dealt(seed, "Kc Kd Kh Ks"), "K").to_json())
        game = load_game(in_format_2(record))
        twin = game.copy()
        game.undo()
        kings.add(shown_by(game, "K"))
        assert everything(load_game(game.to_json())) == everything(game)
        assert load_game(twin.to_json()).view(1).table == (Card("Kc"),)
    assert len(kings) == 4


def test_a_stored_game_keeps_its_suits_and_goes_on_by_chance():
    kings = set()
    for seed in range(20):
        record = json.loads(play(dealt(seed, "Kc Kd Kh Ks"), "K", "pass", "pass").to_json())
        game = load_game(in_format_2(record))
        first, second = play(game, "K").view(1).played[0]
        assert first == Card("Kc")
        kings.add(second)
        assert everything(load_game(game.to_json())) == everything(game)
    assert kings == set(parse_cards("Kd Kh Ks"))


def in_format_2(record):
    return resealed(record, format_version=2, chance=[""], cut=False, without=NEW_IN_FORMAT_3)
