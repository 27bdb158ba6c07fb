"""A round of Joker (Old Maid)."""

import re
from functools import cache
from typing import Any

from .._basics.arguments import whole
from .._basics.deck import DeckDefinition
from .._basics.enums import Reason, Suit
from .._basics.shuffling import Shuffler
from .._game import match
from .._game.round import Hand, Layout, Refusal, Round
from .._native import FisherYates, NoOpeningPairs, without
from ._order import ORDER
from ._values import (
    CardDrawn,
    Draw,
    Move,
    PairDiscarded,
    RoundResult,
    TableRules,
    View,
    WentOut,
    knows_card,
)

_DECK = DeckDefinition.standard(jokers=1).cards
_DRAWS = tuple(Move("draw", position=position) for position in range(len(_DECK)))
_DRAW = re.compile(r"draw *([+-]?[0-9]{1,600})", re.IGNORECASE)
# Two cards pair when they have the same group.
_GROUPS: dict[str, dict[Any, Any]] = {
    "rank": {card: card.rank for card in _DECK},
    "color": {card: (card.rank, card.suit in (Suit.DIAMONDS, Suit.HEARTS)) for card in _DECK},
}


class JokerRound(Round[TableRules, Move]):
    name = "joker"
    rules_type, move_type, view_type = TableRules, Move, View

    @staticmethod
    def deck(rules: TableRules) -> Hand:
        return _DECK

    @staticmethod
    @cache
    def layout(players: int, first: int) -> Layout:
        return {
            seat: bytes(range((seat - first) % players, len(_DECK), players))
            for seat in range(players)
        }

    @staticmethod
    def default_shuffler(rules: TableRules, seed: bytes) -> Shuffler:
        if rules.opening == "no_pairs":
            return NoOpeningPairs(rules.players, pairs=rules.pairs, seed=seed)
        return FisherYates(seed)

    def deal(self, piles: dict[int | str, Hand]) -> None:
        self.discarded: Hand = ()
        self.phase = "draw"
        seats, chance = self.turn_order(self.start.first), self.chance()
        for seat in seats:
            self.give(seat, piles[seat], ORDER)
        for seat in seats:
            self._discard_pairs(seat)
            self._shuffle_hand(seat, chance)
        self._note_out(*seats)
        self._pass_turn(self.start.first)

    def _discard_pairs(self, seat: int) -> None:
        waiting: dict[Any, Any] = {}
        for card in self.hands[seat]:
            group = _GROUPS[self.rules.pairs][card]
            if group in waiting:
                self._discard(seat, (waiting.pop(group), card))
            else:
                waiting[group] = card

    def _discard(self, seat: int, pair: Hand) -> None:
        self.hands[seat] = without(self.hands[seat], pair)
        self.discarded += pair
        self.note(PairDiscarded, seat, pair)

    def _shuffle_hand(self, seat: int, chance: FisherYates) -> None:
        cards = list(self.hands[seat])
        chance.shuffle(cards)
        self.hands[seat] = tuple(cards)

    def _note_out(self, *seats: int) -> None:
        for seat in seats:
            if not self.hands[seat]:
                self.note(WentOut, seat)

    def _pass_turn(self, due: int) -> None:
        playing = [seat for seat in self.turn_order(due) if self.hands[seat]]
        if len(playing) == 2 and [len(self.hands[seat]) for seat in playing] == [2, 1]:
            playing.reverse()
        self.to_move, self.source = playing[0], playing[-1]
        if len(playing) == 1:
            points = tuple(-(seat in playing) for seat in range(self.rules.players))
            self.finish(RoundResult(points, playing[0]))

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        return _DRAWS[: len(self.hands[self.source])]

    def read(self, text: str) -> Move:
        if (draw := _DRAW.fullmatch(text)) is None:
            raise Refusal(Reason.UNREADABLE_MOVE, "That is not a move: write one such as draw 0.")
        return Move("draw", position=int(draw[1]))

    def judge(self, seat: int, move: Move) -> Move:
        size = len(self.hands[self.source])
        position = whole(move.position, "position", None, None)
        if move.kind != "draw" or not 0 <= position < size:
            raise Refusal(Reason.INVALID_MOVE, f"Draw a position from 0 to {size - 1}.")
        return _DRAWS[position]

    def apply(self, seat: int, move: Move) -> None:
        source, groups = self.source, _GROUPS[self.rules.pairs]
        card = self.hands[source][move.position]
        self.hands[source] = without(self.hands[source], (card,))
        paired = groups[card] in map(groups.__getitem__, self.hands[seat])
        self.hands[seat] += (card,)
        self.note(CardDrawn, seat, source, card, paired)
        if paired:
            self._discard_pairs(seat)
        self._shuffle_hand(seat, self.chance())
        self._note_out(source, seat)
        self._pass_turn((seat + 1) % self.rules.players)

    def facts(self, seat: int | None) -> tuple[Any, ...]:
        draws = [
            Draw(drawer, source, card if knows_card(seat, drawer, source, paired) else None, paired)
            for _, _, drawer, source, card, paired in (
                it for it in self.notes if it[1] is CardDrawn
            )
        ]
        return None if self.to_move is None else self.source, self.discarded, tuple(draws)


class Game(match.Game[Move, View]):
    """A match of Joker. docs/joker.md lists the options."""

    _round_type = JokerRound
