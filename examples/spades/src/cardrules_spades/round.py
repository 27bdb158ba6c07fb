"""One deal of Spades: four bids, and then thirteen tricks."""

from cardrules import Card, Reason, Suit
from cardrules.engine import CommonFields, Deal, Layout, Refusal, Round, held_card, packets, without
from cardrules.engine.tricks import Trick, require_following

from .events import TrickTaken
from .moves import BIDS, TRICKS, Move, read_move
from .options import SEATS, SIDES, TableRules
from .scoring import score_side
from .tricks import ORDER, playable, winner
from .view import RoundResult, View


class SpadesRound(Round[TableRules, Move, RoundResult]):
    move_type = Move
    order = ORDER
    first_by_lot = True

    @classmethod
    def layout(cls, rules: TableRules, first: int) -> Layout:
        return packets(SEATS, first, [1] * TRICKS)

    @classmethod
    def sides(cls, rules: TableRules) -> int:
        return SIDES

    @classmethod
    def is_won(cls, rules: TableRules, scores: tuple[int, ...]) -> bool:
        high, low = max(scores), min(scores)
        return high != low and (high >= rules.target or low <= rules.floor)

    def begin(self, deal: Deal) -> None:
        for seat in self.turn_order(self.first):
            self.give(seat, deal.hands[seat])
        last_round = self.start.last_round
        self.bags = last_round.bags if last_round else (0,) * SIDES
        self.bids: dict[int, int] = {}
        self.tricks = [0] * SEATS
        self.trick: Trick = ()
        self.spades_broken = False
        self.phase, self.to_move = "bid", self.first

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.phase == "bid":
            return BIDS
        cards = playable(self.hands[seat], self.trick, self.spades_broken)
        return tuple(Move("play", cards=(card,)) for card in cards)

    def read(self, text: str) -> Move:
        return read_move(text)

    def judge(self, seat: int, move: Move) -> Move:
        if move.kind == "play":
            self.require_phase("play")
            return Move("play", cards=(self._judge_card(seat, move),))
        self.require_phase("bid")
        if move not in BIDS:
            raise Refusal(Reason.INVALID_MOVE, "spades.bid_out_of_range", most=TRICKS)
        return BIDS[BIDS.index(move)]

    def _judge_card(self, seat: int, move: Move) -> Card:
        card = held_card(self.hands[seat], move.cards, "Spades")
        require_following(self.hands[seat], card, self.trick)
        if card not in playable(self.hands[seat], self.trick, self.spades_broken):
            raise Refusal(Reason.INVALID_MOVE, "spades.not_broken")
        return card

    def apply(self, seat: int, move: Move) -> None:
        self.to_move = (seat + 1) % SEATS
        if move.bid is None:
            self._play(seat, move.cards[0])
        else:
            self.bids[seat] = move.bid
            if len(self.bids) == SEATS:
                self.phase = "play"

    def _play(self, seat: int, card: Card) -> None:
        self.hands[seat] = without(self.hands[seat], (card,))
        self.trick += ((seat, card),)
        if card.suit == Suit.SPADES:
            self.spades_broken = True
        if len(self.trick) < SEATS:
            return
        taker = winner(self.trick)
        self.tell(TrickTaken, seat=taker, trick=self.trick)
        self.tricks[taker] += 1
        self.trick, self.to_move = (), taker
        if not self.hands[taker]:
            self._score()

    def _score(self) -> None:
        bids = tuple(self.bids[seat] for seat in range(SEATS))
        sides = [
            score_side(bids[side::SIDES], self.tricks[side::SIDES], self.bags[side])
            for side in range(SIDES)
        ]
        self.bags = tuple(side.bags for side in sides)
        points = tuple(sides[seat % SIDES].points for seat in range(SEATS))
        self.finish(RoundResult(points, bids=bids, tricks=tuple(self.tricks), bags=self.bags))

    def view(self, seat: int | None, common: CommonFields[TableRules, Move, RoundResult]) -> View:
        return View(
            **common,
            bids=tuple(map(self.bids.get, range(SEATS))),
            tricks=tuple(self.tricks),
            bags=self.bags,
            trick=self.trick,
            spades_broken=self.spades_broken,
        )
