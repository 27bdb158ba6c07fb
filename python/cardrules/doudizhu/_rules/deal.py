"""Deals DouDizhu's cards with no game object."""

from ..._basics.deck import Deck, DeckDefinition
from ..._basics.shuffling import Shuffler
from ...engine import Pile
from .deck import layout_for


def deal(shuffler: Shuffler) -> tuple[Pile, Pile, Pile, Pile]:
    """Three hands of 17, dealt round-robin, and the last three cards."""
    deck = Deck(DeckDefinition.standard(jokers=2))
    deck.shuffle(shuffler)
    dealt = layout_for(players=3, first=0).deal(deck.remaining)
    first, second, third = dealt.hands
    return first, second, third, dealt.piles["kitty"]
