"""Which cards may be played to a trick, and which card wins it."""

from typing import NamedTuple, TypeAlias

from cardrules import Card, Suit
from cardrules.engine import CardOrder, Pile

ORDER = CardOrder.by_suit("23456789TJQKA", suits="dchs")


class Played(NamedTuple):
    """A card in a trick, and the seat that played it."""

    seat: int
    card: Card


Trick: TypeAlias = tuple[Played, ...]


def of_suit(cards: Pile, suit: Suit | None) -> Pile:
    return tuple(card for card in cards if card.suit == suit)


def playable(hand: Pile, trick: Trick, spades_broken: bool) -> Pile:
    if trick:
        return of_suit(hand, trick[0].card.suit) or hand
    if spades_broken:
        return hand
    return tuple(card for card in hand if card.suit != Suit.SPADES) or hand


def beats(card: Card, best: Card) -> bool:
    """Whether `card` takes a trick from the card that is winning it."""
    if card.suit == best.suit:
        return ORDER.key(card) > ORDER.key(best)
    return card.suit == Suit.SPADES


def winning(trick: Trick) -> Played:
    best = trick[0]
    for played in trick[1:]:
        if beats(played.card, best.card):
            best = played
    return best
