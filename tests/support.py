"""Strategies and helpers that several test files use."""

import json
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import strategies as st

from cardrules import DeckDefinition
from cardrules.doudizhu import Rules

DATA = Path(__file__).parent / "data"
PRESETS = ["open", "classic", "douzero", "rlcard", "openspiel", "pagat"]
DECK = DeckDefinition.standard(jokers=2).cards
PLAIN = DECK[:52]
NUMERALS = [card for card in PLAIN if str(card)[0] not in "JQK"]


def data(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def slow(*values):
    """A case that `make test` leaves to `make test-slow`."""
    return pytest.param(*values, marks=pytest.mark.slow)


def slow_but_for(quick, cases):
    """The cases, each marked as slow unless it is one of the `quick` ones."""
    assert all(case in cases for case in quick)
    return [case if case in quick else slow(case) for case in cases]


def texts(items):
    return [" ".join(map(str, item)) if isinstance(item, tuple) else str(item) for item in items]


def is_safe(message):
    """No character that a terminal would obey, or that cannot be encoded."""
    return not {unicodedata.category(char) for char in message} & {"Cc", "Cf", "Cs"}


def some_of(cards, least=0, most=None):
    return st.lists(st.sampled_from(cards), min_size=least, max_size=most, unique=True)


def run_python(code, **options):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=120, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@st.composite
def dense_hands(draw, most=20):
    """Hands of neighbouring ranks, rich in the planes and fours that random hands lack."""
    names = [*"3456789TJQKA2", "LJ", "BJ"]
    start = draw(st.integers(0, 10))
    ranks = names[start : start + draw(st.integers(3, 8))] + draw(some_of(names, 0, 3))
    pool = [card for card in DECK if str(card.rank) in ranks]
    return draw(st.permutations(pool))[: most - draw(st.integers(0, most // 2))]


doudizhu_hands = dense_hands() | some_of(DECK, 0, 20)
CUSTOM_RULES = [
    Rules(max_repeat=2, adjacent_trio=False, mixed_wilds=True),
    Rules(both_jokers=False, twin_pairs=False, max_repeat=1),
]
any_rules = st.sampled_from(PRESETS + CUSTOM_RULES)

_PIECES = [*"23456789TJQKAtjqka", "10", "1", "0", *"cdhsCDHS♣♦♥♠❤♤*", *" ,;-、\r\n\t"]
_PIECES += ["LJ", "bj", "CJ", *"BLRXD", "小王", "大", "王", "۱", "۰", "٧", "Ｋ", "ｓ"]
_PIECES += ["\ufeff", "\u200f", "\ufe0f", "\ud800", "\x1b", "\x1c", " as ", "trio", "PAIR", "solo"]
_PIECES += ["黑桃", "红心", "草花", "勾", "钩", "圈", "尖", "大鬼", "王炸", "大小王"]
_PIECES += ["دل", "پيك", "خاج", "آس", "بی", "ده", "دو", "لو", "جوکر", "\u0650", "\u200c"]
_PIECES += [*".!。！三十个张对و", "顺子", "老K", "لوی"]
card_like_text = st.lists(st.sampled_from(_PIECES), max_size=8).map("".join)
any_text = card_like_text | st.text(max_size=12)
