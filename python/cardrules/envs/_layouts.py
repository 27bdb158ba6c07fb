"""The two versions of the PettingZoo observation, as arrays with their bounds."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._arrays import slices_of
from .._basics.arguments import whole
from .._native import observation_of
from ..engine import Encoder
from ..engine._extras import extras_of
from ..engine._fields import FieldEncoder
from ..engine._spec import AnySpec
from ..engine._view import AnyView

Numbers: TypeAlias = NDArray[np.float32]

_BYTE, _FLOAT = np.dtype(np.uint8), np.dtype(np.float32)
_LARGEST_COUNT = 54
# Small enough that Gymnasium can take the width of the range.
_LARGEST_TOTAL = float(np.finfo(np.float32).max) / 4


class Version1:
    """Counts that share one bound, and then totals with next to none."""

    version = 1

    def __init__(self, encoder: Encoder[AnyView], sample: AnyView) -> None:
        self.encoder = encoder
        self.slices = slices_of(encoder.fields)
        size, totals = sum(encoder.fields.values()), len(encoder.totals(sample, 0))
        self.low, self.high = np.zeros(size, _FLOAT), np.full(size, _LARGEST_COUNT, _FLOAT)
        self.low[size - totals :], self.high[size - totals :] = -_LARGEST_TOTAL, _LARGEST_TOTAL

    def numbers(self, view: AnyView, seat: int) -> Numbers:
        return observation_of(self.encoder.counts(view, seat), self.encoder.totals(view, seat))


class Version2:
    """Fields that each have their own bounds."""

    version = 2

    def __init__(self, encoder: FieldEncoder[AnyView], sample: AnyView) -> None:
        self.encoder = encoder
        fields = encoder.fields(sample, 0)
        lengths = {name: len(field.numbers) for name, field in fields.items()}
        self.slices = slices_of(lengths)
        repeats = list(lengths.values())
        self.low = np.repeat([field.least for field in fields.values()], repeats).astype(_FLOAT)
        self.high = np.repeat([field.most for field in fields.values()], repeats).astype(_FLOAT)

    def numbers(self, view: AnyView, seat: int) -> Numbers:
        parts = [
            np.frombuffer(field.numbers, _BYTE) if type(field.numbers) is bytes else field.numbers
            for field in self.encoder.fields(view, seat).values()
        ]
        return np.concatenate(parts, dtype=_FLOAT)


def layout_for(spec: AnySpec, sample: AnyView, version: int | None) -> Version1 | Version2:
    """The version asked for, or else the first that can show the table of seat 0's `sample`."""
    if version is not None:
        version = whole(version, "version", 1, 2)
    if spec.encoder is None:
        raise ValueError(f"{spec.name} has no encoding for agents: its spec has no encoder")
    field_encoder = extras_of(spec).field_encoder
    if version != 2:
        try:
            return Version1(spec.encoder(sample.rules), sample)
        except ValueError:
            # That is how an encoder says that it cannot show these options.
            if version == 1 or field_encoder is None:
                raise
    if field_encoder is None:
        raise ValueError(f"{spec.name} has only version 1 of the environment")
    return Version2(field_encoder(sample.rules), sample)
