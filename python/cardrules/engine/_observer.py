"""`Observer`: replays a deal from what one seat saw of it."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar, cast

from .._basics.enums import Reason
from .._basics.errors import InvalidCards
from .._basics.types import Cards, Ranks
from .._native import Card, parse_cards, require_ordered, without
from ._chance import script_of
from ._layout import Layout, Pile
from ._moves import Move, Turn
from ._reading import read_move
from ._refusal import Refusal
from ._round import AnyRound, Start
from ._timeline import Timeline

RoundT = TypeVar("RoundT", bound=AnyRound)


class Observer(Generic[RoundT]):
    """Replays a deal through the game's own rules, with unseen cards standing in for hidden ones.

    Before another seat moves, it is lent a hand that could make the move. As it is, this serves a
    game whose moves name their cards, and in which any card of the hand may be played. Where a
    seat must follow suit, override `hand_for`. Only `observe` builds one.
    """

    piles: ClassVar[tuple[str, ...]] = ()
    """The piles of a deal that a seat may get to see. `observe` takes each as a keyword."""
    _facts: ClassVar[tuple[str, ...]] = ()
    """Further keywords of `observe`, which are not piles of the deal."""

    def __init__(
        self, seat: int, _timeline: Timeline, start: Start[Any], seen: Mapping[str, Ranks]
    ) -> None:
        self.seat = seat
        """The seat that saw the deal."""
        piles = {name: cards for name, cards in seen.items() if name not in self._facts}
        dealer = _timeline.dealer
        layout = dealer.round_type.layout(dealer.rules, start.first)
        known: dict[int, Card] = {}
        for name, cards in self._read_piles(piles).items():
            places = self._seen_places(layout, name, start.first)
            if len(cards) > len(places):
                raise InvalidCards(
                    f"the {name} has {len(cards)} cards, but at most {len(places)} fit"
                )
            if self._order_matters(name):
                require_ordered(seen.get(name), f"the {name}")
            known.update(zip(places, cards, strict=False))
        self.unseen = without(dealer.deck, tuple(known.values()))
        """The cards that this seat has not seen so far."""
        self._stand_ins = self.unseen
        spare = iter(self.unseen)
        dealer.keep(tuple(known.get(place) or next(spare) for place in range(len(dealer.deck))))
        _timeline.scripts[start.deal] = script_of(self._fixed_chance(dealer.rules, seen))
        self.round = cast(RoundT, _timeline.open(start))
        """The round being replayed."""

    def _read_piles(self, seen: Mapping[str, Ranks]) -> dict[str, Pile]:
        """The cards that the caller gave for "hand" and for each of `piles`."""
        return {name: parse_cards(cast(Cards, cards)) for name, cards in seen.items()}

    def _order_matters(self, pile: str) -> bool:
        """Whether the seat gets to see this pile a part at a time."""
        return False

    def _fixed_chance(self, rules: Any, seen: Mapping[str, Any]) -> list[list[int]]:
        """The orders that the round's shuffles by `chance()` must have, to fit what was seen."""
        return []

    def _seen_places(self, layout: Layout, pile: str, first: int) -> bytes:
        """The places in the deck of the cards of a pile that this seat sees, in order."""
        return layout.hands[self.seat] if pile == "hand" else layout.piles.get(pile, b"")

    def on_show(self) -> dict[str, Pile]:
        """The cards of `piles` that this seat has been shown by now."""
        return {}

    def _read(self, given: object) -> Move:
        """The move that the caller gave, not yet judged."""
        move: Move = read_move(self.round, given)
        return move

    def hand_for(self, mover: int, move: Move) -> Pile:
        """A hand of unseen cards that can make `move`. It marks those played as seen."""
        self.see(move.cards)
        return (*dict.fromkeys(move.cards), *self.unseen)[: len(self.round.hands[mover])]

    def see(self, cards: Pile) -> None:
        """Marks cards from another seat's hand as seen, or refuses one that was seen before."""
        if elsewhere := without(cards, self.unseen):
            raise Refusal(Reason.NOT_IN_HAND, "observed.card_elsewhere", card=elsewhere[0])
        self.unseen = without(self.unseen, cards)

    def lend(self, seat: int, hand: Pile) -> None:
        """Puts `hand` in place of another seat's cards."""
        self.round.hands[seat] = hand

    def _spell_out(self, mover: int, move: Move) -> Move:
        """`move` with any hidden part made up from the lent hand."""
        return move

    def _replay(self, given: object) -> None:
        """Makes the next move, or raises a `Refusal` if it is impossible."""
        mover = self.round.to_move
        if mover is None:
            raise Refusal(Reason.GAME_OVER, "observed.deal_over")
        if isinstance(given, Turn):
            if given.seat != mover:
                raise Refusal(Reason.NOT_YOUR_TURN, "not_your_turn", seat=mover)
            given = given.move
        # As text, a move or card from some game loses its ids.
        move = self._read(str(given) if isinstance(given, Move | Card) else given)
        if mover != self.seat:
            self.lend(mover, self.hand_for(mover, move))
        self.round._make(mover, self.round.judge(mover, self._spell_out(mover, move)))

    def _conclude(self) -> None:
        """Called after the last move, before the view is taken."""

    def _require_known(self, when: str) -> None:
        """Raises `InvalidCards` if this seat would by now have seen a card that was not given."""
        for name, cards in {**self.on_show(), "hand": self.round.hands[self.seat]}.items():
            if without(cards, self._stand_ins) != cards:
                raise InvalidCards(
                    f"the {name} lacks cards that seat {self.seat} has seen {when}: "
                    f"give all that it has seen of the {name} in this deal, played cards too"
                )
