"""Keeps each table, its seats' invitations and tokens, and the shared replays in SQLite."""

import asyncio
import hashlib
import logging
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from migration import migrate

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (token TEXT PRIMARY KEY, table_id INTEGER, seat INTEGER);
CREATE INDEX IF NOT EXISTS seats_by_table ON seats (table_id);
CREATE TABLE IF NOT EXISTS invitations (code TEXT PRIMARY KEY, table_id INTEGER, seat INTEGER);
CREATE TABLE IF NOT EXISTS details (table_id INTEGER PRIMARY KEY, details TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS replays (key TEXT PRIMARY KEY, record TEXT NOT NULL, names TEXT);
"""
NEWEST_TABLE = "(SELECT max(id) FROM tables)"
REPLAY_KEY_DIGITS = 32
SECONDS_TO_WAIT_FOR_A_LOCK = 1
SECONDS_BETWEEN_TRIES = 0.1


class Stored(NamedTuple):
    record: str
    """Empty until the first deal."""
    details: str
    """The rest, as JSON."""
    people: set[int]


class Place(NamedTuple):
    table: int
    seat: int


class Replay(NamedTuple):
    record: str
    names: str
    """As JSON."""


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_locked(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def trouble(error: Exception) -> str:
    """Logs a failure of the database, and gives what to tell the client."""
    logging.warning("The database failed: %s", error)
    return f"That could not be stored or read ({error}). Nothing has changed. Try again."


class Store:
    """Works on a thread of its own, so that neither the disk nor a bot holds up the other."""

    def __init__(self, path: Path) -> None:
        path.touch(mode=0o600)  # Records hold every hand.
        # SQLite's own wait for a lock would hold the thread, and every reader in line for it.
        self.db = sqlite3.connect(path, timeout=0, check_same_thread=False)
        self.thread = ThreadPoolExecutor(1)
        if not self.set_up():
            logging.warning("Waiting for %s, which another program has locked.", path)
            while not self.set_up():
                time.sleep(SECONDS_BETWEEN_TRIES)

    def set_up(self) -> bool:
        try:
            self.db.executescript(SCHEMA)
            migrate(self.db)
        except sqlite3.Error as error:
            if not is_locked(error):
                raise
            return False
        return True

    def close(self) -> None:
        """Leaves everything in the one file, once no other program is in the middle of using it."""
        self.thread.shutdown()
        self.db.execute(f"PRAGMA busy_timeout = {1000 * SECONDS_TO_WAIT_FOR_A_LOCK}")
        while self.db.execute("PRAGMA wal_checkpoint(FULL)").fetchone()[0]:
            logging.warning("Waiting for another program to finish with the database.")
            time.sleep(SECONDS_BETWEEN_TRIES)
        self.db.close()

    async def commit(self, *statements: tuple[Any, ...]) -> list[Any]:
        """Runs the statements as one transaction, and gives the last one's rows."""

        def run() -> list[Any]:
            with self.db:
                return [self.db.execute(sql, values).fetchall() for sql, *values in statements][-1]

        deadline = time.monotonic() + SECONDS_TO_WAIT_FOR_A_LOCK
        while True:
            try:
                return await asyncio.wrap_future(self.thread.submit(run))
            except sqlite3.Error as error:
                if not is_locked(error) or time.monotonic() > deadline:
                    raise
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    async def create(
        self, stored: Stored, tokens: dict[int, str], invitations: dict[int, str]
    ) -> None:
        """An invited seat has no token until its invitation is accepted."""
        add_seat = f"INSERT INTO seats VALUES (?, {NEWEST_TABLE}, ?)"
        invite = f"INSERT INTO invitations VALUES (?, {NEWEST_TABLE}, ?)"
        await self.commit(
            ("INSERT INTO tables (record) VALUES (?)", stored.record),
            (f"INSERT INTO details VALUES ({NEWEST_TABLE}, ?)", stored.details),
            *[(add_seat, digest(token), seat) for seat, token in tokens.items()],
            *[(add_seat, None, seat) for seat in invitations],
            *[(invite, digest(code), seat) for seat, code in invitations.items()],
        )

    async def accept(self, invitation: str, token: str) -> bool | None:
        """Gives the seat to the first token only. Whether this one has it, if there is a seat."""
        invited = "(table_id, seat) = (SELECT table_id, seat FROM invitations WHERE code = ?)"
        hashes = digest(token), digest(invitation)
        rows = await self.commit(
            (f"UPDATE seats SET token = ? WHERE token IS NULL AND {invited}", *hashes),
            (f"SELECT token = ? FROM seats WHERE {invited}", *hashes),
        )
        return bool(rows[0][0]) if rows else None

    async def save(self, table: int, stored: Stored) -> None:
        await self.commit(
            ("UPDATE tables SET record = ? WHERE id = ?", stored.record, table),
            ("REPLACE INTO details VALUES (?, ?)", table, stored.details),
        )

    async def find_seat(self, token: str) -> Place | None:
        rows = await self.commit(
            ("SELECT table_id, seat FROM seats WHERE token = ?", digest(token))
        )
        return Place(*rows[0]) if rows else None

    async def load(self, table: int) -> Stored:
        sql = """SELECT record, details, seat FROM tables JOIN seats ON id = seats.table_id
                 JOIN details ON id = details.table_id WHERE id = ?"""
        rows = await self.commit((sql, table))
        record, details, _ = rows[0]
        return Stored(record, details, people={seat for _, _, seat in rows})

    async def publish(self, replay: Replay) -> str:
        """Gives the replay's key, which nobody can work out without all its cards."""
        key = digest(replay.record + replay.names)[:REPLAY_KEY_DIGITS]
        await self.commit(("INSERT OR IGNORE INTO replays VALUES (?, ?, ?)", key, *replay))
        return key

    async def find_replay(self, key: str) -> Replay | None:
        rows = await self.commit(("SELECT record, names FROM replays WHERE key = ?", key))
        return Replay(*rows[0]) if rows else None
