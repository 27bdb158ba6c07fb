"""Players for any game. A bot gets a view, never the game."""

from ._levels import for_level
from ._search import SearchBot
from ._simple import Bot, RandomBot, RuleBot

__all__ = ["Bot", "RandomBot", "RuleBot", "SearchBot", "for_level"]
