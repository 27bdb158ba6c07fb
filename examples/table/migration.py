"""Brings the database of an earlier release up to date, once and as one transaction."""

import json
import logging
import sqlite3

import cardrules
from messages import Json

VERSION = 1
RENAMED_LEVELS = {"rule": "medium", "search": "expert"}


def migrate(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA user_version").fetchone()[0] >= VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        tables = "SELECT id, record, details FROM tables LEFT JOIN details ON id = table_id"
        is_complete = True
        for table, record, written in db.execute(tables).fetchall():
            try:
                migrate_table(db, table, record, written)
            except (ValueError, LookupError, TypeError) as error:
                # The others must still open. This one is tried again at the next start.
                logging.warning("Table %d is damaged, and is left as it is: %r", table, error)
                is_complete = False
        if is_complete:
            db.execute(f"PRAGMA user_version = {VERSION}")


def migrate_table(db: sqlite3.Connection, table: int, record: str, written: str | None) -> None:
    details = json.loads(written) if written else details_for(db, table, record)
    setup = details["setup"]
    setup["level"] = RENAMED_LEVELS.get(setup["level"], setup["level"])
    details.setdefault("earlier", [])
    db.execute("REPLACE INTO details VALUES (?, ?)", (table, json.dumps(details)))


def details_for(db: sqlite3.Connection, table: int, record: str) -> Json:
    """The first release stored only the record, and its tables had no options."""
    stored = json.loads(record)
    players = stored["options"]["players"]
    people = {seat for (seat,) in db.execute("SELECT seat FROM seats WHERE table_id = ?", (table,))}
    words = [None if seat in people else "bot" for seat in range(players)]
    setup = {"game": stored["game"], "players": players, "table": "", "options": {}}
    return {
        "setup": {**setup, "level": "expert", "clock": 0},
        "names": [""] * players,
        "upcoming": {"words": words, "secret": cardrules.Pledge().secret},
        "promise": None,
        "match": 0,
    }
