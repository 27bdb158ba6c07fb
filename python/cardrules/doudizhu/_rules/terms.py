"""What a table has settled before the card play, besides the bid."""

from typing import NamedTuple

from .factors import Factors
from .options import TableRules

FACTOR_OF_WORD = {None: 1, "pass": 1, "double": 2, "super": 4, "redouble": 2}


class Terms(NamedTuple):
    """Every seat knows all of it."""

    doubling: tuple[str | None, ...]
    """What each seat said when it was asked to double."""
    shown: tuple[int, ...] = ()
    """The seats that play with open hands, in the order in which they said so."""
    show_factor: int = 1
    kitty_bonus: int = 1

    def with_shown(self, seat: int, factor: int) -> "Terms":
        return self._replace(shown=(*self.shown, seat), show_factor=max(self.show_factor, factor))

    def with_doubling(self, seat: int, word: str) -> "Terms":
        doubling = list(self.doubling)
        doubling[seat] = word
        return self._replace(doubling=tuple(doubling))


OPENING_TERMS = {players: Terms(doubling=(None,) * players) for players in (2, 3)}


def factors_of(
    rules: TableRules,
    terms: Terms,
    bid: int,
    landlord: int | None,
    bombs: tuple[int, ...],
    spring: int,
) -> Factors:
    if any(terms.doubling):
        peasants, against = _doubles(terms.doubling, landlord)
    else:
        peasants = against = (1,) * len(terms.doubling)
    return Factors(
        bid=bid,
        show=terms.show_factor,
        kitty_bonus=terms.kitty_bonus,
        bombs=bombs,
        spring=spring,
        peasants=peasants,
        landlord=against,
        base=rules.base,
        # Each rob doubles a call of 1.
        robs=bid.bit_length() - 1 if bid and rules.bidding == "rob" else 0,
    )


def _doubles(
    doubling: tuple[str | None, ...], landlord: int | None
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """By seat: each peasant's own factor, and the landlord's against it."""
    own = [FACTOR_OF_WORD[word] for word in doubling]
    against = [1] * len(own)
    if landlord is not None:
        landlords_factor, own[landlord] = own[landlord], 1
        spares_those_who_passed = doubling[landlord] == "redouble"
        for seat, word in enumerate(doubling):
            if seat != landlord and not (spares_those_who_passed and word == "pass"):
                against[seat] = landlords_factor
    return tuple(own), tuple(against)
