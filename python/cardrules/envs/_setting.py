"""Checks the options of a batch, and sets up its native tables."""

from collections.abc import Mapping

from .._arrays import episodes_of
from .._basics.arguments import choice, whole
from .._basics.learning import Setting
from .._native import Batch
from ..bots import Bot
from ..bots._levels import LEVELS
from ..engine._game import AnyGame, fixed_cards, starting_scores
from ..engine._registry import start_game

BOTS = ("rule", "random", *LEVELS)
GUEST = "guest"
"""What the native tables call a bot of the caller's."""
REWARDS = ("score", "margin", "win")


def first_table(game: str, options: dict[str, object]) -> tuple[AnyGame, dict[str, object]]:
    """A game that starts where an episode does, and its options. Making it checks them."""
    for name in ("shuffler", "max_rounds"):
        if name in options:
            raise ValueError(f"a batch deals and plays single rounds, so it takes no {name}")
    first = options.get("first")
    options = {**episodes_of(game).options({**options, "first": 0 if first is None else first})}
    table = start_game(game, options, seed=0, max_rounds=1)
    # The caller's own may be an iterator, or be changed later.
    return table, {**options, "scores": starting_scores(table)}


def read_opponents(given: object, players: int, tables: int) -> dict[int, str | Bot]:
    """The bot of each seat that has one: its name, or else a guest."""
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        wanted = 'a dict from seats to bots, such as {1: "rule"}'
        raise TypeError(f"opponents must be {wanted}, not {type(given).__name__}")
    bots = {
        whole(seat, "an opponent's seat", 0, players - 1): _read_opponent(bot, tables)
        for seat, bot in given.items()
    }
    if len(bots) == players:
        raise ValueError("opponents must leave a seat for a learner")
    return bots


def _read_opponent(bot: str | Bot, tables: int) -> str | Bot:
    if isinstance(bot, type):
        raise TypeError(f"an opponent must be a bot, such as {bot.__name__}(), and not its class")
    if isinstance(bot, str):
        return choice(bot, "opponent", BOTS)
    if not callable(getattr(bot, "choose", None)):
        kind = type(bot).__name__
        raise TypeError(
            f"an opponent must be text that names a bot, or have choose(view), not {kind}"
        )
    if tables > 1:
        names = ", ".join(BOTS)
        raise TypeError(f"a bot object needs gymnasium_env: many tables take only {names}")
    return bot


def native_names(bots: Mapping[int, str | Bot], players: int) -> tuple[str | None, ...]:
    by_seat = map(bots.get, range(players))
    return tuple(bot if bot is None or isinstance(bot, str) else GUEST for bot in by_seat)


def native_batch(table: AnyGame, options: dict[str, object], setting: Setting) -> Batch:
    cards, others = fixed_cards(table, options.get("deal"))
    return episodes_of(table.name).batch(setting, table.view(None), cards, **others)
