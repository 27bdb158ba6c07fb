"""Hokm for learning agents."""

from .._game import encoding
from .._game.encoding import FACES, from_seat, one_hot, planes, seat_flags
from .._native import Card
from ._values import TRUMPS, TableRules, View

_PHASES = ["trump", "discard", "draw", "play", "over"]
_FIRST_ID = {"trump": 52, "draw": 59, "discard": 61}


class Encoder(encoding.Encoder[View]):
    actions = 71

    def __init__(self, rules: TableRules) -> None:
        seats = rules.players
        self.fields = {"hand": 52, "discards": 52, "offered": 52, "played": 52 * seats}
        self.fields |= {"trick": 52 * seats, "voids": 4 * seats, "lead": 4, "trump": 7, "phase": 5}
        self.fields |= {"hakem": seats, "to_move": seats, "tricks": seats, "stock_size": 1}
        self.fields |= {"scores": seats}

    def action_ids(self, view: View) -> list[int] | range:
        if view.phase == "play":
            return [FACES[move.cards[0]] for move in view.legal_moves]
        first = _FIRST_ID.get(view.phase, 0)
        return range(first, first + len(view.legal_moves))

    def small(self, view: View) -> tuple[bytes, ...]:
        seats = range(view.rules.players)
        turns = [(seat, move.cards[0]) for seat, move in view.history if move.kind == "play"]
        played: list[tuple[Card, ...]] = [() for _ in seats]
        voids = tuple(bytearray(4) for _ in seats)
        for at, (seat, card) in enumerate(turns):
            played[seat] += (card,)
            lead = turns[at - at % len(seats)][1]
            voids[seat][FACES[lead] // 13] |= card.suit != lead.suit
        trick = tuple(tuple(card for by, card in view.trick if by == seat) for seat in seats)
        own = view.hand, view.discards, (view.offered,) if view.offered else ()
        return (
            planes(*own, *from_seat(view, tuple(played)), *from_seat(view, trick)),
            b"".join(from_seat(view, voids)),
            one_hot(FACES[view.trick[0][1]] // 13 if view.trick else None, 4),
            one_hot(TRUMPS.index(view.trump) if view.trump else None, 7),
            one_hot(_PHASES.index(view.phase), 5),
            seat_flags(view, view.hakem, view.to_move),
            bytes((*from_seat(view, view.tricks), view.stock_size)),
        )
