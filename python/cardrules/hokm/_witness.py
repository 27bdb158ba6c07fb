"""Makes up a deal of Hokm that leads to a loaded view."""

from typing import NamedTuple

from ..engine import Turn
from ..engine._round import AnyRound
from ..engine._view_checks import require, require_by_seat, require_seats
from ..engine._witness import Witness
from ._moves import DRAWS, HIDDEN_DISCARD, KEEP, Move
from ._plays import leads_not_followed, plays_in
from ._round import MOST_REDEALS, HokmRound, cards_to_discard
from ._view import View


class _Places(NamedTuple):
    """Where in the deck the cards lay that a seat has had."""

    kept: list[int]
    discarded: list[int]


class HokmWitness(Witness[View, Move]):
    round_type = HokmRound

    def place_cards(self) -> None:
        view = self.view
        if view.last_round is not None:
            require_seats(view, **{"last_round.hakem": view.last_round.hakem})
            require_by_seat(view, **{"last_round.tricks": view.last_round.tricks})
        plays = plays_in(view)
        not_followed = leads_not_followed(plays, view.rules.players)
        for seat in range(view.rules.players):
            places = self._places_of(seat)
            played = tuple(card for player, card in plays if player == seat)
            self.put(played + self.held_by(seat), places.kept, f"seat {seat}")
            voids = {lead.suit for lead in not_followed[seat]}
            self.bar((card for card in self.deck if card.suit in voids), places.kept)
            if seat == view.seat:
                self.put(view.discards, places.discarded, "its discards")
        if view.offered is not None:
            drawn = 2 * len(self._draws())
            self.put((view.offered,), self.layout.piles.get("stock", b"")[drawn:], "the stock")

    def redeals(self) -> int:
        most = MOST_REDEALS if self.view.rules.redeal else 0
        require(0 <= self.view.redeals <= most, f"view.redeals must be from 0 to {most}")
        return self.view.redeals

    def resolve(self, round: AnyRound, turn: Turn[Move]) -> Move:
        if turn.move == HIDDEN_DISCARD and turn.seat != self.view.seat:
            assert isinstance(round, HokmRound)
            cards = round.dealt[turn.seat][: self._discard_count(turn.seat)]
            turn = Turn(turn.seat, Move("discard", cards=cards))
        return super().resolve(round, turn)

    def _draws(self) -> list[Turn[Move]]:
        return [turn for turn in self.view.history if turn.move in DRAWS]

    def _discard_count(self, seat: int) -> int:
        """How many of its first five cards `seat` has put aside."""
        kinds = [move.kind for mover, move in self.view.history if mover == seat]
        return cards_to_discard(is_hakem=seat == self.view.first) if "discard" in kinds else 0

    def _places_of(self, seat: int) -> _Places:
        dealt, count = list(self.layout.hands[seat]), self._discard_count(seat)
        places = _Places(kept=dealt[count:], discarded=dealt[:count])
        stock = self.layout.piles.get("stock", b"")
        for turn, offered, following in zip(self._draws(), stock[::2], stock[1::2], strict=False):
            if turn.seat == seat:
                places.kept.append(offered if turn.move == KEEP else following)
                places.discarded.append(following if turn.move == KEEP else offered)
        return places
