"""One live table: its state, its bots, its clock, and the connections that watch it."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from time import monotonic

from cardrules import IllegalMove, Move
from lobby import CARETAKER_LEVEL, AnyGame
from messages import Json, Mistake
from state import State
from store import Replay, Store
from thinkers import Thinkers

SECONDS_TO_READ_A_RESULT = 15


@dataclass
class Table:
    id: int
    state: State
    store: Store
    thinkers: Thinkers
    pause: float
    watchers: set[asyncio.Event] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    moved: asyncio.Event = field(default_factory=asyncio.Event)
    bots: asyncio.Task[None] | None = None
    clock_starts: float = 0

    def watch(self, changed: asyncio.Event) -> None:
        if not self.watchers:
            self.restart_clock()
        self.watchers.add(changed)
        self.wake_bots()

    async def change(self, step: Callable[[State], State]) -> None:
        """Stores the new state first, so nobody sees a move that a crash could lose."""
        async with self.lock:
            state = step(self.state)
            try:
                if state.match != self.state.match and self.state.game is not None:
                    state = replace(state, earlier=[*state.earlier, await self.keepsake()])
                await self.store.save(self.id, state.stored())
            except sqlite3.Error:
                # Nobody is to lose a turn by it.
                self.restart_clock()
                raise
            before, self.state = self.state.game, state
        self.restart_clock(SECONDS_TO_READ_A_RESULT if ends_a_round(before, state.game) else 0)
        for changed in self.moved, *self.watchers:
            changed.set()
        self.wake_bots()

    async def act(self, action: Callable[[AnyGame], object]) -> None:
        def on_a_copy(state: State) -> State:
            game = dealt(state).copy()
            action(game)
            return replace(state, game=game)

        await self.change(on_a_copy)

    async def play(self, seat: int, move: Move | str, version: int, *, auto: bool = False) -> None:
        await self.act(lambda game: game.play(seat, move, version=version, auto=auto))

    async def publish(self) -> str:
        """The key of a replay of the rounds so far. It never grows, and has no later deal."""
        record = dealt(self.state).export()
        return await self.store.publish(Replay(record, json.dumps(self.state.names)))

    async def keepsake(self) -> Json:
        """What is left of a finished match once a rematch has taken its place."""
        promise = self.state.promise
        return {"replay": await self.publish(), "proof": promise and promise.revealed()}

    def restart_clock(self, delay: float = 0) -> None:
        self.clock_starts = max(self.clock_starts, monotonic() + delay)

    def seconds_left(self) -> float | None:
        """For the person to move. `None` if no clock is running."""
        game, clock = self.state.game, self.state.setup.clock
        if not clock or game is None or game.to_move not in self.state.people:
            return None
        return max(self.clock_starts + clock - monotonic(), 0)

    def wake_bots(self) -> None:
        if self.bots is None or self.bots.done():
            self.bots = asyncio.create_task(self.play_bots())

    async def play_bots(self) -> None:
        """Moves for the bots, and for a person whose time is up while anyone is at the table."""
        while (game := self.state.game) is not None and not game.is_over:
            seconds = self.seconds_left()
            if game.turn not in self.state.people:
                await self.play_bot(game, self.state.setup.level, self.pause)
            elif seconds is None or not self.watchers:
                return
            elif seconds == 0:
                await self.play_bot(game, CARETAKER_LEVEL, pause=0)
            else:
                self.moved.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.moved.wait(), seconds)

    async def play_bot(self, game: AnyGame, level: str, pause: float) -> None:
        move = await self.thinkers.choose(game, level, pause)
        try:
            # Meanwhile someone may have resigned, or moved at the last moment.
            with suppress(IllegalMove):
                if self.state.game is game:
                    await self.play(game.turn, move, game.version, auto=level == CARETAKER_LEVEL)
        except sqlite3.Error as error:
            logging.warning("A bot's move could not be stored, and will be tried again: %s", error)
            await asyncio.sleep(1)


def dealt(state: State) -> AnyGame:
    if state.game is None:
        raise Mistake("notDealt", "The cards are dealt when every player has given a word.")
    return state.game


def ends_a_round(before: AnyGame | None, after: AnyGame | None) -> bool:
    if before is None or after is None:
        return False
    return any(event.type == "round_ended" for event in after.events(None, before.version))
