"""`Witness`: makes up a deal that leads to a view, to check the view or to sample from it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Self

from .._basics.arguments import quote
from .._native import Card, plain, without
from ._chance import UNUSED_KEY, Outcomes, script_of
from ._differences import first_difference
from ._layout import Pile
from ._moves import MoveT, Turn
from ._refusal import Refusal
from ._round import AnyRound, Start
from ._snapshot import take_view
from ._timeline import Stop, stop_of
from ._values import FIELD_NAMES
from ._view import ViewT
from ._view_checks import require, require_distinct


class Witness(ABC, Generic[ViewT, MoveT]):
    """Deals the cards that a view shows, and unseen ones around them, and replays its history.

    The game's own rules judge every move, and the seat must end up with the very same view.
    """

    round_type: ClassVar[type[AnyRound]]

    @classmethod
    def check(cls, view: ViewT) -> None:
        """Raises `ValueError` unless some deal leads to `view`."""
        cls.of(view)

    @classmethod
    def of(cls, view: ViewT) -> Self:
        """A witness that has testified to `view`, or a `ValueError` if no deal leads to it."""
        is_over = view.to_move is None
        may_be_scored = is_over and view.resigned is None and view.last_round is not None
        try:
            witness = cls(view, is_scored=may_be_scored)
            witness.testify()
        except ValueError:
            if not may_be_scored or view.winners:
                raise
            # The match was abandoned, so `last_round` is an earlier deal's.
            witness = cls(view, is_scored=False)
            witness.testify()
        return witness

    def __init__(self, view: ViewT, is_scored: bool) -> None:
        self.view = view
        self.result = view.last_round if is_scored else None
        """This deal's own result, if it has one."""
        self.deck = self.round_type.deck(view.rules)
        self.layout = self.round_type.layout(view.rules, view.first)
        self.card_at: dict[int, Card] = {}
        """By place in the deck."""
        self.hidden_places: list[int] = []
        """The places whose cards the view does not show."""
        self.barred: dict[int, frozenset[Card]] = {}
        """The cards that cannot be at each place."""

    # What a game fills in.

    @abstractmethod
    def place_cards(self) -> None:
        """Calls `put` for every card of this deal that the view shows."""

    def redeals(self) -> int:
        return 0

    def chance(self) -> list[list[int]]:
        """The orders that the round's shuffles by `chance()` must have."""
        return []

    def resolve(self, round: AnyRound, turn: Turn[MoveT]) -> MoveT:
        """The move to make for a turn of the history, or a `Refusal`."""
        move: MoveT = round.judge(turn.seat, turn.move)
        return move

    # What a game fills in if samples must vary in more than their hidden cards.

    def sampled_redeals(self) -> int:
        return self.redeals()

    def sampled_chance(self, random: Random) -> list[list[int]]:
        return self.chance()

    def sampled_turn(self, turn: Turn[MoveT], random: Random) -> Turn[MoveT]:
        """A turn of the history, with a guess in place of a secret move."""
        return turn

    def unordered_places(self) -> Sequence[int]:
        """Places whose cards may have come in any order, where a seat could tell the difference."""
        return ()

    # Helpers for the games.

    def held_by(self, seat: int) -> Pile:
        """The cards that the view shows `seat` to hold now."""
        if seat == self.view.seat:
            return self.view.hand
        return self.result.hands[seat] if self.result and self.result.hands else ()

    def put(self, cards: Pile, places: Sequence[int], owner: str) -> None:
        """Deals `cards` to the first of `places`."""
        fault = f"the view gives {owner} {len(cards)} cards, but only {len(places)} fit"
        require(len(cards) <= len(places), fault)
        require_distinct((*self.card_at.values(), *cards), self.deck)
        self.card_at.update(zip(places, cards, strict=False))

    def bar(self, cards: Iterable[Card], places: Iterable[int]) -> None:
        """Keeps these cards from standing in at `places`."""
        self.barred.update(dict.fromkeys(places, frozenset(cards)))

    # The replay.

    def testify(self) -> None:
        self.place_cards()
        self._place_unseen()
        cards = tuple(self.card_at[place] for place in range(len(self.deck)))
        deal, outcomes = self.layout.deal(cards), Outcomes(script_of(self.chance()))
        try:
            round = self.round_type(
                self.view.rules,
                self.start(self.redeals()),
                deal,
                UNUSED_KEY,
                outcomes,
                _narrated=False,
            )
            for index, turn in enumerate(self.view.history):
                self._replay(round, index, turn)
        except OverflowError:
            raise ValueError("view.scores are too large for this game") from None
        self._compare(round)

    def _place_unseen(self) -> None:
        unseen = without(self.deck, tuple(self.card_at.values()))
        place_of: dict[Card, int] = {}

        def fill(place: int, tried: set[Card]) -> bool:
            """Takes a free card, or else one from a place that can be filled another way."""
            allowed = [card for card in unseen if card not in self.barred.get(place, ())]
            for card in sorted(allowed, key=place_of.__contains__):
                if card not in tried:
                    tried.add(card)
                    if card not in place_of or fill(place_of[card], tried):
                        place_of[card] = place
                        return True
            return False

        self.hidden_places = [place for place in range(len(self.deck)) if place not in self.card_at]
        for place in self.hidden_places:
            require(fill(place, set()), "no deal of the unseen cards fits view.history")
        self.card_at.update({place: card for card, place in place_of.items()})

    def start(self, redeals: int) -> Start[Any]:
        view, scores = self.view, self.view.scores
        if self.result is not None:
            gains = zip(scores, self.result.points, strict=True)
            scores = tuple(score - points for score, points in gains)
        lowest = self.round_type.lowest_score
        require(lowest < 0 or min(scores) >= lowest, f"view.scores cannot start below {lowest}")
        starts = (
            Start(first, scores, view.last_round, view.round, redeals=redeals)
            for first in range(view.rules.players)
        )
        return next(start for start in starts if self.round_type.opener(start) == view.first)

    def _replay(self, round: AnyRound, index: int, turn: Turn[MoveT]) -> None:
        path = f"view.history[{index}]"
        require(round.to_move is not None, f"{path} comes after the end of the deal")
        fault = f"{path} is by seat {turn.seat}, but seat {round.to_move} was to move"
        require(turn.seat == round.to_move, fault)
        try:
            round._make(turn.seat, self.resolve(round, turn))
        except Refusal as refusal:
            text = quote(str(turn.move))
            raise ValueError(f"{path}, {text}, is impossible: {refusal._sentence}") from None

    def stop_in(self, round: AnyRound) -> Stop | None:
        """How the match was ended in the middle of the replayed deal, if it was."""
        view = self.view
        if round.to_move is None or view.to_move is not None:
            return None
        return stop_of(round, view.resigned)

    def _compare(self, round: AnyRound) -> None:
        view, to_move = self.view, round.to_move
        require(to_move is not None or round.result is not None, "view.history ends in a redeal")
        stop = self.stop_in(round)
        if to_move is None and not view.winners:
            # As in an export that stops short of the match's end.
            stop = Stop(resigned=None, winners=())
        legal_moves = () if to_move is None or stop else round.legal_moves(to_move)
        replayed = take_view(round, view.seat, view.game, view.version, legal_moves, stop)
        for name in FIELD_NAMES[view.__class__]:
            given, wanted = getattr(view, name), getattr(replayed, name)
            # The replay may name cards in moves that, as they were made, did not.
            if name == "history" and given == wanted:
                continue
            if difference := first_difference(plain(given), plain(wanted), f"view.{name}"):
                raise ValueError(f"{difference} after the moves in its history")
