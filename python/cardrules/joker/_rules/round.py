"""A round of Joker (Old Maid)."""

import re
from collections.abc import Hashable, Sequence, Sized
from functools import cache

from ..._basics.arguments import whole
from ..._basics.deck import DeckDefinition
from ..._basics.enums import Reason, Suit
from ..._basics.shuffling import Shuffler
from ..._native import Card, FisherYates, NoOpeningPairs, without
from ...engine import CommonFields, Deal, Layout, Pile, Refusal, Round
from .events import CardDrawn, PairDiscarded, WentOut
from .moves import Move
from .options import TableRules
from .order import ORDER
from .view import Draw, RoundResult, View, shows_card

_DECK = DeckDefinition.standard(jokers=1).cards
_QUEEN_OF_CLUBS = Card("Qc")
_DECKS = {
    "joker": _DECK,
    "queen": without(DeckDefinition.standard().cards, (_QUEEN_OF_CLUBS,)),
    "hidden": DeckDefinition.standard().cards,
}
DRAWS = tuple(Move("draw", position=position) for position in range(len(_DECK)))
# Python refuses to read an int of some thousands of digits.
_DRAW = re.compile(r"draw *([+-]?[0-9]{1,600})", re.IGNORECASE)
_RED = Suit.DIAMONDS, Suit.HEARTS
# For each value of the option `pairs`: two cards pair when they have the same group.
GROUPS: dict[str, dict[Card, Hashable]] = {
    "rank": {card: card.rank for card in _DECK},
    "color": {card: (card.rank, card.suit in _RED) for card in _DECK},
}
_GROUP_MATES = {
    pairs: {card: tuple(mate for mate in _DECK if groups[mate] == groups[card]) for card in _DECK}
    for pairs, groups in GROUPS.items()
}


@cache
def _round_robin(players: int, first: int, odd_card: str) -> Layout:
    dealt, piles = len(_DECKS[odd_card]), {}
    if odd_card == "hidden":
        dealt -= 1
        piles["odd"] = bytes([dealt])
    hands = (range((seat - first) % players, dealt, players) for seat in range(players))
    return Layout(hands=tuple(map(bytes, hands)), piles=piles)


def drawer_and_source(hands: Sequence[Sized], due: int) -> tuple[int, int]:
    """Who draws from whom when it is `due`'s turn. They are the same seat once it has lost."""
    drawer, source = _next_holder(hands, due, step=1), _next_holder(hands, due - 1, step=-1)
    # With two cards against one, the player with one draws, whoever's turn it would be.
    if len(hands[source]) == 1 and len(hands[drawer]) == 2 and sum(map(bool, hands)) == 2:
        return source, drawer
    return drawer, source


def _next_holder(hands: Sequence[Sized], seat: int, step: int) -> int:
    """The first seat with cards, from `seat` on. Some seat always holds the odd card."""
    while not hands[seat % len(hands)]:
        seat += step
    return seat % len(hands)


@cache
def _face_down(seat: int, source: int) -> Draw:
    """Shared, since each view has most of a round's draws so."""
    return Draw(seat, source, None, paired=False)


def _shuffled(hand: Pile, chance: Shuffler) -> Pile:
    cards = list(hand)
    chance.shuffle(cards)
    return tuple(cards)


class JokerRound(Round[TableRules, Move, RoundResult]):
    move_type = Move
    order = ORDER

    @classmethod
    def deck(cls, rules: TableRules) -> Pile:
        return _DECKS[rules.odd_card]

    @classmethod
    def layout(cls, rules: TableRules, first: int) -> Layout:
        return _round_robin(rules.players, first, rules.odd_card)

    @classmethod
    def default_shuffler(cls, rules: TableRules, seed: bytes) -> Shuffler:
        if rules.opening == "no_pairs":
            return NoOpeningPairs(rules.players, pairs=rules.pairs, seed=seed)
        return FisherYates(seed)

    def begin(self, deal: Deal) -> None:
        self.discarded: Pile = ()
        self.odd = _QUEEN_OF_CLUBS if self.rules.odd_card == "queen" else None
        if "odd" in deal.piles:
            [self.odd] = deal.piles["odd"]
        self.draws: list[Draw] = []
        self.phase = "draw"
        seats, chance = self.turn_order(self.first), self.chance()
        for seat in seats:
            self.give(seat, deal.hands[seat])
        for seat in seats:
            self._discard_pairs(seat)
            self.hands[seat] = _shuffled(self.hands[seat], chance)
        self._tell_who_is_out(*seats)
        self._pass_turn(self.first)

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        return DRAWS[: len(self.hands[self.source])]

    def read(self, text: str) -> Move:
        draw = _DRAW.fullmatch(text)
        if draw is None:
            raise Refusal(Reason.UNREADABLE_MOVE, "joker.unreadable_draw")
        return Move("draw", position=int(draw[1]))

    def judge(self, seat: int, move: Move) -> Move:
        size = len(self.hands[self.source])
        position = whole(move.position, "position", None, None)
        if move.kind != "draw" or not 0 <= position < size:
            raise Refusal(Reason.INVALID_MOVE, "joker.no_such_position", last=size - 1)
        return DRAWS[position]

    def apply(self, seat: int, move: Move) -> None:
        hands, source = self.hands, self.source
        card = hands[source][move.position]
        hands[source] = without(hands[source], (card,))
        # A hand holds no pair, so at most one of its cards goes with the new one.
        kept = without(hands[seat], _GROUP_MATES[self.rules.pairs][card])
        paired = len(kept) < len(hands[seat])
        self.draws.append(draw := Draw(seat, source, card, paired))
        if self.is_narrated:
            self.tell(CardDrawn, *draw)
        if paired:
            self._lay_down(seat, (*without(hands[seat], kept), card))
        hands[seat] = _shuffled(kept if paired else (*kept, card), self.chance())
        if not (hands[source] and hands[seat]):
            self._tell_who_is_out(source, seat)
        self._pass_turn((seat + 1) % len(hands))

    def _discard_pairs(self, seat: int) -> None:
        groups = GROUPS[self.rules.pairs]
        unpaired: dict[Hashable, Card] = {}
        for card in self.hands[seat]:
            group = groups[card]
            if group in unpaired:
                self._lay_down(seat, (unpaired.pop(group), card))
            else:
                unpaired[group] = card
        self.hands[seat] = tuple(unpaired.values())

    def _lay_down(self, seat: int, pair: Pile) -> None:
        self.discarded += pair
        self.tell(PairDiscarded, seat, pair)

    def _tell_who_is_out(self, *seats: int) -> None:
        for seat in seats:
            if not self.hands[seat]:
                self.tell(WentOut, seat)

    def _pass_turn(self, due: int) -> None:
        self.to_move, self.source = drawer_and_source(self.hands, due)
        if self.to_move == self.source:
            points = tuple(-1 if seat == self.source else 0 for seat in range(self.rules.players))
            self.finish(RoundResult(points=points, loser=self.source, odd=self.odd))

    def view(self, seat: int | None, common: CommonFields[TableRules, Move, RoundResult]) -> View:
        draws = [
            draw if shows_card(draw, seat) else _face_down(draw.seat, draw.source)
            for draw in self.draws
        ]
        source = None if self.to_move is None else self.source
        return View(**common, source=source, discarded=self.discarded, draws=tuple(draws))

    def visible_cards(self, seat: int | None) -> Pile:
        hand = () if seat is None else self.hands[seat]
        odd = (self.odd,) if self.odd and self.result else ()
        return hand + self.discarded + odd
