"""How the bots bid, show and double. The native code judges the hand."""

from typing import NamedTuple

from ..._basics.effort import Effort
from ..._native import DoudizhuSeenInBidding
from ...engine import Pile, Turn
from .._rules.bidding import Auction, cards_spared, opening_auction
from .._rules.deck import HAND_SIZE, KITTY_SIZE
from .._rules.factors import native_stake
from .._rules.moves import PASS, PHASE_OF_KIND, Move
from .._rules.polls import SHOW_FACTORS, Question
from .._rules.terms import FACTOR_OF_WORD
from .._rules.view import View

# The stake that a word adds is marked down by this share of what it risks, since the estimate may
# be wrong, and since a shown hand helps the other side.
_DOUBT = {"double": 0.05, "redouble": 0.1, "super": 0.15, "show": 0.7}
# A first bid for this many points says as much as a raise.
_BOLD_BID = 3
# How far below the best bid a pass is valued, where the hand must open the bidding.
_BEHIND_A_DUTY = 1e-6


class Challenge(NamedTuple):
    """A seat that may yet bid, and the terms if it does."""

    seat: int
    stake: int
    spared: int


class Offer(NamedTuple):
    """Where a word of the bidding leads, unless one of the `challenges` outbids it."""

    landlord: int | None
    stake: int
    spared: int
    challenges: list[Challenge]


class _Talk(NamedTuple):
    """What has been said in the bidding and the doubling."""

    auction: Auction
    stances: list[str]
    """By seat, what its words say about its hand."""
    fallback: int | None
    """The landlord if all pass."""


def rule_bot(view: View, seat: int) -> Move:
    points = estimate(view, seat, effort=None)
    if points is None:
        # Nothing speaks for showing cards that have not been seen.
        return PASS
    return view.legal_moves[points.index(max(points))]


def estimate(view: View, seat: int, effort: Effort | None) -> list[float] | None:
    """The points to expect from each legal move: by the model, and with `effort` by playouts."""
    if view.phase != "bid" and view.landlord is None:
        return None
    if view.rules.clumped:
        # The playouts' deals are fair ones, so the model knows this table better than they do.
        effort = None
    talk = _talk_in(view)
    seen = _seen(view, seat, talk)
    if view.phase == "bid":
        return _points_of_bids(view, seat, talk, seen, effort)
    points, factor = seen.outlook(effort)
    return [_points_of_word(view, seat, move, points, factor) for move in view.legal_moves]


def _points_of_bids(
    view: View, seat: int, talk: _Talk, seen: DoudizhuSeenInBidding, effort: Effort | None
) -> list[float]:
    offers = [_offer(talk, seat, move) for move in view.legal_moves]
    factor = seen.factor_as_landlord()
    values = [
        _unit_of(view, seat, offer, factor) * points
        for offer, points in zip(offers, seen.points_of(offers, effort), strict=True)
    ]
    # No seat has more at stake than it would as landlord.
    values = within_stake(values, most_at_stake(view, seat, landlord=seat))
    # The pass is the last move.
    if offers[-1].landlord is None and len(values) > 1 and seen.must_open():
        best_bid = max(values[:-1])
        values[-1] = min(values[-1], best_bid - _BEHIND_A_DUTY * max(abs(best_bid), 1))
    return values


def _talk_in(view: View) -> _Talk:
    players = view.rules.players
    turns = list(view.history)
    blind_shows: list[Turn[Move]] = []
    if view.rules.open_hands:
        blind_shows, turns = turns[:players], turns[players:]
    shown = [seat for seat, move in blind_shows if move.kind == "show"]
    opener = shown[0] if shown else view.first
    auction, stances = opening_auction(view.rules, opener), ["silent"] * players
    for seat, move in turns:
        if auction.to_speak is not None:
            stances[seat] = _stance_after(stances[seat], move, is_raise=auction.bidder is not None)
            auction = auction.after(seat, move)
        elif PHASE_OF_KIND.get(move.kind) == "double":
            stances[seat] = "raised"
    return _Talk(auction, stances, opener if shown or view.rules.all_pass == "opener" else None)


def _stance_after(stance: str, move: Move, *, is_raise: bool) -> str:
    if PHASE_OF_KIND.get(move.kind) == "bid":
        return "raised" if is_raise or move.bid == _BOLD_BID else "bid"
    if stance == "silent":
        return "declined" if is_raise else "passed"
    return "gave_way" if stance == "bid" else stance


def _offer(talk: _Talk, seat: int, move: Move) -> Offer:
    auction, challenges = talk.auction.after(seat, move), []
    while (speaker := auction.to_speak) is not None:
        *bids, _ = auction.moves()
        if speaker != seat and bids:
            outbid = auction.after(speaker, bids[-1])
            challenges.append(Challenge(speaker, outbid.stake, cards_spared(outbid)))
        auction = auction.after(speaker, PASS)
    if auction.bidder is None:
        return Offer(talk.fallback, stake=1, spared=0, challenges=challenges)
    return Offer(auction.bidder, auction.stake, cards_spared(auction), challenges)


def _unit_of(view: View, seat: int, offer: Offer, factor: float) -> float:
    """What a point of an offer is paid as, if bombs multiply its stake by `factor`."""
    landlord = seat if offer.landlord is None else offer.landlord
    points = offer.stake * factor * (view.rules.players - 1 if seat == landlord else 1)
    return min(view.rules.base * view.factors.show, most_at_stake(view, seat, landlord) / points)


def most_at_stake(view: View, seat: int, landlord: int | None) -> int:
    """What the cap and the purses leave of the highest stake."""
    if landlord is None:
        raise ValueError("the card play has no landlord")
    stake = native_stake(view.factors, view.rules, view.scores)
    return stake.highest_for(seat, seats=view.rules.players, landlord=landlord)


def within_stake(values: list[float], most: int) -> list[float]:
    return [float(min(max(value, -most), most)) for value in values]


def _points_of_word(view: View, seat: int, move: Move, points: float, factor: float) -> float:
    """The points to expect after a word of showing or doubling, less the doubt.

    `points` are for each point of the stake, which bombs are expected to multiply by `factor`.
    """
    stake, most = view.stakes[seat], most_at_stake(view, seat, view.landlord) / factor
    if move == PASS:
        return min(stake, most) * points
    if move.kind == "show":
        raised_by = max(SHOW_FACTORS[Question.LANDLORD_SHOW] / view.factors.show, 1)
    else:
        raised_by = FACTOR_OF_WORD[move.kind]
    # A show that raises nothing still gives the hand away.
    doubted = min(stake, most) * max(raised_by - 1, 1)
    return min(stake * raised_by, most) * points - doubted * factor * _DOUBT[move.kind]


def _kitty_for_search(view: View, hands: list[Pile]) -> Pile:
    """The native code takes a whole kitty or none, and an observed view may have a part."""
    if view.landlord is None or len(view.kitty) == KITTY_SIZE:
        return view.kitty
    # Where the landlord's twenty cards are known, it makes no difference which came last.
    return hands[view.landlord][HAND_SIZE:]


def _seen(view: View, seat: int, talk: _Talk) -> DoudizhuSeenInBidding:
    hands = list(view.shown or [()] * view.rules.players)
    hands[seat] = view.hand
    return DoudizhuSeenInBidding(
        seat=seat,
        hands=hands,
        kitty=_kitty_for_search(view, hands),
        bidder=view.bidder,
        is_bidding_over=view.landlord is not None,
        stances=talk.stances,
        stake=native_stake(view.factors, view.rules, view.scores),
        spared=view.spared,
        rules=view.rules.rules,
        wild=view.wild,
        wild_ranks=view.rules.wild_ranks,
        clumped=view.rules.clumped,
    )
