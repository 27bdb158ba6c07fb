"""The seeded shuffle, step by step as docs/shuffling.md specifies it."""

from __future__ import annotations

import copy
import hashlib
import math
import os
import struct
from collections.abc import Iterator, MutableSequence
from typing import TYPE_CHECKING, TypeVar

from .._basics.arguments import whole

if TYPE_CHECKING:
    from .._basics.types import Seed

T = TypeVar("T")

_MASK = 2**32 - 1
_COLUMNS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
_DIAGONALS = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]
_MODULUS = 2**31 - 1


def _key(seed: Seed) -> bytes:
    if seed is None:
        return os.urandom(32)
    if isinstance(seed, bytes):
        tagged = b"bytes:" + seed
    elif isinstance(seed, str):
        tagged = b"str:" + seed.encode("utf-8", "surrogatepass")
    else:
        number = whole(seed, "a seed that is not str or bytes", None, None)
        tagged = b"int:" + number.to_bytes(number.bit_length() // 8 + 1, "little", signed=True)
    return hashlib.sha256(b"cardrules:" + tagged).digest()


def _chacha12_block(key: bytes, counter: int) -> tuple[int, ...]:
    start = struct.unpack("<16I", b"expand 32-byte k" + key + struct.pack("<QQ", counter, 0))
    state = list(start)
    for a, b, c, d in (_COLUMNS + _DIAGONALS) * 6:
        for to, add, mix, turn in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
            state[to] = (state[to] + state[add]) & _MASK
            mixed = state[mix] ^ state[to]
            state[mix] = (mixed << turn | mixed >> (32 - turn)) & _MASK
    summed = ((word + first) & _MASK for word, first in zip(state, start, strict=True))
    return struct.unpack("<8Q", struct.pack("<16I", *summed))


class _ChaCha:
    def __init__(self, key: bytes) -> None:
        self._key = key
        self._used = 0
        self._block: tuple[int, ...] = ()

    def _word(self) -> int:
        counter, place = divmod(self._used, 8)
        if place == 0:
            self._block = _chacha12_block(self._key, counter)
        self._used += 1
        return self._block[place]

    def indices(self, length: int) -> Iterator[int]:
        """An index below `length`, then one below `length - 1`, and so on down to 2."""
        while length > 1:
            size = min(max(60 // length.bit_length(), 1), length - 1)
            bounds = range(length, length - size, -1)
            product = math.prod(bounds)
            word = self._word()
            while word * product % 2**64 < 2**64 % product:
                word = self._word()
            for bound in bounds:
                index, word = divmod(word * bound, 2**64)
                yield index
            length -= size


def _subtract(start: int, amount: int) -> int:
    difference = (start - amount + 2**31) % 2**32 - 2**31
    return difference + _MODULUS if difference < 0 else difference


class _Subtractive:
    def __init__(self, seed: int) -> None:
        slots = [0] * 55 + [161803398 - min(abs(seed), _MODULUS)]
        previous, current = slots[55], 1
        for step in range(1, 55):
            slots[21 * step % 55] = current
            previous, current = current, _subtract(previous, current)
        for slot in [*range(1, 56)] * 4:
            slots[slot] = _subtract(slots[slot], slots[1 + (slot + 30) % 55])
        self._slots, self._first, self._second = slots, 0, 21

    def indices(self, length: int) -> Iterator[int]:
        for bound in range(length, 1, -1):
            self._first, self._second = self._first % 55 + 1, self._second % 55 + 1
            draw = min(_subtract(self._slots[self._first], self._slots[self._second]), _MODULUS - 1)
            self._slots[self._first] = draw
            yield int(draw * (1.0 / _MODULUS) * bound)


class FisherYates:
    """Gives the same orders as `cardrules.FisherYates`."""

    def __init__(self, seed: Seed = None) -> None:
        self._source: _ChaCha | _Subtractive = _ChaCha(_key(seed))
        self._unseeded_in = os.getpid() if seed is None else None
        self.calls = 0

    @staticmethod
    def dotnet(seed: int) -> FisherYates:
        shuffler = FisherYates(0)
        shuffler._source = _Subtractive(whole(seed, "a C# seed", -(2**31), 2**31 - 1))
        return shuffler

    def shuffle(self, items: MutableSequence[T], /) -> None:
        if self._unseeded_in not in (None, os.getpid()):
            self._source, self._unseeded_in = _ChaCha(_key(None)), os.getpid()
        last = len(items)
        for index in self._source.indices(last):
            last -= 1
            items[last], items[index] = items[index], items[last]
        self.calls += 1

    def __copy__(self) -> FisherYates:
        return copy.deepcopy(self)

    def __repr__(self) -> str:
        return f"<reference.FisherYates calls={self.calls}>"
