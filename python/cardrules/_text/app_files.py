"""Hands an app's .po or .mo file to the library that reads it."""

import json
import re
import struct
from gettext import GNUTranslations
from pathlib import Path

from .._native import read_po
from .catalogue import Entry

# Until a translator fills it in, the header says CHARSET, or ASCII.
_CHARSET = re.compile(rb"charset=(?!(?:us-)?ascii|charset)([\w-]+)", re.IGNORECASE)
# `msgcat --escape` writes each byte of a character in octal, which rspolib cannot read.
_ESCAPED_BYTES = re.compile(r"\\\\|((?:\\[0-3][0-7]{2})+)")
# rspolib takes a text's first and last characters to be its quotes, and misreads \v and \f.
_SOUND_LINE = re.compile(r'#.*|(msg\w+(\[\d\])?\s+)?"([^"\\]|\\[nrt"\\])*"|')
# It also refuses many comments. It needs only the flags, and the obsolete entries that own some.
_COMMENT = re.compile(r"#(?!,|~ msg)")


def read_file(path: Path) -> tuple[str, list[Entry]]:
    """The header's Plural-Forms, and the translated entries."""
    return _read_mo(path) if path.suffix == ".mo" else _read_po(path)


def _read_po(path: Path) -> tuple[str, list[Entry]]:
    lines = [line.strip() for line in _decoded(path.read_bytes()).split("\n")]
    for number, line in enumerate(lines, 1):
        if not _SOUND_LINE.fullmatch(line):
            raise ValueError(f"line {number}: expected a msgid, a msgstr or a comment")
    header, entries = read_po("\n".join("" if _COMMENT.match(line) else line for line in lines))
    return header.get("Plural-Forms", ""), entries


def _decoded(source: bytes) -> str:
    """As gettext's own tools read it: in the charset that its header declares."""
    declared = _CHARSET.search(source)
    charset = declared[1].decode() if declared else "utf-8"

    def unescaped(escape: re.Match[str]) -> str:
        if escape[1] is None:
            return escape[0]
        text = bytes(int(octal, 8) for octal in escape[1].split("\\")[1:]).decode(charset)
        return json.dumps(text, ensure_ascii=False)[1:-1]

    try:
        return _ESCAPED_BYTES.sub(unescaped, source.decode(charset).removeprefix("\ufeff"))
    except (UnicodeDecodeError, LookupError):
        raise ValueError(f"not in {charset}: give its charset in the header") from None


def _read_mo(path: Path) -> tuple[str, list[Entry]]:
    with path.open("rb") as file:
        try:
            translations = GNUTranslations(file)
        except (OSError, LookupError, ValueError, struct.error) as error:
            raise ValueError(f"not a .mo file that `msgfmt -c` would make: {error}") from None
    forms: dict[str, list[str]] = {}
    # gettext has no public way to list the keys. A plural form's is paired with its index.
    for name, text in vars(translations)["_catalog"].items():
        forms.setdefault(name if isinstance(name, str) else name[0], []).append(text)
    entries = []
    for name, texts in forms.items():
        context, _, key = name.rpartition("\x04")
        if key and all(texts):
            entries.append((context, key, texts))
    return translations.info().get("plural-forms", ""), entries
