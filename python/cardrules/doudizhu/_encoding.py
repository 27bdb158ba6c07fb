"""DouDizhu for learning agents."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat
from operator import attrgetter
from typing import Any

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank
from .._basics.kinds import Kind
from .._game import encoding
from .._game.encoding import flags_for, one_hot
from .._native import Play, count_piles
from ._actions import play_ids
from ._bidding import BIDS, CALL, PASS, ROB
from ._order import sort_key
from ._values import TableRules, View

_RANKS = sorted(Rank, key=sort_key)
_LEVELS = bytes(_RANKS.index(card.rank) for card in DeckDefinition.standard(jokers=2).cards)
_KINDS = list(Kind)
_RECENT = 9


_NO_PLAY = bytes(15)
_play_of_move, _play_of_turn = attrgetter("play"), attrgetter("move.play")


@lru_cache(maxsize=4096)
def _counts(play: Play | None) -> bytes:
    return bytes(map(play.ranks.count, _RANKS)) if play else _NO_PLAY


@lru_cache(maxsize=4096)
def _to_beat(play: Play | None) -> bytes:
    if play is None:
        return bytes(15 + 37 + 15)
    kind, weight = _KINDS.index(play.pattern.kind), play.pattern.weight
    return _counts(play) + one_hot(kind, 37) + one_hot(weight, 15)


class Encoder(encoding.Encoder[View]):
    def __init__(self, rules: TableRules) -> None:
        self._plays: dict[Any, int] = play_ids(rules.rules)
        words = [PASS] if rules.landlord is not None else [PASS, *BIDS, CALL, ROB]
        self._words = {word: number for number, word in enumerate(words, len(self._plays))}
        self._pass = len(self._plays)
        self.actions = len(self._plays) + len(words)
        self.fields = {"hand": 15, "kitty": 15, "played": 45, "recent": 15 * _RECENT}
        self.fields |= {"to_beat": 15, "to_beat_kind": 37, "to_beat_weight": 15}
        self.fields |= dict.fromkeys(["played_by", "landlord", "bidder", "to_move", "first"], 3)
        self.fields |= {"hand_sizes": 3, "bombs": 1, "stake": 1, "scores": 3}

    def action_ids(self, view: View) -> Iterable[int]:
        if view.landlord is None:
            return [self._words[move] for move in view.legal_moves]
        return map(self._plays.get, map(_play_of_move, view.legal_moves), repeat(self._pass))

    def small(self, view: View) -> tuple[bytes, ...]:
        own = view.seat or 0
        following, last = own - 2, own - 1
        played, sizes, flags = view.played, view.hand_sizes, flags_for(3, own)
        piles = view.hand, view.kitty, played[own], played[following], played[last]
        turns = view.history[: -_RECENT - 1 : -1]
        return (
            count_piles(piles, _LEVELS, 15),
            *map(_counts, map(_play_of_turn, turns)),
            _NO_PLAY * (_RECENT - len(turns)),
            _to_beat(view.to_beat),
            flags[view.played_by],
            flags[view.landlord],
            flags[view.bidder],
            flags[view.to_move],
            flags[view.first],
            bytes((sizes[own], sizes[following], sizes[last], view.bombs)),
        )

    def large(self, view: View) -> tuple[int, ...]:
        own, scores = view.seat or 0, view.scores
        return view.stake, scores[own], scores[own - 2], scores[own - 1]
