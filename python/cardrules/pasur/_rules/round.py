"""A round of Pasur: the hands, the table and the piles, kept in step with the native position."""

import re
from copy import copy
from functools import cache
from typing import Self

from ..._basics.enums import Reason
from ..._native import (
    Card,
    PasurClaim,
    PasurPosition,
    Play,
    Position,
    check_capture,
    pasur_opening,
    without,
)
from ...engine import (
    CommonFields,
    Deal,
    Layout,
    Pile,
    Refusal,
    Round,
    accepted,
    held_card,
    one_card_moves,
    packets,
    read_cards,
)
from .events import Claimed, JackSurMade, LeftoversTaken, SurMade, TableDealt
from .moves import CLAIM, Move, capture
from .options import TableRules
from .order import ORDER
from .view import RoundResult, Tally, View

PACKET = 4
CARDS_IN_HANDS = 48
_CAPTURE_SIGN = re.compile("[xX]")


@cache
def _layout(players: int, first: int) -> Layout:
    """A packet for each seat, then the table, and then the rest of the packets."""
    table_start = PACKET * players
    hands = packets(players, first, [PACKET] * (CARDS_IN_HANDS // table_start)).hands
    return Layout(
        hands=tuple(
            bytes(place if place < table_start else place + PACKET for place in places)
            for places in hands
        ),
        piles={"table": bytes(range(table_start, table_start + PACKET))},
    )


def _require_well_formed(played: Pile, selection: Pile) -> None:
    """Refuses what no position could allow, such as two cards played, or one named twice."""
    verdict = check_capture(played, (), selection)
    if verdict.reason in (Reason.NO_CARD, Reason.INVALID_CARD, Reason.DUPLICATE_CARD):
        accepted(verdict)


class PasurRound(Round[TableRules, Move, RoundResult]):
    move_type = Move
    order = ORDER
    lowest_score = 0

    @classmethod
    def layout(cls, rules: TableRules, first: int) -> Layout:
        return _layout(rules.players, first)

    @classmethod
    def prepare(cls, rules: TableRules, cards: list[Card]) -> list[Card] | None:
        return pasur_opening(cards, rules.players)

    @classmethod
    def sides(cls, rules: TableRules) -> int:
        return 3 if rules.players == 3 else 2

    @classmethod
    def is_won(cls, rules: TableRules, scores: tuple[int, ...]) -> bool:
        best, second, *_ = sorted(scores[: cls.sides(rules)], reverse=True)
        return best >= rules.target and best > second

    def begin(self, deal: Deal) -> None:
        self.undealt = list(deal.hands)
        self._deal_packets()
        self.table = deal.piles["table"]
        self.tell(TableDealt, cards=self.table)
        self.captured: list[Pile] = [()] * self.rules.players
        self.jack_surs = (0,) * self.rules.players
        self.position = PasurPosition(
            deal.hands, self.table, first=self.first, scores=self.start.scores, rules=self.rules
        )
        self._lays = one_card_moves(Move("lay"), deal)
        """The move that lays each card down, in the standard deck's order."""
        self.phase, self.to_move = "play", self.first

    def _deal_packets(self) -> None:
        for seat in self.turn_order(self.first):
            self.give(seat, self.undealt[seat][:PACKET])
            self.undealt[seat] = self.undealt[seat][PACKET:]

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        moves = self.position.legal_moves(self.hands[seat], self.table, self._lays, capture)
        if self.rules.claims and not self._count_claim().shortfall:
            return (*moves, CLAIM)
        return moves

    def position_for_search(self) -> Position[Move]:
        return self.position.for_search(self.table, self._lays, capture)

    def _count_claim(self) -> PasurClaim:
        return self.position.claim(self.start.scores, self.rules.target)

    # Reading and judging a move.

    def read(self, text: str) -> Move:
        if text.lower() == CLAIM.kind:
            if not self.rules.claims:
                raise Refusal(Reason.UNREADABLE_MOVE, "pasur.no_claims")
            return CLAIM
        played, *captured = map(read_cards, _CAPTURE_SIGN.split(text, maxsplit=1))
        if not captured:
            return Move("lay", cards=played)
        if not played or not captured[0]:
            raise Refusal(Reason.UNREADABLE_MOVE, "pasur.unreadable_capture")
        return Move("capture", cards=played, captured=captured[0])

    def adopt(self, given: Card | Play) -> Move:
        return Move("lay", cards=(given,)) if isinstance(given, Card) else self.read(str(given))

    def judge(self, seat: int, move: Move) -> Move:
        if self.rules.claims and move == CLAIM:
            return self._judge_claim()
        named = read_cards(move.cards, Reason.INVALID_CARD)
        selection = read_cards(move.captured, Reason.INVALID_CARD)
        if move.kind != ("capture" if selection else "lay"):
            raise Refusal(Reason.INVALID_MOVE, "pasur.wrong_kind")
        _require_well_formed(named, selection)
        card = held_card(self.hands[seat], named, "Pasur")
        captured = accepted(check_capture(card, self.table, selection))
        return capture(card, captured) if captured else Move("lay", cards=(card,))

    def _judge_claim(self) -> Move:
        claim = self._count_claim()
        if claim.shortfall and claim.needed > self.rules.target:
            raise Refusal(
                Reason.INVALID_MOVE,
                "pasur.claim_not_ahead",
                shortfall=claim.shortfall,
                total=claim.total,
                rival=claim.needed - 1,
            )
        if claim.shortfall:
            raise Refusal(
                Reason.INVALID_MOVE,
                "pasur.claim_short",
                shortfall=claim.shortfall,
                total=claim.total,
                needed=claim.needed,
            )
        return CLAIM

    # Making a move.

    def apply(self, seat: int, move: Move) -> None:
        if move.kind == "claim":
            self.tell(Claimed, seat=seat, total=self._count_claim().total)
            self._score(claimed_by=seat)
            return
        outcome = self.position.play(move.cards[0], move.captured)
        self.to_move = outcome.to_move
        self.hands[seat] = without(self.hands[seat], move.cards)
        if move.captured:
            self.table = without(self.table, move.captured)
            self.captured[seat] += move.cards + move.captured
            if outcome.sur:
                self.tell(SurMade, seat=seat, cancels=outcome.cancels)
            elif outcome.jack_sur:
                self.jack_surs = self.position.jack_surs
                self.tell(JackSurMade, seat=seat, points=self.rules.jack_sur)
        else:
            self.table += move.cards
        if outcome.deals:
            self._deal_packets()
        elif self.to_move is None:
            if outcome.leftovers_to is not None:
                self._give_leftovers(outcome.leftovers_to)
            self._score(claimed_by=None)

    def _give_leftovers(self, seat: int) -> None:
        self.tell(LeftoversTaken, seat=seat, cards=self.table)
        self.captured[seat] += self.table
        self.table = ()

    def _score(self, claimed_by: int | None) -> None:
        tallies = tuple(Tally(**counts) for counts in self.position.tallies())
        points = tuple(tally.points for tally in tallies)
        self.finish(RoundResult(points=points, tallies=tallies, claimed_by=claimed_by))

    # What each seat knows.

    def view(self, seat: int | None, common: CommonFields[TableRules, Move, RoundResult]) -> View:
        return View(
            **common,
            table=self.table,
            captured=tuple(self.captured),
            surs=self.position.surs,
            last_capture=self.position.last_capture,
            stock_size=self.position.stock_size,
            jack_surs=self.jack_surs,
        )

    def visible_cards(self, seat: int | None) -> Pile:
        hand = () if seat is None else self.hands[seat]
        return sum(self.captured, hand + self.table)

    def copy(self) -> Self:
        twin = super().copy()
        twin.position = copy(self.position)
        return twin
