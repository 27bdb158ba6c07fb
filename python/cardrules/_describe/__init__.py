"""Tells a player about cards, moves, verdicts, events and views, in the player's language."""
