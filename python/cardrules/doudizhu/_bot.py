"""A club player's DouDizhu: keep the hand's shape, shed the weak cards first, help the partner."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from .._basics.enums import Rank
from ._bidding import PASS
from ._values import Move, View

Counts = tuple[int, ...]

_LEVELS = {Rank(name): at for at, name in enumerate([*"3456789TJQKA2", "LJ", "BJ"])}
_KING, _TWO = 10, 12
# A group's burden is the turns that it costs to get rid of, less the leads that it wins.
_SOLO = (1.2, 1.18, 1.15, 1.12, 1.08, 1.04, 1.0, 0.95, 0.88, 0.8, 0.65, 0.35, -0.25, -0.45, -0.9)
_PAIR = (1.15, 1.12, 1.08, 1.04, 1.0, 0.94, 0.86, 0.76, 0.64, 0.5, 0.25, -0.1, -0.8)
_TRIO = (0.95, 0.9, 0.85, 0.78, 0.7, 0.62, 0.52, 0.42, 0.3, 0.15, -0.05, -0.35, -1.0)
_BOMB, _ROCKET = -1.1, -1.6
_SHORTEST_CHAIN = {1: 5, 2: 3, 3: 2}
# The heaviest hand that is worth each stake.
_BID_LIMITS = {1: 4.0, 2: 3.0, 3: 2.0}


def _counts(ranks: Iterable[Rank]) -> Counts:
    levels = [_LEVELS[rank] for rank in ranks]
    return tuple(map(levels.count, range(15)))


def _less(hand: Counts, cards: Counts) -> Counts:
    return tuple(held - gone for held, gone in zip(hand, cards, strict=True))


def _without_chains(hand: Counts, plane_trios: int) -> float:
    rocket = hand[13] and hand[14]
    total, loose = (_ROCKET if rocket else 0.0), []
    for level, count in enumerate(hand[:13] if rocket else hand):
        if count == 4:
            total += _BOMB
        elif count == 3:
            total += _TRIO[level]
        elif count:
            loose.append((_SOLO if count == 1 else _PAIR)[level])
    # Each trio carries off one weak single or pair.
    carried = sorted(loose, reverse=True)[: hand.count(3) + plane_trios]
    return total + sum(loose) - sum(it for it in carried if it > 0)


@lru_cache(maxsize=2048)
def _burden(hand: Counts, lowest: int = 0, plane_trios: int = 0) -> float:
    """The burden of the best way to split `hand`, with chains from level `lowest` up."""
    best = _without_chains(hand, plane_trios)
    for width, shortest in _SHORTEST_CHAIN.items():
        for start in range(lowest, _TWO):
            rest = list(hand)
            for top in range(start, _TWO):
                if rest[top] < width:
                    break
                rest[top] -= width
                if (length := top - start + 1) >= shortest:
                    trios = plane_trios + length * (width == 3)
                    chain = 0.95 - 0.05 * top - 0.03 * length * width
                    best = min(best, chain + _burden(tuple(rest), start, trios))
    return best


def choose(view: View, rng: Random) -> Move:
    hand = _counts(card.rank for card in view.hand)
    if view.phase == "bid":
        return _bid(view, _burden(hand))
    plays = {move: _counts(move.cards) for move in view.legal_moves if move.play}
    for move, cards in plays.items():
        if cards == hand:
            return move
    if not plays:
        return PASS
    return _lead(view, hand, plays) if view.to_beat is None else _answer(view, hand, plays)


def _bid(view: View, burden: float) -> Move:
    def stake(move: Move) -> int:
        return move.bid or min(3, view.stake * 2 or 1)

    return next((it for it in view.legal_moves[-2::-1] if burden <= _BID_LIMITS[stake(it)]), PASS)


def _is_partner(view: View, seat: int | None) -> bool:
    return view.landlord not in (seat, view.seat)


def _rival_sizes(view: View) -> list[int]:
    return [view.hand_sizes[it] for it in range(3) if it != view.seat and not _is_partner(view, it)]


def _weight(move: Move) -> int:
    return move.play.pattern.weight if move.play else 0


def _is_bomb(move: Move) -> bool:
    return move.play is not None and move.play.pattern.kind in ("bomb", "rocket")


def _lead(view: View, hand: Counts, plays: dict[Move, Counts]) -> Move:
    following = ((view.seat or 0) + 1) % 3
    if _is_partner(view, following) and view.hand_sizes[following] == 1:
        return view.legal_moves[0]
    rivals = _rival_sizes(view)

    def cost(move: Move) -> float:
        size = len(move.cards)
        left = _burden(_less(hand, plays[move])) + 0.02 * _weight(move)
        if size <= 2 and size in rivals:
            # A rival could go out on it, so lead something else, or else the highest.
            return left + 6 / size - 0.3 * _weight(move)
        # Chains come back to the leader, and shed the most.
        return left - 0.1 * size

    return min(plays, key=cost)


def _answer(view: View, hand: Counts, plays: dict[Move, Counts]) -> Move:
    now = _burden(hand)
    after = {move: _burden(_less(hand, cards)) for move, cards in plays.items()}
    best = min(after, key=lambda move: after[move] + 0.01 * _weight(move))
    shortest = min(_rival_sizes(view))
    landlord_follows = view.landlord == ((view.seat or 0) + 1) % 3
    plain = [move for move in plays if not _is_bomb(move)]
    if landlord_follows and shortest == 1 and plain and len(plain[0].cards) == 1:
        return plain[-1]
    if _is_partner(view, view.played_by):
        cheap = after[best] < now - 0.5 and _weight(best) <= _KING
        return best if cheap and view.hand_sizes[view.played_by or 0] > 3 else PASS
    # Taking the lead from a rival is worth more the closer that rival is to going out.
    worth = 9.0 if shortest <= 2 else 1.8 if shortest <= 6 else 0.9
    return best if after[best] <= now + worth or after[best] < 1.3 else PASS
