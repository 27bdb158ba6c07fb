"""The factors of a round's stake. The native stake multiplies them and settles the round."""

from typing import NamedTuple, cast

from ..._native import DoudizhuStake
from ...engine import Value, value
from .bomb_factors import BombFactors
from .options import TableRules


@value
class Factors(Value):
    """All that a round's stake is made of. A factor that does not apply is 1."""

    bid: int = 0
    """The bid, or 1 for a call, doubled by each rob. It is 0 until there is one."""
    show: int = 1
    """The largest factor for a shown hand."""
    kitty_bonus: int = 1
    """The kitty's factor, once the kitty is shown."""
    bombs: tuple[int, ...] = ()
    """The factor of each bomb and rocket played, in order."""
    spring: int = 1
    """The factor for a spring or an anti-spring, which only a round's result can have."""
    peasants: tuple[int, ...] = ()
    """By seat: what that peasant's own double multiplies its stake by."""
    landlord: tuple[int, ...] = ()
    """By seat: what the landlord's double multiplies that peasant's stake by."""
    base: int = 1
    """The room's unit."""
    robs: int = 0
    """How many times the call was robbed. It is counted in `bid` already."""


NO_FACTORS = Factors()


class Standing(NamedTuple):
    """The stake as every view shows it."""

    factors: Factors
    stake: int
    stakes: tuple[int, ...]


def holdings_of(rules: TableRules, scores: tuple[int, ...]) -> list[int] | None:
    """What each seat holds, at a table that has purses."""
    if rules.purses is None:
        return None
    return [purse + score for purse, score in zip(rules.purses, scores, strict=True)]


def standing_of(
    factors: Factors, rules: TableRules, scores: tuple[int, ...], landlord: int | None
) -> Standing:
    stake, seats = native_stake(factors, rules, scores), rules.players
    stakes = (0,) * seats if landlord is None else stake.stakes(seats=seats, landlord=landlord)
    return Standing(factors, stake.stake, stakes)


def native_stake(factors: Factors, rules: TableRules, scores: tuple[int, ...]) -> DoudizhuStake:
    """The stake before any spring, in a round that the seats began on `scores`."""
    return DoudizhuStake(
        bid=factors.bid,
        base=factors.base,
        show=factors.show,
        kitty_bonus=factors.kitty_bonus,
        bombs=factors.bombs,
        peasant_factors=factors.peasants,
        landlord_factors=factors.landlord,
        spring=rules.spring,
        bomb_factors=cast(BombFactors, rules.bomb_factors)._in_order,
        max_stake=rules.max_stake,
        holdings=holdings_of(rules, scores),
    )
