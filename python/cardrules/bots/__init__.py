"""Players for any game. A bot gets a view, never the game."""

from ._caretaker import Caretaker
from ._levels import for_level
from ._policy import PolicyBot
from ._search import SearchBot
from ._simple import Bot, RandomBot, RuleBot

__all__ = ["Bot", "Caretaker", "PolicyBot", "RandomBot", "RuleBot", "SearchBot", "for_level"]
