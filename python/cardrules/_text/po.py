"""Reads gettext's .po files, so that a catalogue needs no compiling."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_LINE = re.compile(r'(msgctxt|msgid|msgstr|)\s*"((?:[^"\\]|\\[nt"\\])*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", '"': '"', "\\": "\\"}


class Entry(NamedTuple):
    context: str
    key: str
    text: str


def read_po(source: str, name: str) -> Iterator[Entry]:
    """The translated entries. As in gettext, an empty or fuzzy one is not translated."""
    for parts in _blocks(source, name):
        if parts.get("msgid") and parts.get("msgstr") and "fuzzy" not in parts:
            yield Entry(parts.get("msgctxt", ""), parts["msgid"], parts["msgstr"])


def _blocks(source: str, name: str) -> Iterator[dict[str, str]]:
    """Each entry's texts by keyword, with the key "fuzzy" if it has that flag."""
    parts: dict[str, str] = {}
    keyword = ""
    for number, line in enumerate(map(str.strip, source.split("\n")), 1):
        if "msgstr" in parts and not line.startswith('"'):
            yield parts
            parts, keyword = {}, ""
        if line.startswith("#,") and "fuzzy" in line:
            parts["fuzzy"] = ""
        elif line.startswith("#~"):
            # The flags were those of an obsolete entry.
            parts = {}
        elif line and not line.startswith("#"):
            found = _LINE.fullmatch(line)
            if found is None or not (keyword := found[1] or keyword):
                raise ValueError(f"{name}, line {number}: expected a msgid, a msgstr or a comment")
            text = _ESCAPE.sub(lambda escape: _ESCAPED[escape[1]], found[2])
            parts[keyword] = parts.get(keyword, "") + text
    yield parts
