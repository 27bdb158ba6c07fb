"""`Shape`: how one type looks in JSON. Here are the shapes of scalars and containers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from .._basics.differences import shown
from .._basics.enums import Rank
from .._native import Rules
from ..engine._contract.values import JsonObject

# Past the 82,544 legal moves of the richest hand known.
_LONGEST_LIST = 100_000

Refer: TypeAlias = Callable[["Shape"], JsonObject]
"""Gives the schema of a part: a reference to it if it has a name, or else the schema itself."""


class Table(NamedTuple):
    """What the plays in a view of DouDizhu are read under."""

    rules: Rules
    wild: tuple[Rank, ...]


class Place(NamedTuple):
    """Where some data lies."""

    path: str
    table: Table | None = None
    is_in_record: bool = False
    """A stored game must open, so there a value is kept even if its type does not describe it."""

    def field(self, name: str) -> "Place":
        return Place(f"{self.path}.{name}", self.table, self.is_in_record)

    def item(self, index: int) -> "Place":
        return Place(f"{self.path}[{index}]", self.table, self.is_in_record)

    def must_be(self, wanted: str, data: object) -> ValueError:
        return ValueError(f"{self.path} must be {wanted}, not {shown(data)}")


class Shape(ABC):
    name: str | None = None
    """What a schema's "$defs" calls it. With `None` it is written out wherever it is used."""
    owner: type | None = None
    """A class of the game that it belongs to. `None` if it is the same in every game."""

    @abstractmethod
    def schema(self, refer: Refer) -> JsonObject:
        """The JSON Schema of what `to_dict` writes for this type."""

    @abstractmethod
    def read(self, data: object, place: Place) -> object:
        """The value that was written as `data`, or a `ValueError` that names the place."""

    def read_each(self, items: list[object], place: Place) -> Iterable[object]:
        return (self.read(item, place.item(index)) for index, item in enumerate(items))


@dataclass(eq=False)
class Scalar(Shape):
    json_type: str
    python_types: tuple[type, ...]
    wanted: str

    def schema(self, refer: Refer) -> JsonObject:
        return {"type": self.json_type}

    def read(self, data: object, place: Place) -> object:
        is_subtype = place.is_in_record and isinstance(data, self.python_types)
        if type(data) not in self.python_types and not is_subtype:
            raise place.must_be(self.wanted, data)
        return data

    def read_each(self, items: list[object], place: Place) -> Iterable[object]:
        are_good = set(map(type, items)).issubset(self.python_types)
        return items if are_good else super().read_each(items, place)


NULL = Scalar("null", (type(None),), "null")
BOOLEAN = Scalar("boolean", (bool,), "true or false")
INTEGER = Scalar("integer", (int,), "a whole number")
NUMBER = Scalar("number", (int, float), "a number")
TEXT = Scalar("string", (str,), "text")


class Untyped(Shape):
    """A type such as `object`, which does not say what it holds."""

    def schema(self, refer: Refer) -> JsonObject:
        return {}

    def read(self, data: object, place: Place) -> object:
        if isinstance(data, list | dict) and not place.is_in_record:
            raise ValueError(f"{place.path} cannot be read, as its type does not say what it holds")
        return tuple(self.read_each(data, place)) if isinstance(data, list) else data


@dataclass(eq=False)
class Choice(Shape):
    """One of a fixed set of values, such as the cards or an enum's members."""

    by_json: Mapping[object, object]
    wanted: str
    name: str | None = None
    description: str | None = None
    owner: type | None = None

    def schema(self, refer: Refer) -> JsonObject:
        values = list(self.by_json)
        schema: JsonObject = {"const": values[0]} if len(values) == 1 else {"enum": values}
        if all(isinstance(value, str) for value in values):
            schema = {"type": "string", **schema}
        return described(schema, self.description)

    def read(self, data: object, place: Place) -> object:
        if isinstance(data, list | dict) or data not in self.by_json:
            raise place.must_be(self.wanted, data)
        return self.by_json[data]

    def read_each(self, items: list[object], place: Place) -> Iterable[object]:
        # Most of a large view is lists of ranks, and only a fault needs its place worked out.
        try:
            return [self.by_json[item] for item in items]
        except (KeyError, TypeError):
            return super().read_each(items, place)


class Word(Choice):
    """Text from a list that a game declares. That game's own checks judge any other."""

    def read(self, data: object, place: Place) -> object:
        return TEXT.read(data, place)


@dataclass(eq=False)
class Several(Shape):
    """Any number of items of one type."""

    item: Shape
    collect: Callable[[Iterable[object]], object] = tuple

    def schema(self, refer: Refer) -> JsonObject:
        return {"type": "array", "items": refer(self.item)}

    def read(self, data: object, place: Place) -> object:
        if not isinstance(data, list):
            raise place.must_be("a list", data)
        if len(data) > _LONGEST_LIST:
            raise place.must_be(f"a list of at most {_LONGEST_LIST:,}", data)
        return self.collect(self.item.read_each(data, place))


@dataclass(eq=False)
class Row(Shape):
    """A tuple with a type for each position."""

    items: Sequence[Shape]
    collect: Callable[[Iterable[object]], object] = tuple
    name: str | None = None

    def schema(self, refer: Refer) -> JsonObject:
        count, items = len(self.items), [refer(item) for item in self.items]
        sizes = {"minItems": count, "maxItems": count}
        if len(set(self.items)) == 1:
            return {"type": "array", "items": items[0], **sizes}
        # "items" is for the generators that do not read "prefixItems".
        return {"type": "array", "prefixItems": items, "items": {"anyOf": items}, **sizes}

    def read(self, data: object, place: Place) -> object:
        if not isinstance(data, list) or len(data) != len(self.items):
            raise place.must_be(f"a list of {len(self.items)}", data)
        return self.collect(
            shape.read(data[index], place.item(index)) for index, shape in enumerate(self.items)
        )


@dataclass(eq=False)
class Dictionary(Shape):
    """A mapping from text to values of one type."""

    value: Shape

    def schema(self, refer: Refer) -> JsonObject:
        return {"type": "object", "additionalProperties": refer(self.value)}

    def read(self, data: object, place: Place) -> object:
        if not isinstance(data, dict):
            raise place.must_be("an object", data)
        return {
            key: self.value.read(value, Place(f"{place.path}[{shown(key)}]", place.table))
            for key, value in data.items()
        }


@dataclass(eq=False)
class Either(Shape):
    """A union. Data is read as the first member that takes it."""

    members: Sequence[Shape]

    def schema(self, refer: Refer) -> JsonObject:
        return {"anyOf": [refer(member) for member in self.members]}

    def read(self, data: object, place: Place) -> object:
        if data is None and NULL in self.members:
            return None
        *others, last = (member for member in self.members if member is not NULL)
        for member in others:
            try:
                return member.read(data, place)
            except ValueError:
                continue
        return last.read(data, place)


@dataclass(eq=False)
class Events(Either):
    """A game's events, which their field "type" tells apart."""

    tags: Sequence[str]
    owner: type | None = None
    name = "Event"

    def schema(self, refer: Refer) -> JsonObject:
        members = [refer(member) for member in self.members]
        places = {tag: member["$ref"] for tag, member in zip(self.tags, members, strict=True)}
        return {
            "description": 'Something that happened. "type" says which of these it is.',
            "oneOf": members,
            "discriminator": {"propertyName": "type", "mapping": places},
        }


def described(schema: JsonObject, description: str | None) -> JsonObject:
    if not description:
        return schema
    # Beside a reference, a description makes some generators write that type a second time.
    return {**({"allOf": [schema]} if "$ref" in schema else schema), "description": description}
