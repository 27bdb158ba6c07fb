"""DouDizhu as one seat sees it, where any card may be known by its rank alone."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from .._basics.arguments import whole
from .._basics.enums import Reason
from .._basics.errors import InvalidCards
from .._native import Card, WrittenPlay, require_ordered
from ..engine import Move as AnyMove
from ..engine import Observer, Pile, Refusal, Turn, without
from ..engine.checks import require, require_by_seat, require_seats
from ._rules.deck import HAND_SIZE, KITTY_SIZE, LANDLORDS_HAND_SIZE
from ._rules.given_cards import GivenPile, require_kitty_for_bonus
from ._rules.moves import DOUBLE, HIDDEN, PASS, Move, Selection, named_cards
from ._rules.order import ORDER, sort_key
from ._rules.polls import Question
from ._rules.prelude import MOST_DEALS_IN_A_ROUND
from ._rules.ranks import cards_or_ranks, rank_of
from ._rules.round import DoudizhuRound
from ._rules.view import View
from ._rules.wild import draw_wild, order_that_draws, read_wild


class DoudizhuObserver(Observer[DoudizhuRound]):
    piles = ("kitty",)
    facts = ("wild", "shown")

    def keywords_for(self, view: View) -> dict[str, Any]:
        require_by_seat(view, played=view.played, shown=view.shown)
        if view.last_round is not None:
            require_seats(view, **{"last_round.landlord": view.last_round.landlord})
        if self.result is not None and view.landlord is None:
            # A deal in which all passed is in a view only if it was the round's last.
            self.start = replace(self.start, redeals=MOST_DEALS_IN_A_ROUND - 1)
        return {"kitty": view.kitty, "wild": view.wild}

    def set_up(self, seen: Mapping[str, Any]) -> None:
        require_ordered(seen.get("wild"), "wild")
        self._wild = () if seen.get("wild") is None else read_wild(self.rules, seen["wild"])
        if self.rules.wild_ranks:
            self.fixed_chance = [order_that_draws(self.rules, self._wild)]
        self._secret = PASS
        self._hidden_speaker: int | None = None
        self._plays: dict[int, tuple[int, Move, GivenPile]] = {}
        """By its place among the moves: each play's seat, the move as told, and its cards."""
        self._kitty = () if seen.get("kitty") is None else cards_or_ranks(seen["kitty"])
        self._hands = _read_shown(seen.get("shown"), self.rules.players)
        self._kitty_holder: int | None = None
        self.put(self._kitty, self.layout.piles["kitty"], "the kitty")
        if self.view is not None:
            self._put_cards_of(self.view)
        elif self.seat is not None:
            self._hands[self.seat] = cards_or_ranks(seen["hand"])
            self._put_hands()

    def _put_hands(self) -> None:
        for seat, hand in self._hands.items():
            owner = "the hand" if seat == self.seat else f"the shown hand of seat {seat}"
            if len(hand) == LANDLORDS_HAND_SIZE and self._kitty_holder is None:
                self._kitty_holder = seat
                for rank in _ranks(self._kitty) - _ranks(hand):
                    raise InvalidCards(f"{owner} lacks the kitty's {rank}")
            elif len(hand) != HAND_SIZE and seat != self.seat:
                raise InvalidCards(
                    f"{owner} has {len(hand)} cards: give the {HAND_SIZE} that it was dealt,"
                    " played cards too, with or without the kitty"
                )
            # With the highest cards as its kitty, `must_bid` lets the rest of a hand pass.
            self.put(sorted(hand, key=sort_key), self._places_for(seat, self._kitty_holder), owner)
        is_made_up = self._kitty_holder is not None and len(self._kitty) < KITTY_SIZE
        require_kitty_for_bonus(self.rules, self._kitty, is_made_up)

    def _put_cards_of(self, view: View) -> None:
        left = self.result.hands if self.result and self.result.hands else view.shown
        for seat, played in enumerate(view.played):
            cards = ORDER.sorted(played + (view.hand if seat == view.seat else left[seat]))
            self.put(cards, self._places_for(seat, view.landlord), f"seat {seat}")

    def _places_for(self, seat: int, landlord: int | None) -> bytes:
        return self.layout.hands[seat] + (self.layout.piles["kitty"] if seat == landlord else b"")

    def on_show(self) -> dict[str, Pile]:
        """The kitty may stay unknown, unless it is part of a known hand or of the stake."""
        round = self.round
        if round.landlord is not None and self._kitty_holder not in (None, round.landlord):
            raise self._no_kitty_taken()
        if len(round.wild) > len(self._wild):
            raise ValueError("wild lacks a rank that has been shown: give all so far")
        for seat in round.terms.shown:
            if round.hands[seat] and seat not in self._hands:
                raise InvalidCards(f"shown lacks the hand that seat {seat} has shown")
        is_needed = round.landlord in self._hands or self.rules.kitty_bonus
        return {"kitty": round.kitty} if round.is_kitty_shown and is_needed else {}

    def _no_kitty_taken(self) -> InvalidCards:
        fault = f"seat {self._kitty_holder} has not taken the kitty"
        return InvalidCards(f"a hand has {LANDLORDS_HAND_SIZE} cards, but {fault}")

    def read(self, given: object) -> AnyMove:
        is_hidden = isinstance(given, str | Move) and str(given).strip().lower() == HIDDEN.kind
        return HIDDEN if is_hidden else super().read(given)

    def fit_move(self, mover: int, move: AnyMove) -> AnyMove:
        assert isinstance(move, Move)
        poll = self.round.poll
        if poll is not None and poll.question is Question.SECRET_DOUBLE:
            if move == HIDDEN and mover != self.seat:
                self._hidden_speaker = mover
            if self._hidden_speaker is not None and len(poll.waiting) == 1:
                key = "observed.double_not_hidden"
                raise Refusal(Reason.INVALID_MOVE, key, seat=self._hidden_speaker)
        if self.round.phase != "play" or not (move.play or isinstance(move, Selection)):
            require(not move.cards or move.kind == "play", "view.history gives cards to a word")
            return move
        cards = self._cards_of(mover, move)
        self._plays[len(self.round.moves)] = mover, move, cards
        played = [card for seat, _, some in self._plays.values() if seat == mover for card in some]
        self.include(mover, played, self._places_for(mover, self.round.landlord))
        if self.view is None and any(isinstance(card, Card) for card in cards):
            # An earlier play by ranks may have been made with a card that this one names.
            self.deal_again()
        legal = self.round.judge(mover, move)
        if self.view is None and len(named_cards(legal)) > sum(type(c) is Card for c in cards):
            legal = Move("play", play=legal.play)
        self._plays[len(self.round.moves)] = mover, legal, cards
        return legal

    def _cards_of(self, mover: int, move: Move) -> GivenPile:
        """The play's cards, with their suits as far as those are known."""
        if self.view is not None:
            cards: Pile = self.view.played[mover][len(self.round.ledger.played[mover]) :]
            fault = f"view.played[{mover}] lacks the cards of that seat's {move} in the history"
            require(_ranks(cards[: len(move.cards)]) == _ranks(move.cards), fault)
            return named_cards(move) or cards[: len(move.cards)]
        if not isinstance(move, Selection):
            return move.cards
        if not isinstance(move.picked, WrittenPlay):
            return move.picked
        try:
            return move.named or move.picked.ranks
        except InvalidCards:
            # No deck has so many, and the round will say so.
            return ()

    def spell_out(self, round: DoudizhuRound, mover: int, move: AnyMove) -> AnyMove:
        if move == HIDDEN and mover == self._hidden_speaker:
            return self._secret
        if not (isinstance(move, Move) and move.play and len(round.moves) in self._plays):
            return move
        hand, (_, _, cards) = round.hands[mover], self._plays[len(round.moves)]
        own = tuple(card for card in hand if card in cards)
        if len(own) < len(cards):
            # The kitty goes first, as in a game, and a card that some play names goes last.
            named = {card for _, _, some in self._plays.values() for card in some}
            kitty = round.kitty[: len(self._kitty)]
            rest = sorted(without(hand, own), key=lambda card: (card in named, card not in kitty))
            own = ORDER.sorted(move.play.take((*own, *rest)))
        return Move("play", cards=own, play=move.play)

    def fit_view(self, view: View) -> None:
        """Its cards were put in before the moves."""

    def as_seen(self, view: View) -> View:
        # Until the kitty is taken, the view would show a hand that was partly guessed.
        is_guessed = self._kitty_holder is not None and len(self._kitty) < KITTY_SIZE
        if is_guessed and not self.round.is_kitty_shown:
            raise self._no_kitty_taken()
        history = list(view.history)
        for place, (seat, move, _) in self._plays.items():
            history[place] = Turn(seat, move)
        # Only `observe` may have been told a part of the kitty.
        is_whole = self.view and (view.version > len(history) or view.to_move is None)
        kitty = view.kitty if is_whole or view.rules.kitty_bonus else view.kitty[: len(self._kitty)]
        return replace(view, history=tuple(history), kitty=kitty)

    def vary(self, order: list[int], random: Random) -> None:
        self._secret = random.choice([PASS, DOUBLE])
        if self.rules.wild_ranks:
            # A rank that is drawn again counts once, which leaves the others equally likely.
            wild = self._wild + draw_wild(self.rules, random)
            self.fixed_chance = [order_that_draws(self.rules, wild)]
        if self.round.is_kitty_shown and self.round.landlord is not None:
            # Any of the landlord's cards may be the part of the kitty that was not told.
            places = self.layout.hands[self.round.landlord]
            places += self.layout.piles["kitty"][len(self._kitty) :]
            mixed = random.sample([order[place] for place in places], len(places))
            for place, card in zip(places, mixed, strict=True):
                order[place] = card


def _ranks(cards: GivenPile) -> Counter[object]:
    return Counter(map(rank_of, cards))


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
