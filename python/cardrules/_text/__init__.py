"""Every sentence that a player reads, made from a key and its parameters."""

from .sentence import Sentence, printable, say, spaced

__all__ = ["Sentence", "printable", "say", "spaced"]
