"""The cards that a table of two or three plays with, and who is dealt each."""

from functools import cache

from ..._basics.deck import DeckDefinition
from ..._basics.enums import Rank
from ...engine import Layout, packets

HAND_SIZE = 17
KITTY_SIZE = 3
LANDLORDS_HAND_SIZE = HAND_SIZE + KITTY_SIZE
_STOCK_OF_TWO_PLAYERS = 9
_ONE_AT_A_TIME = (1,) * HAND_SIZE
_WHOLE_DECK = DeckDefinition.standard(jokers=2).cards

DECKS = {
    3: _WHOLE_DECK,
    2: tuple(card for card in _WHOLE_DECK if card.rank not in (Rank.THREE, Rank.FOUR)),
}
"""By the number of players."""


@cache
def layout_for(players: int, first: int) -> Layout:
    if players == 2:
        return packets(
            players, first, _ONE_AT_A_TIME, kitty=KITTY_SIZE, stock=_STOCK_OF_TWO_PLAYERS
        )
    return packets(players, first, _ONE_AT_A_TIME, kitty=KITTY_SIZE)
