"""DouDizhu's views and moves as numbers, for PettingZoo."""

from collections.abc import Mapping, Sequence

from ..._basics.enums import Rank
from ..._basics.kinds import Kind
from ..._native import rank_counts
from ...engine import Encoder, Turn
from ...engine.encoding import Field, amounts, from_seat, seat_flags, which
from .._rules.deck import LANDLORDS_HAND_SIZE
from .._rules.moves import BIDS, CALL, DOUBLE, HIDDEN, PASS, REDOUBLE, ROB, SHOW, SUPER, Move
from .._rules.options import TableRules
from .._rules.order import sort_key
from .._rules.view import View
from .actions import play_ids

_RANKS = sorted(Rank, key=sort_key)
_KINDS = list(Kind)
_KIND_NUMBERS = {kind: number for number, kind in enumerate(_KINDS, 1)}
_PHASES = "show", "bid", "double", "play", "over"
_WORDS = PASS, *BIDS, CALL, ROB, SHOW, DOUBLE, SUPER, REDOUBLE
_HEARD_WORDS = *_WORDS, HIDDEN
_DOUBLINGS = "pass", "double", "super", "redouble", "hidden"

_SUITS = 4
_MOST_WILD_RANKS = 2
_MOST_SPARED = 4
_MOST_BOMBS = 14
_LARGEST_FACTOR = 8
"""Of a bid, a shown hand or a kitty. It is the bid after a call and three robs."""
_MOST_WORDS = 14
"""Three blind shows, seven turns of bidding, the landlord's show and three doubles."""
_MOST_TURNS = 154
"""Of the card play: 52 plays, with two passes after each but the last."""
_WILD_PLAYS = {1: 2**15, 2: 2**17}
"""By the number of wild ranks. A search for the richest hands found 13,901 and 82,544 leads."""


class DoudizhuEncoder(Encoder[View]):
    def __init__(self, rules: TableRules) -> None:
        # Plays with wild cards are too many to number, so there an id is a place in the list.
        self._play_ids = None if rules.wild_ranks else play_ids(rules.rules)
        plays = _WILD_PLAYS[rules.wild_ranks] if self._play_ids is None else len(self._play_ids)
        self._word_ids = {word: number for number, word in enumerate(_WORDS, plays)}
        self._plays = plays
        self.actions = plays + len(_WORDS)

    def action_ids(self, view: View) -> list[int]:
        ids = []
        for place, move in enumerate(view.legal_moves[: self._plays]):
            if move.play is None:
                ids.append(self._word_ids[move])
            else:
                ids.append(place if self._play_ids is None else self._play_ids[move.play])
        return ids

    def fields(self, view: View, seat: int) -> dict[str, Field]:
        flags, history = seat_flags(view.rules.players, seat), view.history
        first_play = next(
            (place for place, turn in enumerate(history) if turn.move.play), len(history)
        )
        pattern = None if view.to_beat is None else view.to_beat.pattern
        wild = b"".join(which(rank, _RANKS) for rank in view.wild)
        doubling = (which(word, _DOUBLINGS) for word in from_seat(seat, view.doubling))
        factors = view.factors.bid, view.factors.show, view.factors.kitty_bonus
        return {
            "hand": Field(rank_counts((view.hand,)), _SUITS),
            "kitty": Field(rank_counts((view.kitty,)), _SUITS),
            "played": Field(rank_counts(from_seat(seat, view.played)), _SUITS),
            "shown": Field(rank_counts(from_seat(seat, view.shown)), _SUITS),
            "wild": Field(wild.ljust(_MOST_WILD_RANKS * len(_RANKS), b"\0")),
            "to_beat": Field(rank_counts((view.to_beat,)), _SUITS),
            "to_beat_kind": Field(which(pattern.kind if pattern else None, _KINDS)),
            "to_beat_weight": Field(which(pattern.weight if pattern else None, range(len(_RANKS)))),
            "played_by": Field(flags[view.played_by]),
            "words": Field(_word_rows(history[:first_play], flags)),
            **_turn_fields(history[first_play:], flags),
            "phase": Field(which(view.phase, _PHASES)),
            "landlord": Field(flags[view.landlord]),
            "bidder": Field(flags[view.bidder]),
            "doubling": Field(b"".join(doubling)),
            "hand_sizes": Field(bytes(from_seat(seat, view.hand_sizes)), LANDLORDS_HAND_SIZE),
            "spared": Field(bytes([view.spared]), _MOST_SPARED),
            "bombs": Field(bytes([view.bombs]), _MOST_BOMBS),
            "factors": Field(bytes(factors), _LARGEST_FACTOR),
            "stake": amounts([view.stake]),
            "stakes": amounts(from_seat(seat, view.stakes)),
        }


def _word_rows(turns: Sequence[Turn[Move]], flags: Mapping[int | None, bytes]) -> bytes:
    """What was said before the card play, oldest first: each row is a seat and a word."""
    rows = b"".join(flags[seat] + which(word, _HEARD_WORDS) for seat, word in turns)
    return rows.ljust(_MOST_WORDS * (len(flags[None]) + len(_HEARD_WORDS)), b"\0")


def _turn_fields(
    turns: Sequence[Turn[Move]], flags: Mapping[int | None, bytes]
) -> dict[str, Field]:
    """The card play, newest first. A pass has a seat and nothing else."""
    seats = b"".join([flags[seat] for seat, _ in reversed(turns)])
    plays = tuple([move.play for _, move in reversed(turns)])
    patterns = [play and play.pattern for play in plays]
    kinds = bytes([_KIND_NUMBERS[pattern.kind] if pattern else 0 for pattern in patterns])
    weights = bytes([pattern.weight if pattern else 0 for pattern in patterns])
    return {
        "turn_seats": Field(seats.ljust(_MOST_TURNS * len(flags[None]), b"\0")),
        "turn_cards": Field(rank_counts(plays).ljust(_MOST_TURNS * len(_RANKS), b"\0"), _SUITS),
        "turn_kinds": Field(kinds.ljust(_MOST_TURNS, b"\0"), len(_KINDS)),
        "turn_weights": Field(weights.ljust(_MOST_TURNS, b"\0"), len(_RANKS) - 1),
    }
