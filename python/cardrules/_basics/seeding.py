"""The chance of a bot or an environment: exact with a seed, and never shared without one."""

import copy
import os
from random import Random
from typing import Self

from .._native import seed_key
from .types import Seed

_forks = 0
"""How many forks lie between this process and the one that imported the module."""


def _count_fork() -> None:
    global _forks
    _forks += 1


# Windows has no fork.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_count_fork)


class SeedSource:
    """A seed's key. With no seed, the key is drawn anew after a fork, a copy or an unpickling."""

    def __init__(self, seed: Seed = None) -> None:
        self.is_seeded = seed is not None
        self._start_from(seed)

    def _start_from(self, seed: Seed) -> None:
        self._key = seed_key(seed)
        self._rng: Random | None = None
        self._forks = _forks

    @property
    def key(self) -> bytes:
        """The key in force, as `seed_key` gives it."""
        if self._forks != _forks and not self.is_seeded:
            self._start_from(None)
        return self._key

    @property
    def rng(self) -> Random:
        """A generator that starts from the key, and again whenever the key is drawn anew."""
        key = self.key
        if self._rng is None:
            self._rng = Random(key)
        return self._rng

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._rng = copy.copy(self._rng)
        if not self.is_seeded:
            self._start_from(None)


class OwnsChance:
    """A base for what holds a `SeedSource`, so that even `copy.copy` does not share it."""

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        for name, part in vars(self).items():
            has_chance = isinstance(part, SeedSource | OwnsChance)
            vars(twin)[name] = copy.copy(part) if has_chance else part
        return twin
