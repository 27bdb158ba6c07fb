"""Hokm's views and moves as numbers, for learning agents."""

from collections.abc import Iterable

from .._basics.enums import Suit
from .._native import Card
from ..engine import Pile
from ..engine._encoder import CARDS, Encoder, card_flags, from_seat, one_hot, seat_flags
from ..engine._layout import FACES
from ._moves import DRAWS, NO_TRUMPS
from ._options import TableRules
from ._plays import Played, leads_not_followed, plays_in
from ._view import View

SUITS = list(Suit)
TRUMPS = [*SUITS, *NO_TRUMPS]
PHASES = ["trump", "discard", "draw", "play", "over"]
# After the cards come the calls, then keep and skip, and then each way to discard three of five.
_FIRST_DRAW = CARDS + len(TRUMPS)
_FIRST_DISCARD = _FIRST_DRAW + len(DRAWS)
_WAYS_TO_DISCARD = 10
_FIRST_ACTION = {"trump": CARDS, "draw": _FIRST_DRAW, "discard": _FIRST_DISCARD}


class HokmEncoder(Encoder[View]):
    actions = _FIRST_DISCARD + _WAYS_TO_DISCARD

    def __init__(self, rules: TableRules) -> None:
        if rules.redeal:
            raise ValueError("version 1 of the hokm environment cannot show redeal")
        seats = rules.players
        self.fields = {
            "hand": CARDS,
            "discards": CARDS,
            "offered": CARDS,
            "played": CARDS * seats,
            "trick": CARDS * seats,
            "voids": len(SUITS) * seats,
            "lead": len(SUITS),
            "trump": len(TRUMPS),
            "phase": len(PHASES),
            "hakem": seats,
            "to_move": seats,
            "tricks": seats,
            "stock_size": 1,
            "scores": seats,
        }

    def action_ids(self, view: View) -> Iterable[int]:
        return action_ids(view)

    def counts(self, view: View, seat: int) -> bytes:
        players = view.rules.players
        plays = plays_in(view)
        cards = card_flags(
            view.hand,
            view.discards,
            (view.offered,) if view.offered else (),
            *from_seat(seat, cards_by_seat(plays, players)),
            *from_seat(seat, cards_by_seat(view.trick, players)),
        )
        lead = next((_suit_number(card) for _, card in view.trick), None)
        flags = seat_flags(players, seat)
        parts = (
            cards,
            *from_seat(seat, void_flags(plays, players)),
            one_hot(lead, len(SUITS)),
            one_hot(TRUMPS.index(view.trump) if view.trump else None, len(TRUMPS)),
            one_hot(PHASES.index(view.phase), len(PHASES)),
            flags[view.hakem],
            flags[view.to_move],
            bytes((*from_seat(seat, view.tricks), view.stock_size)),
        )
        return b"".join(parts)


def action_ids(view: View) -> Iterable[int]:
    if view.phase not in _FIRST_ACTION:
        return [FACES[move.cards[0]] for move in view.legal_moves]
    first = _FIRST_ACTION[view.phase]
    return range(first, first + len(view.legal_moves))


def _suit_number(card: Card) -> int:
    return FACES[card] // (CARDS // len(SUITS))


def cards_by_seat(plays: Iterable[Played], players: int) -> tuple[Pile, ...]:
    piles: list[Pile] = [()] * players
    for seat, card in plays:
        piles[seat] += (card,)
    return tuple(piles)


def void_flags(plays: list[Played], players: int) -> tuple[bytes, ...]:
    """For each seat, a flag for each suit that it has failed to follow."""
    voids = []
    for leads in leads_not_followed(plays, players):
        flags = bytearray(len(SUITS))
        for lead in leads:
            flags[_suit_number(lead)] = 1
        voids.append(bytes(flags))
    return tuple(voids)
