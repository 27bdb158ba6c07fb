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

_LOW_32, _LOW_64 = 2**32 - 1, 2**64 - 1
_COLUMNS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
_DIAGONALS = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]
_TWELVE_ROUNDS = (_COLUMNS + _DIAGONALS) * 6
_WORDS_IN_A_BLOCK = 8
# One 64-bit word gives several indices. The bits left over make a rejection rare.
_BITS_FOR_INDICES = 60

# The constants of Knuth's subtractive generator, as C#'s System.Random has them.
_MODULUS = 2**31 - 1
_GOLDEN_SEED = 161803398
_SLOTS = 55
_STRIDE = 21
_MIXING_LAG = 30
_MIXING_PASSES = 4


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
    # The quarter round of RFC 8439, with its names a to d.
    for at_a, at_b, at_c, at_d in _TWELVE_ROUNDS:
        a, b, c, d = state[at_a], state[at_b], state[at_c], state[at_d]
        a = (a + b) & _LOW_32
        d ^= a
        d = (d << 16 | d >> 16) & _LOW_32
        c = (c + d) & _LOW_32
        b ^= c
        b = (b << 12 | b >> 20) & _LOW_32
        a = (a + b) & _LOW_32
        d ^= a
        d = (d << 8 | d >> 24) & _LOW_32
        c = (c + d) & _LOW_32
        b ^= c
        b = (b << 7 | b >> 25) & _LOW_32
        state[at_a], state[at_b], state[at_c], state[at_d] = a, b, c, d
    summed = [(word + first) & _LOW_32 for word, first in zip(state, start, strict=True)]
    return struct.unpack("<8Q", struct.pack("<16I", *summed))


class _ChaCha:
    def __init__(self, key: bytes) -> None:
        self._key = key
        self._used = 0
        self._block: tuple[int, ...] = ()

    def _word(self) -> int:
        counter, place = divmod(self._used, _WORDS_IN_A_BLOCK)
        if place == 0:
            self._block = _chacha12_block(self._key, counter)
        self._used += 1
        return self._block[place]

    def indices(self, length: int) -> Iterator[int]:
        """An index below `length`, then one below `length - 1`, and so on down to 2."""
        while length > 1:
            size = min(max(_BITS_FOR_INDICES // length.bit_length(), 1), length - 1)
            product = math.perm(length, size)
            word = self._word()
            while (word * product) & _LOW_64 < 2**64 % product:
                word = self._word()
            for bound in range(length, length - size, -1):
                word *= bound
                yield word >> 64
                word &= _LOW_64
            length -= size


def _subtract(start: int, amount: int) -> int:
    """Wraps as C#'s 32-bit subtraction does, and then lifts a negative result."""
    difference = start - amount
    if not -(2**31) <= difference < 2**31:
        difference = (difference + 2**31) % 2**32 - 2**31
    return difference + _MODULUS if difference < 0 else difference


class _Subtractive:
    def __init__(self, seed: int) -> None:
        # Slots count from 1, as in C#.
        slots = [0] * _SLOTS + [_GOLDEN_SEED - min(abs(seed), _MODULUS)]
        previous, current = slots[_SLOTS], 1
        for step in range(1, _SLOTS):
            slots[_STRIDE * step % _SLOTS] = current
            previous, current = current, _subtract(previous, current)
        for _ in range(_MIXING_PASSES):
            for slot in range(1, _SLOTS + 1):
                slots[slot] = _subtract(slots[slot], slots[1 + (slot + _MIXING_LAG) % _SLOTS])
        self._slots = slots
        self._first = 0
        self._second = _STRIDE

    def indices(self, length: int) -> Iterator[int]:
        slots = self._slots
        for bound in range(length, 1, -1):
            first = self._first = self._first % _SLOTS + 1
            second = self._second = self._second % _SLOTS + 1
            draw = _subtract(slots[first], slots[second])
            if draw == _MODULUS:
                draw -= 1
            slots[first] = draw
            yield int(draw * (1.0 / _MODULUS) * bound)


def _items_of(sequence: MutableSequence[T]) -> list[T]:
    """Items that are made anew on each reading may be views, which a write would change."""
    items = [sequence[place] for place in range(len(sequence))]
    are_stored = all(sequence[place] is item for place, item in enumerate(items))
    return items if are_stored else copy.deepcopy(items)


class FisherYates:
    """Gives the same orders as `cardrules.FisherYates`."""

    def __init__(self, seed: Seed = None) -> None:
        self._source: _ChaCha | _Subtractive = _ChaCha(_key(seed))
        self._unseeded_in = os.getpid() if seed is None else None
        self.calls = 0
        """How many times it has shuffled."""

    @staticmethod
    def dotnet(seed: int) -> FisherYates:
        """A shuffler that draws as C#'s `new Random(seed)` does."""
        shuffler = FisherYates(0)
        shuffler._source = _Subtractive(whole(seed, "a C# seed", -(2**31), 2**31 - 1))
        return shuffler

    def shuffle(self, items: MutableSequence[T], /) -> None:
        """Shuffles `items` in place."""
        # After a fork, an unseeded shuffler must not repeat its parent's orders.
        if self._unseeded_in is not None and self._unseeded_in != os.getpid():
            self._source, self._unseeded_in = _ChaCha(_key(None)), os.getpid()
        order = items if type(items) is list else _items_of(items)
        last = len(order)
        for index in self._source.indices(last):
            last -= 1
            order[last], order[index] = order[index], order[last]
        if order is not items:
            for place, item in enumerate(order):
                items[place] = item
        self.calls += 1

    def __copy__(self) -> FisherYates:
        return copy.deepcopy(self)

    def __repr__(self) -> str:
        return f"<reference.FisherYates calls={self.calls}>"
