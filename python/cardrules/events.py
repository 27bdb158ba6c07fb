"""The events that every game has. Each game's package holds its own."""

from .engine._contract.events import (
    Abandoned,
    CardsDealt,
    Event,
    MatchEnded,
    Moved,
    Resigned,
    RoundEnded,
    RoundStarted,
)

__all__ = [
    "Abandoned",
    "CardsDealt",
    "Event",
    "MatchEnded",
    "Moved",
    "Resigned",
    "RoundEnded",
    "RoundStarted",
]
