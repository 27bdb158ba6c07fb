"""Keeps each table's record and its seats' tokens in SQLite."""

import asyncio
import hashlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (token TEXT PRIMARY KEY, table_id INTEGER, seat INTEGER);
CREATE INDEX IF NOT EXISTS seats_by_table ON seats (table_id);
"""


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Store:
    """Works on a thread of its own, so that neither the disk nor a bot holds up the other."""

    def __init__(self, path: Path) -> None:
        path.touch(mode=0o600)  # Records hold every hand.
        self.db = sqlite3.connect(path, check_same_thread=False)
        self.db.executescript(SCHEMA)
        self.thread = ThreadPoolExecutor(1)

    async def commit(self, *statements: tuple[Any, ...]) -> list[Any]:
        """Runs the statements as one transaction, and gives the last one's rows."""

        def run() -> list[Any]:
            with self.db:
                return [self.db.execute(sql, values).fetchall() for sql, *values in statements][-1]

        return await asyncio.wrap_future(self.thread.submit(run))

    async def create(self, record: str, tokens: dict[int, str]) -> None:
        seat = "INSERT INTO seats VALUES (?, (SELECT max(id) FROM tables), ?)"
        seats = [(seat, digest(token), number) for number, token in tokens.items()]
        await self.commit(("INSERT INTO tables (record) VALUES (?)", record), *seats)

    async def save(self, table: int, record: str) -> None:
        await self.commit(("UPDATE tables SET record = ? WHERE id = ?", record, table))

    async def find_seat(self, token: str) -> tuple[int, int] | None:
        rows = await self.commit(
            ("SELECT table_id, seat FROM seats WHERE token = ?", digest(token))
        )
        return rows[0] if rows else None

    async def load(self, table: int) -> tuple[str, set[int]]:
        """A table's record, and the seats that people hold."""
        sql = "SELECT record, seat FROM tables JOIN seats ON id = table_id WHERE id = ?"
        rows = await self.commit((sql, table))
        return rows[0][0], {seat for _, seat in rows}
