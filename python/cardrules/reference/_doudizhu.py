from __future__ import annotations

import re
from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, Any

from .._basics.arguments import choice, quote
from .._basics.enums import Rank
from .._basics.errors import InvalidCards
from .._basics.kinds import Kind
from .._native import Card, Pattern, Play, Rules, restore_play
from ._doudizhu_table import LETTERS, SHAPES, candidates, table
from ._text import MAX_TEXT, fold, items_of, scan, scan_one

if TYPE_CHECKING:
    from .._basics.types import Ranks

Table = dict[str, tuple[Pattern, ...]]

_LETTER_OF = dict(zip([*"3456789TJQKA2", "LJ", "BJ"], LETTERS, strict=True))
_NAMES = {rank: rank.value for rank in Rank}
_RANK_OF = {letter: Rank(name) for name, letter in _LETTER_OF.items()}
_TO_LETTERS = str.maketrans("3456789TJQKA2", LETTERS[:13], "- ")
_BARE_RANKS = re.compile(r"[2-9TJQKA -]*")
_DECLARED = re.compile(r"(.*) AS +([^ ]*[IO][^ ]*) *", re.DOTALL)
_TOO_MANY = re.compile(r"(.)\1{4}|nn|oo")
_KINDS = {kind.upper(): kind for kind in Kind}
_STRICT = {"own_rank": False, "both_jokers": False, "twin_pairs": False}
_PRESETS: dict[str, dict[str, Any]] = {
    "open": {},
    "classic": {"own_rank": False},
    "douzero": {"own_rank": False, "twin_pairs": False},
    "rlcard": {**_STRICT, "max_repeat": 3, "adjacent_trio": False},
    "openspiel": {**_STRICT, "max_repeat": 3, "four_with_two": False},
    "pagat": {**_STRICT, "max_repeat": 1, "adjacent_trio": False},
}


@cache
def _table_for(rules: str | Rules) -> Table:
    if not isinstance(rules, Rules):
        rules = Rules(**_PRESETS[choice(rules, "rules", _PRESETS)])
    return table(rules)


def _letters(cards: Any) -> tuple[list[str], Kind | None]:
    kind, objects = None, []
    if type(cards) is Play:
        return [_LETTER_OF[_NAMES[rank]] for rank in cards.ranks], cards.pattern.kind
    if isinstance(cards, str):
        if len(cards) <= MAX_TEXT and _BARE_RANKS.fullmatch(cards):
            return list(cards.translate(_TO_LETTERS)), None
        if declared := _DECLARED.fullmatch(fold(cards)):
            cards, name = declared.groups()
            if (kind := _KINDS.get(name)) is None:
                raise InvalidCards(f"{quote(name)} is not a kind of play")
        written = scan(cards)
    else:
        written = []
        for item in [cards] if isinstance(cards, Card | Rank) else items_of(cards):
            if type(item) is Card:
                objects.append((_NAMES[item.rank], item.suit or ""))
            elif type(item) is Rank:
                objects.append((_NAMES[item], ""))
            else:
                written.append(scan_one(item))
    if len({bool(suit) for rank, suit in written if len(rank) == 1}) > 1:
        raise InvalidCards("give a suit for every card or for none")
    suited = [card for card in written + objects if card[1]]
    if len(set(suited)) != len(suited):
        raise InvalidCards("a card is given twice")
    return [_LETTER_OF[rank] for rank, _ in written + objects], kind


def _read(cards: Ranks) -> tuple[str, Kind | None]:
    """The table key of `cards`, and their declared kind."""
    letters, kind = _letters(cards)
    key = "".join(sorted(letters))
    if _TOO_MANY.search(key):
        raise InvalidCards("more cards of one rank than a deck has")
    return key, kind


def _weights(readings: Table, key: str, declared: Kind | None = None) -> dict[Kind, int]:
    """The highest weight of each kind."""
    found = reversed(readings.get(key, ()))
    return {it.kind: it.weight for it in found if declared in (None, it.kind)}


@cache
def _plays_for(rules: str | Rules) -> dict[tuple[str, Kind, int], Play]:
    """Every play, built once: cards count at their highest weight in each kind."""
    readings, plays = _table_for(rules), {}
    for key in readings:
        best, ranks = _weights(readings, key), [_RANK_OF[letter] for letter in key]
        for kind, weight in best.items():
            plays[key, kind, weight] = restore_play(ranks, Pattern(kind, weight), len(best) > 1)
    return plays


def _weight_to_pass(kind: Kind, target: dict[Kind, int]) -> int | None:
    """The weight that a play of `kind` must pass to beat `target`; `None` if none can."""
    if kind in target:
        return target[kind]
    outranks = kind == "rocket" or (kind == "bomb" and "rocket" not in target)
    return -1 if outranks and target else None


def patterns(cards: Ranks, *, rules: str | Rules = "open") -> tuple[Pattern, ...]:
    """Every reading of `cards`."""
    readings, (key, kind) = _table_for(rules), _read(cards)
    found = readings.get(key, ())
    return found if kind is None else tuple(it for it in found if it.kind is kind)


def beats(cards: Ranks, other: Ranks, *, rules: str | Rules = "open") -> bool:
    """Whether any kind of `cards` wins against `other`."""
    readings = _table_for(rules)
    ours, theirs = _weights(readings, *_read(cards)), _weights(readings, *_read(other))
    return any(
        (bar := _weight_to_pass(kind, theirs)) is not None and weight > bar
        for kind, weight in ours.items()
    )


def legal_plays(
    hand: Ranks, to_beat: Ranks | None = None, *, rules: str | Rules = "open"
) -> list[Play]:
    """Every play of `hand` that leads, or that beats `to_beat`."""
    readings, held = _table_for(rules), Counter(_read(hand)[0])
    on_table, declared = ("", None) if to_beat is None else _read(to_beat)
    target = _weights(readings, on_table, declared)
    if on_table and not target:
        raise InvalidCards("to_beat is no pattern under these rules")
    plays, made = [], _plays_for(rules)
    for kind, shape in SHAPES.items():
        bar = _weight_to_pass(kind, target) if target else -1
        if bar is None:
            continue
        for weight, body, kickers in candidates(held, kind, bar):
            key = "".join(sorted(body * shape.width + kickers))
            if play := made.get((key, kind, weight)):
                plays.append(play)
    return plays
