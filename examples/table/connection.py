"""One seat's WebSocket: sends it the table's changes, and does what it asks."""

import asyncio
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from cardrules import IllegalMove, Move, View, doudizhu, guandan, hints, to_json
from choosing import offer, picked, readings
from messages import Json, error_reply, field, read_cards, read_name, read_object, read_word
from store import trouble
from table import Table, dealt
from telling import Teller

EVENTS_ON_JOINING = 12
MOST_HINTS = 30


@dataclass
class Connection:
    socket: WebSocket
    table: Table
    seat: int
    lang: str
    hinted_at: tuple[int, int] | None = None
    """The match and the version that `advice` is for."""
    advice: tuple[Move, ...] = ()

    @property
    def teller(self) -> Teller:
        return Teller(self.table.state, self.seat, self.lang)

    async def serve(self) -> None:
        changed = asyncio.Event()
        self.table.watch(changed)
        sender = asyncio.create_task(self.send_updates(changed))
        try:
            while (message := await self.socket.receive())["type"] == "websocket.receive":
                if reply := await self.answer(message.get("text")):
                    await self.send(reply)
        finally:
            self.table.watchers.discard(changed)
            sender.cancel()

    async def send(self, message: Json) -> None:
        await self.socket.send_text(to_json(message, history=False, max_moves=0))

    async def send_updates(self, changed: asyncio.Event) -> None:
        """Each connection has its own sender, so a slow one holds up nobody else."""
        told_match, told_version = None, 0
        with suppress(WebSocketDisconnect):
            while True:
                changed.clear()
                state = self.table.state
                version = 0 if state.game is None else state.game.version
                since = told_version if state.match == told_match else version - EVENTS_ON_JOINING
                told_match, told_version = state.match, version
                for update in self.teller.updates(since, self.table.seconds_left()):
                    await self.send(update)
                await changed.wait()

    async def answer(self, text: str | None) -> Json | None:
        try:
            return await self.obey(read_object(text))
        except IllegalMove as refused:
            return self.teller.refusal(refused.verdict)
        except ValueError as error:
            return error_reply(error)
        except sqlite3.Error as error:
            return {"error": trouble(error), "retry": True}

    async def obey(self, message: Json) -> Json | None:
        table, seat = self.table, self.seat
        match "move" if "move" in message else message.get("do"):
            case "move":
                move, version = field(message, "move", str), field(message, "version", int)
                game = table.state.game
                if field(message, "ask", bool, False) and isinstance(
                    game, doudizhu.Game | guandan.Game
                ):
                    meanings = readings(game, seat, move, version, self.lang)
                    if len(meanings) > 1:
                        return {"readings": meanings}
                await table.play(seat, move, version)
            case "select" | "hint" as question:
                view = dealt(table.state).view(seat)
                if field(message, "version", int) != view.version:
                    return {"stale": True}
                if question == "select":
                    answer = picked(view, read_cards(message), self.lang)
                    return {"picked": answer, "version": view.version}
                hint = await self.hint(view, field(message, "number", int, 0))
                return {"hint": hint, "version": view.version}
            case "earlier":
                return {"earlier": self.teller.earlier(field(message, "before", int))}
            case "resign":
                await table.act(lambda game: game.resign(seat))
            case "ready":
                word = read_word(field(message, "word", str))
                name = read_name(message.get("name", table.state.names[seat]))
                commitment = field(message, "commitment", str)
                await table.change(lambda state: state.with_word(seat, word, name, commitment))
            case "share":
                return {"replay": await table.publish()}
            case _:
                raise ValueError(
                    "A message must have a move, or a word for do that the server knows."
                )
        return None

    async def hint(self, view: View[Any, Any], number: int) -> Json | None:
        now = self.table.state.match, view.version
        if self.hinted_at != now:
            # With wild cards that takes a while, and other tables must not wait.
            self.hinted_at, self.advice = now, (await asyncio.to_thread(hints, view))[:MOST_HINTS]
        if not self.advice:
            return None
        move = self.advice[number % len(self.advice)]
        return {**move.to_dict(), **offer(move, view, self.lang)}
