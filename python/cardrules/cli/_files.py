"""Reads and writes records."""

import os
import tempfile
from pathlib import Path

from ..engine._game import AnyGame
from ..engine._loading import load_game
from ..engine._records import MAX_BYTES


def read_record(path: Path) -> bytes:
    with path.open("rb") as file:
        # Enough for a file that is too large to be refused as such, without reading it all.
        return file.read(MAX_BYTES + 1)


def load(path: Path) -> AnyGame:
    return load_game(read_record(path))


def save(game: AnyGame, path: Path) -> None:
    """After a crash at any point, the file holds the old record or the new one."""
    path = path.resolve()
    try:
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    except OSError as error:
        raise OSError(f"cannot save to {path}: {error.strerror}") from None
    try:
        with open(handle, "w", encoding="utf-8") as file:
            file.write(game.to_json() + "\n")
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
