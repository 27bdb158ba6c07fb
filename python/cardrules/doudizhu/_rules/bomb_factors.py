"""What each sort of bomb multiplies the stake by."""

from collections.abc import Iterator, Mapping

from ..._basics.arguments import choice, whole

LARGEST_FACTOR = 100


class BombFactors(Mapping[str, int]):
    """A read-only dict that can be hashed, as every option must be."""

    def __init__(self, factors: Mapping[str, int]) -> None:
        self._factors = dict(factors)
        self._in_order = tuple(factors.values())

    def __getitem__(self, sort: str) -> int:
        return self._factors[sort]

    def __iter__(self) -> Iterator[str]:
        return iter(self._factors)

    def __len__(self) -> int:
        return len(self._factors)

    def to_dict(self) -> dict[str, int]:
        return self._factors.copy()

    def __hash__(self) -> int:
        return hash(frozenset(self._factors.items()))

    def __repr__(self) -> str:
        return repr(self._factors)


# The native stake takes the factors in this order.
PLAIN_FACTORS = BombFactors({"soft": 2, "hard": 2, "wild": 2, "long": 2, "rocket": 2})
WILD_FACTORS = BombFactors({"soft": 2, "hard": 4, "wild": 4, "long": 4, "rocket": 4})


def read_bomb_factors(given: Mapping[str, int], name: str) -> Mapping[str, int]:
    """The factors that the caller gave, which need not be all five."""
    if not isinstance(given, Mapping):
        raise TypeError(
            f"{name} must be a dict such as {{'rocket': 4}}, not {type(given).__name__}"
        )
    factors = {}
    for key in given:
        sort = choice(key, f"key of {name}", PLAIN_FACTORS)
        factors[sort] = whole(given[key], f"{name}[{sort!r}]", 1, LARGEST_FACTOR)
    return factors
