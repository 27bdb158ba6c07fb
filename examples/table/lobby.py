"""What a table can be set up with, and the reading of a request for one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeAlias

import cardrules
from cardrules.bots import Bot, Caretaker, RandomBot, SearchBot, for_level
from messages import Json, Mistake, field, read_name

AnyGame: TypeAlias = cardrules.Game[Any, Any]

LEVELS = "easy", "medium", "hard", "expert"
DEFAULT_LEVEL = "expert"
# The lobby does not offer this one, which is for testing a client.
RANDOM_LEVEL = "random"
# No table has this one, which plays for a person whose time is up.
CARETAKER_LEVEL = "caretaker"
TABLES: dict[str, Mapping[str, Mapping[str, object]]] = {"doudizhu": cardrules.doudizhu.TABLES}
LONGEST_CLOCK = 3600
MOST_COINS = 10**9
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

    def deal(self, seed: bytes | None = None, after: AnyGame | None = None) -> AnyGame:
        """Coins are carried over from the match before, unless a seat has none left."""
        options: Json = {**TABLES[self.game][self.table]} if self.table else {}
        options |= {**self.options, "players": self.players, "reveal_hands": True}
        if "mixed_wilds" in options:
            kickers = cardrules.doudizhu.Rules.preset(options.get("rules", "open")).to_dict()
            options["rules"] = {**kickers, "mixed_wilds": options.pop("mixed_wilds")}
        coins = [] if after is None else coins_in(after.view(None))
        if coins and all(0 < holding <= MOST_COINS for holding in coins):
            options["purses"] = coins
        return cardrules.new_game(self.game, seed=seed, **options)


def coins_in(view: cardrules.View[Any, Any]) -> list[int]:
    """What each seat holds. It is empty at a table with no purses."""
    purses = getattr(view.rules, "purses", None) or ()
    return [purse + view.scores[seat] for seat, purse in enumerate(purses)]


def bot_for(level: str, game: AnyGame, think_ms: float) -> Bot:
    """`think_ms` is the time that the server gives its strongest bot."""
    if level == RANDOM_LEVEL:
        return RandomBot()
    if level == CARETAKER_LEVEL:
        return Caretaker()
    if level == "expert" and game.spec.search:
        return SearchBot(think_ms=think_ms)
    return for_level(level)


@cache
def offered_options(game: str) -> dict[str, Json]:
    """The schemas of the options that one field of a form can set.

    They are the table's public rules, so `seed`, `deal` and `first` are not among them.
    """
    schemas = cardrules.json_schema(game)["$defs"]["Options"]["properties"]
    plain = {
        name: schema
        for name, schema in schemas.items()
        if name not in NOT_OFFERED
        and ("enum" in schema or "minimum" in schema or schema.get("type") == "boolean")
    }
    if game != "doudizhu":
        return plain
    return {
        **plain,
        "mixed_wilds": {"type": "boolean", "default": False},
        "purses": schemas["purses"],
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
    if fault := fault_in(setup):
        mended = {
            name: replace(setup, options=without(setup.options, name)) for name in setup.options
        }
        raise Mistake("options", fault, [name for name in mended if not fault_in(mended[name])])
    return setup


def fault_in(setup: Setup) -> str | None:
    """The package is the judge of the options' values."""
    try:
        setup.deal()
    except (TypeError, ValueError) as error:
        return str(error)
    return None


def without(options: Json, name: str) -> Json:
    return {other: options[other] for other in options if other != name}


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
