"""A view for someone at a real table, who knows only their own cards and the public moves."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from .._basics.arguments import quote, whole
from .._basics.enums import Reason
from .._basics.errors import IllegalMove, InvalidCards
from .._basics.types import Ranks
from .._native import Card, make_verdict, parse_cards, without
from .match import read_move
from .registry import game_part, game_type
from .round import Hand, Layout, Refusal, Start
from .setup import dealer_for, start_for
from .timeline import AnyRound, Timeline
from .values import Move, Turn, View


class Witness:
    """Replays a deal through the game's own rules, with unseen cards standing in for hidden ones.

    Before another seat moves, it is lent a hand that could make the move.
    """

    piles: ClassVar[tuple[str, ...]] = ()
    """The piles of a deal that a seat may get to see."""

    def __init__(
        self, seat: int, timeline: Timeline, start: Start, seen: Mapping[Any, Any]
    ) -> None:
        self.seat, dealer = seat, timeline.dealer
        layout = dealer.game.layout(dealer.rules.players, start.first)
        known: dict[int, Card] = {}
        for place, cards in self.read_piles(seen).items():
            places = self.seen_places(layout, place, start.first)
            if len(cards) > len(places):
                what = "hand" if place == seat else place
                raise InvalidCards(
                    f"the {what} has {len(cards)} cards, but at most {len(places)} fit"
                )
            known.update(zip(places, cards, strict=False))
        self.unseen = without(dealer.deck, tuple(known.values()))
        stand_ins = iter(self.unseen)
        dealer.keep(tuple(known.get(at) or next(stand_ins) for at in range(len(dealer.deck))))
        self.stand_ins = self.unseen
        self.round: Any = timeline.open(start)

    def read_piles(self, seen: Mapping[Any, Any]) -> dict[Any, Hand]:
        return {place: parse_cards(cards) for place, cards in seen.items()}

    def seen_places(self, layout: Layout, place: Any, first: int) -> bytes:
        """The places in the deck of the cards of a pile that this seat sees, in order."""
        return layout.get(place, b"")

    def on_show(self) -> dict[str, Hand]:
        """The cards of `piles` that this seat has been shown by now."""
        return {}

    def read(self, move: Any) -> Any:
        return read_move(self.round, move)

    def lend(self, mover: int, move: Any, size: int) -> Hand:
        """A hand of unseen cards that can make `move`. It marks those played as seen."""
        self.require_unseen(move.cards)
        self.unseen = without(self.unseen, move.cards)
        return (*dict.fromkeys(move.cards), *self.unseen)[:size]

    def require_unseen(self, cards: Hand) -> None:
        for card in without(cards, self.unseen):
            raise Refusal(Reason.NOT_IN_HAND, f"{card} cannot be in that hand.")

    def objection_to(self, move: Any) -> Refusal | None:
        try:
            self.replay(move)
        except Refusal as refusal:
            return refusal
        return None

    def replay(self, given: Any) -> None:
        round: AnyRound = self.round
        if (mover := round.to_move) is None:
            raise Refusal(Reason.GAME_OVER, "The deal is over.")
        if isinstance(given, Turn):
            if given.seat != mover:
                raise Refusal(Reason.NOT_YOUR_TURN, f"It is seat {mover}'s turn.")
            given = given.move
        # As text, a move or card from some game loses its ids.
        move = self.read(str(given) if isinstance(given, Move | Card) else given)
        if mover != self.seat:
            round.hands[mover] = self.lend(mover, move, len(round.hands[mover]))
        round.make(mover, round.judge(mover, self.spell_out(mover, move)))

    def spell_out(self, mover: int, move: Any) -> Any:
        """`move` with any hidden part made up from the lent hand."""
        return move

    def require_known(self, when: str) -> None:
        for name, cards in {**self.on_show(), "hand": self.round.hands[self.seat]}.items():
            if without(cards, self.stand_ins) != cards:
                raise InvalidCards(
                    f"the {name} lacks cards that seat {self.seat} has seen {when}: "
                    f"give all that it has seen of the {name} in this deal, played cards too"
                )


def observe(
    game: str, seat: int, hand: Ranks, moves: Iterable[Move | str | Turn[Any]] = (), **options: Any
) -> View[Any, Any]:
    """The view of `seat` after this deal's `moves`, for a bot to `choose` from or `evaluate`.

    `hand` is every card dealt to the seat so far, played ones too, in the order received.
    `options` are the game's, and the cards seen of its `kitty`, `table` or `stock`.

    >>> view = observe("pasur", 1, "7h 9s Qc 2d", ["Kd"], table="Ac 3d 8s 5h")
    >>> [str(move) for move in view.legal_moves]
    ['2d x Ac 3d 5h', '2d x Ac 8s', '7h x Ac 3d', '9s', 'Qc']
    """
    if (part := game_part(game, "_observe")) is None:
        raise ValueError(f"there is no advice for {game}: choose from doudizhu, hokm, pasur")
    for secret in sorted({"seed", "shuffler", "deal"} & options.keys()):
        raise ValueError(f"observe takes no {secret}: a seat does not know it")
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise TypeError(f"moves must be a list of moves, not {type(moves).__name__}")
    piles = {name: options.pop(name) for name in part.Witness.piles if name in options}
    first, scores = options.pop("first", None), options.pop("scores", None)
    table = object.__new__(game_type(game))
    timeline = Timeline(dealer_for(table._round_type, options, bytes(32), None))
    start = start_for(timeline.dealer, 0 if first is None else first, scores)
    seat = whole(seat, "seat", 0, len(start.scores) - 1)

    witness: Witness = part.Witness(seat, timeline, start, {seat: hand, **piles})
    witness.require_known("at the start")
    for number, move in enumerate(moves, 1):
        if refusal := witness.objection_to(move):
            why = refusal.message if isinstance(refusal.message, str) else refusal.message()
            text = quote(str(move.move if isinstance(move, Turn) else move))
            message = f"Move {number}, {text}, is impossible. {why}"
            raise IllegalMove(make_verdict(refusal.reason, None, message, ()))
        witness.require_known(f"after move {number}")
    round = witness.round
    if (mover := round.to_move) is None:
        raise ValueError("those moves end the deal: give only the moves of the one in play")
    if mover != seat:
        # Its stand-ins may since have been played by others, and its moves are about to be listed.
        round.hands[mover] = (*witness.unseen, *round.hands[seat])[: len(round.hands[mover])]
    table._take_up(timeline, round, len(round.moves))
    view: View[Any, Any] = table.view(seat)
    return view
