"""The bots by name."""

from collections.abc import Callable
from functools import partial

from ..bots import Bot, RandomBot, RuleBot, SearchBot, for_level
from ..bots._levels import LEVELS as PLAYERS_LEVELS

LEVELS: dict[str, Callable[..., Bot]] = {
    **{level: partial(for_level, level) for level in PLAYERS_LEVELS},
    "random": RandomBot,
    "rule": RuleBot,
    "search": SearchBot,
}
