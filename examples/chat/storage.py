"""Keeps each group's table in SQLite. The bot itself remembers nothing."""

import logging
import sqlite3
import time
from dataclasses import dataclass
from pathlib import Path

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, chat TEXT UNIQUE, deadline REAL, record TEXT
);
CREATE TABLE IF NOT EXISTS seats (
    seat INTEGER, user TEXT UNIQUE, name TEXT, table_id INTEGER REFERENCES tables ON DELETE CASCADE
);
"""
SECONDS_TO_WAIT_FOR_A_LOCK = 1


@dataclass(frozen=True)
class Table:
    id: int
    """Never used again, so that a button of an earlier match cannot fit a later one."""
    group: str
    record: str | None
    """`None` until the cards are dealt."""
    users: list[str]
    """By seat. Bots have the seats after these."""
    names: list[str]


class Storage:
    def __init__(self, path: Path) -> None:
        path.touch(mode=0o600)  # Records hold every hand.
        self.db = sqlite3.connect(path, timeout=SECONDS_TO_WAIT_FOR_A_LOCK)
        if not self._set_up():
            logging.warning("Waiting for %s, which another program has locked.", path)
            while not self._set_up():
                time.sleep(SECONDS_TO_WAIT_FOR_A_LOCK)

    def of_group(self, group: str) -> Table | None:
        return next(iter(self._tables("chat = ?", group)), None)

    def of_user(self, user: str) -> Table | None:
        found = self._tables("id = (SELECT table_id FROM seats WHERE user = ?)", user)
        return next(iter(found), None)

    def due_by(self, moment: float) -> list[Table]:
        return self._tables("deadline <= ?", moment)

    def seat(self, group: str, user: str, name: str, deadline: float) -> Table:
        """Gives the user the next seat at the group's table, which it opens if need be."""
        with self.db:
            self.db.execute("INSERT OR IGNORE INTO tables (chat) VALUES (?)", (group,))
            self.db.execute("UPDATE tables SET deadline = ? WHERE chat = ?", (deadline, group))
            [table] = self._tables("chat = ?", group)
            row = (len(table.users), user, name, table.id)
            self.db.execute("INSERT INTO seats VALUES (?, ?, ?, ?)", row)
        return self._tables("id = ?", table.id)[0]

    def save(self, table: Table, record: str, deadline: float) -> None:
        with self.db:
            sql = "UPDATE tables SET record = ?, deadline = ? WHERE id = ?"
            self.db.execute(sql, (record, deadline, table.id))

    def set_every_deadline(self, deadline: float) -> None:
        with self.db:
            self.db.execute("UPDATE tables SET deadline = ?", (deadline,))

    def remove(self, table: Table) -> None:
        with self.db:
            self.db.execute("DELETE FROM tables WHERE id = ?", (table.id,))

    def close(self) -> None:
        """Leaves everything in the one file, once no other program is in the middle of using it."""
        while self.db.execute("PRAGMA wal_checkpoint(FULL)").fetchone()[0]:
            logging.warning("Waiting for another program to finish with the database.")
            time.sleep(SECONDS_TO_WAIT_FOR_A_LOCK)
        self.db.close()

    def _set_up(self) -> bool:
        try:
            self.db.executescript(SCHEMA)
        except sqlite3.Error as error:
            if not getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise
            return False
        return True

    def _tables(self, condition: str, value: str | float) -> list[Table]:
        rows = self.db.execute(f"SELECT id, chat, record FROM tables WHERE {condition}", (value,))
        tables = []
        for table_id, group, record in rows.fetchall():
            sql = "SELECT user, name FROM seats WHERE table_id = ? ORDER BY seat"
            seats = self.db.execute(sql, (table_id,)).fetchall()
            users, names = [user for user, _ in seats], [name for _, name in seats]
            tables.append(Table(table_id, group, record, users, names))
        return tables
