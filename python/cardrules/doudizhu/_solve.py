"""The exact solver."""

from collections.abc import Iterable
from itertools import islice

from .._basics.arguments import whole
from .._basics.kickers import KickerRules
from .._basics.types import Ranks
from .._native import legal_plays, normalize, require_ordered, solve_doudizhu
from ..engine import Solution, read_limits
from ._rules.moves import MOVE_OF_PLAY, PASS, Move

_MOST_CARDS_READ = 1024
_MOST_HANDS = 3
_MOST_SPARED = 16


def _reusable(cards: Ranks) -> Ranks:
    """An iterator can be read only once. One item past the limit is enough to be refused."""
    if hasattr(cards, "__next__"):
        return list(islice(cards, _MOST_CARDS_READ + 1))  # type: ignore[arg-type]
    return cards


def solve(
    hands: Iterable[Ranks],
    to_beat: Ranks | None = None,
    *,
    played_by: int | None = None,
    landlord: int = 0,
    rules: KickerRules = "open",
    wild: Ranks | None = None,
    spared: int = 0,
    max_nodes: int | None = None,
    all_moves: bool = True,
    threads: int = 1,
) -> Solution[Move]:
    """Who wins with two or three open hands and seat 0 to move: +1 or -1, and the winning moves.

    `played_by` is the seat that played `to_beat`; by default the last one. `wild` is one or two
    wild ranks. With two hands, the peasant wins on holding `spared` cards or fewer.
    With `all_moves=False` it stops at the first winning move that it finds. The result is the
    same on any number of `threads`. Past `max_nodes` positions it raises `SearchLimit`.

    >>> [str(move) for move in doudizhu.solve(["3455KK", "345522"]).moves]
    ['4', '5']
    """
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise TypeError(f"hands must be a list of hands, not {type(hands).__name__}")
    require_ordered(hands, "hands")
    held = [_reusable(hand) for hand in islice(hands, _MOST_HANDS + 1)]
    if len(held) not in (2, _MOST_HANDS):
        raise ValueError("solve takes 2 or 3 hands")
    to_beat = _reusable(() if to_beat is None else to_beat)
    last_seat = len(held) - 1
    leads = not normalize(to_beat)
    if leads and played_by is not None:
        raise ValueError("played_by needs a to_beat")
    played_by = last_seat if played_by is None else whole(played_by, "played_by", 1, last_seat)
    landlord = whole(landlord, "landlord", 0, last_seat)
    wild = _reusable(() if wild is None else wild)
    limits = read_limits(max_nodes, all_moves, threads)
    wins = solve_doudizhu(
        held,
        to_beat=to_beat,
        played_by=played_by,
        landlord=landlord,
        rules=rules,
        wild=wild,
        spared=whole(spared, "spared", 0, _MOST_SPARED),
        all_moves=limits.all_moves,
        max_nodes=limits.max_nodes,
        threads=limits.threads,
    )
    plays = legal_plays(held[0], to_beat, rules=rules, wild=wild)
    moves = [MOVE_OF_PLAY[play] for play in plays]
    if not leads:
        moves.append(PASS)
    winning = tuple(move for move, won in zip(moves, wins, strict=True) if won)
    return Solution(1 if winning else -1, winning)
