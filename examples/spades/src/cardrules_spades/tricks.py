"""What Spades adds to the engine's tricks: spades may not be led until they are broken."""

from cardrules import Card, Suit
from cardrules.engine import CardOrder, Pile, tricks
from cardrules.engine.tricks import Trick

ORDER = CardOrder.by_suit("23456789TJQKA", suits="dchs")


def playable(hand: Pile, trick: Trick, spades_broken: bool) -> Pile:
    if trick or spades_broken:
        return tricks.playable(hand, trick)
    return tuple(card for card in hand if card.suit != Suit.SPADES) or hand


def winner(trick: Trick) -> int:
    return tricks.winner(trick, Suit.SPADES)


def would_win(seat: int, card: Card, trick: Trick) -> bool:
    return winner((*trick, (seat, card))) == seat
