"""How a round of DouDizhu was scored."""

from dataclasses import KW_ONLY

from ... import engine
from ...engine import Sentence, value
from .factors import NO_FACTORS, Factors, Standing
from .terms import FACTOR_OF_WORD


@value
class RoundResult(engine.RoundResult):
    """How a round of DouDizhu was scored."""

    SUITS_MATTER = False

    landlord: int | None = None
    """`None` if all passed ten deals in a row."""
    landlord_won: bool = False
    """Whether the landlord's side won."""
    bid: int = 0
    """The stake when the bidding ended."""
    bombs: int = 0
    """How many bombs and rockets were played."""
    spring: bool = False
    """Whether it was a spring or an anti-spring."""
    stake: int = 0
    """What each peasant won or paid, before the seats' own doubles and the cap."""
    _: KW_ONLY
    stakes: tuple[int, ...] = ()
    """What each seat won or paid, with the doubles, the cap and the purses."""
    factors: Factors = NO_FACTORS
    """Every factor of the stake."""
    resigned: int | None = None
    """The seat that paid for the round by resigning, if one did."""

    def to_sentence(self) -> Sentence:
        if self.landlord is None:
            return Sentence("doudizhu.result.nobody_bid", {})
        if self.resigned is not None:
            paid = {"seat": self.resigned, "stake": self.stakes[self.resigned]}
            return Sentence("doudizhu.result.resigned", paid)
        winner = "landlord" if self.landlord_won else "peasants"

        details = {"stake": self.stake, "steps": self._steps()}
        outcome = Sentence(f"doudizhu.result.{winner}", details)
        key = "doudizhu.result.settlement" + ("" if self.landlord_won else ".won")
        settlements = [
            Sentence(key, {"seat": seat, "stake": stake, "steps": steps})
            for seat, stake in enumerate(self.stakes)
            if seat != self.landlord and (steps := self._own_steps(seat))
        ]
        if not settlements:
            return outcome
        return Sentence("doudizhu.result.settled", {"outcome": outcome, "settlements": settlements})

    def _steps(self) -> list[Sentence]:
        """The factors that count for every seat."""
        factors = self.factors
        steps = []
        if factors.base > 1 or self.bid == 1:
            steps.append(Sentence("doudizhu.factor.base", {"base": factors.base}))
        if factors.robs:
            steps.append(_step("robs", self.bid))
        elif self.bid > 1:
            steps.append(Sentence("doudizhu.factor.bid", {"bid": self.bid}))
        if factors.show > 1:
            steps.append(_step("show", factors.show))
        if factors.kitty_bonus > 1:
            steps.append(_step("kitty", factors.kitty_bonus))
        steps += [_step("bomb", factor) for factor in factors.bombs]
        if self.spring:
            steps.append(_step("spring" if self.landlord_won else "anti_spring", factors.spring))
        return steps

    def _own_steps(self, peasant: int) -> list[Sentence]:
        """What makes a peasant's stake differ from `stake`."""
        own, against = self.factors.peasants[peasant], self.factors.landlord[peasant]
        steps = []
        if own > 1:
            cause = "own_super" if own == FACTOR_OF_WORD["super"] else "own_double"
            steps.append(_step(cause, own))
        if against > 1:
            steps.append(_step("landlords_double", against))
        if self.stakes[peasant] < self.stake * own * against:
            steps.append(Sentence("doudizhu.factor.cap", {}))
        return steps


def resignation(
    seat: int, landlord: int, standing: Standing, holdings: list[int] | None
) -> RoundResult:
    """A landlord pays both peasants. A peasant pays for both, as far as its holding goes."""
    points = list(standing.stakes)
    if seat == landlord:
        points[seat] = -points[seat]
    else:
        paid = points[landlord] if holdings is None else min(points[landlord], holdings[seat])
        points = [0] * len(points)
        points[seat], points[landlord] = -paid, paid
    return RoundResult(
        points=tuple(points),
        landlord=landlord,
        landlord_won=seat != landlord,
        bid=standing.factors.bid,
        bombs=len(standing.factors.bombs),
        stake=standing.stake,
        stakes=tuple(map(abs, points)),
        factors=standing.factors,
        resigned=seat,
    )


def _step(cause: str, factor: int) -> Sentence:
    return Sentence(f"doudizhu.factor.{cause}", {"factor": factor})
