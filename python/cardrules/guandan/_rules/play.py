"""The native `Play`, and what its JSON holds."""

from typing import Literal, TypeAlias

from ..._basics.enums import Rank
from ..._native import Card
from ..._native import GuandanPlay as Play
from ...engine import declare_fields

__all__ = ["Kind", "Play"]

Kind: TypeAlias = Literal[
    "solo",
    "pair",
    "trio",
    "full_house",
    "straight",
    "tube",
    "plate",
    "bomb_4",
    "bomb_5",
    "straight_flush",
    "bomb_6",
    "bomb_7",
    "bomb_8",
    "bomb_9",
    "bomb_10",
    "rocket",
]

declare_fields(
    Play,
    lambda fields: Play(fields["text"], level=fields["level"]),
    text=str,
    cards=tuple[Card, ...],
    kind=Kind,
    weight=int,
    level=Rank,
)
