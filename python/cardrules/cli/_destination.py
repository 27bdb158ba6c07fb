"""Where a command's picture goes: to a file, or to standard output."""

import argparse
from pathlib import Path

STANDARD_OUTPUT = "-"


def add_picture(parser: argparse.ArgumentParser, flag: str, what: str) -> None:
    help = f"write {what} to FILE, or with no FILE print it"
    parser.add_argument(flag, nargs="?", const=STANDARD_OUTPUT, metavar="FILE", help=help)


def check_destination(destination: str | None, prints_json: bool) -> None:
    """Finds a mistake before the long work, and not after it."""
    if destination == STANDARD_OUTPUT and prints_json:
        raise ValueError("--json is printed, so the picture needs a FILE")
    if destination is None or destination == STANDARD_OUTPUT:
        return
    path = Path(destination)
    if path.is_dir() or not path.parent.is_dir():
        raise ValueError(f"cannot write to {path}: name a file in a folder that exists")


def deliver(document: str, destination: str) -> None:
    if destination == STANDARD_OUTPUT:
        # With character references, it survives PowerShell, which decodes what it redirects.
        print(document.encode("ascii", "xmlcharrefreplace").decode())
    else:
        Path(destination).write_text(document + "\n", encoding="utf-8")
