"""Reads the choices that a batch is stepped with. An error names the table at fault."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._basics.arguments import whole

_MOST = int(np.iinfo(np.int64).max)


def read_choices(given: object, tables: int) -> NDArray[np.int64]:
    """One int for each table. The batch itself checks that they are in range."""
    is_array = hasattr(given, "__array__")
    if not is_array and (not isinstance(given, Sequence) or isinstance(given, str | bytes)):
        raise TypeError(f"choices must be an array or a list of ints, not {type(given).__name__}")
    choices: Any = np.asarray(given) if is_array else given
    if is_array and choices.ndim == 0:
        raise ValueError(f"choices must have the shape ({tables},), one for each table, not ()")
    if len(choices) != tables:
        fault = "has none" if len(choices) < tables else "does not exist"
        raise ValueError(
            f"there are {len(choices)} choices for {tables} tables: "
            f"table {min(len(choices), tables)} {fault}"
        )
    if is_array and choices.ndim > 1:
        raise ValueError(f"table 0 must have one choice, not an array of shape {choices.shape[1:]}")
    if is_array and choices.dtype.kind in "iu" and np.can_cast(choices.dtype, np.int64):
        # A copy, which is in one piece and aligned whatever the caller's array was.
        return np.array(choices, np.int64)
    listed = choices.tolist() if is_array else list(islice(choices, tables))
    if set(map(type, listed)) != {int} or not 0 <= min(listed) <= max(listed) <= _MOST:
        listed = [whole(one, f"the choice of table {table}", 0) for table, one in enumerate(listed)]
    return np.array(listed, np.int64)
