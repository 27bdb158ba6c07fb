"""Hands an app's .po or .mo file to the library that reads it."""

import re
import struct
from gettext import GNUTranslations
from pathlib import Path

from .._native import read_po
from .catalogue import Entry

_CONVERT = "convert it with `msgconv -t UTF-8`, or replace it with its .mo"
_OTHER_CHARSET = re.compile(r"charset=(?!utf-?8|(us-)?ascii|charset)", re.IGNORECASE)
# rspolib takes a text's first and last characters to be its quotes, and misreads \v and \f.
_SOUND_LINE = re.compile(r'#.*|(msg\w+(\[\d\])?\s+)?"([^"\\]|\\[nrt"\\])*"|')
# It also refuses many comments. It needs only the flags, and the obsolete entries that own some.
_COMMENT = re.compile(r"#(?!,|~ msg)")


def read_file(path: Path) -> tuple[str, list[Entry]]:
    """The header's Plural-Forms, and the translated entries."""
    return _read_mo(path) if path.suffix == ".mo" else _read_po(path)


def _read_po(path: Path) -> tuple[str, list[Entry]]:
    try:
        source = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"not in UTF-8: {_CONVERT}") from None
    lines = [line.strip() for line in source.split("\n")]
    for number, line in enumerate(lines, 1):
        if not _SOUND_LINE.fullmatch(line):
            advice = f". If it has an octal escape, {_CONVERT}" if "\\" in line else ""
            raise ValueError(f"line {number}: expected a msgid, a msgstr or a comment{advice}")
    header, entries = read_po("\n".join("" if _COMMENT.match(line) else line for line in lines))
    # A few words in another charset can happen to be valid UTF-8.
    if _OTHER_CHARSET.search(header.get("Content-Type", "")) and not source.isascii():
        raise ValueError(f"not in UTF-8, by its header: {_CONVERT}")
    return header.get("Plural-Forms", ""), entries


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
