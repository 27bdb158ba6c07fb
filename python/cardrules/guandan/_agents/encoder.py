"""Guandan's views and moves as numbers, for PettingZoo."""

from collections.abc import Iterable
from typing import get_args

from ..._native import count_piles
from ...engine import Encoder, Pile
from ...engine.encoding import Field, amounts, from_seat, seat_flags, which
from .._rules.moves import Move
from .._rules.options import SEATS, TableRules
from .._rules.order import LEVELS
from .._rules.play import Kind
from .._rules.round import HAND_SIZE
from .._rules.view import View

MOST_MOVES = 32_768
"""The richest hand that a search found has 17,070 leads."""
_FACES = 54
_COPIES = 2
_KINDS = get_args(Kind)
_WEIGHTS = range(15)
_PHASES = (*Move.PHASES, "over")
_TURNS_SHOWN = 32


def _counts(*piles: Pile) -> Field:
    return Field(count_piles(piles, bytes(range(_FACES)), _FACES), _COPIES)


class GuandanEncoder(Encoder[View]):
    """Plays are too many to number, so an action is a move's place among the legal ones."""

    actions = MOST_MOVES

    def __init__(self, rules: TableRules) -> None:
        pass

    def action_ids(self, view: View) -> Iterable[int]:
        return range(min(len(view.legal_moves), MOST_MOVES))

    def fields(self, view: View, seat: int) -> dict[str, Field]:
        flags, seats, to_beat = (
            seat_flags(SEATS, seat),
            from_seat(seat, (*range(SEATS),)),
            view.to_beat,
        )
        latest = [turn for turn in reversed(view.history) if turn.move.kind != "give"][
            :_TURNS_SHOWN
        ]
        unused: list[Pile] = [()] * (_TURNS_SHOWN - len(latest))
        given = [
            tuple(
                card
                for mover, move in view.history
                if move.kind == "give" and mover == other
                for card in move.cards
            )
            for other in seats
        ]
        received = [tuple(gift.card for gift in view.gifts if gift.to == other) for other in seats]
        return {
            "hand": _counts(view.hand),
            "played": _counts(*from_seat(seat, view.played)),
            "given": _counts(*given),
            "received": _counts(*received),
            "to_beat": _counts(to_beat.cards if to_beat else ()),
            "to_beat_kind": Field(which(to_beat and to_beat.pattern.kind, _KINDS)),
            "to_beat_weight": Field(which(to_beat and to_beat.pattern.weight, _WEIGHTS)),
            "played_by": Field(flags[view.played_by]),
            "turn_seats": Field(
                b"".join([flags[turn.seat] for turn in latest] + [flags[None]] * len(unused))
            ),
            "turn_cards": _counts(*[turn.move.cards for turn in latest], *unused),
            "phase": Field(which(view.phase, _PHASES)),
            "level": Field(which(view.level, LEVELS)),
            "givers": Field(bytes(other in view.givers for other in seats)),
            "resisted": Field(bytes([view.resisted])),
            "out": Field(
                bytes(view.out.index(other) + 1 if other in view.out else 0 for other in seats),
                SEATS - 1,
            ),
            "hand_sizes": Field(bytes(from_seat(seat, view.hand_sizes)), HAND_SIZE + 1),
            "ace_failures": amounts(from_seat(seat, view.ace_failures)),
        }
