"""DouDizhu as one seat sees it. It is replayed by ranks, and given its suits at the end."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from .._basics.arguments import whole
from .._basics.enums import Rank, Reason
from .._basics.errors import InvalidCards
from .._basics.types import Ranks
from .._native import Card, read_written_play, require_ordered, without
from .._text import spaced
from ..engine import Layout, Observer, Pile, Refusal, Start
from ..engine import Move as AnyMove
from ..engine._timeline import Timeline
from ._deck import DECKS, HAND_SIZE, KITTY_SIZE, LANDLORDS_HAND_SIZE
from ._given_cards import (
    GivenPile,
    require_kitty_for_bonus,
    split_off_kitty,
    with_suits,
)
from ._ledger import AS_HELD
from ._moves import HIDDEN, PASS, ListedMove, Move, WrittenMove, named_cards
from ._observed_suits import SeenCards, SeenPlay, Suited
from ._options import TableRules
from ._order import ORDER, sort_key
from ._polls import Question
from ._ranks import cards_or_ranks, rank_of
from ._round import DoudizhuRound
from ._wild import order_that_draws, read_wild


class DoudizhuObserver(Observer[DoudizhuRound]):
    piles = ("kitty",)
    _facts = ("wild", "shown")

    def __init__(
        self, seat: int, timeline: Timeline, start: Start[Any], seen: Mapping[str, Ranks]
    ) -> None:
        rules = timeline.dealer.rules
        assert isinstance(rules, TableRules)
        self._rules = rules
        require_ordered(seen.get("wild"), "wild")
        self._wild = () if seen.get("wild") is None else read_wild(rules, seen["wild"])
        self._shown = _read_shown(seen.get("shown"), rules.players)
        self._shown.pop(seat, None)
        self._hidden_speaker: int | None = None
        self._given_with_kitty: int | None = None
        """The seat whose hand was given as a landlord's twenty cards."""
        self._plays: list[SeenPlay] = []
        self._named: Pile = ()
        """The cards that the move being replayed names with their suits."""
        super().__init__(seat, timeline, start, seen)
        self._deck = timeline.dealer.cards(start.deal)
        self.round.suit_order = AS_HELD

    def _read_piles(self, seen: Mapping[str, Ranks]) -> dict[str, Pile]:
        piles: dict[str, GivenPile] = {"hand": cards_or_ranks(seen["hand"])}
        piles |= {_shown_pile(seat): hand for seat, hand in self._shown.items()}
        kitty: GivenPile = () if seen.get("kitty") is None else cards_or_ranks(seen["kitty"])
        self._known_of_kitty = len(kitty)
        for seat in (self.seat, *self._shown):
            name = self._pile_of(seat)
            size = len(piles[name])
            if size == LANDLORDS_HAND_SIZE and self._given_with_kitty is None:
                self._given_with_kitty = seat
                piles[name], kitty = split_off_kitty(
                    piles[name], kitty, f"the {name}", _highest_last
                )
            elif size != HAND_SIZE and seat != self.seat:
                raise InvalidCards(
                    f"the {name} has {size} cards: give the {HAND_SIZE} that it was dealt,"
                    " played cards too, with or without the kitty"
                )
        require_kitty_for_bonus(self._rules, kitty, is_made_up=len(kitty) > self._known_of_kitty)
        self._given = {"hand": piles.pop("hand"), "kitty": kitty, **piles}
        return with_suits(self._given, DECKS[self._rules.players])

    def _pile_of(self, seat: int) -> str:
        return "hand" if seat == self.seat else _shown_pile(seat)

    def _fixed_chance(self, rules: TableRules, seen: Mapping[str, object]) -> list[list[int]]:
        return [order_that_draws(rules, self._wild)] if rules.wild_ranks else []

    def _seen_places(self, layout: Layout, pile: str, first: int) -> bytes:
        for seat in self._shown:
            if pile == _shown_pile(seat):
                return layout.hands[seat]
        return super()._seen_places(layout, pile, first)

    def on_show(self) -> dict[str, Pile]:
        """The kitty may stay unknown, unless it is part of a known hand or of the stake."""
        round = self.round
        if round.landlord is None or not round.is_kitty_shown:
            return {}
        is_needed = self._knows_hand_of(round.landlord) or self._rules.kitty_bonus
        return {"kitty": round.kitty} if is_needed else {}

    def _known_kitty(self) -> Pile:
        return self.round.kitty[: self._known_of_kitty]

    def _conclude(self) -> None:
        round, holder = self.round, self._given_with_kitty
        # Until the kitty is taken, the view would show a hand that was partly guessed.
        if holder is not None and not round.is_kitty_shown and self._known_of_kitty < KITTY_SIZE:
            raise self._no_kitty_taken(holder)
        if self._plays:
            self._take_up(self._suited())
        round.kitty = self._known_kitty()

    def _suited(self) -> Suited:
        landlord = self.round.landlord
        assert landlord is not None
        hands = {seat: self._given[self._pile_of(seat)] for seat in (self.seat, *self._shown)}
        players, kitty = self._rules.players, self._given["kitty"]
        return SeenCards(self._deck, players, landlord, hands, kitty, self._plays).suited()

    def _take_up(self, suited: Suited) -> None:
        """Puts these suits in place of those that the replay stood in."""
        round, ledger = self.round, self.round.ledger
        round.kitty, ledger.last_cards = suited.kitty, suited.plays[-1]
        ledger.played = [()] * self._rules.players
        places = [place for place, move in enumerate(round.moves) if move.play]
        for place, seen, cards in zip(places, self._plays, suited.plays, strict=True):
            ledger.played[seen.seat] += cards
            if len(seen.named) == len(cards) and any(card.suit for card in cards):
                round.moves[place] = Move("play", cards=cards, play=seen.play)
        for seat in self.seat, *self._shown:
            ledger.hands[seat] = suited.held[seat]

    def _replay(self, given: object) -> None:
        mover, self._named = self.round.to_move, ()
        super()._replay(given)
        if mover is not None and (play := self.round.moves[-1].play):
            self._plays.append(SeenPlay(mover, play, self._named))
            # Ranks alone were judged just now, but a suit may rule out a later play too.
            if any(seen.named for seen in self._plays):
                self._suited()

    def _no_kitty_taken(self, seat: int) -> InvalidCards:
        return InvalidCards(
            f"the {self._pile_of(seat)} has {LANDLORDS_HAND_SIZE} cards,"
            f" but seat {seat} has not taken the kitty"
        )

    def _require_known(self, when: str) -> None:
        super()._require_known(when)
        round, holder = self.round, self._given_with_kitty
        if holder is not None and round.landlord not in (None, holder):
            raise self._no_kitty_taken(holder)
        if len(round.wild) > len(self._wild):
            raise ValueError(f"wild lacks a rank that has been shown {when}: give all so far")
        for seat in round.terms.shown:
            if round.hands[seat] and not self._knows_hand_of(seat):
                raise InvalidCards(f"shown lacks the hand that seat {seat} has shown {when}")

    def _knows_hand_of(self, seat: int) -> bool:
        return seat == self.seat or seat in self._shown

    def _read(self, given: object) -> AnyMove:
        move = super()._read(given)
        if isinstance(move, ListedMove) and move.listed:
            self._named = tuple(card for card in move.listed if isinstance(card, Card))
            move = WrittenMove("written", spaced(map(rank_of, move.listed)))
        mover = self.round.to_move
        assert mover is not None
        poll = self.round.poll
        if poll is not None and poll.question is Question.SECRET_DOUBLE:
            return self._read_secret_double(mover, move, is_last=len(poll.waiting) == 1)
        if isinstance(move, WrittenMove) and _names_suits(move.text):
            move = self.round.judge_text(DECKS[3], move.text)
            self._named = named_cards(move)
        if isinstance(move, Move) and move.play:
            return WrittenMove("written", str(move.play))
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
        kitty = self._known_kitty() if mover == round.landlord else ()
        kitty = without(kitty, round.ledger.played[mover])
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


def _highest_last(cards: list[Card | Rank]) -> None:
    """With the highest cards as its kitty, `must_bid` lets the rest of a hand pass."""
    cards.sort(key=sort_key)


def _names_suits(text: str) -> bool:
    try:
        return bool(read_written_play(text).cards)
    except InvalidCards:
        # The round itself will give the reason.
        return False


def _shown_pile(seat: int) -> str:
    return f"shown hand of seat {seat}"


def _read_shown(given: object, players: int) -> dict[int, GivenPile]:
    """The hands that are not empty, from a dict by seat or a list with one for each seat."""
    if given is None:
        return {}
    if isinstance(given, Mapping):
        by_seat = dict(given)
    elif isinstance(given, Iterable) and not isinstance(given, str):
        require_ordered(given, "shown")
        by_seat = dict(enumerate(islice(given, players + 1)))
    else:
        raise TypeError(f"shown must be a dict from seats to hands, not {type(given).__name__}")
    hands: dict[int, GivenPile] = {}
    for seat, cards in by_seat.items():
        hands[whole(seat, "a seat in shown", 0, players - 1)] = cards_or_ranks(cards)
    return {seat: hand for seat, hand in hands.items() if hand}
