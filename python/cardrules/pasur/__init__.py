"""Pasur (پاسور)."""

from .._native import capture_options, check_capture
from ._order import sort_key

__all__ = ["capture_options", "check_capture", "sort_key"]
