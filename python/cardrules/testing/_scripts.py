"""Draws the orders of calls, and the odd text, from Hypothesis."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import hypothesis
from hypothesis import strategies

Step = TypeVar("Step")

_SCRIPTS = 4
_TEXTS = 6
# Separators, other scripts' digits, and characters that a terminal obeys or cannot encode.
_AWKWARD = [*" ,-*{}%\n♠۱Ｋ王", "\x1b", "\u200f", "\ufeff", "\ud800"]


class Script(NamedTuple, Generic[Step]):
    steps: Sequence[Step]
    odd_texts: list[str]


def draw_scripts(steps: Sequence[Step], probes: list[str], seed: int) -> list[Script[Step]]:
    """Each script has all of `steps`, in an order of its own."""
    pieces = strategies.sampled_from(probes) | strategies.sampled_from(_AWKWARD)
    text = strategies.lists(pieces, max_size=4).map("".join) | strategies.text(max_size=12)
    scripts: list[Script[Step]] = []

    # The games are played outside Hypothesis, which would make `random` look repeatable, and
    # would wrap the failure of an unrepeatable game in an error of its own.
    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=_SCRIPTS,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(
        strategies.permutations(steps), strategies.lists(text, min_size=_TEXTS, max_size=_TEXTS)
    )
    def keep(order: Sequence[Step], texts: list[str]) -> None:
        scripts.append(Script(order, [*texts, *(probes[-1] + piece for piece in _AWKWARD)]))

    keep()
    return scripts
