"""Elo ratings from a round robin, by the model of Bradley and Terry."""

import math
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

from .intervals import student_t

Pair: TypeAlias = tuple[str, str]

_POINTS_FOR_TEN_TO_ONE = 400
# As in `rate_interval`, a few deals that go either way keep a sweep from being a certainty.
_TOSSED_DEALS = 4
_RESAMPLES = 200
_MOST_STEPS = 500
_SETTLED = 1e-9


class Estimate(NamedTuple):
    rating: float
    margin: float
    """Half the width of its 95% interval."""


def ratings(deal_win_rates: Mapping[Pair, Sequence[float]]) -> dict[str, Estimate]:
    """From the first bot's win rate on each deal, for each pair once. The ratings average 0.

    All pairs played the same deals, so the intervals come from drawing whole deals again.
    """
    deals, random = len(next(iter(deal_win_rates.values()))), Random(0)
    fits = [_fit(_resampled(deal_win_rates, deals, random)) for _ in range(_RESAMPLES)]
    shares = {pair: fmean([*won, *[0.5] * _TOSSED_DEALS]) for pair, won in deal_win_rates.items()}
    spread = student_t(deals - 1)
    return {
        name: Estimate(rating, spread * stdev(fit[name] for fit in fits))
        for name, rating in _fit(shares).items()
    }


def _resampled(
    deal_win_rates: Mapping[Pair, Sequence[float]], deals: int, random: Random
) -> dict[Pair, float]:
    """Each pair's share of wins in another run that might have been."""
    chosen = random.choices(range(deals + _TOSSED_DEALS), k=deals + _TOSSED_DEALS)
    shares = {}
    for pair, won in deal_win_rates.items():
        rates = [won[deal] if deal < deals else random.choice((0.0, 1.0)) for deal in chosen]
        # With one drawn deal more, no share is 0 or 1, whose rating would be endless.
        shares[pair] = fmean([*rates, 0.5])
    return shares


def _fit(shares: Mapping[Pair, float]) -> dict[str, float]:
    """The ratings that make these shares of wins likeliest, by Newman's iteration."""
    won: dict[str, dict[str, float]] = {}
    for (one, other), share in shares.items():
        won.setdefault(one, {})[other] = share
        won.setdefault(other, {})[one] = 1 - share
    strengths = dict.fromkeys(won, 1.0)
    for _ in range(_MOST_STEPS):
        before = strengths.copy()
        for name, against in won.items():
            gains = losses = 0.0
            for rival, share in against.items():
                together = strengths[name] + strengths[rival]
                gains += share * strengths[rival] / together
                losses += (1 - share) / together
            strengths[name] = gains / losses
        if all(math.isclose(strengths[name], before[name], rel_tol=_SETTLED) for name in won):
            break
    middle = fmean(map(math.log10, strengths.values()))
    return {
        name: _POINTS_FOR_TEN_TO_ONE * (math.log10(strength) - middle)
        for name, strength in strengths.items()
    }
