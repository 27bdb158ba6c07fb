"""The hot paths in plain Python, for differential tests and benchmarks.

Arguments and results are those of the native functions. The native classes (`Card`, `Pattern`,
`Play`, `Rules`) serve only to hold values: no rule is decided in Rust. `Card`s and ASCII text
are read here too, and every other form of input by the core.
"""

from . import guandan
from ._doudizhu import beats, legal_plays, patterns
from ._hokm import legal_cards
from ._pasur import capture_options
from ._shuffle import FisherYates

__all__ = [
    "FisherYates",
    "beats",
    "capture_options",
    "guandan",
    "legal_cards",
    "legal_plays",
    "patterns",
]
