"""Rust and the reference read the players' words alike."""

import random
from functools import partial

from cardrules import InvalidCards, describe, doudizhu, hokm, reference

CARDS = (
    "3 3 33 333 333 444 555 3333 4444 55 4 7 10 2 Q 34567 3h 勾 尖 黑桃 小王 大鬼 王炸 对3 三个4 "
    "3到7 سه ده بی‌بی سرباز جوکر دل"
).split()
SIGNS = "带 带 + 当 当 出 对 一对 四个 到 从3起 از۳ به‌جای لو کوچک L ，".split()
KINDS = "顺子 飞机 飞机带单 三带一 四带二 对子 炸弹 王炸 تکی جفت سه‌تایی‌با‌تکی".split()
PIECES = [*CARDS, *CARDS, *SIGNS, *KINDS, " ", " ", " ", " as trio_solo", " as bomb from 3"]
TEXTS = 10_000


def outcome(function, text):
    try:
        return function(text)
    except InvalidCards:
        return None


def test_text_made_of_the_players_words():
    chance, plays = random.Random(1), 0
    for _ in range(TEXTS):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 5)))
        for native in hokm.legal_cards, doudizhu.patterns:
            read = outcome(native, text)
            assert read == outcome(getattr(reference, native.__name__), text), text
        plays += bool(read)
    assert plays > TEXTS / 20


def test_readings_in_english():
    chance, plays = random.Random(2), 0
    names = sorted({describe(kind).lower() for kind in doudizhu.Kind})
    cards = "3 33 999Q 9-9-9-9 4567Q 34567 333444 33344455 3333+45 LJBJ 对3".split()
    forms = ["{} (as {}{})"] * 6 + ["{}(as  {}{} )", "{} (AS {}{})", "{} （as {}{}）", "{}当{}{}"]
    forms += ["{} {}{}", "{} (as {}{}) as bomb"]
    for _ in range(TEXTS // 4):
        reading, start = chance.choice(names + cards), chance.choice(["", "", " from 3", "从4起"])
        text = chance.choice(forms).format(chance.choice(cards), reading, start)
        text = chance.choice([str, str, str.upper, "{} ".format])(text)
        read = outcome(partial(doudizhu.patterns, wild="Q"), text)
        assert read == outcome(partial(reference.patterns, wild="Q"), text), text
        plays += bool(read)
    assert plays > TEXTS / 500
