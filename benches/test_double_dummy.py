"""Hokm's solver beside DDS, bridge's double-dummy solver, which `endplay` carries.

Both are asked whether the Hakem's side takes seven tricks, and for one lead that does.
"""

from functools import partial

import pytest

from cardrules import Rank, Suit, hokm
from cardrules.bots import RuleBot

DEALS = 1000
DEALS_FOR_EVERY_CARD = 200
TRICKS_TO_WIN = 7
ONE_IN_SO_MANY_HAS_NO_TRUMP = 5

ACE_HIGH = "23456789TJQKA"
WEAKEST_FIRST = {"naras": "AKQJT98765432", "taknaras": "KQJT98765432A"}
DDS_SUITS = [Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS]
DDS_NO_TRUMP = 4
DDS_LOWEST_RANK = 2
DDS_ONE_CARD, DDS_EVERY_CARD = 1, 2
DDS_ALWAYS_SEARCH = 1


def opening(seed):
    """A deal at its first lead. `RuleBot` names a suit, or the calls with no trump take turns."""
    no_trump = seed % ONE_IN_SO_MANY_HAS_NO_TRUMP == 0
    game = hokm.Game(seed=seed, no_trump=no_trump)
    if no_trump:
        game.play(game.turn, f"trump {['saras', 'naras', 'taknaras'][seed % 3]}")
    else:
        game.play(game.turn, RuleBot().choose(game.view(game.turn)))
    return game


def dds_card(card, trump):
    """DDS's suit and rank. It knows only aces high, so the other orders are renumbered."""
    letter = "T" if card.rank is Rank.TEN else str(card)[0]
    strength = WEAKEST_FIRST.get(trump, ACE_HIGH).index(letter)
    return DDS_SUITS.index(card.suit), DDS_LOWEST_RANK + strength


def dds_question(dds, game, cards):
    """A call that asks DDS about the side to move, and the record that it answers in."""
    view, deal, answer = game.view(game.turn), dds.deal(), dds.futureTricks()
    deal.trump = DDS_SUITS.index(view.trump) if view.trump in DDS_SUITS else DDS_NO_TRUMP
    deal.first = (game.turn - len(view.trick)) % 4
    for place, (_, card) in enumerate(view.trick):
        deal.currentTrickSuit[place], deal.currentTrickRank[place] = dds_card(card, view.trump)
    for seat in range(4):
        for card in game.view(seat).hand:
            suit, rank = dds_card(card, view.trump)
            deal.remainCards[seat][suit] |= 1 << rank
    target = TRICKS_TO_WIN - sum(view.tricks[game.turn % 2 :: 2])
    return partial(dds.SolveBoard, deal, target, cards, DDS_ALWAYS_SEARCH, answer, 0), answer


def dds_winning_cards(answer):
    return {
        (answer.suit[place], rank)
        for place in range(answer.cards)
        for rank in range(DDS_LOWEST_RANK, DDS_LOWEST_RANK + len(ACE_HIGH))
        if rank == answer.rank[place] or answer.equals[place] >> rank & 1
        if answer.score[place] > 0
    }


@pytest.fixture
def dds():
    """`endplay`'s bare binding, so that none of its Python is counted against DDS."""
    from endplay import _dds

    return _dds


@pytest.mark.parametrize("who", ["cardrules", "DDS"])
def test_double_dummy(timed, dds, who):
    games = [opening(seed) for seed in range(DEALS)]
    if who == "DDS":
        questions = [dds_question(dds, game, DDS_ONE_CARD)[0] for game in games]
    else:
        questions = [partial(hokm.solve, game, all_moves=False) for game in games]
    timed("`hokm.solve`, who wins a deal", lambda: len([ask() for ask in questions]), once=True)


def test_the_same_winner(dds):
    for seed in range(DEALS):
        game = opening(seed)
        ask_dds, answer = dds_question(dds, game, DDS_ONE_CARD)
        ask_dds()
        is_won = hokm.solve(game, all_moves=False).value > 0
        assert is_won == bool(dds_winning_cards(answer)), f"seed {seed}"


def test_the_same_winning_cards_all_through_a_round(dds):
    bot = RuleBot()
    for seed in range(DEALS, DEALS + DEALS_FOR_EVERY_CARD):
        game = opening(seed)
        while game.view(None).last_round is None:
            view = game.view(game.turn)
            ask_dds, answer = dds_question(dds, game, DDS_EVERY_CARD)
            ask_dds()
            winning = {dds_card(move.cards[0], view.trump) for move in hokm.solve(game).moves}
            assert winning == dds_winning_cards(answer), f"seed {seed}, version {game.version}"
            game.play(game.turn, bot.choose(view))
