"""Spades, as a game for cardrules."""

from .events import Event, TrickTaken
from .game import Game
from .moves import Move
from .options import TableRules
from .view import RoundResult, View

__all__ = ["Event", "Game", "Move", "RoundResult", "TableRules", "TrickTaken", "View"]
