"""Every sentence that a player reads, made from a key and its parameters."""

from .sentence import Sentence, say, spaced

__all__ = ["Sentence", "say", "spaced"]
