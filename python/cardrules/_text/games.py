"""The sentences of whole games."""

GAMES: dict[str, str] = {}
