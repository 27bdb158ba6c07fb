"""DouDizhu's views and moves as numbers, for learning agents."""

from operator import attrgetter, itemgetter

from .._basics.enums import Rank
from .._basics.kinds import Kind
from .._native import Play, rank_counts
from ..engine._encoder import Encoder, from_seat, one_hot, seat_flags
from ._actions import play_ids
from ._moves import BIDS, CALL, PASS, ROB
from ._options import TableRules
from ._view import View

_SEATS = 3
_OPTIONS_NOT_SHOWN = "wild_ranks", "doubling", "open_hands"
_RANKS = len(Rank)
_RECENT_MOVES = 9
_KIND_FLAGS = {kind: one_hot(number, len(Kind)) for number, kind in enumerate(Kind)}
_WEIGHT_FLAGS = [one_hot(weight, _RANKS) for weight in range(_RANKS)]
_PLAY_OF_TURN = attrgetter("move.play")
_FROM_SEAT = [itemgetter(*from_seat(seat, tuple(range(_SEATS)))) for seat in range(_SEATS)]
"""`from_seat` for each seat, ready made, since every step needs it three times."""
_SEAT_FLAGS = [seat_flags(_SEATS, seat) for seat in range(_SEATS)]
_NO_PATTERN = bytes(len(Kind) + _RANKS)


def _pattern_flags(play: Play | None) -> bytes:
    if play is None:
        return _NO_PATTERN
    pattern = play.pattern
    return _KIND_FLAGS[pattern.kind] + _WEIGHT_FLAGS[pattern.weight]


class DoudizhuEncoder(Encoder[View]):
    def __init__(self, rules: TableRules) -> None:
        if rules.players != _SEATS:
            raise ValueError(f"a version 1 environment cannot show players={rules.players}")
        for name in _OPTIONS_NOT_SHOWN:
            if getattr(rules, name):
                raise ValueError(f"a version 1 environment cannot show a table with {name}")
        self._play_ids = play_ids(rules.rules)
        words = [PASS] if rules.landlord is not None else [PASS, *BIDS, CALL, ROB]
        self._word_ids = {word: number for number, word in enumerate(words, len(self._play_ids))}
        self._pass_id = self._word_ids[PASS]
        self.actions = len(self._play_ids) + len(words)
        self.fields = {
            "hand": _RANKS,
            "kitty": _RANKS,
            "played": _RANKS * _SEATS,
            "recent": _RANKS * _RECENT_MOVES,
            "to_beat": _RANKS,
            "to_beat_kind": len(Kind),
            "to_beat_weight": _RANKS,
            "played_by": _SEATS,
            "landlord": _SEATS,
            "bidder": _SEATS,
            "to_move": _SEATS,
            "first": _SEATS,
            "hand_sizes": _SEATS,
            "bombs": 1,
            "stake": 1,
            "scores": _SEATS,
        }

    def action_ids(self, view: View) -> list[int]:
        if view.landlord is None:
            return [self._word_ids[move] for move in view.legal_moves]
        ids, pass_id = self._play_ids, self._pass_id
        return [pass_id if move.play is None else ids[move.play] for move in view.legal_moves]

    def counts(self, view: View, seat: int) -> bytes:
        flags, own_first = _SEAT_FLAGS[seat], _FROM_SEAT[seat]
        recent = [*map(_PLAY_OF_TURN, reversed(view.history[-_RECENT_MOVES:]))]
        recent += [None] * (_RECENT_MOVES - len(recent))
        played = own_first(view.played)
        parts = (
            rank_counts((view.hand, view.kitty, *played, *recent, view.to_beat)),
            _pattern_flags(view.to_beat),
            flags[view.played_by],
            flags[view.landlord],
            flags[view.bidder],
            flags[view.to_move],
            flags[view.first],
            bytes((*own_first(view.hand_sizes), view.bombs)),
        )
        return b"".join(parts)

    def totals(self, view: View, seat: int) -> tuple[int, ...]:
        return (view.stake, *_FROM_SEAT[seat](view.scores))
