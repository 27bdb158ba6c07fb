"""The shapes of the values that `to_dict` writes as objects."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from ..engine._contract.values import DECLARED_FIELDS, JsonObject
from ._docstrings import field_docstring, summary
from ._shapes import Place, Refer, Shape, described


class Field(NamedTuple):
    name: str
    shape: Shape
    is_required: bool = True
    is_derived: bool = False
    """It is written, as a move's `text` is, but the value is built without it."""
    keywords: JsonObject | None = None
    """More for its schema, such as a default or bounds."""


class Object(Shape):
    """Named fields. Others are allowed and ignored, since a later release may add some."""

    cls: type

    @property
    @abstractmethod
    def fields(self) -> Sequence[Field]: ...

    @abstractmethod
    def build(self, values: JsonObject, place: Place) -> object:
        """The value that has these fields."""

    def schema(self, refer: Refer) -> JsonObject:
        properties = {
            each.name: described(refer(each.shape), field_docstring(self.cls, each.name))
            | (each.keywords or {})
            for each in self.fields
        }
        required = [each.name for each in self.fields if each.is_required]
        schema = {"type": "object", "properties": properties, "required": required}
        return described({}, summary(self.cls)) | schema

    def read(self, data: object, place: Place) -> object:
        if not isinstance(data, dict):
            raise place.must_be("an object", data)
        values = {}
        for each in self.fields:
            if each.name in data:
                value = each.shape.read(data[each.name], place.field(each.name))
                if not each.is_derived:
                    values[each.name] = value
            elif each.is_required:
                raise ValueError(f'{place.path} lacks "{each.name}"')
        try:
            return self.build(values, place)
        except (TypeError, ValueError, OverflowError) as error:
            raise ValueError(f"{place.path} cannot be used: {error}") from None


class Record(Object):
    """A class that takes its fields as keywords."""

    def __init__(
        self, cls: type, name: str, owner: type | None, list_fields: Callable[[], Sequence[Field]]
    ) -> None:
        self.cls = cls
        self.name = name
        self.owner = owner
        self.list_fields = list_fields
        """Called late, so that a class may hold values of its own type."""

    @cached_property
    def fields(self) -> Sequence[Field]:
        return self.list_fields()

    def build(self, values: JsonObject, place: Place) -> object:
        return self.cls(**values)


class Declared(Record):
    """A class whose fields `declare_fields` was told."""

    def build(self, values: JsonObject, place: Place) -> object:
        return DECLARED_FIELDS[self.cls].build(values)
