"""The package's exceptions."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._native import Verdict


class CardRulesError(Exception):
    """The base of this package's own errors."""

    __module__ = "cardrules"


class InvalidCards(CardRulesError, ValueError):
    """Cards that cannot be read, or that cannot be together."""

    __module__ = "cardrules"


class IllegalMove(CardRulesError, ValueError):
    """A refused move. `verdict` has the reason and the legal options."""

    __module__ = "cardrules"

    def __init__(self, verdict: Verdict[Any]) -> None:
        super().__init__(verdict)
        self.verdict = verdict
        """Why the move was refused, and what is legal."""

    def __str__(self) -> str:
        return self.verdict.message


class InvalidRecord(CardRulesError, ValueError):
    """A stored game that cannot be opened."""

    __module__ = "cardrules"


class DeckExhausted(CardRulesError):
    """More cards were asked for than the deck has left."""

    __module__ = "cardrules"


class SearchLimit(CardRulesError):
    """A solver passed its `max_nodes`."""

    __module__ = "cardrules"
