"""The conformance suite, for this package's games and for yours."""

from ._suite import check_game

__all__ = ["check_game"]
