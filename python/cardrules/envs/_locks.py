"""Locks that a fork waits for, so that the child gets no batch that is half way through a step."""

from __future__ import annotations

import os
from threading import RLock
from weakref import WeakSet

_every_lock: WeakSet[RLock] = WeakSet()
_listing = RLock()
_held_for_a_fork: list[RLock] = []


def lock_for_a_batch() -> RLock:
    lock = RLock()
    with _listing:
        _every_lock.add(lock)
    return lock


def _hold_all() -> None:
    _hold(_listing)
    for lock in list(_every_lock):
        _hold(lock)


def _hold(lock: RLock) -> None:
    lock.acquire()
    _held_for_a_fork.append(lock)


def _release_all() -> None:
    # `_listing` is released last, so no other thread's fork adds to the list before it is empty.
    for _ in range(len(_held_for_a_fork)):
        _held_for_a_fork.pop().release()


# Windows has no fork.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_hold_all, after_in_parent=_release_all, after_in_child=_release_all)
