"""What a table can be set up with, and the reading of a request for one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

import cardrules
from cardrules.bots import Bot, RandomBot, SearchBot, for_level
from messages import Json, field, read_name

AnyGame: TypeAlias = cardrules.Game[Any, Any]

LEVELS = "easy", "medium", "hard", "expert"
DEFAULT_LEVEL = "expert"
# The lobby does not offer this one, which is for testing a client.
RANDOM_LEVEL = "random"
TABLES: dict[str, Mapping[str, Mapping[str, object]]] = {"doudizhu": cardrules.doudizhu.TABLES}
LONGEST_CLOCK = 3600
# The server sets the first two, and the last would let a client favour a seat.
NOT_OFFERED = "players", "reveal_hands", "landlord"


@dataclass(frozen=True)
class Setup:
    """All that is settled before a card is dealt. It is public, and holds for every rematch."""

    game: str
    players: int
    table: str
    options: Json
    level: str
    clock: int
    """A person's seconds for a move, or 0 for no limit."""

    def deal(self, seed: bytes | None = None) -> AnyGame:
        options: Json = {**TABLES[self.game][self.table]} if self.table else {}
        options |= {**self.options, "players": self.players, "reveal_hands": True}
        return cardrules.new_game(self.game, seed=seed, **options)


def bot_for(level: str, game: AnyGame, think_ms: float) -> Bot:
    """`think_ms` is the time that the server gives its strongest bot."""
    if level == RANDOM_LEVEL:
        return RandomBot()
    if level == "expert" and game.spec.search:
        return SearchBot(think_ms=think_ms)
    return for_level(level)


@cache
def offered_options(game: str) -> dict[str, Json]:
    """The schemas of the options that one field of a form can set.

    They are the table's public rules, so `seed`, `deal` and `first` are not among them.
    """
    schemas = cardrules.json_schema(game)["$defs"]["Options"]["properties"]
    return {
        name: schema
        for name, schema in schemas.items()
        if name not in NOT_OFFERED
        and ("enum" in schema or "minimum" in schema or schema.get("type") == "boolean")
    }


def choices() -> Json:
    games = {
        game: {
            "players": counts,
            "tables": {name: {**options} for name, options in TABLES.get(game, {}).items()},
            "options": offered_options(game),
        }
        for game, counts in cardrules.list_games().items()
    }
    return {"games": games, "levels": [*LEVELS]}


def read_setup(request: Json) -> Setup:
    setup = Setup(
        game=field(request, "game", str),
        players=field(request, "players", int),
        table=field(request, "table", str, ""),
        options=field(request, "options", dict, {}),
        level=field(request, "level", str, DEFAULT_LEVEL),
        clock=field(request, "clock", int, 0),
    )
    for name in setup.options:
        if name not in (offered := offered_options(setup.game)):
            raise ValueError(f"options may have only {', '.join(offered)}.")
    if setup.table:
        tables = TABLES.get(setup.game, {})
        if setup.table not in tables:
            raise ValueError(f"table must be one of this game's: {', '.join(tables) or 'none'}.")
        if (players := tables[setup.table].get("players", setup.players)) != setup.players:
            raise ValueError(f"That table is for {players} players.")
    if setup.level not in (*LEVELS, RANDOM_LEVEL):
        raise ValueError(f"level must be one of {', '.join(LEVELS)}.")
    if not 0 <= setup.clock <= LONGEST_CLOCK:
        raise ValueError(f"clock must be from 0 to {LONGEST_CLOCK} seconds.")
    try:
        setup.deal()  # The package is the judge of the options' values.
    except TypeError as error:
        raise ValueError(str(error)) from None
    return setup


def read_people(request: Json, players: int) -> list[int]:
    """In the order given, since the first is the opener's own seat."""
    given = field(request, "people", list)
    people = {seat for seat in range(players) if seat in given}
    if not people or len(people) != len(given):
        raise ValueError(f"people must list different seats from 0 to {players - 1}.")
    return sorted(people, key=given.index)


def read_names(request: Json, players: int) -> list[str]:
    names = field(request, "names", list, [""] * players)
    if len(names) != players:
        raise ValueError("names must have a text for each seat.")
    return [read_name(name) for name in names]
