"""Finds a game's classes from its spec, so that it need not list them."""

import sys
from collections.abc import Iterator, Set
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from ..engine import Event, RoundResult, View
from ..engine._contract.values import FIELD_NAMES
from ..engine._contract.view import AnyView
from ..engine._spec import AnySpec
from ._deriving import Family, family_of

T = TypeVar("T")


class GameTypes(NamedTuple):
    view: type[AnyView]
    family: Family


@cache
def types_of(spec: AnySpec) -> GameTypes:
    declared = get_type_hints(spec.round.view).get("return")
    views = [declared, *_named_beside(spec.round)]
    view = next((cls for cls in views if _is_subclass(cls, View)), View)
    assert isinstance(view, type)
    hints = [spec.round.move_type, spec.options, *type_arguments(spec.round), *family_in(view)]
    return GameTypes(view, family_of(hints))


def family_in(view: type) -> Family:
    """As far as a view's class alone tells it."""
    return family_of([*type_arguments(view), *get_args(get_type_hints(view)["last_round"])])


def type_arguments(cls: type) -> list[object]:
    """What a class and its bases gave to their generic bases."""
    bases = [base for owner in cls.__mro__ for base in vars(owner).get("__orig_bases__", ())]
    bare = [get_args(base)[0] if get_origin(base) is Annotated else base for base in bases]
    return [argument for base in bare for argument in get_args(base)]


def events_of(spec: AnySpec) -> list[type[Event]]:
    """The common events, those that the round's module names, and the rest of its package's."""
    common = [cls for cls in _named_beside(Event) if _is_subclass(cls, Event)]
    by_type: dict[str, type[Event]] = {}
    for cls in [*common, *_named_beside(spec.round), *_in_package(spec, Event)]:
        if _is_subclass(cls, Event) and hasattr(cls, "type"):
            by_type.setdefault(cls.type, cls)
    return list(by_type.values())


def result_with(spec: AnySpec, names: Set[str]) -> type:
    """For a game that declares no result: the class near its round with most of these fields."""
    nearby = [*_named_beside(spec.round), *_in_package(spec, RoundResult)]
    results = [cls for cls in nearby if _is_subclass(cls, RoundResult)]
    fitting = [cls for cls in [*results, RoundResult] if names >= set(FIELD_NAMES[cls])]
    return max(fitting, key=lambda cls: len(FIELD_NAMES[cls]), default=RoundResult)


def _in_package(spec: AnySpec, base: type[T]) -> list[type[T]]:
    module = sys.modules[spec.round.__module__]
    package = f"{module.__package__ or module.__name__}."
    nearby = [cls for cls in _subclasses(base) if f"{cls.__module__}.".startswith(package)]
    # `@value` replaces a class, and the old one lingers until it is collected.
    return sorted(nearby, key=lambda cls: "__slots__" not in vars(cls))


def _is_subclass(thing: object, base: type) -> bool:
    return isinstance(thing, type) and issubclass(thing, base) and thing is not base


def _named_beside(cls: type) -> list[Any]:
    """All that is defined in, or imported into, the modules of a class and its bases."""
    modules = [sys.modules.get(owner.__module__) for owner in cls.__mro__]
    return [thing for module in modules if module for thing in vars(module).values()]


def _subclasses(cls: type[T]) -> Iterator[type[T]]:
    for subclass in cls.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)
