"""Rewrites the Chinese and Persian words for cards as letters and suit symbols."""

import re

JACK_WORD = "勾"
"""It stays as it is, since a J would make a joker of an L or a B before it."""

_CHINESE_SUITS = {"♠": "黑桃", "♥": "红桃 红心", "♦": "方块 方片", "♣": "梅花 草花"}
_CHINESE_RANKS = {JACK_WORD: "钩", "Q": "圈", "A": "尖"}
_CHINESE_JOKERS = {"BJ LJ": "王炸 火箭 双王 大小王", "LJ": "小王 小鬼", "BJ": "大王 大鬼"}
_PERSIAN_SUITS = {
    "♠": "پیک",
    "♥": "دل",
    "♦": "خشت",
    "♣": "گشنیز گیشنیز خاج",
}
_PERSIAN_NAMES = {
    "A": "آس تک \u0627\u0653\u0633",
    "K": "شاه",
    "Q": "بیبی",
    "J": "سرباز",
    "LJ": "جوکرکوچک",
    "BJ": "جوکربزرگ جوکر",
}
_PERSIAN_NUMBERS = "دو سه چهار پنج شش هفت هشت نه ده"
_PIPS = "(?: *ل *و)?"


def any_word(words: str) -> str:
    """A pattern for any of `words`. Spaces may stand between Persian letters."""
    return f"(?:{'|'.join(map(_with_spaces, words.split()))})"


def _with_spaces(word: str) -> str:
    return " *".join(word) if "\u0600" <= word[0] <= "\u06ff" else word


# Each pattern, and what it is rewritten as. The spaces keep a suit from the wrong rank.
_SPELLINGS = {
    **{any_word(words) + " *": f" {suit}" for suit, words in _CHINESE_SUITS.items()},
    **{any_word(words): rank for rank, words in _CHINESE_RANKS.items()},
    **{any_word(words): f" {jokers}" for jokers, words in _CHINESE_JOKERS.items()},
    **{" *" + any_word(words): f"{suit} " for suit, words in _PERSIAN_SUITS.items()},
    **{any_word(words): f" {rank}" for rank, words in _PERSIAN_NAMES.items()},
    **{
        any_word(word) + _PIPS: f" {number}"
        for number, word in enumerate(_PERSIAN_NUMBERS.split(), start=2)
    },
    **{digit + _PIPS: digit for digit in "0123456789"},
}
_WORD = re.compile("|".join(f"({pattern})" for pattern in _SPELLINGS))
_SPELLING_OF_GROUP: dict[int | None, str] = dict(enumerate(_SPELLINGS.values(), start=1))


def spell(folded: str) -> str:
    if folded.isascii():
        return folded
    return _WORD.sub(lambda word: _SPELLING_OF_GROUP[word.lastindex], folded)
