"""Pasur as one seat sees it."""

from ..engine import Observer, Pile
from ._round import PasurRound


class PasurObserver(Observer[PasurRound]):
    piles = ("table",)

    def on_show(self) -> dict[str, Pile]:
        return {} if self.round.moves else {"table": self.round.table}

    def lend(self, seat: int, hand: Pile) -> None:
        super().lend(seat, hand)
        self.round.position.set_hand(seat, hand)

    def _order_matters(self, pile: str) -> bool:
        return pile == "hand"
