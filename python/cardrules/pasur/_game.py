"""A round of Pasur."""

import re
from functools import cache
from typing import Any

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank, Reason, Suit
from .._game import match
from .._game.round import Hand, Layout, Refusal, Round, accepted, packets, read_cards
from .._game.values import builder
from .._native import Card, capture_options, check_capture, hokm_check_play, without
from ._order import ORDER
from ._values import LeftoversTaken, Move, RoundResult, SurMade, TableDealt, TableRules, Tally, View

_move = builder(Move)
_CAPTURES = re.compile("[xX]")
_BEFORE_THE_HAND = Reason.NO_CARD, Reason.INVALID_CARD, Reason.DUPLICATE_CARD
TEN_OF_DIAMONDS, TWO_OF_CLUBS = Card("Td"), Card("2c")


def can_sur(rules: TableRules, score: int) -> bool:
    """Whether a side that began the round on `score` can make a sur."""
    return rules.sur_limit is None or score < rules.sur_limit


def _tallies(piles: list[Hand], sur_points: list[int]) -> list[Tally]:
    clubs = [[card.suit for card in pile].count(Suit.CLUBS) for pile in piles]
    # When two of three tie for most clubs, the third gets the points.
    winner = clubs.index(max(clubs) if clubs.count(max(clubs)) == 1 else min(clubs))
    tallies = []
    for side, pile in enumerate(piles):
        ranks = [card.rank for card in pile]
        honours = 3 * (TEN_OF_DIAMONDS in pile), 2 * (TWO_OF_CLUBS in pile)
        counted = ranks.count(Rank.ACE), ranks.count(Rank.JACK)
        tallies.append(
            Tally(clubs[side], 7 * (side == winner), *honours, *counted, sur_points[side])
        )
    return tallies


class PasurRound(Round[TableRules, Move]):
    name = "pasur"
    rules_type, move_type, view_type = TableRules, Move, View
    lowest_score = 0

    @staticmethod
    def deck(rules: TableRules) -> Hand:
        return DeckDefinition.standard().cards

    @staticmethod
    @cache
    def layout(players: int, first: int) -> Layout:
        opening = 4 * players
        hands = packets(players, first, [4] * (12 // players))
        layout = {
            seat: bytes(at + 4 * (at >= opening) for at in places) for seat, places in hands.items()
        }
        return {**layout, "table": bytes(range(opening, opening + 4))}

    @staticmethod
    def prepare(rules: TableRules, cards: list[Card]) -> list[Card] | None:
        at = 4 * rules.players
        ranks = [card.rank for card in cards[at : at + 4]]
        if ranks.count(Rank.JACK) == 1:
            jack = ranks.index(Rank.JACK)
            cards.append(cards[at + jack])
            cards[at + jack] = cards.pop(at + 4)
            ranks[jack] = cards[at + jack].rank
        spoiled = Rank.JACK in ranks or max(ranks.count(Rank.QUEEN), ranks.count(Rank.KING)) >= 3
        return None if spoiled else cards

    @staticmethod
    def sides(rules: TableRules) -> int:
        return 3 if rules.players == 3 else 2

    @staticmethod
    def is_won(rules: TableRules, scores: tuple[int, ...]) -> bool:
        best, second, *_ = sorted(scores[: PasurRound.sides(rules)], reverse=True)
        return best >= rules.target and best > second

    def deal(self, piles: dict[int | str, Hand]) -> None:
        self.undealt = [piles[seat] for seat in range(self.rules.players)]
        self._deal_hands()
        self.table = piles["table"]
        self.note(TableDealt, self.table)
        self.captured: list[Hand] = [()] * self.rules.players
        self.surs = [0] * self.sides(self.rules)
        self.last_capture: int | None = None
        self.phase, self.to_move = "play", self.start.first

    def _deal_hands(self) -> None:
        for seat in self.turn_order(self.start.first):
            self.give(seat, self.undealt[seat][:4], ORDER)
            self.undealt[seat] = self.undealt[seat][4:]

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        return tuple(
            [
                _move("capture" if captured else "lay", (card,), captured)
                for card in self.hands[seat]
                for captured in capture_options(card, self.table) or [()]
            ]
        )

    def read(self, text: str) -> Move:
        played, *captured = map(read_cards, _CAPTURES.split(text, maxsplit=1))
        if not captured:
            return Move("lay", cards=played)
        if not played or not captured[0]:
            raise Refusal(Reason.UNREADABLE_MOVE, "Write a capture as in 7h x Ac 3d.")
        return Move("capture", cards=played, captured=captured[0])

    def adopt(self, given: Any) -> Move:
        return Move("lay", cards=(given,)) if isinstance(given, Card) else self.read(str(given))

    def judge(self, seat: int, move: Move) -> Move:
        cards, chosen = (read_cards(it, Reason.INVALID_CARD) for it in (move.cards, move.captured))
        if move.kind != ("capture" if chosen else "lay"):
            raise Refusal(Reason.INVALID_MOVE, 'A move is a "capture" of some cards, or a "lay".')
        # A free lead in Hokm asks just this: is it one card, and held?
        held = hokm_check_play(self.hands[seat], cards)
        table = self.table
        if held.reason is Reason.NOT_IN_HAND:
            # A card that lies on the table is still, first of all, not in the hand.
            table = ()
        verdict = check_capture(cards, table, chosen)
        if verdict.reason in _BEFORE_THE_HAND:
            accepted(verdict)
        card, captured = accepted(held), accepted(verdict)
        return Move("capture" if captured else "lay", cards=(card,), captured=captured)

    def apply(self, seat: int, move: Move) -> None:
        self.hands[seat] = without(self.hands[seat], move.cards)
        self.to_move = following = (seat + 1) % self.rules.players
        if move.captured:
            self.table = without(self.table, move.captured)
            self.captured[seat] += move.cards + move.captured
            self.last_capture = seat
            if not self.table and move.cards[0].rank is not Rank.JACK and self.undealt[0]:
                self._sur(seat)
        else:
            self.table += move.cards
        if not self.hands[following]:
            if self.undealt[0]:
                self._deal_hands()
            else:
                self._score()

    def _sur(self, seat: int) -> None:
        if not can_sur(self.rules, self.start.scores[seat]):
            return
        side = seat % len(self.surs)
        cancels = self.rules.cancel_surs and len(self.surs) == 2 and self.surs[1 - side] > 0
        if cancels:
            self.surs[1 - side] -= 1
        else:
            self.surs[side] += 1
        self.note(SurMade, seat, cancels)

    def _score(self) -> None:
        if self.table and self.last_capture is not None:
            self.note(LeftoversTaken, self.last_capture, self.table)
            self.captured[self.last_capture] += self.table
            self.table = ()
        sides = len(self.surs)
        piles = [sum(self.captured[side::sides], ()) for side in range(sides)]
        tallies = _tallies(piles, [count * self.rules.sur_points for count in self.surs])
        tallies *= self.rules.players // sides
        self.finish(RoundResult(tuple(tally.points for tally in tallies), tuple(tallies)))

    def facts(self, seat: int | None) -> tuple[Any, ...]:
        surs = tuple(self.surs * (self.rules.players // len(self.surs)))
        return (
            self.table,
            tuple(self.captured),
            surs,
            self.last_capture,
            sum(map(len, self.undealt)),
        )


class Game(match.Game[Move, View]):
    """A match of Pasur. docs/pasur.md lists the options."""

    _round_type = PasurRound
