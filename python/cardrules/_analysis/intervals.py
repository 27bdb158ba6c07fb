"""95% confidence intervals that claim no certainty after a short run."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

Interval = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)
_STUDENT_T_BY_FREEDOM = {1: 12.706, 2: 4.303, 3: 3.182}


def student_t(freedom: int) -> float:
    """The 97.5% point: from tables up to 3, then by the Cornish-Fisher expansion."""
    if freedom in _STUDENT_T_BY_FREEDOM:
        return _STUDENT_T_BY_FREEDOM[freedom]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def interval(samples: Sequence[float]) -> Interval:
    """Student's interval for the mean."""
    margin = student_t(len(samples) - 1) * stdev(samples) / math.sqrt(len(samples))
    return fmean(samples) - margin, fmean(samples) + margin


def rate_interval(rates: Sequence[float]) -> Interval:
    """As Agresti and Coull do, it adds two wins and two losses: a sweep is then no certainty."""
    low, high = interval([*rates, 0, 0, 1, 1])
    return max(0.0, min(low, fmean(rates))), min(1.0, max(high, fmean(rates)))


def score_interval(scores: Sequence[float], swing: float) -> Interval:
    """A few scores may happen to agree, so it adds one a typical `swing` to either side."""
    return interval([*scores, fmean(scores) - swing, fmean(scores) + swing])
