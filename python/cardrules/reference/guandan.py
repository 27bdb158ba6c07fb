"""Guandan's rule checks in plain Python."""

from ._guandan import beats, check_play, legal_plays, patterns

__all__ = ["beats", "check_play", "legal_plays", "patterns"]
