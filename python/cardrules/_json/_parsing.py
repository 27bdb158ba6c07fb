"""Takes JSON in, as text or as a dict, if it is no larger than a real view can be."""

import json
from collections.abc import Mapping
from itertools import chain

# The largest view known has eight wild cards and 82,544 legal moves. Its text takes 25 MiB, and
# 60 MiB with `indent=2`. It has 413,000 lists and objects, 908,000 fields and 2,900,000 items.
_MOST_CHARACTERS = 32 * 2**20
_MOST_WITH_WHITE_SPACE = 64 * 2**20
# Length alone bounds the cost poorly: "[]," takes 3 characters, but 64 bytes once it is parsed.
_MOST_CONTAINERS = 500_000
_MOST_FIELDS = 1_100_000
_MOST_ITEMS = 3_500_000
_DEEPEST = 100


def parsed(text: str | bytes | bytearray) -> object:
    _require_at_most(len(text), _MOST_WITH_WHITE_SPACE, "characters with its white space")
    # No limit is below this one, so an everyday view need not be counted.
    if len(text) > _MOST_CONTAINERS:
        _require_small(
            characters=len(text) - _count(text, " \t\r\n"),
            containers=_count(text, "[{"),
            fields=_count(text, ":"),
            items=_count(text, ","),
        )
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"that is not JSON, or is cut short: {error}") from None


def as_json(data: object) -> object:
    """A copy of `data` in the types that `json.loads` gives."""
    data = dict(data) if isinstance(data, Mapping) else data
    _measure(data)
    try:
        return parsed(json.dumps(data))
    except (TypeError, RecursionError) as error:
        raise ValueError(f"that is not JSON: {error}") from None


def _measure(data: object) -> None:
    """Goes down level by level, counting each before it is listed."""
    level = [data]
    characters = containers = fields = items = 0
    for _ in range(_DEEPEST):
        nested = [part for part in level if isinstance(part, (dict, list, tuple))]
        characters += sum([len(part) for part in level if isinstance(part, str)])
        containers += len(nested)
        _require_small(characters, containers, fields, items)
        if not nested:
            return
        objects = [part for part in nested if isinstance(part, dict)]
        fields += sum(map(len, objects))
        items += sum(map(len, nested))
        _require_small(characters, containers, fields, items)
        # Going through a dict gives its keys.
        level = [*chain.from_iterable(nested), *chain.from_iterable(map(dict.values, objects))]
    raise ValueError(f"that is not JSON, or is nested more than {_DEEPEST} deep")


def _count(text: str | bytes | bytearray, marks: str) -> int:
    if isinstance(text, str):
        return sum(map(text.count, marks))
    return sum(map(text.count, marks.encode()))


def _require_small(characters: int, containers: int, fields: int, items: int) -> None:
    _require_at_most(characters, _MOST_CHARACTERS, "characters besides white space")
    _require_at_most(containers, _MOST_CONTAINERS, "lists and objects")
    _require_at_most(fields, _MOST_FIELDS, "fields")
    _require_at_most(items, _MOST_ITEMS, "items")


def _require_at_most(count: int, most: int, what: str) -> None:
    if count > most:
        raise ValueError(f"that JSON is too long: the limit is {most:,} {what}")
