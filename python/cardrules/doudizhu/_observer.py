"""DouDizhu as one seat sees it. Suits seldom matter, so those not given are made up."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeAlias

from .._basics.arguments import whole
from .._basics.enums import Rank, Reason
from .._basics.errors import InvalidCards
from .._basics.types import Ranks
from .._native import Card, read_written_play, without
from ..engine import Layout, Observer, Pile, Refusal, Start
from ..engine import Move as AnyMove
from ..engine._timeline import Timeline
from ._deck import DECKS, HAND_SIZE
from ._moves import HIDDEN, PASS, Move, WrittenMove
from ._options import TableRules
from ._order import ORDER
from ._polls import Question
from ._round import DoudizhuRound
from ._wild import cards_or_ranks, order_that_draws, rank_of, read_wild

GivenPile: TypeAlias = tuple[Card | Rank, ...]


class DoudizhuObserver(Observer[DoudizhuRound]):
    piles = ("kitty",)
    facts = ("wild", "shown")

    def __init__(
        self, seat: int, timeline: Timeline, start: Start[Any], seen: Mapping[str, Ranks]
    ) -> None:
        rules = timeline.dealer.rules
        assert isinstance(rules, TableRules)
        self._rules = rules
        self._wild = () if seen.get("wild") is None else read_wild(rules, seen["wild"])
        self._shown = _read_shown(seen.get("shown"), rules.players)
        self._shown.pop(seat, None)
        self._hidden_speaker: int | None = None
        super().__init__(seat, timeline, start, seen)

    def read_piles(self, seen: Mapping[str, Ranks]) -> dict[str, Pile]:
        piles: dict[str, GivenPile] = {name: cards_or_ranks(cards) for name, cards in seen.items()}
        kitty = piles.get("kitty", ())
        if self._rules.kitty_bonus and not all(isinstance(card, Card) for card in kitty):
            raise InvalidCards("with kitty_bonus the kitty's suits count, so give them")
        for seat, hand in self._shown.items():
            piles[_shown_pile(seat)] = _as_dealt(seat, hand, kitty)
        given = [card for pile in piles.values() for card in pile]
        named = tuple(card for card in given if isinstance(card, Card))
        self._knows_suits = len(named) == len(given)
        spare = list(without(DECKS[self._rules.players], named))
        return {
            name: tuple(card if isinstance(card, Card) else _take(spare, card) for card in pile)
            for name, pile in piles.items()
        }

    def fixed_chance(self, rules: TableRules, seen: Mapping[str, object]) -> list[list[int]]:
        return [order_that_draws(rules, self._wild)] if rules.wild_ranks else []

    def seen_places(self, layout: Layout, pile: str, first: int) -> bytes:
        for seat in self._shown:
            if pile == _shown_pile(seat):
                return layout.hands[seat]
        return super().seen_places(layout, pile, first)

    def on_show(self) -> dict[str, Pile]:
        return {"kitty": self.round.kitty} if self.round.is_kitty_shown else {}

    def require_known(self, when: str) -> None:
        super().require_known(when)
        round = self.round
        if len(round.wild) > len(self._wild):
            raise ValueError(f"wild lacks a rank that has been shown {when}: give all so far")
        for seat in round.terms.shown:
            if round.hands[seat] and not self._knows_hand_of(seat):
                raise InvalidCards(f"shown lacks the hand that seat {seat} has shown {when}")

    def _knows_hand_of(self, seat: int) -> bool:
        return seat == self.seat or seat in self._shown

    def read(self, given: object) -> AnyMove:
        move = super().read(given)
        mover = self.round.to_move
        assert mover is not None
        poll = self.round.poll
        if poll is not None and poll.question is Question.SECRET_DOUBLE:
            return self._read_secret_double(mover, move, is_last=len(poll.waiting) == 1)
        if self._knows_hand_of(mover) and self._knows_suits:
            return move
        if isinstance(move, WrittenMove):
            try:
                return WrittenMove(move.kind, read_written_play(move.text).without_suits)
            except InvalidCards:
                return move
        if isinstance(move, Move) and move.play:
            return WrittenMove("written", str(move))
        return move

    def _read_secret_double(self, mover: int, move: AnyMove, is_last: bool) -> AnyMove:
        """A pass stands in for a hidden move, since the view shows neither."""
        is_hidden = isinstance(move, WrittenMove) and move.text.lower() == HIDDEN.kind
        if is_hidden and mover != self.seat:
            self._hidden_speaker, move = mover, PASS
        if is_last and self._hidden_speaker is not None:
            key = "observed.double_not_hidden"
            raise Refusal(Reason.INVALID_MOVE, key, seat=self._hidden_speaker)
        return move

    def hand_for(self, mover: int, move: AnyMove) -> Pile:
        round = self.round
        if self._knows_hand_of(mover):
            return round.hands[mover]
        if round.phase == "bid" and round.rules.must_bid:
            # The lowest cards are a hand that may pass.
            return ORDER.sorted(self.unseen)[:HAND_SIZE]
        if not isinstance(move, WrittenMove) or round.phase != "play":
            return round.hands[mover]
        kitty = without(round.kitty, round.ledger.played[mover]) if mover == round.landlord else ()
        pool = kitty + self.unseen
        verdict = round.check(pool, move.text)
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


def _shown_pile(seat: int) -> str:
    return f"shown hand of seat {seat}"


def _read_shown(given: object, players: int) -> dict[int, GivenPile]:
    """The hands that are not empty, from a dict by seat or a list with one for each seat."""
    if given is None:
        return {}
    if isinstance(given, Mapping):
        by_seat = dict(given)
    elif isinstance(given, Iterable) and not isinstance(given, str):
        by_seat = dict(enumerate(islice(given, players + 1)))
    else:
        raise TypeError(f"shown must be a dict from seats to hands, not {type(given).__name__}")
    hands: dict[int, GivenPile] = {}
    for seat, cards in by_seat.items():
        hands[whole(seat, "a seat in shown", 0, players - 1)] = cards_or_ranks(cards)
    return {seat: hand for seat, hand in hands.items() if hand}


def _as_dealt(seat: int, hand: GivenPile, kitty: GivenPile) -> GivenPile:
    """A shown hand, less the kitty if the caller gave a landlord's twenty cards."""
    dealt = list(hand)
    if len(hand) == HAND_SIZE + len(kitty):
        for taken in kitty:
            match = next((card for card in dealt if _may_be_same(card, taken)), None)
            if match is None:
                raise InvalidCards(f"the {_shown_pile(seat)} lacks the kitty's {taken}")
            dealt.remove(match)
    if len(dealt) != HAND_SIZE:
        raise InvalidCards(
            f"the {_shown_pile(seat)} has {len(hand)} cards: give the {HAND_SIZE} that it was"
            " dealt, played cards too, with or without the kitty"
        )
    return tuple(dealt)


def _may_be_same(one: Card | Rank, other: Card | Rank) -> bool:
    if isinstance(one, Card) and isinstance(other, Card):
        return one == other
    return rank_of(one) is rank_of(other)


def _take(spare: list[Card], rank: Rank) -> Card:
    for place, card in enumerate(spare):
        if card.rank is rank:
            return spare.pop(place)
    raise InvalidCards(f"the cards given hold more of rank {rank} than a deck has")
