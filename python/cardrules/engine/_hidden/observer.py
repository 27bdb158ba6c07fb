"""`Observer`: rebuilds a deal from what one seat knows of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Generic, TypeVar, cast

from ..._basics.enums import Rank, Reason
from ..._basics.errors import InvalidCards
from ..._native import Card, cards_at, mint, parse_cards, places_in, require_ordered
from .._contract.chance import KEY_BYTES, script_of
from .._contract.layout import Pile
from .._contract.moves import Move, Turn
from .._contract.options import TableRules
from .._contract.refusal import Refusal
from .._contract.round import AnyRound, AnyStart
from .._contract.view import AnyView, RoundResult
from .._match.reading import read_move
from .places import Places
from .scatter import Scatter

_MOST_BEGINNINGS = 400

RoundT = TypeVar("RoundT", bound=AnyRound)


class Observer(Generic[RoundT]):
    """Replays a deal through the game's own rules, with stand-ins for the cards not seen.

    A card that a seat plays is put in that seat's hand. Any other card that would have made
    `judge` refuse the move is ruled out for that hand, so following suit needs no code here. As it
    is, it serves a game whose moves name their cards. Only the engine builds one.
    """

    piles: ClassVar[tuple[str, ...]] = ()
    """The piles of a deal that a seat may get to see. `observe` takes each as a keyword."""
    facts: ClassVar[tuple[str, ...]] = ()
    """Further keywords of `observe`, which `set_up` reads."""
    ordered: ClassVar[tuple[str, ...]] = ()
    """Those of "hand" and `piles` that come a part at a time, so that a set will not do."""
    round: RoundT
    """The round being replayed."""

    def __init__(
        self,
        _round_type: type[RoundT],
        rules: TableRules,
        seat: int | None,
        start: AnyStart,
        view: AnyView | None = None,
        result: RoundResult | None = None,
    ) -> None:
        self.rules: Any = rules
        """The match's options."""
        self.seat = seat
        """The seat that saw the deal."""
        self.start = start
        """What the deal took over from the match. `set_up` may replace it."""
        self.view: Any = view
        """The view that the deal must lead to. It is `None` in `observe`."""
        self.result = result
        """The deal's own result, if that view has it."""
        self.layout = _round_type.layout(rules, start.first)
        """The places in the deck of each seat's and pile's cards."""
        self.fixed_chance: list[list[int]] = []
        """The orders that the round's shuffles by `chance()` must have."""
        self._round_type, self._first = _round_type, start.first
        self._places = Places(_round_type.deck(rules))
        self._given: set[int] = set()
        self._turns: list[Turn[Move]] = []
        self._order: list[int] = []

    # What a game may override, in the order of their use.

    def keywords_for(self, view: Any) -> dict[str, Any]:
        """What `set_up` is given for a view, as if by `observe`. It may raise `ValueError`."""
        return {}

    def set_up(self, seen: Mapping[str, Any]) -> None:
        """Takes in "hand" and the other keywords, before the first move."""
        for name in filter(seen.__contains__, ("hand", *self.piles)):
            if name in self.ordered:
                require_ordered(seen[name], f"the {name}")
            self.put(parse_cards(seen[name]), self.seen_places(name), f"the {name}")

    def seen_places(self, pile: str) -> bytes:
        """The places of the cards of "hand" or a pile that this seat gets to see, in order."""
        if pile == "hand" and self.seat is not None:
            return self.layout.hands[self.seat]
        return self.layout.piles.get(pile, b"")

    def begins_right(self, round: RoundT) -> bool:
        """Where hidden cards decide how a round begins: whether this one began as was seen."""
        return True

    def on_show(self) -> dict[str, Pile]:
        """The cards of `piles` that this seat has been shown by now."""
        return {}

    def read(self, given: object) -> Move:
        """The move that a caller of `observe` gave, not yet judged."""
        # As text, a move or card from some game loses its ids.
        move: Move = read_move(self.round, str(given) if isinstance(given, Move | Card) else given)
        return move

    def fit_move(self, mover: int, move: Move) -> Move:
        """Gives `mover` the cards that the move shows it to hold, and returns the move to keep."""
        self.include(mover, move.cards, self.places_of(self.round.hands[mover]))
        return move

    def spell_out(self, round: RoundT, mover: int, move: Move) -> Move:
        """The move to make for one with a hidden part, which it makes up from `round`."""
        return move

    def fit_view(self, view: Any) -> None:
        """After the last move, puts in the cards that the view shows. By default, the hands."""
        shown = dict(enumerate(self.result.hands)) if self.result else {}
        for seat, hand in (shown if view.seat is None else shown | {view.seat: view.hand}).items():
            self.put(hand, self.places_of(self.round.hands[seat]), f"seat {seat}")

    def as_seen(self, view: Any) -> Any:
        """The replayed view, less what was made up and the seat was not told."""
        return view

    def vary(self, order: list[int], random: Random) -> None:
        """Before each sample, guesses at what is hidden besides which cards are where."""

    # Helpers for the games.

    def places_of(self, cards: Pile) -> bytes:
        """The places in the deck of some cards of `round`."""
        return places_in(self._cards, cards)

    def put(self, cards: Sequence[Card | Rank], places: Sequence[int], owner: str) -> None:
        """Has cards that were seen lie at `places`, in order, or raises `InvalidCards`."""
        if len(cards) > len(places):
            raise InvalidCards(f"{owner} has {len(cards)} cards, but at most {len(places)} fit")
        card = self._places.include(places, cards)
        self._given.update(self._places.told.intersection(places))
        if card is None:
            return
        if not self._places.numbers_of(card):
            raise InvalidCards(f"{card} is not in the deck for this table")
        if isinstance(card, Rank):
            raise InvalidCards(f"the cards given hold more of rank {card} than a deck has")
        if self._places.is_placed(card):
            raise InvalidCards(f"{card} is given twice, or is in two places")
        raise InvalidCards(f"{owner} cannot have {card} beside the other cards and moves")

    def include(self, mover: int, cards: Iterable[Card | Rank], places: Sequence[int]) -> None:
        """Has cards that `mover` played lie at some of `places`, or raises a `Refusal`."""
        card = self._places.include(places, cards)
        # If the whole hand was given, `judge` will give the reason.
        if card is not None and not self._given.issuperset(places):
            raise self._misfit(mover, card, set(places) - self._places.told)
        if self._order != self._places.order:
            self.deal_again()

    def deal_again(self) -> None:
        """Makes `round` anew, with the cards where they are now taken to lie."""
        self._begin()
        if not self.begins_right(self.round):
            self._begin_otherwise()
        for seat, move in self._turns:
            self.round._make(seat, self.spell_out(self.round, seat, move))

    # The replay.

    def _begin(self) -> None:
        self._order, start = self._places.order.copy(), self._opening()
        deck = mint(self._places.deck, start.deal * len(self._order))
        self._cards = cards_at(deck, bytes(self._order))
        deal, script = self.layout.deal(self._cards), script_of(self.fixed_chance)
        self.round = self._round_type(
            self.rules, start, deal, bytes(KEY_BYTES), script, _narrated=False
        )

    def _begin_otherwise(self) -> None:
        scatter, random = Scatter(self._places), Random(0)
        for _ in range(_MOST_BEGINNINGS):
            self._places.order = scatter.deal(random)
            self._begin()
            if self.begins_right(self.round):
                return
        raise InvalidCards("with those cards, the round cannot have begun in that way")

    def _opening(self) -> AnyStart:
        """`start`, with the first seat that leads to this deal's after its redeals."""
        starts = (replace(self.start, first=first) for first in range(self.rules.players))
        return next(start for start in starts if self._round_type.opener(start) == self._first)

    def _misfit(self, mover: int, card: Card | Rank, hidden: set[int]) -> Refusal:
        places = self._places
        if not hidden:
            return Refusal(Reason.NOT_IN_HAND, "observed.hand_too_small", seat=mover)
        if isinstance(card, Rank):
            return Refusal(Reason.NOT_IN_HAND, "observed.cards_used_up", seat=mover)
        if places.is_placed(card):
            return Refusal(Reason.NOT_IN_HAND, "observed.card_elsewhere", card=card)
        if places.is_barred(hidden, card):
            return Refusal(Reason.NOT_IN_HAND, "observed.suit_was_void", seat=mover)
        return Refusal(Reason.MUST_FOLLOW_SUIT, "observed.no_deal_fits")

    def _make(self, mover: int, move: Move) -> None:
        """Makes the next move, or raises a `Refusal` if no deal allows it."""
        move = self.fit_move(mover, move)
        self._rule_out(mover, self.spell_out(self.round, mover, move))
        # Ruling out may have dealt again, so the move is spelled out anew.
        spelled = self.spell_out(self.round, mover, move)
        # Stand-ins may together forbid a move that none of them does alone.
        legal = self._judged(mover, spelled, self._told_in(mover)) or self.round.judge(
            mover, spelled
        )
        self._turns.append(Turn(mover, legal if spelled is move else move))
        self.round._make(mover, legal if spelled is move else spelled)

    def _told_in(self, seat: int) -> Pile:
        hand = self.round.hands[seat]
        pairs = zip(hand, self.places_of(hand), strict=True)
        return tuple(card for card, place in pairs if place in self._places.told)

    def _judged(self, mover: int, move: Move, hand: Pile) -> Move | None:
        """What `judge` would make of the move if the mover held `hand`."""
        hands, held = self.round.hands, self.round.hands[mover]
        hands[mover] = hand
        try:
            return cast(Move, self.round.judge(mover, move))
        except Refusal:
            return None
        finally:
            hands[mover] = held

    def _rule_out(self, mover: int, move: Move) -> None:
        """Bars from the mover's hidden cards each that would have forbidden the move."""
        places, told = self._places, self._told_in(mover)
        hidden = [place for place in range(len(self._order)) if place not in places.told]
        in_hand = set(self.places_of(self.round.hands[mover])).intersection(hidden)
        if not in_hand or self._judged(mover, move, told + cards_at(self._cards, bytes(hidden))):
            return
        if not self._judged(mover, move, told):
            return
        barred = [at for at in hidden if not self._judged(mover, move, (*told, self._cards[at]))]
        allowed = set(self._order) - {self._order[place] for place in barred}
        if not all(places.narrow(place, allowed) for place in in_hand):
            raise Refusal(Reason.MUST_FOLLOW_SUIT, "observed.no_deal_fits")
        self.deal_again()

    def _require_known(self, when: str) -> None:
        """Raises `InvalidCards` if this seat would by now have seen a card that was not given."""
        assert self.seat is not None
        for name, cards in {**self.on_show(), "hand": self.round.hands[self.seat]}.items():
            if not self._places.told.issuperset(self.places_of(cards)):
                raise InvalidCards(
                    f"the {name} lacks cards that seat {self.seat} has seen {when}: "
                    f"give all that it has seen of the {name} in this deal, played cards too"
                )
