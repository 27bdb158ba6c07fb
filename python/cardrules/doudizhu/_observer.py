"""DouDizhu as one seat sees it. Suits never matter, so those not given are made up."""

from collections.abc import Mapping

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank, Reason
from .._basics.errors import InvalidCards
from .._basics.types import Ranks
from .._native import Card, parse, read_written_play, to_notation, without
from .._native import doudizhu_check_play as check_play
from ..engine import Move as AnyMove
from ..engine import Observer, Pile, Refusal
from ._moves import Move, WrittenMove
from ._round import DoudizhuRound


class DoudizhuObserver(Observer[DoudizhuRound]):
    piles = ("kitty",)

    def read_piles(self, seen: Mapping[str, Ranks]) -> dict[str, Pile]:
        piles = {name: _cards_or_ranks(cards) for name, cards in seen.items()}
        given = [card for pile in piles.values() for card in pile]
        named = tuple(card for card in given if isinstance(card, Card))
        self._knows_suits = len(named) == len(given)
        spare = list(without(DeckDefinition.standard(jokers=2).cards, named))
        return {
            name: tuple(card if isinstance(card, Card) else _take(spare, card) for card in pile)
            for name, pile in piles.items()
        }

    def on_show(self) -> dict[str, Pile]:
        return {} if self.round.landlord is None else {"kitty": self.round.kitty}

    def read(self, given: object) -> AnyMove:
        move = super().read(given)
        if self.round.to_move == self.seat and self._knows_suits:
            return move
        if isinstance(move, WrittenMove):
            try:
                return WrittenMove(move.kind, read_written_play(move.text).without_suits)
            except InvalidCards:
                return move
        if isinstance(move, Move) and move.play:
            return WrittenMove("written", str(move))
        return move

    def hand_for(self, mover: int, move: AnyMove) -> Pile:
        round = self.round
        if not isinstance(move, WrittenMove) or round.phase != "play":
            return round.hands[mover]
        kitty = without(round.kitty, round.ledger.played[mover]) if mover == round.landlord else ()
        pool = kitty + self.unseen
        verdict = check_play(pool, move.text, round.to_beat, rules=round.rules.rules)
        if verdict.reason is Reason.NOT_IN_HAND:
            raise Refusal(Reason.NOT_IN_HAND, "observed.cards_used_up", seat=mover)
        if verdict.move is None:
            # The round itself will give the reason.
            return pool
        cards: Pile = verdict.move.take(pool)
        needed, size = cards + without(kitty, cards), len(round.hands[mover])
        if len(needed) > size:
            raise Refusal(Reason.NOT_IN_HAND, "observed.hand_too_small", seat=mover)
        self.unseen = without(self.unseen, cards)
        return (needed + self.unseen)[:size]

    def lend(self, seat: int, hand: Pile) -> None:
        super().lend(seat, hand)
        if self.round.position is not None:
            self.round.position.set_hand(seat, hand)


def _cards_or_ranks(cards: Ranks) -> tuple[Card, ...] | tuple[Rank, ...]:
    """Reads cards in the order given. This notation keeps both their order and their suits."""
    return parse(to_notation(cards, "onestraw"), "onestraw")


def _take(spare: list[Card], rank: Rank) -> Card:
    for place, card in enumerate(spare):
        if card.rank is rank:
            return spare.pop(place)
    raise InvalidCards(f"the hand and the kitty hold more of rank {rank} than a deck has")
