"""Hokm (حکم)."""

from .._native import hokm_check_play as check_play
from .._native import legal_cards, trick_winner
from ._order import sort_key

__all__ = ["check_play", "legal_cards", "sort_key", "trick_winner"]
