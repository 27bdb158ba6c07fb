"""A match on trial, and the report of a promise that it breaks."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from .._basics.types import Seed
from .._native import seed_key
from ..engine._contract.values import JsonObject
from ..engine._game import AnyGame
from ..engine._registry import game_type


class Promise(StrEnum):
    """What every game must do."""

    PLAYERS = "the game takes each number of players in its spec"
    CARDS = "each card of the deck is in one place"
    REPLAYS = "the same seed and moves give the same match"
    LISTED = "a move is accepted exactly when it is listed"
    TEXT = "a move's text reads back as that move"
    JUDGING = "checks and refusals change nothing"
    VERDICTS = "any text gets a verdict that is safe to show"
    UNDO = "undo restores the position"
    COPIES = "copies, pickles and records are exact and independent"
    EVENTS = "events since a version are those that followed it"
    ENDS = "every match ends"
    SENTENCES = "every event and result has a sentence"
    JSON = "to_dict gives JSON"
    SEALED = "a view is a sealed snapshot"
    VISIBLE = "views and events hold only cards that the seat may see"
    HIDDEN = "hidden cards change nothing that a seat sees"
    KEPT_CARDS = "the suits that a move shows tell nothing of the cards kept"
    SECRET_MOVES = "moves that a seat is shown alike change nothing that it sees"
    SECRET_CHANCE = "chance that a seat's view does not show changes nothing else that it sees"


class Breach(Exception):
    """What a check found. `Trial.keeping` turns it into the report."""


def require(holds: object, otherwise: str) -> None:
    """An `assert` that `python -O` keeps."""
    if not holds:
        raise Breach(otherwise)


@dataclass(frozen=True)
class Table:
    """What `check_game` was asked to check."""

    name: str
    options: Mapping[str, object]
    seed: Seed

    def new_game(self, seed: int, **more: object) -> AnyGame:
        options: JsonObject = {**self.options, **more}
        return game_type(self.name)(seed=seed, **options)

    def seeds(self, purpose: str, count: int) -> list[int]:
        rng = Random(seed_key(self.seed) + purpose.encode())
        return [rng.randrange(10**9) for _ in range(count)]


class Trial:
    """One seeded match of a table, with `more` options. Its checks take chance from `rng`."""

    def __init__(self, table: Table, seed: int, **more: object) -> None:
        self.table = table
        self.seed = seed
        self.more = more
        self.rng = Random(seed)
        self.game = self.restart()

    def restart(self, **more: object) -> AnyGame:
        """Another game, at this match's start."""
        return self.table.new_game(self.seed, **self.more, **more)

    @contextmanager
    def keeping(self, promise: Promise) -> Iterator[None]:
        """Reports a `Breach`, or an error in the game's own code, as breaking `promise`."""
        try:
            yield
        except Breach as breach:
            raise report(self.table, promise, f"{breach}\n{self._position()}") from None
        except Exception as error:
            found = f"The game raised {error!r}.\n{self._position()}"
            raise report(self.table, promise, found) from error

    def _position(self) -> str:
        options = {**self.table.options, **self.more, "seed": self.seed}
        start = _call("new_game", self.table.name, options)
        try:
            moves = json.loads(self.game.to_json())["moves"]
        except Exception:
            return f"The match is {start}, at version {self.game.version}."
        return f"The match is {start}, after the moves {moves}."


def report(table: Table, promise: Promise, found: str) -> AssertionError:
    repeat = _call("check_game", table.name, {**table.options, "seed": table.seed})
    return AssertionError(
        f"{table.name} breaks the promise that {promise}.\n{found}\nRepeat it with {repeat}."
    )


def _call(function: str, name: str, options: Mapping[str, object]) -> str:
    keywords = "".join(f", {key}={given!r}" for key, given in options.items())
    return f"{function}({name!r}{keywords})"
