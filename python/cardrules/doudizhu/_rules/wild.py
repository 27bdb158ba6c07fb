"""Draws a deal's wild ranks, or fixes that draw as a caller asks."""

from typing import cast

from ..._basics.enums import Rank
from ..._basics.errors import InvalidCards
from ..._basics.shuffling import Shuffler
from ..._basics.types import Ranks
from .options import TableRules
from .ranks import cards_or_ranks, rank_of

# By the number of players. A seed's wild ranks depend on this order.
_CANDIDATES = {3: tuple(map(Rank, "3456789TJQKA2")), 2: tuple(map(Rank, "56789TJQKA2"))}


def draw_wild(rules: TableRules, chance: Shuffler) -> tuple[Rank, ...]:
    """The wild ranks, in the order in which they will be shown."""
    ranks = list(_CANDIDATES[rules.players])
    chance.shuffle(ranks)
    return tuple(ranks[: rules.wild_ranks])


def read_wild(rules: TableRules, given: object) -> tuple[Rank, ...]:
    """The ranks that a caller named, which may be fewer than the table has."""
    try:
        named = cards_or_ranks(cast(Ranks, given))
    except InvalidCards as error:
        raise InvalidCards(f"wild cannot be read: {error}") from None
    except TypeError:
        raise TypeError(f"wild must be text or ranks, not {type(given).__name__}") from None
    ranks = tuple(map(rank_of, named))
    if len(ranks) > rules.wild_ranks:
        raise ValueError(miscounted(rules, ranks))
    for rank in ranks:
        if rank not in _CANDIDATES[3]:
            raise ValueError("a joker cannot be wild")
        if rank not in _CANDIDATES[rules.players]:
            raise ValueError(f"{rank} cannot be wild with players=2, whose deck lacks it")
    if len(set(ranks)) < len(ranks):
        raise ValueError("the two wild ranks must differ")
    return ranks


def miscounted(rules: TableRules, ranks: tuple[Rank, ...]) -> str:
    named = "one rank" if len(ranks) == 1 else f"{len(ranks)} ranks"
    return f"wild names {named}, but wild_ranks is {rules.wild_ranks}"


def order_that_draws(rules: TableRules, ranks: tuple[Rank, ...]) -> list[int]:
    """The outcome of the shuffle in `draw_wild` that puts `ranks` first."""
    candidates = _CANDIDATES[rules.players]
    return [candidates.index(rank) for rank in dict.fromkeys(ranks + candidates)]
