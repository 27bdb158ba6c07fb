"""Arguments that several commands share."""

import argparse
import re
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def _seed(text: str) -> int | str:
    return int(text) if re.fullmatch(r"-?\d{1,4000}", text) else text


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=_seed, help="a number or any text, to repeat a run")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_rules(parser: argparse.ArgumentParser) -> None:
    presets = "open (default), classic, douzero, rlcard, openspiel or pagat"
    parser.add_argument("--rules", default="open", metavar="PRESET", help=presets)
