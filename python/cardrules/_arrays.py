"""The arrays that a learner reads, made from views. A batch gives the very same. It needs NumPy."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._basics.arguments import at_most, choice, whole
from ._basics.learning import Encoded, Features, Field
from ._native import require_ordered
from .engine import View
from .engine._contract.episodes import Episodes
from .engine._contract.view import AnyView
from .engine._registry import games_with, spec_of

Observations: TypeAlias = dict[str, NDArray[Any]]

FEATURES = ("standard", "douzero")
MOST_HISTORY = 256
MOST_PAD = 131_072
_MOST_BYTES = 2**32
_MOST_VIEWS = 10_000_000
_DOUZERO_Z_SHAPE = 5, 162
DOUZERO_BYTES_IN_A_MOVE = 5660
"""A row of `x_batch`, as bytes and as floats, and one of `z_batch`."""


def read_features(features: object, history: object, pad: object) -> Features:
    chosen = Features(
        name=choice(features, "features", FEATURES),
        history=whole(history, "history", 0, MOST_HISTORY),
        pad=None if pad is None else whole(pad, "pad", 2, MOST_PAD),
    )
    if chosen.name == "douzero" and (chosen.history or chosen.pad):
        raise ValueError('features="douzero" has its own shapes, so it takes no history or pad')
    return chosen


def require_room(size: int, *, arrays: str, of: str) -> None:
    if size > _MOST_BYTES:
        raise ValueError(
            f"{arrays} would take about {size / 2**30:.1f} GiB, and the limit is "
            f"{_MOST_BYTES // 2**30}: ask for fewer {of}, or less pad or history"
        )


def episodes_of(game: str) -> Episodes[Any]:
    episodes = spec_of(game).episodes
    if episodes is None:
        raise ValueError(f"{game} has no batch or features: choose from {games_with('episodes')}")
    return episodes


def slices_of(lengths: Mapping[str, int]) -> dict[str, slice]:
    """Where each field lies in its row."""
    slices, start = {}, 0
    for name, length in lengths.items():
        slices[name] = slice(start, start + length)
        start += length
    return slices


def width_of(fields: list[Field]) -> int:
    return sum(field["length"] for field in fields)


def highest_row(fields: list[Field]) -> NDArray[np.uint8]:
    """The largest number that each place of a row holds."""
    highest = np.array([field["most"] for field in fields], np.uint8)
    return highest.repeat([field["length"] for field in fields])


def finished(obs: Observations, features: Features) -> Observations:
    """Gives the native arrays the form that was asked for."""
    if features.name == "douzero":
        return _as_douzero(obs)
    if features.pad is not None:
        shown = np.diff(obs.pop("offsets"))
        obs["moves"] = obs["moves"].reshape(len(shown), features.pad, -1)
        obs["action_mask"] = np.arange(features.pad, dtype=np.int32) < shown[:, None]
    return obs


def _as_douzero(obs: Observations) -> Observations:
    """A native observation is `x_no_action` and then `z`, and a move is a row of `x_batch`."""
    rows, moves, counts = obs["observation"].view(np.int8), obs["moves"], np.diff(obs["offsets"])
    x_width = rows.shape[1] - prod(_DOUZERO_Z_SHAPE)
    x_no_action = rows[:, :x_width].copy()
    z = rows[:, x_width:].reshape(-1, *_DOUZERO_Z_SHAPE).copy()
    return {
        "seat": obs["seat"],
        "offsets": obs["offsets"],
        "x_batch": moves.astype(np.float32),
        "z_batch": z.astype(np.float32).repeat(counts, axis=0),
        "x_no_action": x_no_action,
        "z": z,
    }


def encode(views: Iterable[AnyView], features: Features) -> Observations:
    if isinstance(views, View):
        raise TypeError("encode takes a list of views: put this one in a list")
    if not isinstance(views, Iterable):
        raise TypeError(f"encode takes a list of views, not {type(views).__name__}")
    require_ordered(views, "the views")
    views = at_most(views, _MOST_VIEWS, "a list to encode")
    if not views:
        raise ValueError("encode needs at least one view")
    rows = [_encode_one(views[0], 0, views[0], features)]
    if features.pad is not None:
        size = len(rows[0]["observation"]) + len(rows[0]["moves"]) + len(rows[0]["history"])
        require_room(size * len(views), arrays="the arrays", of="views")
    rows += [_encode_one(views[place], place, views[0], features) for place in range(1, len(views))]
    return _stacked(views, rows, features)


def encode_alone(view: AnyView, features: Features) -> tuple[Observations, list[int]]:
    """One view's arrays, and for each row of its moves the place among the legal ones."""
    encoded = _encode_one(view, 0, view, features)
    return _stacked([view], [encoded], features), encoded["shown"]


def _stacked(views: list[AnyView], rows: list[Encoded], features: Features) -> Observations:
    fields = rows[0]["fields"]
    obs: Observations = {
        "seat": np.array([view.seat for view in views], np.int8),
        "observation": _joined((row["observation"] for row in rows), len(rows), -1),
        "offsets": np.array([0, *accumulate(len(row["shown"]) for row in rows)], np.int32),
        "moves": _joined((row["moves"] for row in rows), -1, width_of(fields["moves"])),
    }
    if features.history:
        obs["history"] = _joined((row["history"] for row in rows), len(rows), features.history, -1)
    return finished(obs, features)


def best_row(scores: ArrayLike, *, rows: int, shown: int) -> int:
    """The place of the highest of the first `shown` of one table's `rows` scores."""
    numbers = np.asarray(scores).reshape(-1)
    if numbers.dtype.kind not in "biuf":
        raise TypeError(f"score must give numbers, not {type(scores).__name__} of {numbers.dtype}")
    if len(numbers) != rows:
        raise ValueError(f"score must give a number for each of {rows} rows, not {len(numbers)}")
    if np.isnan(numbers[:shown]).any():
        raise ValueError("score gave NaN for a legal move")
    return int(numbers[:shown].argmax())


def _joined(parts: Iterable[bytes], *shape: int) -> NDArray[np.uint8]:
    return np.frombuffer(bytearray().join(parts), np.uint8).reshape(shape)


def _encode_one(view: AnyView, place: int, first: AnyView, features: Features) -> Encoded:
    if not isinstance(view, View):
        raise TypeError(f"item {place} must be a view, not {type(view).__name__}")
    if view.game != first.game:
        raise ValueError(f"view {place} is of {view.game}, but the first is of {first.game}")
    episodes = episodes_of(view.game)
    if not view.legal_moves or view.seat != view.to_move:
        raise ValueError(f"the seat of view {place} is not to move")
    if not episodes.covers(view):
        raise ValueError(f"view {place} is in the phase {view.phase}, not in card play")
    try:
        return episodes.encode(view, features)
    except ValueError as error:
        raise ValueError(f"view {place} cannot be encoded: {error}") from error
