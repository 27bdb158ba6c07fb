"""Reads and writes records."""

import os
import tempfile
from pathlib import Path
from typing import Any

from .._game.match import Game
from .._game.record import MAX_BYTES, load_game


def load(path: Path) -> Game[Any, Any]:
    with path.open("rb") as file:
        # Enough for a file that is too large to be refused as such, without reading it all.
        return load_game(file.read(MAX_BYTES + 1))


def save(game: Game[Any, Any], path: Path) -> None:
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
