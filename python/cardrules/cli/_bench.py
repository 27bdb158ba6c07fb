"""`cardrules bench`: the Rust core beside the pure-Python reference."""

import argparse
import json
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .. import doudizhu, guandan, hokm, pasur
from .._native import FisherYates
from ._options import Commands, add_json
from ._timing import Calls, time_pair

_SECONDS_FOR_EACH = 0.3


class _Row(NamedTuple):
    work: str
    native: Callable[..., object]
    reference: Callable[..., object]
    calls: Calls


def register(commands: Commands) -> None:
    parser = commands.add_parser("bench", help="time the Rust core beside the Python reference")
    add_json(parser)
    parser.set_defaults(run=_run)


def _rows() -> Iterator[_Row]:
    # Imported here so that the other commands start quickly.
    from .. import reference
    from . import _workloads as work

    yield _Row("DouDizhu readings", doudizhu.patterns, reference.patterns, work.readings())
    yield _Row("DouDizhu comparison", doudizhu.beats, reference.beats, work.comparisons())
    yield _Row(
        "DouDizhu leads, 20 cards", doudizhu.legal_plays, reference.legal_plays, work.leads()
    )
    yield _Row("DouDizhu answers", doudizhu.legal_plays, reference.legal_plays, work.answers())
    yield _Row(
        "Guandan leads, 27 cards",
        lambda hand, level: guandan.legal_plays(hand, level=level),
        lambda hand, level: reference.guandan.legal_plays(hand, level=level),
        work.guandan_leads(),
    )
    yield _Row("Hokm legal cards, 13", hokm.legal_cards, reference.legal_cards, work.hokm_follows())
    tables = work.pasur_tables(8)
    yield _Row(
        "Pasur options, 8 numerals", pasur.capture_options, reference.capture_options, tables
    )
    # ChaCha in Python is slow by nature, so the fair baseline here is the standard library.
    decks: work.Calls = [(list(range(54)),) for _ in range(work.COUNT)]
    yield _Row(
        "Shuffle 54 (random.shuffle)", FisherYates(1).shuffle, random.Random(1).shuffle, decks
    )


def _run(given: argparse.Namespace) -> int:
    results = []
    if not given.json:
        print(f"{'Time for one call':<30}{'Rust':>11}{'reference':>14}{'speed-up':>10}")
    for work, native, plain, calls in _rows():
        rust, python = time_pair(native, plain, calls, _SECONDS_FOR_EACH)
        results.append({"work": work, "rust_ns": rust, "reference_ns": python})
        if not given.json:
            print(
                f"{work:<30}{rust:>8,.0f} ns{python:>11,.0f} ns{python / rust:>9.1f}x", flush=True
            )
    if given.json:
        print(json.dumps(results))
    return 0
