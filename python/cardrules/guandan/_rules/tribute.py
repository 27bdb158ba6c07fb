"""The tribute: who gives which card to whom, and what may be given back."""

from collections.abc import Sequence

from ..._basics.enums import Rank
from ..._native import Card
from ...engine import Pile, Value, value
from .options import SEATS, TableRules
from .order import LEVELS, strength, wild_card

_BIG_JOKER = Card(Rank.BIG_JOKER)
_RETURNABLE = LEVELS[: LEVELS.index(Rank.TEN) + 1]


@value
class Gift(Value):
    """A card of the tribute, or one that was given back."""

    seat: int
    """The seat that gave it."""
    to: int
    """The seat that got it."""
    card: Card
    """The card."""


def givers_after(out: Sequence[int]) -> tuple[int, ...]:
    """The seats that never went out, in the order of play from the first that did."""
    seats = [(out[0] + step) % SEATS for step in range(SEATS)]
    return tuple(seat for seat in seats if seat not in out)


def require_givers(givers: tuple[int, ...], first: int, rules: TableRules) -> None:
    """Refuses seats that no round could have left owing, if `first` was its first seat out."""
    after, partner, before = ((first + step) % SEATS for step in (1, 2, 3))
    if givers not in ((), (after,), (partner,), (before,), (after, before)):
        raise ValueError(
            "givers must be one seat other than first, the first seat out, or both its rivals"
        )
    if givers and not rules.tribute:
        raise ValueError("there are no givers with tribute=False")


def resists(hands: Sequence[Pile], givers: Sequence[int]) -> bool:
    return sum(hands[seat].count(_BIG_JOKER) for seat in givers) == 2


def cards_to_give(hand: Pile, level: Rank) -> Pile:
    """One of each face among its highest cards that are not wild."""
    cards = [card for card in dict.fromkeys(hand) if card != wild_card(level)]
    highest = max((strength(card, level) for card in cards), default=0)
    return tuple(card for card in cards if strength(card, level) == highest)


def cards_to_return(hand: Pile, level: Rank) -> Pile:
    """One of each face from 2 to 10 that is not of the level rank, or else of its lowest."""
    cards = tuple(dict.fromkeys(hand))
    low = tuple(card for card in cards if card.rank in _RETURNABLE and card.rank is not level)
    lowest = min(strength(card, level) for card in cards)
    return low or tuple(card for card in cards if strength(card, level) == lowest)


def share_out(given: Sequence[tuple[int, Card]], first: int, level: Rank) -> list[Gift]:
    """The gift to `first`, the first seat out, and then any to its partner."""

    def claim(offer: tuple[int, Card]) -> tuple[int, bool]:
        seat, card = offer
        # With equal ranks, each gives to the seat before it.
        return strength(card, level), seat == (first + 1) % SEATS

    receivers = first, (first + 2) % SEATS
    by_claim = sorted(given, key=claim, reverse=True)
    return [Gift(seat, to, card) for (seat, card), to in zip(by_claim, receivers, strict=False)]
