"""DouDizhu (斗地主)."""

from .._lazy import lazy_names
from .._native import (
    Pattern,
    Play,
    Rules,
    beats,
    legal_plays,
    normalize,
    parse,
    patterns,
    to_notation,
)
from .._native import doudizhu_check_play as check_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._deal import deal
    from ._kind import Kind
    from ._order import sort_key
else:
    __getattr__, __dir__ = lazy_names(
        globals(), {"._deal": ["deal"], "._kind": ["Kind"], "._order": ["sort_key"]}
    )

__all__ = [
    "Kind",
    "Pattern",
    "Play",
    "Rules",
    "beats",
    "check_play",
    "deal",
    "legal_plays",
    "normalize",
    "parse",
    "patterns",
    "sort_key",
    "to_notation",
]
