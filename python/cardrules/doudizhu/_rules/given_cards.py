"""Hands as a log or a real table gives them: perhaps with no suits, or with the kitty mixed in."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TypeAlias, cast

from ..._basics.enums import Rank
from ..._basics.errors import InvalidCards
from ..._basics.shuffling import Shuffler
from ..._basics.types import Ranks
from ..._native import Card, require_ordered, without
from ...engine import Pile
from .deck import DECKS, HAND_SIZE, KITTY_SIZE, LANDLORDS_HAND_SIZE
from .options import TableRules
from .ranks import cards_or_ranks, rank_of

GivenPile: TypeAlias = tuple[Card | Rank, ...]


def _split_off_kitty(
    hand: GivenPile, known_kitty: GivenPile, owner: str, chance: Shuffler
) -> tuple[GivenPile, GivenPile]:
    """A landlord's twenty cards as those dealt and the kitty. Chance picks what is not known."""
    if len(known_kitty) > KITTY_SIZE:
        raise InvalidCards(f"the kitty has {len(known_kitty)} cards, but at most {KITTY_SIZE} fit")
    dealt, kitty = list(hand), []
    for taken in (*known_kitty, *[None] * (KITTY_SIZE - len(known_kitty))):
        matches = [card for card in dealt if taken is None or _may_be_same(card, taken)]
        if not matches:
            raise InvalidCards(f"{owner} lacks the kitty's {taken}")
        chance.shuffle(matches)
        dealt.remove(matches[0])
        kitty.append(taken if isinstance(taken, Card) else matches[0])
    return tuple(dealt), tuple(kitty)


def require_kitty_for_bonus(rules: TableRules, kitty: GivenPile, is_made_up: bool) -> None:
    if rules.kitty_bonus and is_made_up:
        raise InvalidCards("with kitty_bonus the kitty counts, so give its three cards")
    if rules.kitty_bonus and not all(isinstance(card, Card) for card in kitty):
        raise InvalidCards("with kitty_bonus the kitty's suits count, so give them")


def _with_suits(piles: Mapping[str, GivenPile], deck: Pile) -> dict[str, Pile]:
    """Each rank becomes the first card of `deck` that no pile has."""
    named = tuple(card for pile in piles.values() for card in pile if isinstance(card, Card))
    spare = list(without(deck, named))
    ranks_in_deck = {card.rank for card in deck}
    for pile in piles.values():
        for card in pile:
            if isinstance(card, Rank) and card not in ranks_in_deck:
                raise InvalidCards(f"the deck for players=2 has no {card}s")
    return {
        name: tuple(card if isinstance(card, Card) else _take(spare, card) for card in pile)
        for name, pile in piles.items()
    }


def complete_deal(rules: TableRules, deal: dict[str, object], chance: Shuffler) -> None:
    """Gives a caller's `deal` its suits and kitty. The engine reports one of the wrong shape.

    They are made up by chance, since any rule for them would tell the rivals about the hand.
    """
    given = deal.get("hands")
    if isinstance(given, str) or not isinstance(given, Iterable):
        return
    require_ordered(given, "the deal's hands")
    deal["hands"] = hands = list(islice(given, rules.players + 1))
    if len(hands) != rules.players:
        return
    seats = [f"seat {seat}" for seat in range(rules.players)]
    others = [name for name in ("kitty", "stock") if name in deal]
    piles: dict[str, GivenPile] = dict(zip(seats, map(cards_or_ranks, hands), strict=True))
    piles |= {name: cards_or_ranks(cast(Ranks, deal[name])) for name in others}
    is_made_up = False
    for seat, owner in enumerate(seats):
        if len(piles[owner]) != LANDLORDS_HAND_SIZE:
            continue
        if seat != rules.landlord:
            raise InvalidCards(
                f"the deal must give {owner} {HAND_SIZE} cards, not {LANDLORDS_HAND_SIZE},"
                f" unless landlord={seat}"
            )
        kitty = piles.get("kitty", ())
        is_made_up = len(kitty) < KITTY_SIZE
        piles[owner], piles["kitty"] = _split_off_kitty(piles[owner], kitty, owner, chance)
    require_kitty_for_bonus(rules, piles.get("kitty", ()), is_made_up)
    deck = list(DECKS[rules.players])
    chance.shuffle(deck)
    suited = _with_suits(piles, tuple(deck))
    deal["hands"] = [suited.pop(owner) for owner in seats]
    deal.update(suited)


def _may_be_same(one: Card | Rank, other: Card | Rank) -> bool:
    if isinstance(one, Card) and isinstance(other, Card):
        return one == other
    return rank_of(one) is rank_of(other)


def _take(spare: list[Card], rank: Rank) -> Card:
    for place, card in enumerate(spare):
        if card.rank is rank:
            return spare.pop(place)
    raise InvalidCards(f"the cards given hold more of rank {rank} than a deck has")
