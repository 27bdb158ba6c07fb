"""DouDizhu's views and moves as numbers, for learning agents."""

from functools import lru_cache

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank
from .._basics.kinds import Kind
from .._native import Play, count_piles
from ..engine._encoder import Encoder, from_seat, one_hot, seat_flags
from ._actions import play_ids
from ._moves import BIDS, CALL, PASS, ROB
from ._options import TableRules
from ._order import sort_key
from ._view import View

_SEATS = 3
_RANKS = sorted(Rank, key=sort_key)
_RANK_OF_FACE = bytes(_RANKS.index(card.rank) for card in DeckDefinition.standard(jokers=2).cards)
_KINDS = list(Kind)
_RECENT_MOVES = 9
_NO_CARDS = bytes(len(_RANKS))


@lru_cache(maxsize=4096)
def _rank_counts(play: Play | None) -> bytes:
    return _NO_CARDS if play is None else bytes(map(play.ranks.count, _RANKS))


@lru_cache(maxsize=4096)
def _cards_kind_and_weight(play: Play | None) -> bytes:
    if play is None:
        return _NO_CARDS + one_hot(None, len(_KINDS)) + one_hot(None, len(_RANKS))
    kind, weight = _KINDS.index(play.pattern.kind), play.pattern.weight
    return _rank_counts(play) + one_hot(kind, len(_KINDS)) + one_hot(weight, len(_RANKS))


class DoudizhuEncoder(Encoder[View]):
    def __init__(self, rules: TableRules) -> None:
        self._play_ids = play_ids(rules.rules)
        words = [PASS] if rules.landlord is not None else [PASS, *BIDS, CALL, ROB]
        self._word_ids = {word: number for number, word in enumerate(words, len(self._play_ids))}
        self._pass_id = self._word_ids[PASS]
        self.actions = len(self._play_ids) + len(words)
        ranks = len(_RANKS)
        self.fields = {
            "hand": ranks,
            "kitty": ranks,
            "played": ranks * _SEATS,
            "recent": ranks * _RECENT_MOVES,
            "to_beat": ranks,
            "to_beat_kind": len(_KINDS),
            "to_beat_weight": ranks,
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
        flags = seat_flags(_SEATS, seat)
        piles = (view.hand, view.kitty, *from_seat(seat, view.played))
        recent = view.history[-_RECENT_MOVES:]
        parts = (
            count_piles(piles, _RANK_OF_FACE, len(_RANKS)),
            *[_rank_counts(turn.move.play) for turn in reversed(recent)],
            _NO_CARDS * (_RECENT_MOVES - len(recent)),
            _cards_kind_and_weight(view.to_beat),
            flags[view.played_by],
            flags[view.landlord],
            flags[view.bidder],
            flags[view.to_move],
            flags[view.first],
            bytes((*from_seat(seat, view.hand_sizes), view.bombs)),
        )
        return b"".join(parts)

    def totals(self, view: View, seat: int) -> tuple[int, ...]:
        return (view.stake, *from_seat(seat, view.scores))
