"""A round of Joker (Old Maid)."""

import re
from collections.abc import Hashable
from functools import cache

from .._basics.arguments import whole
from .._basics.deck import DeckDefinition
from .._basics.enums import Reason, Suit
from .._basics.shuffling import Shuffler
from .._native import Card, FisherYates, NoOpeningPairs, filled, without
from ..engine import CommonFields, Deal, Event, Layout, Pile, Refusal, Round, Turn
from ._events import CardDrawn, PairDiscarded, WentOut
from ._moves import Move
from ._options import TableRules
from ._order import ORDER
from ._view import Draw, RoundResult, View, shows_card

_DECK = DeckDefinition.standard(jokers=1).cards
_QUEEN_OF_CLUBS = Card("Qc")
_DECKS = {
    "joker": _DECK,
    "queen": without(DeckDefinition.standard().cards, (_QUEEN_OF_CLUBS,)),
    "hidden": DeckDefinition.standard().cards,
}
_DRAWS = tuple(Move("draw", position=position) for position in range(len(_DECK)))
_POSITION_BY_TEXT = {str(move): move.position for move in _DRAWS}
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


@cache
def _turn(seat: int, position: int) -> Turn[Move]:
    """Shared by all games, since a round can run to hundreds of draws."""
    return Turn(seat, _DRAWS[position])


@cache
def _seats_from(first: int, players: int) -> tuple[int, ...]:
    return (*range(first, players), *range(first))


@cache
def _face_down_draw(seat: int, source: int, paired: bool) -> Draw:
    return Draw(seat, source, None, paired)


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
        """With no cards in them, so that all games can share them."""
        self.drawn: list[Card] = []
        self._face_up_draws: list[Draw] = []
        """The draws with their cards, as far as any view has needed them."""
        self.turns: list[Turn[Move]] = []
        self.phase = "draw"
        seats, chance = self.turn_order(self.first), self.chance()
        for seat in seats:
            self.give(seat, deal.hands[seat])
        for seat in seats:
            self._discard_pairs(seat)
            self._shuffle_hand(seat, chance)
        self._tell_who_is_out(*seats)
        self.pass_turn(self.first)

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        return _DRAWS[: len(self.hands[self.source])]

    def read(self, text: str) -> Move:
        draw = _DRAW.fullmatch(text)
        if draw is None:
            raise Refusal(Reason.UNREADABLE_MOVE, "joker.unreadable_draw")
        return Move("draw", position=int(draw[1]))

    def _recall(self, seat: int, text: str) -> Move | None:
        position = _POSITION_BY_TEXT.get(text)
        if position is None or position >= len(self.hands[self.source]):
            return None
        return _DRAWS[position]

    def judge(self, seat: int, move: Move) -> Move:
        size = len(self.hands[self.source])
        position = whole(move.position, "position", None, None)
        if move.kind != "draw" or not 0 <= position < size:
            raise Refusal(Reason.INVALID_MOVE, "joker.no_such_position", last=size - 1)
        return _DRAWS[position]

    def apply(self, seat: int, move: Move) -> None:
        hands, source = self.hands, self.source
        card = hands[source][move.position]
        hands[source] = without(hands[source], (card,))
        # A hand holds no pair, so at most one of its cards goes with the new one.
        kept = without(hands[seat], _GROUP_MATES[self.rules.pairs][card])
        paired = len(kept) < len(hands[seat])
        if paired:
            self._lay_down(seat, (*without(hands[seat], kept), card))
        hands[seat] = self._shuffled(kept if paired else (*kept, card))
        self.draws.append(_face_down_draw(seat, source, paired))
        self.drawn.append(card)
        self.turns.append(_turn(seat, move.position))
        if not (hands[source] and hands[seat]):
            self._tell_who_is_out(source, seat)
        self.pass_turn((seat + 1) % len(hands))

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

    def _shuffle_hand(self, seat: int, chance: Shuffler) -> None:
        cards = list(self.hands[seat])
        chance.shuffle(cards)
        self.hands[seat] = tuple(cards)

    def _tell_who_is_out(self, *seats: int) -> None:
        for seat in seats:
            if not self.hands[seat]:
                self.tell(WentOut, seat)

    def pass_turn(self, due: int) -> None:
        hands = self.hands
        # Most often no seat is skipped, and the hand to draw from is too large for the rule below.
        if hands[due] and len(hands[due - 1]) > 1:
            self.to_move, self.source = due, (due - 1) % len(hands)
            return
        playing = [seat for seat in _seats_from(due, len(hands)) if hands[seat]]
        # With two cards against one, the player with one draws, whoever's turn it would be.
        if len(playing) == 2 and (len(hands[playing[0]]), len(hands[playing[1]])) == (2, 1):
            playing.reverse()
        self.to_move, self.source = playing[0], playing[-1]
        if len(playing) == 1:
            [loser] = playing
            points = tuple(-1 if seat == loser else 0 for seat in range(self.rules.players))
            self.finish(RoundResult(points=points, loser=loser, odd=self.odd))

    def history(self, seat: int | None) -> tuple[Turn[Move], ...]:
        return tuple(self.turns)

    def _told_from(self, first_move: int) -> list[Event]:
        """A draw's event is made when it is asked for, so that no draw is kept twice."""
        before = self.start.moves_before
        first_draw = max(first_move, before + 1)
        drawn = [
            CardDrawn(number, draw.seat, draw.source, self.drawn[number - before - 1], draw.paired)
            for number, draw in enumerate(self.draws[first_draw - before - 1 :], first_draw)
        ]
        return [*drawn, *super()._told_from(first_move)]

    def view(self, seat: int | None, common: CommonFields[TableRules, Move, RoundResult]) -> View:
        face_up = self._face_up_draws
        for place in range(len(face_up), len(self.draws)):
            draw = self.draws[place]
            face_up.append(Draw(draw.seat, draw.source, self.drawn[place], draw.paired))
        draws = [
            shown if shows_card(hidden, seat) else hidden
            for hidden, shown in zip(self.draws, face_up, strict=True)
        ]
        return filled(
            View,
            **common,
            source=None if self.to_move is None else self.source,
            discarded=self.discarded,
            draws=tuple(draws),
        )

    def visible_cards(self, seat: int | None) -> Pile:
        hand = () if seat is None else self.hands[seat]
        odd = (self.odd,) if self.odd and self.result else ()
        return hand + self.discarded + odd
