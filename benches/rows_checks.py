"""Shuffling and the rule checks."""

import pkgutil
import random
from collections.abc import Callable
from functools import partial

import inputs
from cardrules import FisherYates, doudizhu
from cardrules.cli import _workloads as workloads
from harness import A_QUARTER_OFF, Bare, Build, Calls, Pass, Peer, Row, calling

Inputs = Callable[[], Calls]

DOUZERO_NUMBERS = dict(zip("3456789TJQKA2XD", [*range(3, 15), 17, 20, 30], strict=True))


def call_by_name(function: str, make_inputs: Inputs) -> Pass:
    return calling(pkgutil.resolve_name(f"cardrules:{function}"), make_inputs())


def calls_of(function: str, make_inputs: Inputs) -> Build:
    """Calls of a function of cardrules. It goes by name, so that each build finds its own."""
    return partial(call_by_name, function, make_inputs)


def our_shuffles() -> Pass:
    return calling(FisherYates(1).shuffle, inputs.decks())


def numpy_shuffles(on_arrays: bool) -> Pass:
    import numpy as np

    rng, decks = np.random.default_rng(1), inputs.decks()
    if on_arrays:
        decks = [(rng.permutation(len(inputs.DECK)),) for _ in decks]
    return calling(rng.shuffle, decks)


def standard_shuffles() -> Pass:
    return calling(random.Random(1).shuffle, inputs.decks())


def douzero_numbers(cards: object) -> list[int]:
    return [DOUZERO_NUMBERS[letter] for letter in doudizhu.to_notation(cards, "douzero")]


def rlcard_readings(make_inputs: Inputs) -> Pass:
    from rlcard.games.doudizhu.utils import CARD_TYPE, INDEX

    types, place = CARD_TYPE[0], INDEX.get
    texts = [str(text).replace("BJ", "R").replace("LJ", "B") for (text,) in make_inputs()]

    def run() -> int:
        for text in texts:
            types["".join(sorted(text, key=place))]
        return len(texts)

    return run


def douzero_readings(make_inputs: Inputs) -> Pass:
    from douzero.env.move_detector import get_move_type

    return calling(get_move_type, [(douzero_numbers(text),) for (text,) in make_inputs()])


def our_leads() -> Pass:
    hands, legal_plays = workloads.doudizhu_hands(), doudizhu.legal_plays

    def run() -> int:
        for hand in hands:
            legal_plays(hand, rules="douzero")
        return len(hands)

    return run


def douzero_leads() -> Pass:
    from douzero.env.move_generator import MovesGener

    hands = [douzero_numbers(hand) for hand in workloads.doudizhu_hands()]

    def run() -> int:
        for hand in hands:
            MovesGener(hand).gen_moves()
        return len(hands)

    return run


def rlcard_leads() -> Pass:
    from rlcard.games.doudizhu.judger import DoudizhuJudger

    texts = [(doudizhu.to_notation(hand, "rlcard"),) for hand in workloads.doudizhu_hands()]
    return calling(DoudizhuJudger.playable_cards_from_hand, texts)


def readings_row(name: str, work: str, make_inputs: Inputs) -> Row:
    return Row(
        name,
        work,
        calls_of("doudizhu.patterns", make_inputs),
        peers=[
            Peer("RLCard", partial(rlcard_readings, make_inputs), target=7),
            Peer("DouZero", partial(douzero_readings, make_inputs)),
        ],
        bare=Bare("patterns", make_inputs),
    )


def pasur_options_row(size: int, target: float | None = None) -> Row:
    tables = partial(workloads.pasur_tables, size)
    return Row(
        f"pasur_options_{size}",
        f"Pasur options, {size} numerals",
        calls_of("pasur.capture_options", tables),
        peers=[Peer("reference", calls_of("reference.capture_options", tables), target)],
        bare=Bare("capture_options", tables),
    )


def check_row(function: str, form: str, make_inputs: Inputs, bare: str) -> Row:
    return Row(
        f"{function.replace('.', '_')}_{form}",
        f"{function}, {form}",
        calls_of(function, make_inputs),
        bare=Bare(bare, make_inputs),
        release_target=A_QUARTER_OFF,
    )


ROWS = [
    Row("empty_call", "an empty native call", calls_of("_native.empty_call", workloads.readings)),
    Row(
        "shuffle",
        "shuffle a list of 54",
        our_shuffles,
        peers=[
            Peer("NumPy", partial(numpy_shuffles, on_arrays=False), target=3),
            Peer("NumPy, on an array", partial(numpy_shuffles, on_arrays=True)),
            Peer("random.shuffle", standard_shuffles),
        ],
        bare=Bare("shuffle", inputs.decks),
    ),
    readings_row(
        "readings_real", "readings of a real hand's lead, unsorted text", workloads.readings
    ),
    readings_row("readings_any", "readings of any play in RLCard's table", inputs.any_rlcard_plays),
    Row(
        "leads",
        "all leads of a 20-card hand",
        our_leads,
        peers=[Peer("DouZero", douzero_leads, target=25), Peer("RLCard", rlcard_leads)],
        bare=Bare("legal_plays", workloads.leads),
        release_target=A_QUARTER_OFF,
    ),
    Row(
        "hokm_legal_cards",
        "Hokm legal cards, 13 cards",
        calls_of("hokm.legal_cards", workloads.hokm_follows),
        peers=[
            Peer("reference", calls_of("reference.legal_cards", workloads.hokm_follows), target=3)
        ],
        bare=Bare("legal_cards", workloads.hokm_follows),
    ),
    pasur_options_row(4),
    pasur_options_row(8, target=15),
    pasur_options_row(16),
    pasur_options_row(24),
    pasur_options_row(39),
    check_row("doudizhu.check_play", "cards", inputs.doudizhu_checks, bare="doudizhu_check_play"),
    check_row(
        "doudizhu.check_play", "text", inputs.doudizhu_text_checks, bare="doudizhu_check_play"
    ),
    check_row("hokm.check_play", "cards", inputs.hokm_checks, bare="hokm_check_play"),
    check_row("pasur.check_capture", "cards", inputs.pasur_checks, bare="check_capture"),
    check_row("pasur.check_capture", "text", inputs.pasur_text_checks, bare="check_capture"),
]
