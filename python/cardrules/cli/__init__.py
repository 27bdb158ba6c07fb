"""The `cardrules` command."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from .._basics.errors import CardRulesError
from .._native import __version__
from .._text import printable
from . import (
    _bench,
    _check,
    _compare,
    _deal,
    _play,
    _replay,
    _review,
    _schema,
    _simulate,
    _solve,
    _tournament,
    _verify,
)
from ._terminal import use_utf8

__all__ = ["main"]

_COMMANDS = (
    _check,
    _deal,
    _play,
    _replay,
    _review,
    _verify,
    _solve,
    _simulate,
    _compare,
    _tournament,
    _schema,
    _bench,
)
_BAD_INPUT = 2
# What a shell reports for a command ended by SIGINT and by SIGPIPE.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="cardrules", description="Exact, fast rules for card games.")
    parser.add_argument("--version", action="version", version=f"cardrules {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in _COMMANDS:
        command.register(commands)
    return parser


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument, as it does a bad name for a file."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status."""
    if sys.stdout is None:
        return _PIPE_CLOSED
    use_utf8(sys.stdout, errors="backslashreplace")
    use_utf8(sys.stderr, errors="backslashreplace")
    try:
        try:
            arguments = _parser().parse_args(argv)
            status: int = arguments.run(arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    except (CardRulesError, ValueError, OSError, MemoryError) as error:
        if _is_closed_pipe(error):
            # Python flushes again on exit, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return _PIPE_CLOSED
        print(f"cardrules: {printable(str(error))}", file=sys.stderr)
        return _BAD_INPUT
    return status
