"""What a batch and its encoders are told, and what they hand back."""

from typing import NamedTuple, TypedDict


class Features(NamedTuple):
    """Which features are given, and in what shape."""

    name: str
    history: int
    """How many past moves are shown."""
    pad: int | None
    """How many rows each table's moves take, if that is fixed."""


class Setting(NamedTuple):
    """All of a batch's options but the game's own."""

    features: Features
    opponents: tuple[str | None, ...]
    """By seat: a bot's name, "guest" for a bot of the caller's, or `None` for a learner."""
    skip_forced: bool
    reward: str
    threads: int


class Field(TypedDict):
    """A named slice of a row."""

    name: str
    length: int
    most: int
    """The largest number that it holds."""


class Fields(TypedDict):
    """The fields of each kind of row."""

    observation: list[Field]
    moves: list[Field]
    history: list[Field]


class Encoded(TypedDict):
    """One view's rows."""

    observation: bytes
    moves: bytes
    history: bytes
    shown: list[int]
    """The place among the legal moves of each that the rows describe."""
    fields: Fields


class SavedTable(TypedDict):
    """All that is needed to set a table up again."""

    key: bytes
    episodes_before: int
    given_deal: bytes
    """The place in the standard deck of each card of that episode's piles, if they were given."""
    choices: list[int]
    """The learners' choices in the episode in play."""


class Tally(TypedDict):
    """What a reset or a step came to, over all the tables."""

    moves: int
    cropped: int
    redealt: int
