"""Warnings about input that is taken, since programs may rely on that, but is likely a mistake."""

import sys
import warnings
from types import FrameType


def warn(doubt: str) -> None:
    """Gives a `UserWarning` that points at the caller's own line."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__name__", "").startswith("cardrules."):
        frame, level = frame.f_back, level + 1
    warnings.warn(doubt, stacklevel=level)


def warn_if_unordered(items: object, name: str) -> None:
    """For an argument whose order decides the result."""
    if isinstance(items, set | frozenset) and len(items) > 1:
        warn(f"the order of {name} matters, but a set has none: give a list")
