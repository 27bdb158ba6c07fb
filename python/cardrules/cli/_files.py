"""Reads and writes records."""

import glob
import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from .._records.loading import load_game
from ..engine._game import AnyGame
from ..engine._storing.records import MAX_BYTES

_DRAFT_ENDING = ".cardrules-draft"
# On Windows a file cannot be replaced while it is open, as in a virus scanner for a moment.
_TRIES, _SECONDS_BETWEEN_TRIES = 10, 0.05


def read_record(path: Path) -> bytes:
    with path.open("rb") as file:
        # Enough for a file that is too large to be refused as such, without reading it all.
        return file.read(MAX_BYTES + 1)


def load(path: Path) -> AnyGame:
    return load_game(read_record(path))


class SaveFile:
    """Where a sitting stores its game. It overwrites no record but those that it has seen there.

    After a crash at any point, the file holds the old record or the new one.
    """

    def __init__(self, path: Path, record: bytes | None = None) -> None:
        self.path = path
        self._own_records = [] if record is None else [record]
        self.spare: Path | None = None
        """Has the game while another program holds the file."""

    def save(self, game: AnyGame) -> None:
        record, outdated = f"{game.to_json()}\n".encode(), self.spare
        is_written = self._write_unless_held(record, tries=1 if outdated else _TRIES)
        self.spare = None if is_written else self._write_spare(record)
        if outdated:
            with suppress(OSError):
                outdated.unlink()

    def _write_spare(self, record: bytes) -> Path:
        """Each is a new file, since the scanner may be holding the last."""
        handle, name = tempfile.mkstemp(self.path.suffix, f"{self.path.stem}-", self.path.parent)
        _write_through(handle, record)
        return Path(name)

    def _write_unless_held(self, record: bytes, tries: int) -> bool:
        for tried in range(tries):
            if tried:
                time.sleep(_SECONDS_BETWEEN_TRIES)
            with suppress(PermissionError):
                self._write(record)
                return True
        return False

    def _write(self, record: bytes) -> None:
        path = self.path.resolve()
        try:
            handle, name = tempfile.mkstemp(_DRAFT_ENDING, f".{path.name}.", path.parent)
        except OSError as error:
            raise OSError(f"cannot save to {path}: {error.strerror}") from None
        draft = Path(name)
        try:
            _write_through(handle, record)
            self._put_in_place(draft, path, record)
        finally:
            draft.unlink(missing_ok=True)

    def _put_in_place(self, draft: Path, path: Path, record: bytes) -> None:
        # In this order, of two sittings that save at once, one loses its draft or sees the change.
        _clear_other_drafts(draft, path)
        if path.exists() and read_record(path) not in self._own_records:
            raise self._changed()
        # Ctrl-C may come on either side of the replacement.
        self._own_records.append(record)
        try:
            os.replace(draft, path)
        except FileNotFoundError:
            raise self._changed() from None
        self._own_records = [record]

    def _changed(self) -> OSError:
        return OSError(
            f"{self.path} has changed since this game was read or stored, so nothing more was "
            "saved: go on from that file with --resume"
        )


def _write_through(handle: int, record: bytes) -> None:
    with open(handle, "wb") as file:
        file.write(record)
        file.flush()
        os.fsync(file.fileno())


def _clear_other_drafts(own: Path, path: Path) -> None:
    """A sitting that was killed while it saved has left its draft behind."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*{_DRAFT_ENDING}"):
        # The file "g.2" has drafts that also begin as those of "g" do.
        random_part = draft.name.removeprefix(f".{path.name}.").removesuffix(_DRAFT_ENDING)
        if draft != own and "." not in random_part:
            with suppress(OSError):
                draft.unlink()
