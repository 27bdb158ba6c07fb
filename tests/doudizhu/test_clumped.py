"""`ClumpedShuffle`, and the tables that deal by it."""

import pickle
from collections import Counter
from statistics import fmean

import pytest

from cardrules import new_game
from cardrules.doudizhu import ClumpedShuffle, deal
from cardrules.reference import FisherYates
from support import DECK

RANKS = [*"A23456789TJQK", "LJ", "BJ"]
SHORT_DECK = [card for card in DECK if str(card.rank) not in ("3", "4")]


def bombs(hand):
    return list(Counter(card.rank for card in hand).values()).count(4)


def index_below(stream, bound):
    while True:
        index, rest = divmod(stream._source._word() * bound, 2**64)
        if rest >= 2**64 % bound:
            return index


def as_documented(seed, cards, hands):
    stream, cards, turns = FisherYates(seed), list(cards), list(range(len(RANKS)))
    stream.shuffle(cards)
    stream.shuffle(turns)
    size = 17 * hands
    row = sorted(cards[:size], key=lambda card: turns[RANKS.index(str(card.rank))])
    for _ in range(11):
        one, other = index_below(stream, size), index_below(stream, size)
        row[one], row[other] = row[other], row[one]
    piles = [row[start : start + 17] for start in range(0, size, 17)]
    stream.shuffle(piles)
    return [card for turn in zip(*piles, strict=True) for card in turn] + cards[size:]


@pytest.mark.parametrize(("deck", "hands"), [(DECK, 3), (SHORT_DECK, 2)])
def test_the_order_is_the_documented_one(deck, hands):
    for seed in range(20):
        cards = list(deck)
        ClumpedShuffle(seed).shuffle(cards)
        assert cards == as_documented(seed, deck, hands)


def test_the_hands_hold_about_three_bombs_and_no_seat_is_favoured():
    shuffler = ClumpedShuffle(1)
    deals = [deal(shuffler)[:3] for _ in range(3000)]
    by_seat = [fmean(map(bombs, hands)) for hands in zip(*deals, strict=True)]
    assert sum(by_seat) == pytest.approx(3, abs=0.2)
    assert max(by_seat) - min(by_seat) < 0.08
    holders = Counter(seat for hands in deals for seat in range(3) if DECK[-1] in hands[seat])
    assert max(holders.values()) - min(holders.values()) < 130


@pytest.mark.parametrize("players", [2, 3])
def test_a_clumped_table_deals_many_bombs_from_any_seat(players):
    games = [
        new_game("doudizhu", seed=seed, players=players, first=1, clumped=True)
        for seed in range(200)
    ]
    for seat in range(players):
        assert fmean(bombs(game.view(seat).hand) for game in games) > 0.4


def test_it_keeps_its_place_in_a_pickle():
    shuffler = ClumpedShuffle(1)
    deal(shuffler)
    assert deal(pickle.loads(pickle.dumps(shuffler))) == deal(shuffler)


def test_it_refuses_other_decks():
    with pytest.raises(ValueError, match=r"54 cards.*not 52"):
        ClumpedShuffle().shuffle(list(DECK[:52]))
    with pytest.raises(TypeError):
        ClumpedShuffle().shuffle(list(range(54)))
