"""Has Pydantic apply `include`, `exclude` and their kin to what `to_dict` wrote.

It takes what a serializer returns as final, and leaves out nulls and defaults only from the
fields of a model or typed dict. So here every object is described to it as a typed dict.
"""

from functools import cache
from typing import Any

from pydantic_core import SchemaSerializer, core_schema
from pydantic_core.core_schema import CoreSchema

from ..engine import TableRules
from ._option_limits import defaults_of

_JSON = core_schema.definition_reference_schema("json")


def filtered(data: object, info: Any, rules: type | None, is_view: bool) -> object:
    """`info` is Pydantic's `SerializationInfo`, and `rules` the class of the options in `data`."""
    if info.include is None and not (info.exclude or info.exclude_none or info.exclude_defaults):
        return data
    return _serializer(rules, is_view).to_python(
        data,
        include=info.include,
        exclude=info.exclude,
        exclude_none=info.exclude_none,
        exclude_defaults=info.exclude_defaults,
    )


@cache
def _serializer(rules: type[TableRules] | None, is_view: bool) -> SchemaSerializer:
    kinds: list[CoreSchema | tuple[CoreSchema, str]] = [
        _object({}),
        core_schema.list_schema(_JSON),
        core_schema.any_schema(),
    ]
    top: CoreSchema = _JSON
    if rules is not None:
        top = _object({"rules": _options(rules)}) if is_view else _options(rules)
    json = core_schema.union_schema(kinds, ref="json")
    return SchemaSerializer(core_schema.definitions_schema(top, [json]))


def _options(rules: type[TableRules]) -> CoreSchema:
    """Only options have defaults. The schema requires every other field."""
    return _object(
        {
            name: core_schema.with_default_schema(_JSON, default=default)
            for name, default in defaults_of(rules).items()
        }
    )


def _object(known: dict[str, CoreSchema]) -> CoreSchema:
    fields = {name: core_schema.typed_dict_field(schema) for name, schema in known.items()}
    return core_schema.typed_dict_schema(
        fields, total=False, extra_behavior="allow", extras_schema=_JSON
    )
