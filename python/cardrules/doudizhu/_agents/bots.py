"""Hands a view of DouDizhu to the native bots and random rounds."""

from itertools import dropwhile

from ..._basics.effort import Effort
from ..._basics.enums import Suit
from ..._native import Card, DoudizhuSeen, Play, Playouts, doudizhu_playouts
from .._rules.factors import Factors, native_stake
from .._rules.moves import PASS, Move
from .._rules.view import View
from .._rules.wild import read_wild
from . import bidder


def rule_bot(view: View) -> Move:
    if view.phase != "play":
        return bidder.rule_bot(view, _seat(view))
    return move_of(seen_in(view).rule_bot([move.play for move in view.legal_moves]), view)


def move_of(chosen: Play | None, view: View) -> Move:
    return next((move for move in view.legal_moves if move.play is chosen), PASS)


def search(view: View, effort: Effort) -> list[float] | None:
    if view.phase != "play":
        return bidder.estimate(view, _seat(view), effort)
    values = _values_of_plays(view, effort)
    if not effort.in_points:
        return values
    # A move that is dropped early is valued by how far it lay behind, which knows no limit.
    return bidder.within_stake(values, bidder.most_at_stake(view, _seat(view), view.landlord))


def _values_of_plays(view: View, effort: Effort) -> list[float]:
    plays = [move.play for move in view.legal_moves]
    if not effort.focus:
        return seen_in(view).search(plays, effort)
    values = seen_in(view).search([plays[place] for place in effort.focus], effort)
    by_place, worst = dict(zip(effort.focus, values, strict=True)), min(values)
    return [by_place.get(place, worst) for place in range(len(plays))]


def hint_order(view: View) -> list[Move]:
    moves = view.legal_moves
    if view.phase != "play":
        points = bidder.estimate(view, _seat(view), effort=None) or [0.0] * len(moves)
        return sorted(moves, key=lambda move: -points[moves.index(move)])
    places = seen_in(view).hint_order([move.play for move in moves])
    return [moves[place] for place in places]


def simulator(view: View, deal: list[Card] | None, wild: object = ()) -> Playouts:
    rules = view.rules
    return doudizhu_playouts(
        rules=rules.rules,
        stake=native_stake(Factors(bid=1, base=rules.base), rules, view.scores),
        players=rules.players,
        wild_ranks=rules.wild_ranks,
        wild=read_wild(rules, wild),
        kitty_bonus=rules.kitty_bonus,
        clumped=rules.clumped,
        deal=deal,
    )


def at_stake(view: View) -> int:
    """Until there is a landlord, it is what the seat would stand to win as that."""
    return view.stakes[_seat(view)] or max(view.stake, view.rules.base) * (view.rules.players - 1)


def stake_with_wild_bombs(view: View) -> int:
    """What a review grades by. Each two wild cards still to be played are likely to make a bomb."""
    if view.landlord is None or not view.wild:
        return at_stake(view)
    played = sum(card.rank in view.wild for cards in view.played for card in cards)
    factor: int = view.rules.bomb_factors["soft"] ** ((len(Suit) * len(view.wild) - played) // 2)
    return min(at_stake(view) * factor, bidder.most_at_stake(view, _seat(view), view.landlord) or 1)


def _seat(view: View) -> int:
    if view.seat is None:
        raise ValueError("a spectator's view has no hand to play")
    return view.seat


def seen_in(view: View) -> DoudizhuSeen:
    if view.landlord is None:
        raise ValueError("the card play has no landlord")
    plays = [move.play for _, move in view.history]
    after_bidding = list(dropwhile(lambda play: play is None, plays))
    return DoudizhuSeen(
        seat=_seat(view),
        hand=view.hand,
        hand_sizes=view.hand_sizes,
        landlord=view.landlord,
        kitty=view.kitty,
        played=view.played,
        to_beat=view.to_beat,
        played_by=view.played_by,
        history=after_bidding,
        stake=native_stake(view.factors, view.rules, view.scores),
        wild=view.wild,
        spared=view.spared,
        shown=view.shown,
        clumped=view.rules.clumped,
        was_bid=view.rules.landlord is None,
        rules=view.rules.rules,
    )
