"""How a round of DouDizhu was scored."""

from dataclasses import KW_ONLY

from ... import engine
from ...engine import Sentence, value
from .factors import NO_FACTORS, Factors


@value
class RoundResult(engine.RoundResult):
    """How a round of DouDizhu was scored."""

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
    """What each seat won or paid, with the doubles and the cap."""
    factors: Factors = NO_FACTORS
    """Every factor of the stake."""

    def to_sentence(self) -> Sentence:
        if self.landlord is None:
            return Sentence("doudizhu.result.nobody_bid", {})
        winner = "landlord" if self.landlord_won else "peasants"
        details = {"stake": self.stake, "steps": self._steps()}
        outcome = Sentence(f"doudizhu.result.{winner}", details)
        settlements = [
            Sentence("doudizhu.result.settlement", {"seat": seat, "stake": stake, "steps": steps})
            for seat, stake in enumerate(self.stakes)
            if seat != self.landlord and (steps := self._own_steps(seat))
        ]
        if not settlements:
            return outcome
        return Sentence("doudizhu.result.settled", {"outcome": outcome, "settlements": settlements})

    def _steps(self) -> list[Sentence]:
        """The factors that count for every seat."""
        factors = self.factors
        steps = [Sentence("doudizhu.factor.bid", {"bid": self.bid})]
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
            steps.append(_step("own_double", own))
        if against > 1:
            steps.append(_step("landlords_double", against))
        if self.stakes[peasant] < self.stake * own * against:
            steps.append(Sentence("doudizhu.factor.cap", {}))
        return steps


def _step(cause: str, factor: int) -> Sentence:
    return Sentence(f"doudizhu.factor.{cause}", {"factor": factor})
