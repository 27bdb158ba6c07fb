"""Reads, compares, lists and checks Guandan's plays."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank, Reason, Suit
from .._basics.errors import InvalidCards
from .._basics.ordering import CardOrder
from .._basics.types import Cards
from .._native import (
    Card,
    GuandanPattern,
    GuandanPlay,
    Verdict,
    guandan_level,
    guandan_read,
    guandan_restore_play,
    make_verdict,
)
from .._text import Sentence
from ._guandan_plays import SHAPES, Holding, Pile, Reading, bodies, is_bomb, is_higher
from ._text import read_cards

_ORDER = CardOrder.by_rank("23456789TJQKA")
_BOTH_DECKS = _ORDER.sorted(DeckDefinition.standard(jokers=2).cards * 2)


class _Given(NamedTuple):
    named: tuple[Card | Rank, ...]
    kinds: list[str]
    lowest: Rank | None

    @property
    def suited(self) -> list[Card]:
        return [card for card in self.named if isinstance(card, Card)]


class _Refused(Exception):
    def __init__(self, reason: Reason, key: str, **details: object) -> None:
        self.reason, self.sentence = reason, Sentence(key, details)
        self.options: list[GuandanPlay] | None = None


def _texts(cards: Sequence[Card]) -> list[str]:
    return [str(card) for card in sorted(cards, key=_ORDER.key)]


def _require_two_decks(cards: Sequence[Card]) -> None:
    if any(count > 2 for count in Counter(cards).values()):
        raise InvalidCards("a card is given three times, but two decks have two")


def _read_move(cards: Any, level: Rank) -> _Given:
    read = guandan_read(cards, level)
    if isinstance(read, Sentence):
        is_third = read.key == "duplicate_card.third"
        raise _Refused(
            Reason.DUPLICATE_CARD if is_third else Reason.INVALID_CARD, read.key, **read.details
        )
    return _Given(*read)


def _readings(cards: Pile, given: _Given, level: Rank) -> list[Reading]:
    holding = Holding(cards, level)

    def is_declared(reading: Reading) -> bool:
        kind, weight = reading
        return given.lowest is None or bodies(kind, level)[weight][0] is given.lowest

    kinds = [
        kind
        for kind, shape in SHAPES.items()
        if shape.size == len(cards) and kind in (given.kinds or SHAPES)
    ]
    return [reading for kind in kinds for _, reading in holding.plays(kind, is_declared)]


def _ways_to_take(given: _Given, hand: Sequence[Card], level: Rank) -> list[Pile]:
    """Bare ranks take the first cards, and a wild one last. Five avoid a flush if they can."""
    wild, suited, free = Card(level, Suit.HEARTS), given.suited, list(hand)
    if lacking := list((Counter(suited) - Counter(hand)).elements()):
        raise _Refused(Reason.NOT_IN_HAND, "guandan.lacking", cards=_texts(lacking))
    for card in suited:
        del free[len(free) - 1 - free[::-1].index(card)]
    ranks = [rank for rank in given.named if isinstance(rank, Rank)]
    free = [card for card in free if card.rank in ranks]

    def take(preferred: list[Card]) -> Pile:
        left, taken, missing = (
            sorted(free, key=lambda card: (card == wild, card not in preferred)),
            [],
            [],
        )
        for rank in ranks:
            if card := next((card for card in left if card.rank is rank), None):
                left.remove(card)
                taken.append(card)
            else:
                missing.append(str(rank))
        if missing:
            raise _Refused(Reason.NOT_IN_HAND, "guandan.lacking", cards=missing)
        return (*suited, *taken)

    ways = [take(free)]
    for card in free if len(given.named) == SHAPES["straight"].size else ():
        ways += take([card]), take([other for other in free if other.suit is card.suit])
    return sorted(
        ways,
        key=lambda way: (
            len(suits := {card.suit for card in way if card != wild}) == 1 and None not in suits
        ),
    )


def _as_written(given: _Given, level: Rank) -> list[Reading]:
    ways = _ways_to_take(given, _BOTH_DECKS, level)
    return next(filter(None, (_readings(way, given, level) for way in ways)), [])


def _read_alone(cards: Any, level: Rank) -> tuple[_Given, list[Reading]]:
    try:
        given = _read_move(cards, level)
        return given, _as_written(given, level)
    except _Refused as refused:
        raise InvalidCards(str(refused.sentence)) from None


def _nearest_to_written(readings: list[Reading], given: _Given, level: Rank) -> list[Reading]:
    """A wild card that was written as a bare rank stays that rank, if the play is then legal."""
    written = _as_written(given, level) if level in given.named else []
    starts = {bodies(kind, level)[weight][0] for kind, weight in written}
    return (
        [reading for reading in readings if reading in written]
        or [(kind, weight) for kind, weight in readings if bodies(kind, level)[weight][0] in starts]
        or readings
    )


def _on_the_table(readings: list[Reading]) -> list[Reading]:
    """The highest of each kind, and only the bomb if there is one."""
    highest = list(dict(readings).items())
    return [reading for reading in highest if is_bomb(reading[0])] or highest


def _read_turn(
    hand: Cards, to_beat: Any, level: Rank
) -> tuple[Sequence[Card], _Given, list[Reading]]:
    held = read_cards(hand)
    given, readings = (_Given((), [], None), []) if to_beat is None else _read_alone(to_beat, level)
    _require_two_decks([*held, *given.suited])
    if given.named and not readings:
        raise InvalidCards("to_beat is no pattern at this level")
    return held, given, _on_the_table(readings)


def _wins(reading: Reading, to_beat: list[Reading]) -> bool:
    return not to_beat or any(is_higher(reading, other) for other in to_beat)


def _play(cards: Pile, reading: Reading, level: Rank) -> GuandanPlay:
    return guandan_restore_play(cards, GuandanPattern(*reading), level)


def patterns(cards: Any, *, level: Rank | str | int) -> tuple[GuandanPattern, ...]:
    """Every reading of `cards`; empty if they are no play."""
    _, readings = _read_alone(cards, guandan_level(level))
    return tuple(GuandanPattern(*reading) for reading in readings)


def beats(cards: Any, other: Any, *, level: Rank | str | int) -> bool:
    """Whether any kind of `cards` wins against `other`. False if either is no pattern."""
    (_, own), (_, others) = (_read_alone(given, guandan_level(level)) for given in (cards, other))
    return bool(others) and any(_wins(reading, _on_the_table(others)) for reading in own)


def legal_plays(hand: Cards, to_beat: Any = None, *, level: Rank | str | int) -> list[GuandanPlay]:
    """Every play of `hand` that leads, or that beats `to_beat`. Those of one pattern may come in
    another order than the core's.
    """
    rank = guandan_level(level)
    held, _, on_table = _read_turn(hand, to_beat, rank)
    holding = Holding(held, rank)
    plays = (
        play
        for kind in SHAPES
        for play in holding.plays(kind, lambda reading: _wins(reading, on_table))
    )
    return [_play(cards, reading, rank) for cards, reading in plays]


def check_play(
    hand: Cards, cards: Any, to_beat: Any = None, *, level: Rank | str | int
) -> Verdict[GuandanPlay]:
    """Whether `hand` may lead `cards`, or answer `to_beat` with them. It takes no notice of ids."""
    rank = guandan_level(level)
    held, beaten, on_table = _read_turn(hand, to_beat, rank)
    try:
        play = _judge(_read_move(cards, rank), held, beaten, on_table, rank)
    except _Refused as refused:
        options = refused.options or legal_plays(held, to_beat, level=rank)
        return make_verdict(refused.reason, None, refused.sentence, tuple(options))
    return make_verdict(
        None,
        play,
        Sentence("legal", {"move": str(play)}),
        tuple(legal_plays(held, to_beat, level=rank)),
    )


def _judge(
    given: _Given, hand: Sequence[Card], beaten: _Given, on_table: list[Reading], level: Rank
) -> GuandanPlay:
    if not given.named:
        raise _Refused(Reason.NO_CARD, "no_card")
    ways = {way: _readings(way, given, level) for way in _ways_to_take(given, hand, level)}
    for cards, readings in ways.items():
        legal = [reading for reading in readings if _wins(reading, on_table)]
        winning = dict(_nearest_to_written(legal, given, level))
        plays = [_play(cards, reading, level) for reading in winning.items()]
        if len(plays) == 1:
            return plays[0]
        if plays:
            refused = _Refused(
                Reason.AMBIGUOUS_PATTERN,
                "guandan.ambiguous_pattern",
                cards=_texts(cards),
                kinds=list(winning),
            )
            refused.options = plays
            raise refused
    texts = _texts(max(ways, key=lambda way: bool(ways[way])))
    if any(ways.values()) and len(beaten.suited) < len(beaten.named):
        raise _Refused(Reason.DOES_NOT_BEAT, "guandan.does_not_beat.ranks", cards=texts)
    if any(ways.values()):
        raise _Refused(
            Reason.DOES_NOT_BEAT,
            "guandan.does_not_beat",
            cards=texts,
            to_beat=_texts(beaten.suited),
        )
    if not given.kinds:
        raise _Refused(Reason.INVALID_PATTERN, "guandan.invalid_pattern", cards=texts)
    kind = f"{given.kinds[0]} from {given.lowest}" if given.lowest else given.kinds[0]
    raise _Refused(
        Reason.INVALID_PATTERN, "guandan.invalid_pattern.declared", cards=texts, kind=kind
    )
