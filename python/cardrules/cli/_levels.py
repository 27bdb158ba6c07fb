"""The bots by name."""

from collections.abc import Callable

from ..bots import Bot, RandomBot, RuleBot, SearchBot

LEVELS: dict[str, Callable[..., Bot]] = {
    "random": RandomBot,
    "rule": RuleBot,
    "search": SearchBot,
}
