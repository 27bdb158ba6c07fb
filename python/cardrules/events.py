"""The events that every game has. Each game's package holds its own."""

from .engine._events import CardsDealt, Event, MatchEnded, Moved, RoundEnded, RoundStarted

__all__ = ["CardsDealt", "Event", "MatchEnded", "Moved", "RoundEnded", "RoundStarted"]
