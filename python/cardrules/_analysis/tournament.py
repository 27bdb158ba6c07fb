"""Every pair of several bots on the same deals, with results by role and ratings."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from itertools import combinations
from operator import attrgetter

from .._basics.arguments import choice, quote, require_progress, whole
from .._basics.types import Seed
from .._native import seed_key
from ..engine._contract.values import Value, value
from ..engine._registry import spec_of
from .compare import Comparison, MakeBot, Outcomes, for_every_deal, play_contest, summary
from .ratings import ratings

ANY_ROLE = "any"


@value
class Standing(Value):
    """One bot's place in a tournament."""

    name: str
    """The name that it was entered under."""
    rating: float
    """On the Elo scale, where 70 points more win 60% of games. The ratings average 0."""
    rating_interval: tuple[float, float]
    """The least and the most that `rating` is likely to be in the long run, at 95%."""


@value
class Pairing(Value):
    """How one bot did against another, in one role."""

    a: str
    """The bot whose result this is."""
    b: str
    """Its opponent."""
    role: str
    """A's role, such as "landlord" or "peasants", or "any" for all their games."""
    result: Comparison
    """As `compare` gives it, over the games in which A had that role."""


@value
class Tournament(Value):
    """The results of a round robin."""

    game: str
    """The game's name."""
    deals: int
    """How many deals each pair played."""
    standings: tuple[Standing, ...]
    """The highest rating first."""
    pairings: tuple[Pairing, ...]
    """Each bot against each other one: in any role, and in each role that it had."""

    def result(self, a: str, b: str, role: str = ANY_ROLE) -> Comparison:
        """How the bot called `a` did against `b`, when it had that role."""
        names = [standing.name for standing in self.standings]
        a = choice(a, "bot", names)
        b = choice(b, "opponent", [name for name in names if name != a])
        by_role = {each.role: each.result for each in self.pairings if (each.a, each.b) == (a, b)}
        return by_role[choice(role, "role", by_role)]

    def __repr__(self) -> str:
        ranking = ", ".join(f"{each.name} {each.rating:+.0f}" for each in self.standings)
        return f"<{self.game} tournament of {self.deals:,} deals: {ranking}>"


def tournament(
    game: str,
    bots: Mapping[str, MakeBot],
    *,
    deals: int = 1000,
    seed: Seed = 1,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
    **options: object,
) -> Tournament:
    """Plays `compare` for every pair of `bots`, all on the same deals, and rates them.

    `bots` has a name for each function that builds a bot, as `make_bot(seed=...)`. `progress` is
    told the deals done, of `deals` for each pair.
    """
    _require_entrants(bots)
    bots = dict(bots)
    require_progress(progress)
    deals = whole(deals, "deals", 2)
    options = for_every_deal(game, options)
    key, pairings, win_rates = seed_key(seed), [], {}
    for number, (a, b) in enumerate(combinations(bots, 2)):
        told = _counting_from(number * deals, progress)
        outcomes = play_contest(game, bots[a], bots[b], deals, key, executor, told, options)
        reverse = [[outcome.for_b() for outcome in deal] for deal in outcomes]
        pairings += [*_by_role(game, a, b, outcomes), *_by_role(game, b, a, reverse)]
        win_rates[a, b] = summary(outcomes).deal_win_rates
    standings = [
        Standing(name, rating, (rating - margin, rating + margin))
        for name, (rating, margin) in ratings(win_rates).items()
    ]
    standings.sort(key=attrgetter("rating"), reverse=True)
    return Tournament(game, deals, tuple(standings), tuple(pairings))


def _require_entrants(bots: object) -> None:
    if not isinstance(bots, Mapping):
        raise TypeError(
            f'bots must be a dict such as {{"rule": RuleBot}}, not {type(bots).__name__}'
        )
    if len(bots) < 2:
        raise ValueError("a tournament needs at least two bots")
    for name, make in bots.items():
        if not isinstance(name, str):
            raise TypeError(f"a bot's name must be text, not {type(name).__name__}")
        if not callable(make):
            raise TypeError(f"{quote(name)} must be a function that builds a bot, such as RuleBot")


def _counting_from(
    earlier: int, progress: Callable[[int], object] | None
) -> Callable[[int], object] | None:
    return None if progress is None else lambda done: progress(earlier + done)


def _by_role(game: str, a: str, b: str, deals: list[Outcomes]) -> Iterator[Pairing]:
    yield Pairing(a, b, ANY_ROLE, summary(deals))
    for role, a_leads in zip(spec_of(game).roles, (True, False), strict=True):
        in_role = [[outcome for outcome in deal if outcome.a_leads is a_leads] for deal in deals]
        if any(in_role):
            yield Pairing(a, b, role, summary([deal for deal in in_role if deal]))
