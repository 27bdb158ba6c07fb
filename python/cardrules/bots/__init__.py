"""Players for any game. A bot gets a view, never the game."""

from ._simple import Bot, RandomBot, RuleBot

__all__ = ["Bot", "RandomBot", "RuleBot"]
