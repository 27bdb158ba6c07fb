"""One seat's WebSocket: sends it the table's changes, and does what it asks."""

import asyncio
import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass

from starlette.websockets import WebSocket, WebSocketDisconnect

from cardrules import IllegalMove
from messages import Json, field, read_name, read_object, read_word
from store import trouble
from table import Table
from telling import Teller

EVENTS_ON_JOINING = 12


@dataclass
class Connection:
    socket: WebSocket
    table: Table
    seat: int
    lang: str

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
        # As ASCII, since a refusal may quote half of a character, which UTF-8 cannot hold.
        await self.socket.send_text(json.dumps(message, separators=(",", ":")))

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
                await self.send(self.teller.update(since, self.table.seconds_left()))
                await changed.wait()

    async def answer(self, text: str | None) -> Json | None:
        try:
            return await self.obey(read_object(text))
        except IllegalMove as refused:
            return self.teller.refusal(refused.verdict)
        except ValueError as error:
            return {"error": str(error)}
        except sqlite3.Error as error:
            return {"error": trouble(error), "retry": True}

    async def obey(self, message: Json) -> Json | None:
        table, seat = self.table, self.seat
        match "move" if "move" in message else message.get("do"):
            case "move":
                move, version = field(message, "move", str), field(message, "version", int)
                asks = field(message, "ask", bool, False)
                if asks and len(readings := self.teller.readings(move, version)) > 1:
                    return {"readings": readings}
                await table.play(seat, move, version)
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
                raise ValueError("A message must have a move, or do resign, ready or share.")
        return None
