"""Whole matches of Joker."""

import collections
import copy
import pickle

import pytest

from cardrules import Card, Reason, new_game, parse_cards
from cardrules.joker import NoOpeningPairs
from games import play, play_on
from support import DECK, PLAIN, texts

CARDS = [*PLAIN, DECK[53]]


def group(card, pairs):
    return card.rank, pairs == "color" and card.suit in ("d", "h")


def dealt(*unpaired, **options):
    """A deal in which each seat is left with just these cards once its pairs are gone."""
    hands = [list(parse_cards(cards)) for cards in unpaired]
    rest = [card for card in CARDS if not any(card in hand for hand in hands)]
    rest.sort(key=lambda card: str(group(card, "color")))
    for seat, hand in enumerate(hands):
        while len(hand) < len(CARDS[seat :: len(hands)]):
            hand += [rest.pop(), rest.pop()]
    return new_game("joker", players=len(hands), deal={"hands": hands}, **options)


@pytest.mark.parametrize(
    ("players", "pairs"),
    [(players, "color") for players in range(2, 9)]
    + [(players, "rank") for players in range(4, 9)],
)
def test_no_hand_starts_with_a_pair_and_the_joker_goes_anywhere_it_can(players, pairs):
    shuffler, holders = NoOpeningPairs(players, pairs=pairs, seed=1), collections.Counter()
    for _ in range(300):
        cards = CARDS.copy()
        shuffler.shuffle(cards)
        assert set(cards) == set(CARDS)
        for seat in range(players):
            hand = cards[seat::players]
            assert len({group(card, pairs) for card in hand}) == len(hand)
        holders[cards.index(Card("BJ")) % players] += 1
    tight = players == (4 if pairs == "rank" else 2)
    assert len(holders) == (1 if tight else players)
    opening = new_game("joker", players=players, pairs=pairs).view(None)
    assert opening.rules.opening == ("discard" if tight else "no_pairs")
    assert tight or not opening.discarded


def test_no_opening_pairs_is_uniform_over_the_valid_orders():
    shuffler, orders = NoOpeningPairs(3, seed=1), collections.Counter()
    for _ in range(14_400):
        cards = "2c 2s 3d 3h BJ".split()
        shuffler.shuffle(cards)
        orders[tuple(cards)] += 1
    # Of the 120 orders, 80 keep both pairs apart.
    assert len(orders) == 80
    assert sum((count - 180) ** 2 / 180 for count in orders.values()) < 79 + 5 * 158**0.5


def test_no_opening_pairs_needs_enough_hands():
    with pytest.raises(ValueError, match="3 hands cannot hold 4 cards of a rank without a pair"):
        NoOpeningPairs(3, pairs="rank")
    cards = ["2c"] * 3
    with pytest.raises(ValueError, match="3 cards"):
        NoOpeningPairs(2).shuffle(cards)


def test_no_opening_pairs_keeps_its_place_in_a_copy():
    shuffler = NoOpeningPairs(5, pairs="rank")
    shuffler.shuffle(CARDS.copy())
    orders = []
    for other in copy.copy(shuffler), pickle.loads(pickle.dumps(shuffler)), shuffler:
        orders.append(CARDS.copy())
        other.shuffle(orders[-1])
    assert orders[0] == orders[1] == orders[2] and shuffler.calls == 2


def test_of_the_last_two_the_one_with_one_card_draws():
    game = dealt("", "5c BJ", "5s", seed=1)
    assert (game.to_move, game.view(None).source) == (2, 1)
    assert texts(game.legal_moves()) == ["draw 0", "draw 1"]
    assert game.check(2, "draw 2").reason is game.check(2, "draw -1").reason is Reason.INVALID_MOVE
    play(game, f"draw {game.view(1).hand.index(Card('BJ'))}")
    assert (game.to_move, game.view(None).hand_sizes) == (1, (0, 1, 2))
    assert [game.view(seat).draws[0].card for seat in (0, 1, 2)] == [None, Card("BJ"), Card("BJ")]
    play(game, f"draw {game.view(2).hand.index(Card('5s'))}")
    assert (game.scores, game.winners) == ((0, 0, -1), (0, 1))


def test_a_round_can_end_at_the_deal():
    assert dealt("BJ", "").scores == (-1, 0)
    game = dealt("BJ", "", max_rounds=2, seed=1)
    assert (game.version, game.view(0).round, game.view(0).first) == (0, 2, 1)
    with pytest.raises(ValueError, match="no move"):
        game.undo()


def test_each_draw_is_from_the_previous_seat_with_cards():
    game = new_game("joker", players=6, seed=3)
    while not game.is_over:
        view = game.view(None)
        before = [(view.to_move - step) % 6 for step in range(1, 6)]
        assert view.source == next(seat for seat in before if view.hand_sizes[seat])
        after = play_on(game, 1, game.version).view(None)
        following = [seat for seat in [*before[::-1], view.to_move] if after.hand_sizes[seat]]
        assert after.to_move == following[0] or sum(after.hand_sizes) <= 3


def test_a_position_tells_nothing_about_its_card():
    after_deal, after_draw = collections.Counter(), collections.Counter()
    for seed in range(600):
        game = dealt("5c 6c", "5s 6s 7c BJ", "7s", seed=seed)
        after_deal[game.view(1).hand.index(Card("BJ"))] += 1
        after_draw[play(game, "draw 0").view(0).hand.index(Card("7s"))] += 1
    assert min(after_deal[at] for at in range(4)) > 110
    assert min(after_draw[at] for at in range(3)) > 155
