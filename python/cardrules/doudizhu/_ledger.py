"""Which very cards moved in a round of DouDizhu. The native position counts only ranks."""

from dataclasses import dataclass

from .._native import Play, split_hand, without
from ..engine import Pile
from ._moves import Move, named_cards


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

    def enter(self, seat: int, move: Move) -> None:
        """Takes a move's cards from the hand: those that it names, or else the lowest suits."""
        if move.play is not None:
            if cards := named_cards(move):
                rest = without(self.hands[seat], cards)
            else:
                cards, rest = split_hand(self.hands[seat], move.play)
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
