"""DouDizhu as one seat sees it. Suits never matter, so those not given are made up."""

from collections.abc import Mapping
from typing import Any

from .._basics.deck import DeckDefinition
from .._basics.enums import Reason
from .._basics.errors import InvalidCards
from .._game import observe
from .._game.round import Hand, Refusal
from .._native import Card, normalize, parse, to_notation, without
from .._native import doudizhu_check_play as check_play
from ._game import DECLARED
from ._values import Move


class Witness(observe.Witness):
    piles = ("kitty",)

    def read_piles(self, seen: Mapping[Any, Any]) -> dict[Any, Hand]:
        piles = {
            place: parse(to_notation(it, "onestraw"), "onestraw") for place, it in seen.items()
        }
        self.knows_suits = all(isinstance(card, Card) for pile in piles.values() for card in pile)
        named = tuple(card for pile in piles.values() for card in pile if isinstance(card, Card))
        spare = list(without(DeckDefinition.standard(2).cards, named))

        def with_suit(card: Any) -> Card:
            if isinstance(card, Card):
                return card
            for at, other in enumerate(spare):
                if other.rank is card:
                    return spare.pop(at)
            raise InvalidCards(f"the hand and the kitty hold more of rank {card} than a deck has")

        return {place: tuple(map(with_suit, pile)) for place, pile in piles.items()}

    def on_show(self) -> dict[str, Hand]:
        return {} if self.round.landlord is None else {"kitty": self.round.kitty}

    def read(self, move: Any) -> Any:
        read = super().read(move)
        if self.round.to_move == self.seat and self.knows_suits:
            return read
        if isinstance(read, Move):
            return str(read) if read.play else read
        try:
            return normalize(read) + "".join(DECLARED.findall(read))
        except InvalidCards:
            return read

    def lend(self, mover: int, move: Move | str, size: int) -> Hand:
        round = self.round
        if isinstance(move, Move) or round.phase != "play":
            return tuple(round.hands[mover])
        kitty = without(round.kitty, round.played[mover]) if mover == round.landlord else ()
        pool = kitty + self.unseen
        verdict = check_play(pool, move, round.to_beat, rules=round.kickers)
        if verdict.reason is Reason.NOT_IN_HAND:
            raise Refusal(
                Reason.NOT_IN_HAND, f"Too few such cards are left for seat {mover} to hold."
            )
        if verdict.move is None:
            return pool
        cards = verdict.move.take(pool)
        needed = cards + without(kitty, cards)
        if len(needed) > size:
            raise Refusal(Reason.NOT_IN_HAND, f"Seat {mover} has too few cards for that.")
        self.unseen = without(self.unseen, cards)
        return (needed + self.unseen)[:size]
