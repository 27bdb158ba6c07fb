"""Sampled games show a seat its own view, are whole games, and spread the hidden cards fairly."""

import pickle
from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from cardrules import (
    Card,
    doudizhu,
    load_game,
    load_view,
    new_game,
    observe,
    parse_cards,
    sample_games,
    unseen,
)
from cardrules.engine._hidden.places import Places
from cardrules.engine._hidden.scatter import Scatter
from games import TABLES, play, play_on, start, table_id, viewers
from support import slow_but_for

SAMPLED = [
    *[table for table in TABLES if table[0] != "joker"],
    *[("doudizhu", {**table, "max_rounds": 2}) for table in doudizhu.TABLES.values()],
    ("doudizhu", {"must_bid": True, "all_pass": "opener", "kitty_bonus": True}),
    ("doudizhu", {"bidding": "once", "open_hands": True, "reveal_hands": True}),
    ("hokm", {"redeal": True, "bam": True, "first_hakem": "ace", "target": 2}),
    ("hokm", {"players": 2, "reveal_hands": True, "target": 2, "scores": [1, 0]}),
    ("pasur", {"claims": True, "jack_sur": 10, "reveal_hands": True, "target": 15}),
    ("shelem", {"max_rounds": 2}),
    ("guandan", {"max_rounds": 2}),
]
HAND = "3345 777 899 JQKA 22 LJ"


@pytest.mark.parametrize(
    "table", slow_but_for(SAMPLED[::2], SAMPLED), ids=lambda table: table_id(table)[:70]
)
def test_a_sample_gives_the_same_view_and_is_a_whole_game(table):
    game, random = start(table, seed=3), Random(1)
    while True:
        for seat in {game.to_move, random.choice(viewers(game))}:
            view = game.view(seat)
            [sample] = sample_games(view, 1, seed=game.version)
            assert type(sample) is type(game)
            assert sample.view(seat) == view
            assert sample.events(seat)
            for twin in load_game(sample.to_json()), pickle.loads(pickle.dumps(sample)):
                assert twin.view(0).hand == sample.view(0).hand
                assert twin.version == view.version
            if view.legal_moves:
                sample.play(seat, random.choice(view.legal_moves), version=view.version)
                sample.undo()
                assert sample.view(seat).hand == view.hand
        if game.is_over:
            break
        [sample] = sample_games(load_view(game.view(0).to_dict()), 1, seed=1)
        if game.version % 5 == 0:
            assert play_on(sample).is_over
        play_on(game, 1 if len(view.history) < 9 else 7, seed=game.version)


def test_matches_that_ended_in_each_way():
    resigned, abandoned, longer = (play_on(new_game("hokm", seed=1), 70) for _ in range(3))
    resigned.resign(1)
    abandoned.abandon()
    nobody_bids = play(new_game("doudizhu", seed=1), *["pass"] * 30)
    for game in resigned, abandoned, load_game(longer.export(1)), nobody_bids:
        [sample] = sample_games(game.view(0), 1)
        assert sample.is_over
        assert sample.view(0) == game.view(0)


def test_every_deal_that_fits_is_equally_likely():
    places, allowed = Places(parse_cards("2c 3c 2d 2h 2s")), [{2, 3, 4}, {2, 3, 4}, {0, 4}]
    assert all(places.narrow(place, cards) for place, cards in enumerate(allowed))
    orders = permutations(range(5))
    fitting = {order for order in orders if all(map(set.__contains__, allowed, order))}
    scatter, random, each = Scatter(places), Random(1), 300
    counts = Counter(tuple(scatter.deal(random)) for _ in range(each * len(fitting)))
    assert counts.keys() == fitting
    assert 0.8 * each < min(counts.values()) < max(counts.values()) < 1.2 * each


@pytest.mark.parametrize(
    ("name", "options", "moves"),
    [("doudizhu", {}, 0), ("hokm", {"players": 2}, 24), ("hokm", {}, 1), ("pasur", {}, 11)],
)
def test_each_unseen_card_is_as_likely_to_be_in_a_hand(name, options, moves):
    view = play_on(new_game(name, seed=2, **options), moves).view(0)
    games = sample_games(view, 600, seed=1)
    counts = Counter(card for game in games for card in game.view(1).hand)
    expected = len(games) * view.hand_sizes[1] / len(unseen(view))
    assert counts.keys() == set(unseen(view))
    assert all(abs(count - expected) < 4 * expected**0.5 for count in counts.values())


def test_a_hand_that_passed_under_must_bid_has_no_rocket():
    def rockets(must_bid):
        view = observe("doudizhu", 1, "3333 4444 5555 6666 7", ["pass"], must_bid=must_bid)
        hands = [game.view(0).hand for game in sample_games(view, 60, seed=1)]
        return sum(Card("LJ") in hand and Card("BJ") in hand for hand in hands)

    assert rockets(must_bid=False) > 0 == rockets(must_bid=True)


def test_an_unknown_kitty_may_be_cards_that_were_played():
    view = observe("doudizhu", 2, HAND, ["66", "pass"], landlord=0, kitty="T")
    views = [game.view(2) for game in sample_games(view, 60, seed=1)]
    assert all(replace(each, kitty=each.kitty[:1]) == view for each in views)
    assert any(set(each.kitty) & set(view.played[0]) for each in views)


def test_secret_doubles_vary():
    game = play(new_game("doudizhu", seed=1, first=0, doubling="contest"), "bid 3", "double")
    games = sample_games(game.view(2), 20, seed=1)
    assert {each.view(1).doubling[1] for each in games} == {"double", "pass"}


def test_a_wild_rank_that_is_not_yet_shown_varies():
    # The doubling keeps each game from listing the landlord's thousands of leads.
    view = new_game("doudizhu", seed=1, first=0, wild_ranks=2, doubling="app").view(0)
    drawn = {play(each, "bid 3").view(0).wild for each in sample_games(view, 150, seed=1)}
    assert {wild[:1] for wild in drawn} == {view.wild}
    assert len(drawn) == 12


def test_a_seed_repeats_the_games_and_nothing_hidden_leaks_into_them():
    game = play_on(new_game("hokm", seed=1), 20)
    other = sample_games(game.view(0), 1, seed=9)[0]
    records = [
        [sample.to_json() for sample in sample_games(each.view(0), 3, seed=1)]
        for each in (game, other)
    ]
    assert records[0] == records[1]
    assert len(set(records[0])) == 3


def test_bad_input_is_named():
    game = new_game("hokm", seed=1, first=0)
    view = game.view(0)
    assert sample_games(view, 0) == []
    with pytest.raises(TypeError, match="takes a view"):
        sample_games(game, 1)
    with pytest.raises(ValueError, match="n must be from 0"):
        sample_games(view, -1)
    with pytest.raises(ValueError, match="no samples of joker"):
        sample_games(new_game("joker").view(0), 1)
    with pytest.raises(ValueError, match="two places"):
        sample_games(replace(view, hand=view.hand[:1] * 5), 1)
    with pytest.raises(ValueError, match="do not fit"):
        sample_games(replace(view, first=7), 1)


def test_a_sample_loads_after_a_play_of_jokers_alone():
    view = observe("doudizhu", 2, "3345 777 899 JQKA 22 4", ["LJ BJ"], landlord=0)
    [sample] = sample_games(view, 1, seed=1)
    assert load_view(sample.view(2).to_dict()) == sample.view(2)
