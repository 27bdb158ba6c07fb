"""`to_json`. The core writes the text, and is told here what each class's `to_dict` holds."""

from collections.abc import Callable, Mapping
from typing import Any

from ..._basics.arguments import flag
from ..._basics.plain import plain
from ..._native import JsonForm, Rules, Verdict, write_canonical_json, write_json
from .events import Event
from .listing import MAX_MOVES
from .moves import Move, Turn
from .values import FIELD_NAMES, Value
from .view import View

_AS_ITS_BASE: dict[type, Callable[[Any], object]] = {
    str: str.__str__,
    int: int.__int__,
    float: float.__float__,
    list: list,
    tuple: tuple,
    Mapping: dict,
}


def to_json(value: object, *, history: bool = True, max_moves: int | None = MAX_MOVES) -> str:
    """JSON text for the package's values, in any dicts and lists. It parses to their `to_dict`.

    `history` and `max_moves` apply to every view and verdict in it. The text is ASCII, and is safe
    in a page's script. What JSON cannot hold is a `TypeError`, and a cycle a `ValueError`.

    >>> to_json({"card": Card("7h"), "seats": (0, 2)})
    '{"card":"7h","seats":[0,2]}'
    """
    return write_json(value, _FORMS, flag(history, "history"), max_moves)


def canonical_json(data: object) -> str:
    """Plain data, just as `json.dumps` writes it with sorted keys and no spaces."""
    return write_canonical_json(data, _FORMS)


def plain_in_full(value: object) -> Any:
    """As `plain`, but a view or a verdict lists its moves however many they are."""
    if isinstance(value, View | Verdict) and value._moves_up_to(MAX_MOVES) is None:
        return value.to_dict(max_moves=None)
    return plain(value)


def _form_of(cls: Any) -> JsonForm | None:
    """`None` for a class with a `to_dict` of its own, or with none."""
    to_dict = getattr(cls, "to_dict", None)
    if to_dict is Value.to_dict:
        return JsonForm(FIELD_NAMES[cls])
    if to_dict is Move.to_dict and "text" not in FIELD_NAMES[cls]:
        return JsonForm(["text", *FIELD_NAMES[cls]], text="text")
    if to_dict is Event.to_dict:
        return JsonForm(["type", *FIELD_NAMES[cls]])
    if to_dict is View.to_dict:
        return JsonForm(FIELD_NAMES[cls], growing=cls.GROWING_FIELDS, moves="legal_moves")
    if cls is Turn:
        return JsonForm(Turn._fields)
    if cls is Verdict:
        return JsonForm(["ok", "reason", "move", "message", "options"], moves="options")
    return JsonForm(list(Rules().to_dict())) if cls is Rules else None


def _stand_in(value: object, is_field: bool, history: bool, max_moves: int | None) -> object:
    if isinstance(value, View):
        # A game's own `to_dict` need not take a keyword that nobody has asked for.
        limit = {} if max_moves == MAX_MOVES else {"max_moves": max_moves}
        return value.to_dict(history=history, **limit)
    if is_field or hasattr(value, "to_dict"):
        return plain(value)
    for base, convert in _AS_ITS_BASE.items():
        if isinstance(value, base):
            return convert(value)
    raise TypeError(f"JSON cannot hold a value of type {type(value).__name__}")


class _Forms(dict[type, JsonForm | Callable[[object, bool, bool, int | None], object]]):
    def __missing__(self, cls: type) -> object:
        self[cls] = _form_of(cls) or _stand_in
        return self[cls]


_FORMS = _Forms()
