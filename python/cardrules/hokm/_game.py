"""A round of Hokm."""

import re
from functools import cache
from itertools import combinations
from typing import Any

from .._basics.deck import DeckDefinition
from .._basics.enums import Reason, Suit
from .._game import match
from .._game.round import Hand, Layout, Refusal, Round, accepted, listed, packets, read_cards
from .._game.values import Turn, builder
from .._native import Card, arranged, legal_cards, trick_winner, without
from .._native import hokm_check_play as check_play
from ._order import ORDER
from ._values import (
    TRUMPS,
    CardOffered,
    Move,
    RoundResult,
    StockDrawn,
    TableRules,
    Trick,
    TrickWon,
    View,
    by_side,
)

KEEP, SKIP, _HIDDEN_DISCARD = Move("keep"), Move("skip"), Move("discard")
_CALLS = tuple(Move("trump", trump=it) for it in TRUMPS)
_PHASES = {"trump": "trump", "discard": "discard", "keep": "draw", "skip": "draw", "play": "play"}
_VERB = re.compile(r"(?:trump(?: +|(?=[♣♦♥♠]))(.+)|discard(.*))", re.IGNORECASE)
_SUIT_NAMES = {
    name: suit
    for suit, symbol in zip(Suit, "♣♦♥♠", strict=True)
    for name in (symbol, suit.name.lower(), suit.name.lower()[:-1])
}
_move = builder(Move)
_FULL_DECK = DeckDefinition.standard().cards


def winning_side(tricks: list[int]) -> int | None:
    """The side that has won the round, given each side's tricks."""
    best, second, *rest = sorted(tricks, reverse=True)
    if not rest or (best == 7 and not second):
        return tricks.index(best) if best >= 7 else None
    left = 17 - sum(tricks)
    if best > second + left:
        return tricks.index(best)
    return None if left else tricks.index(rest[0])


class HokmRound(Round[TableRules, Move]):
    name = "hokm"
    rules_type, move_type, view_type = TableRules, Move, View
    first_by_lot = True
    lowest_score = 0

    @staticmethod
    def deck(rules: TableRules) -> Hand:
        return without(_FULL_DECK, (Card("2d"),)) if rules.players == 3 else _FULL_DECK

    @staticmethod
    @cache
    def layout(players: int, first: int) -> Layout:
        if players == 2:
            return packets(2, first, [5], stock=42)
        return packets(players, first, [5, 4, 4] if players == 4 else [5, 4, 4, 4])

    @staticmethod
    def sides(rules: TableRules) -> int:
        return 3 if rules.players == 3 else 2

    @staticmethod
    def is_won(rules: TableRules, scores: tuple[int, ...]) -> bool:
        return max(scores) >= rules.target

    def next_first(self) -> int:
        stays = self.result is not None and self.result.points[self.hakem]
        return self.hakem if stays else (self.hakem + 1) % self.rules.players

    def deal(self, piles: dict[int | str, Hand]) -> None:
        self.hakem = self.start.first
        self.undealt = [
            piles[seat][5 * (seat == self.hakem) :] for seat in range(self.rules.players)
        ]
        self.give(self.hakem, piles[self.hakem][:5], ORDER)
        self.plays: dict[Card, Move] = {
            card: _move("play", (card,), None) for pile in piles.values() for card in pile
        }
        self.stock = piles.get("stock", ())
        self.discards: list[Hand] = [()] * self.rules.players
        self.trump: Suit | str | None = None
        self.trick: Trick = ()
        self.last_trick: Trick = ()
        self.tricks = [0] * self.rules.players
        self.phase, self.to_move = "trump", self.hakem

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.phase == "play":
            lead = self.trick[0][1].suit if self.trick else None
            return tuple(map(self.plays.__getitem__, legal_cards(self.hands[seat], lead)))
        if self.phase == "trump":
            return _CALLS if self.rules.no_trump else _CALLS[:4]
        if self.phase == "discard":
            choices = combinations(self.hands[seat], self._to_discard(seat))
            return tuple([Move("discard", cards=cards) for cards in choices])
        return KEEP, SKIP

    def _to_discard(self, seat: int) -> int:
        return 3 if seat == self.hakem else 2

    def read(self, text: str) -> Move:
        if text.lower() in ("keep", "skip"):
            return Move(text.lower())
        if (verb := _VERB.fullmatch(text)) is None:
            return Move("play", cards=read_cards(text))
        if verb[1] is None:
            return Move("discard", cards=read_cards(verb[2]))
        return Move("trump", trump=_SUIT_NAMES.get(verb[1].lower(), verb[1].lower()))

    def adopt(self, given: Any) -> Move:
        return Move("play", cards=(given,)) if isinstance(given, Card) else self.read(str(given))

    def judge(self, seat: int, move: Move) -> Move:
        if move.kind not in _PHASES:
            raise Refusal(Reason.UNREADABLE_MOVE, "That is not a move of hokm.")
        self.require_phase(_PHASES[move.kind])
        if move.kind == "play":
            hand, players = self.hands[seat], self.rules.players
            return self.plays[accepted(check_play(hand, move.cards, self.trick, players=players))]
        if move.kind == "discard":
            return self._judge_discard(seat, read_cards(move.cards, Reason.INVALID_CARD))
        return listed(move, self.legal_moves(seat))

    def _judge_discard(self, seat: int, cards: Hand) -> Move:
        hand, count = self.hands[seat], self._to_discard(seat)
        if len(cards) != count:
            reason = Reason.INVALID_MOVE if cards else Reason.NO_CARD
            raise Refusal(reason, f"Discard {count} cards, not {len(cards)}.")
        verdict = check_play(hand, cards)
        if verdict.reason is Reason.DUPLICATE_CARD or not all(card.suit for card in cards):
            accepted(verdict)
        held = [accepted(check_play(hand, card)) for card in cards]
        return Move("discard", cards=arranged(tuple(held), ORDER))

    def apply(self, seat: int, move: Move) -> None:
        self.hands[seat] = without(self.hands[seat], move.cards)
        self.to_move = (seat + 1) % self.rules.players
        if move.kind == "play":
            self.trick += ((seat, move.cards[0]),)
            if len(self.trick) == self.rules.players:
                self._close_trick()
        elif move.kind == "trump":
            self.trump = move.trump
            for other in self.turn_order(seat):
                if self.undealt[other]:
                    self.give(other, self.undealt[other], ORDER)
            self.phase, self.to_move = "discard" if self.stock else "play", seat
        elif move.kind == "discard":
            self.discards[seat] = move.cards
            self.phase = "discard" if seat == self.hakem else "draw"
        else:
            self._draw(seat, keeps=move.kind == "keep")
        if self.phase == "draw":
            self.note(CardOffered, self.to_move, self.stock[0])

    def _draw(self, seat: int, keeps: bool) -> None:
        taken, discarded = self.stock[:2] if keeps else self.stock[1::-1]
        self.stock = self.stock[2:]
        self.hands[seat] = arranged((*self.hands[seat], taken), ORDER)
        self.discards[seat] += (discarded,)
        self.note(StockDrawn, seat, taken, discarded)
        if not self.stock:
            self.phase, self.to_move = "play", self.hakem

    def _close_trick(self) -> None:
        assert self.trump is not None
        winner = self.to_move = trick_winner(self.trick, self.trump)
        self.tricks[winner] += 1
        self.note(TrickWon, winner, self.trick)
        self.last_trick, self.trick = self.trick, ()
        taken = by_side(self.tricks)
        if (side := winning_side(taken)) is None:
            return
        kot = taken[side] == sum(taken)
        won = 1 if not kot else 2 if self.hakem % len(taken) == side else 3
        points = tuple(won * (seat % len(taken) == side) for seat in range(self.rules.players))
        self.finish(RoundResult(points, self.hakem, self.trump, tuple(self.tricks), kot))

    def history(self, seat: int | None) -> tuple[Turn[Move], ...]:
        turns = super().history(seat)
        if self.rules.players > 2:
            return turns
        discards = [it if it.seat == seat else Turn(it.seat, _HIDDEN_DISCARD) for it in turns[1:3]]
        return (*turns[:1], *discards, *turns[3:])

    def facts(self, seat: int | None) -> tuple[Any, ...]:
        return (
            self.hakem,
            self.trump,
            self.trick,
            self.last_trick,
            tuple(self.tricks),
            len(self.stock),
            self.stock[0] if self.phase == "draw" and seat == self.to_move else None,
            () if seat is None else self.discards[seat],
        )


class Game(match.Game[Move, View]):
    """A match of Hokm. docs/hokm.md lists the options."""

    _round_type = HokmRound
