"""Reads a play as players type it: counted cards, runs, kickers and a named reading."""

import re
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from .._basics.arguments import quote
from .._basics.enums import Rank
from .._basics.errors import InvalidCards
from .._native import Card
from ..doudizhu import Kind
from ._doudizhu_declared import Declared
from ._doudizhu_shapes import (
    ACE,
    BIG_JOKER,
    LITTLE_JOKER,
    RANKS,
    SHAPES,
    WEIGHTS,
    WHOLE_DECK,
    bodies,
    kicker_choices,
)
from ._text import JOKERS, PLAIN_CARDS, fold, scan, scan_one
from ._words import any_word

Written = list[Card | Rank]

_NAMES_OF_FAMILY = {
    "solo": "单张 تکی",
    "pair": "对子 جفت",
    "trio": "三张 سهتایی",
    "trio_solo": "三带一 سهتاییباتکی",
    "trio_pair": "三带二 سهتاییباجفت",
    "solo_chain": "顺子 ردیف",
    "pair_chain": "连对 ردیفجفت",
    "trio_chain": "飞机 هواپیما",
    "trio_solo_chain": "飞机带单 هواپیماباتکی",
    "trio_pair_chain": "飞机带对 هواپیماباجفت",
    "four_two_solo": "四带二 چهارتاییباتکی",
    "four_two_pair": "四带两对 چهارتاییباجفت",
    "bomb": "炸弹 软炸 硬炸 纯癞子炸 بمب",
    "rocket": "王炸 موشک",
}
_ENGLISH_NAMES = {
    "solo": "single",
    "pair": "pair",
    "trio": "trio",
    "trio_solo": "trio with a single",
    "trio_pair": "trio with a pair",
    "solo_chain": "straight",
    "pair_chain": "run of pairs",
    "trio_chain": "airplane",
    "trio_solo_chain": "airplane with singles",
    "trio_pair_chain": "airplane with pairs",
    "four_two_solo": "four with two singles",
    "four_two_pair": "four with two pairs",
    "bomb": "bomb",
    "rocket": "rocket",
}
_RANK = "(?: *[^ ]){1,14} *"
_FROM_A_RANK = f"从({_RANK})起|{any_word('از')}({_RANK})|from ({_RANK})"
_NAMED_KINDS = {
    family: re.compile(f"(?:{any_word(names)}|{_ENGLISH_NAMES[family]}) *(?:{_FROM_A_RANK})?")
    for family, names in _NAMES_OF_FAMILY.items()
}
_ENGLISH_READING = re.compile(r"([^(]*)\([Aa][Ss] (.*)\)", re.DOTALL)
"""As in "9-9-9-Q (as bomb)"."""
_SMALL_LETTERS = str.maketrans(ascii_uppercase, ascii_lowercase)
_READING_SIGN = re.compile(any_word("当 بهعنوان بهجای"))
_KICKER_SIGN = re.compile("[带+]")
_TIMES = {"一对": 2, "对": 2, "三个": 3, "四个": 4}
_SHORTHAND = re.compile(f"({'|'.join(_TIMES)}|到) *")
_GAPS = " ,;-"
_GAP = re.compile(f"[{_GAPS}]")


class Spoken(NamedTuple):
    cards: Written
    declared: Declared | None


class _NamedKind(NamedTuple):
    family: str
    weight: int | None


def read_spoken(text: str, written: Declared | None) -> Spoken:
    """Reads `text`, from which the English declaration `written` was split."""
    play = fold(text, keep_case=True).strip(" ")
    if play.startswith("出") and play[1:].strip(_GAPS):
        play = play[1:]
    cards_text, reading = _split_reading(play)
    cards, declared = _with_kickers(cards_text)
    named = None if reading is None else _declared_by(reading, len(cards))
    for later in named, written:
        if later is None:
            continue
        if declared is not None and declared.kind is not later.kind:
            raise InvalidCards(f"{quote(text)} declares two kinds")
        if declared is None or later.weight is not None:
            declared = later
    return Spoken(cards, declared)


def _weight(card: Card | Rank) -> int:
    return RANKS.index(card.rank if isinstance(card, Card) else card)


def _counts(cards: Written) -> list[int]:
    weights = list(map(_weight, cards))
    return [weights.count(weight) for weight in range(WEIGHTS)]


def _size(kind: Kind) -> int:
    return len(JOKERS) if kind is Kind.ROCKET else SHAPES[kind].size


def _split_reading(play: str) -> tuple[str, str | None]:
    if english := _ENGLISH_READING.fullmatch(play):
        return english[1], english[2].strip(" ")
    first_card = len(play) - len(play.lstrip(_GAPS))
    for at in range(first_card + 1, len(play)):
        cards, rest = play[:at], play[at:]
        if rest[0].isascii():
            continue
        if sign := _READING_SIGN.match(rest):
            return cards, rest[sign.end() :].lstrip(" ")
        named = _named_kind(rest)
        # The rocket's name is also its cards, which a hand or some kickers may end with.
        if named and (named.family != "rocket" or _has_joker(cards)):
            return cards, rest
    return play, None


def _has_joker(cards: str) -> bool:
    try:
        return not JOKERS.isdisjoint(_cards_in(cards))
    except InvalidCards:
        return False


def _named_kind(text: str) -> _NamedKind | None:
    for family, pattern in _NAMED_KINDS.items():
        named = pattern.fullmatch(text)
        if named is None:
            continue
        if named.lastindex is None:
            return _NamedKind(family, weight=None)
        try:
            start = scan_one(named[named.lastindex])
        except InvalidCards:
            continue
        if start not in PLAIN_CARDS:
            return _NamedKind(family, _weight(start))
    return None


def _declared_by(reading: str, size: int) -> Declared:
    if named := _named_kind(reading.translate(_SMALL_LETTERS)):
        kinds = [kind for kind in Kind if kind.rstrip("_0123456789") == named.family]
        return Declared(min(kinds, key=lambda kind: abs(_size(kind) - size)), named.weight)
    cards, declared = _with_kickers(reading)
    found = [each for each in _readings(cards) if declared in (None, each)]
    if len(found) != 1:
        raise InvalidCards(f"{quote(reading)} is not one play")
    return found[0]


def _readings(cards: Written) -> list[Declared]:
    """Every reading of some cards under the open rules."""
    counts = _counts(cards)
    if any(count > most for count, most in zip(counts, WHOLE_DECK, strict=True)):
        return []
    if sorted(map(_weight, cards)) == [LITTLE_JOKER, BIG_JOKER]:
        return [Declared(Kind.ROCKET, LITTLE_JOKER)]
    return [
        Declared(kind, weight)
        for kind, shape in SHAPES.items()
        if _size(kind) == len(cards) and not (kind is Kind.TRIO_SOLO and len(cards) in counts)
        for weight in bodies(counts, shape.width).get(shape.length, [])
        if not shape.kicker_count or kicker_choices(counts, shape, weight)
    ]


def _with_kickers(text: str) -> Spoken:
    body, *parts = map(_cards_in, _KICKER_SIGN.split(text))
    if not parts:
        return Spoken(body, None)
    kickers = [card for part in parts for card in part]
    declared = _carrying(body, kickers) if all(parts) else None
    if declared is None:
        raise InvalidCards(f"{quote(text)} is not trios or a four with their kickers")
    return Spoken(body + kickers, declared)


def _carrying(body: Written, kickers: Written) -> Declared | None:
    """Wild cards may fill the body, so its weight is the one that most of its cards fit."""
    counts = _counts(body)
    for kind, shape in SHAPES.items():
        if (shape.width * shape.length, _size(kind)) != (len(body), len(body + kickers)):
            continue
        fitting = {
            weight: sum(min(count, shape.width) for count in counts[weight : weight + shape.length])
            for weight in bodies(WHOLE_DECK, shape.width)[shape.length]
        }
        best, *as_good = (weight for weight in fitting if fitting[weight] == max(fitting.values()))
        lacking = {link for link in range(best, best + shape.length) if counts[link] < shape.width}
        if not as_good and lacking.isdisjoint(map(_weight, kickers)):
            return Declared(kind, best)
    return None


def _cards_in(text: str) -> Written:
    plain, *pieces = _SHORTHAND.split(text)
    cards: Written = []
    for shorthand, after in zip(pieces[::2], pieces[1::2], strict=True):
        word = _GAP.split(after)[0]
        written = scan(word)
        rank, jokers = written[0] if written else None, written[1:]
        if not isinstance(rank, Rank) or not JOKERS.issuperset(jokers):
            raise InvalidCards(f"cannot read {quote(text)} as cards")
        if shorthand in _TIMES:
            cards += scan(plain) + [rank] * _TIMES[shorthand]
        else:
            cards += _ending_in_a_run(plain.rstrip(" "), rank)
        cards += jokers
        plain = after[len(word) :]
    return cards + scan(plain)


def _ending_in_a_run(text: str, high: Rank) -> Written:
    word = _GAP.split(text)[-1]
    low = scan_one(word)
    if not isinstance(low, Rank) or not _weight(low) < _weight(high) <= ACE:
        raise InvalidCards(f"{quote(word)} starts no run up to {high}")
    return [*scan(text.removesuffix(word)), *RANKS[_weight(low) : _weight(high) + 1]]
