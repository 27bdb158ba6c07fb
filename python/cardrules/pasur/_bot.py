"""A club player's Pasur: take the points, save the jacks, and leave the next player little."""

from collections.abc import Iterable
from random import Random

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank, Suit
from .._native import Card, capture_options, without
from ._game import TEN_OF_DIAMONDS, TWO_OF_CLUBS, PasurRound, can_sur
from ._values import Move, View

_DECK = DeckDefinition.standard().cards
_POINTS = {card: int(card.rank in (Rank.ACE, Rank.JACK)) for card in _DECK}
_POINTS |= {TEN_OF_DIAMONDS: 3, TWO_OF_CLUBS: 2}
_CLUB = 0.9
# What a jack can be expected to sweep if it is kept for later in the hand.
_JACK_IN_HAND = 1.8


def choose(view: View, rng: Random) -> Move:
    assert view.seat is not None
    rules, sides = view.rules, PasurRound.sides(view.rules)
    clubs = [
        sum(it.suit is Suit.CLUBS for pile in view.captured[side::sides] for it in pile)
        for side in range(sides)
    ]
    club = 0.0 if max(clubs) >= 7 else _CLUB
    unseen = without(_DECK, sum(view.captured, view.hand + view.table))
    rival = (view.seat + 1) % rules.players

    def worth(cards: Iterable[Card]) -> float:
        return sum(_POINTS[card] + club * (card.suit is Suit.CLUBS) + 0.02 for card in cards)

    def gain(seat: int, card: Card, captured: tuple[Card, ...], table_size: int) -> float:
        allowed = view.stock_size and can_sur(rules, view.scores[seat])
        sur = allowed and len(captured) == table_size and card.rank is not Rank.JACK
        return worth((card, *captured)) + rules.sur_points * bool(sur) if captured else 0.0

    def threat(table: tuple[Card, ...]) -> float:
        """What the next player can expect to take, holding a few of the unseen cards."""
        held = view.hand_sizes[rival] or (4 if view.stock_size else 0)
        best = [
            max(
                (gain(rival, card, it, len(table)) for it in capture_options(card, table)),
                default=0,
            )
            for card in unseen
        ]
        expected, none_better = 0.0, 1.0
        for place, taken in enumerate(sorted(best, reverse=True)):
            chance = min(1.0, held / (len(best) - place))
            expected += none_better * chance * taken
            none_better *= 1 - chance
        return expected

    def merit(move: Move) -> float:
        [card] = move.cards
        table = without(view.table, move.captured) if move.captured else (*view.table, card)
        total = gain(view.seat or 0, card, move.captured, len(view.table)) - threat(table)
        if move.captured:
            # The card's own points would most likely have come home later too.
            total -= 0.5 * worth(move.cards)
        return total - _JACK_IN_HAND * (card.rank is Rank.JACK)

    return max(view.legal_moves, key=merit)
