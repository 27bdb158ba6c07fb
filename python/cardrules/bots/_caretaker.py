"""The bot that stands in for a person who is away."""

from typing import Any

from ..engine import View
from ..engine._contract.moves import MoveT
from ._simple import Bot, RuleBot, moves_of

_PHASES_THAT_RAISE = "bid", "show", "double"


class Caretaker:
    """Plays for an absent person (托管), and never chooses to raise that person's stake.

    It passes wherever it may in the phases "bid", "show" and "double". Otherwise it plays as
    `bot`, which is a `RuleBot` by default. Give its moves to `game.play(..., auto=True)`.
    """

    def __init__(self, bot: Bot | None = None) -> None:
        if bot is not None and (isinstance(bot, type) or not hasattr(bot, "choose")):
            raise TypeError(f"bot must be a bot, such as RuleBot(), not {type(bot).__name__}")
        self._bot = RuleBot() if bot is None else bot

    def choose(self, view: View[Any, MoveT]) -> MoveT:
        """A pass, or else the choice of its bot."""
        moves = moves_of(view)
        if view.phase in _PHASES_THAT_RAISE:
            for move in moves:
                if move.kind == "pass":
                    return move
        return self._bot.choose(view)
