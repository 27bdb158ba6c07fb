"""A fixed number for every play. Under the rlcard rules, these are RLCard's own action ids."""

from collections import Counter
from functools import cache
from itertools import groupby
from typing import NamedTuple

from ..._basics.arguments import whole
from ..._basics.deck import DeckDefinition
from ..._basics.errors import InvalidCards
from ..._native import Play, Rules, legal_plays
from .._rules.moves import PASS, Move
from .._rules.order import sort_key

_FIRST_KINDS = "solo", "pair", "trio", "trio_solo", "trio_pair"
_RLCARD = Rules.preset("rlcard")


class _PlaneOrder(NamedTuple):
    """RLCard sorts the kickers of long planes in groups. Within a group, its order is ours."""

    weight: int
    group: tuple[int, ...]
    fewer_ranks: int = 0


def _rlcard_order(play: Play) -> _PlaneOrder:
    if play.pattern.kind != "trio_solo_chain_3":
        has_joker = sort_key(play.ranks[0]) >= sort_key("LJ")
        return _PlaneOrder(play.pattern.weight, group=(0 if has_joker else 1,))
    counts = Counter(map(sort_key, play.ranks))
    paired = tuple(rank for rank, count in counts.items() if count == 2)
    return _PlaneOrder(play.pattern.weight, group=paired, fewer_ranks=-len(counts))


@cache
def play_ids(rules: Rules) -> dict[Play, int]:
    """The number of every play that `rules` allow."""
    deck = DeckDefinition.standard(jokers=2).cards
    by_kind = groupby(legal_plays(deck, rules=rules), lambda play: str(play.pattern.kind))
    plays = {kind: list(group) for kind, group in by_kind}
    for length in 3, 4, 5:
        plays[f"trio_solo_chain_{length}"].sort(key=_rlcard_order)
    ordered = [play for kind in dict.fromkeys([*_FIRST_KINDS, *plays]) for play in plays[kind]]
    return {play: number for number, play in enumerate(ordered)}


@cache
def _rlcard_plays() -> list[Play]:
    return list(play_ids(_RLCARD))


def to_rlcard_action(move: Move | Play | str) -> int:
    """RLCard's id, from 0 to 27,471, for a play or a pass."""
    ids = play_ids(_RLCARD)
    if move == PASS or (isinstance(move, str) and move.strip().lower() == "pass"):
        return len(ids)
    if isinstance(move, Move):
        if move.play is None:
            raise InvalidCards(f"RLCard has no bidding, so no action for {move}")
        move = move.play
    return ids[Play(move, rules=_RLCARD)]


def from_rlcard_action(action: int) -> Move:
    """The move that one of RLCard's action ids stands for."""
    plays = _rlcard_plays()
    number = whole(action, "an RLCard action", 0, len(plays))
    return PASS if number == len(plays) else Move("play", play=plays[number])
