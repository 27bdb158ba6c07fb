"""Reads a view, or any other value, back from what `to_dict` wrote."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from .._basics.differences import first_difference, shown
from .._basics.enums import Rank
from .._basics.plain import plain
from .._native import Rules
from ..engine import RoundResult
from ..engine._contract.listing import LaterMoves
from ..engine._contract.values import JsonObject
from ..engine._contract.view import AnyView, put_off_moves
from ..engine._contract.writing import plain_in_full
from ..engine._registry import spec_of
from ..engine._sampling import moves_by_replay
from ..engine._spec import AnySpec
from ._common_checks import check_common_fields, check_legal_moves
from ._deriving import Family, shape_of
from ._game_types import result_with, types_of
from ._migration import migrate_view
from ._native_shapes import RANKS, RULES
from ._parsing import as_json, parsed
from ._shapes import Place, Several, Shape, Table


def load_view(data: Mapping[str, Any] | str | bytes) -> AnyView:
    """The view that `view.to_dict()` wrote, from that dict or its JSON text. Any bot takes it.

    It needs the history, but its list of moves may be `null`. A view that is cut, or does not fit
    together, is a `ValueError`.

    >>> view = new_game("pasur", seed=1).view(0)
    >>> load_view(view.to_dict()) == view
    True
    """
    fields = parsed(data) if isinstance(data, str | bytes | bytearray) else as_json(data)
    if not isinstance(fields, dict):
        raise ValueError(f"a view must be an object, as to_dict() gives, not {shown(fields)}")
    if not isinstance(fields.get("game"), str):
        raise ValueError('this is not a view: its "game" is missing or is not text')
    spec = spec_of(fields["game"])
    migrate_view(fields)
    view_type, family = types_of(spec).view, _family_with(spec, fields.get("last_round"))
    for name in view_type.GROWING_FIELDS:
        if name not in fields:
            raise ValueError(f'view lacks "{name}": it needs the history, so omit history=False')
    has_plays = isinstance(getattr(spec.options, "rules", None), Rules)
    place = Place("view", _table_in(fields) if has_plays else None)
    lacks_moves = fields.get("legal_moves", []) is None
    if lacks_moves:
        fields["legal_moves"] = []
    view = cast("AnyView", read_exactly(shape_of(view_type, family), fields, place))
    check_common_fields(view, spec)
    if lacks_moves:
        view = _with_its_moves(view, spec, Several(shape_of(family.move, family)), place)
    else:
        check_legal_moves(view)
    if spec.view_check is not None:
        spec.view_check(view)
    return view


def _with_its_moves(view: AnyView, spec: AnySpec, moves_shape: Shape, place: Place) -> AnyView:
    if view.seat is None or view.seat != view.to_move:
        raise ValueError("view.legal_moves must be empty, as its seat is not to move")
    list_moves = spec.moves_of_view or (moves_by_replay if spec.observer else None)
    if list_moves is None:
        raise ValueError(f"a view of {spec.name} needs its legal_moves: give max_moves=None")
    moves = list_moves(view)
    if isinstance(moves, LaterMoves):
        put_off_moves(view, moves)
        return view
    # Through JSON, the cards lose the ids of the deal that was made up for them.
    return replace(view, legal_moves=cast(Any, moves_shape.read(plain(moves), place)))


def read_result(data: JsonObject, spec: AnySpec) -> RoundResult:
    """A round's result, from what its `to_dict` wrote."""
    family = _family_with(spec, data)
    shape = shape_of(family.result, family)
    return cast(RoundResult, read_exactly(shape, data, Place("last_round", is_in_record=True)))


def _family_with(spec: AnySpec, result: object) -> Family:
    """The game's classes. If it declares none for its results, the fields of `result` tell it."""
    family = types_of(spec).family
    if family.result is RoundResult and isinstance(result, dict):
        return family._replace(result=result_with(spec, result.keys()))
    return family


def read_exactly(shape: Shape, data: object, place: Place) -> object:
    """The value in `data`, which must be all that the value writes, derived fields too."""
    value = shape.read(data, place)
    try:
        written = plain_in_full(value)
    except (LookupError, TypeError) as error:
        # A game's `str(move)` may count on fields that only its own moves are sure to have.
        raise ValueError(f"{place.path} holds a move that the game lacks: {error}") from None
    if difference := first_difference(data, written, place.path):
        raise ValueError(f"{difference} to fit the fields beside it")
    return value


def _table_in(view: JsonObject) -> Table:
    """The kicker rules and wild ranks of a view, which its plays depend on."""
    options, place = view.get("rules"), Place("view")
    if not isinstance(options, dict):
        raise place.field("rules").must_be("an object", options)
    rules = RULES.read(options.get("rules"), place.field("rules.rules"))
    wild = RANKS.read(view.get("wild"), place.field("wild"))
    return Table(cast(Rules, rules), cast("tuple[Rank, ...]", wild))
