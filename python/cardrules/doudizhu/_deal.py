from .._basics.deck import Deck, DeckDefinition
from .._basics.shuffling import Shuffler
from .._native import Card

Hand = tuple[Card, ...]


def deal(shuffler: Shuffler) -> tuple[Hand, Hand, Hand, Hand]:
    """Three hands of 17, dealt round-robin, and the last three cards."""
    deck = Deck(DeckDefinition.standard(jokers=2))
    deck.shuffle(shuffler)
    cards = deck.remaining
    return cards[0:51:3], cards[1:51:3], cards[2:51:3], cards[51:]
