"""Which very cards moved in a round of DouDizhu. The native position counts only ranks."""

from dataclasses import dataclass

from ..._basics.shuffling import Shuffler
from ..._native import Play, arranged, places_in, without
from ...engine import Pile
from .deck import DECKS
from .moves import Move, named_cards

AS_HELD = bytes(len(DECKS[3]))
"""The suit order in which all cards tie, so that the first in the hand go first."""


def draw_suit_order(chance: Shuffler, known: Pile) -> bytes:
    """For each face of the standard deck, its turn to leave a hand when only its rank is named.

    Any fixed order would tell the rivals which cards were kept. The cards that are `known` to
    be held go first, since they give nothing away.
    """
    deck = DECKS[3]
    turns = list(range(1, len(deck) + 1))
    chance.shuffle(turns)
    for place in places_in(deck, known):
        turns[place] = 0
    return bytes(turns)


@dataclass(slots=True)
class Ledger:
    hands: list[Pile]
    played: list[Pile]
    """Every card that each seat has played."""
    entered: int = 0
    """How many of the round's moves it has been told of."""
    last_play: Play | None = None
    last_cards: Pile = ()
    last_player: int | None = None

    def enter(self, seat: int, move: Move, suit_order: bytes) -> None:
        """Takes a move's cards from the hand: those that it names, or else by `suit_order`."""
        if move.play is not None:
            hand = self.hands[seat]
            if cards := named_cards(move):
                rest = without(hand, cards)
            else:
                rest = without(hand, move.play.take(arranged(hand, suit_order)))
                cards = without(hand, rest)
            # No call follows, so Ctrl-C cannot leave the move half entered.
            self.hands[seat] = rest
            self.played[seat] += cards
            self.last_play, self.last_cards, self.last_player = move.play, cards, seat
        self.entered += 1

    def copy(self) -> "Ledger":
        return Ledger(
            hands=self.hands.copy(),
            played=self.played.copy(),
            entered=self.entered,
            last_play=self.last_play,
            last_cards=self.last_cards,
            last_player=self.last_player,
        )
