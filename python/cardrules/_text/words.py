"""The Chinese and Persian words for moves, and the stored English that they stand for."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from .._basics.enums import Rank
from .._native import Card, fold_text, parse_move_cards
from .sentence import Sentence, spaced


class Translation(NamedTuple):
    """A move as it is stored, and its kind, by which a game shows that it has such a move."""

    kind: str
    text: str
    phase: str | None = None
    """The one phase that the word is said in, where the stored move is made in several."""


# The words are folded, and have no spaces or half-spaces inside them.
_WORDS_OF_MOVE = {
    "pass": "不要 过 pass پاس پاسمیدهم پاسمیدم",
    "call": "叫地主 叫 要地主 اربابمیشوم اربابمیشم",
    "rob": "抢地主 抢 میقاپم",
    "double": "加倍 دوبل",
    "super": "超级加倍 超加 سوپردوبل",
    "redouble": "再加倍 ردوبل",
    "show": "明牌 明牌开始 رومیکنم",
    "keep": "留下 留 نگهمیدارم میخواهم میخوام",
    "skip": "换一张 换 نمیخواهم نمیخوام",
    "redeal": "重新发牌 دهلوکم 10لوکم",
    "claim": "宣告获胜 پرشدم",
}
PASSES_OF_PHASE = {
    "show": "不明牌 不明",
    "bid": "不叫 不抢 不叫地主 不抢地主",
    "double": "不加倍 不加 不再加倍",
    "play": "不出 要不起 要不了 管不上 管不了 管不起 不管 压不住 打不过 过牌",
}
_WORDS_OF_CALL = {
    "saras": "无主 سرس",
    "naras": "无主比小 نرس",
    "taknaras": "无主尖小 تکنرس",
}
# These come before a suit, a number or some cards.
_WORDS_OF_OPENING = {
    "trump": "trump 主牌 حکم",
    "bid": "پیشنهاد",
    "discard": "弃牌 سوزاندن",
    "draw": "抽牌 کشیدن",
}
_CHINESE_POINTS = {"一": "1", "二": "2", "两": "2", "三": "3"}
_CHINESE_BID = re.compile(f"(?=叫|.*分)叫? *([0-9]+|[{''.join(_CHINESE_POINTS)}]) *分?")
# "I" before a move and particles after it change nothing.
_CHINESE_FILLERS = re.compile("^我|[了吧啦啊呀]{1,3}$")
# Persian also says "hearts are trump", and "trump is hearts".
_TRUMP_FILLERS = re.compile("(حکمه?|است|باشه|ه)$")
# The Persian word for "with" is also the middle of the jack's name.
_CAPTURE_SIGN = re.compile("吃|با(?! *ز)")


def _by_word(words_of: Mapping[str, str]) -> dict[str, str]:
    return {word: english for english, words in words_of.items() for word in words.split()}


_MOVES = _by_word(_WORDS_OF_MOVE)
_PHASE_OF_PASS = _by_word(PASSES_OF_PHASE)
_CALLS = _by_word(_WORDS_OF_CALL)
_OPENINGS = _by_word(_WORDS_OF_OPENING)
_OPENING = re.compile("|".join(" *".join(word) for word in _OPENINGS))


def translate_move(text: str) -> Translation | None:
    """The move that folded text names with a word, if it does."""
    bare = without_fillers(text)
    for word in _unspaced(text), _unspaced(bare):
        if kind := _MOVES.get(word):
            return Translation(kind, kind)
        if phase := _PHASE_OF_PASS.get(word):
            return Translation("pass", "pass", phase)
    if bid := _CHINESE_BID.fullmatch(bare):
        return Translation("bid", f"bid {_CHINESE_POINTS.get(bid[1], bid[1])}")
    if opening := _OPENING.match(text):
        kind, rest = _OPENINGS[_unspaced(opening[0])], text[opening.end() :].strip(" :,是")
        rest = (_trump_named(rest) or rest) if kind == "trump" else translate_cards(rest)
        return Translation(kind, f"{kind} {rest}".rstrip())
    if trump := _trump_named(bare):
        return Translation("trump", f"trump {trump}")
    played, *captured = _CAPTURE_SIGN.split(text, maxsplit=1)
    if captured:
        sides = translate_cards(played), translate_cards(captured[0])
        return Translation("capture", " x ".join(sides).strip())
    return None


def translate_by(words_of: Mapping[str, str], text: str) -> str | None:
    """The English for folded text that begins or ends with one of a game's own words."""
    english_for, bare = _by_word(words_of), without_fillers(text)
    for word in sorted(english_for, key=len, reverse=True):
        letters = " *".join(map(re.escape, _unspaced(fold_text(word) or "")))
        if found := re.search(f"^{letters}|{letters}$", bare):
            rest = (bare[: found.start()] + bare[found.end() :]).strip(" :,")
            return f"{english_for[word]} {translate_cards(rest)}".rstrip()
    return None


def without_fillers(text: str) -> str:
    """The text less the Chinese words that change nothing, unless it has no others."""
    return _CHINESE_FILLERS.sub("", text).strip() or text


def translate_cards(text: str) -> str:
    """Cards with suits in their stored form. Any other text stays as it is."""
    cards = parse_move_cards(text.removeprefix("出"))
    return text if isinstance(cards, Sentence) or not cards else spaced(cards)


def _unspaced(text: str) -> str:
    return text.replace(" ", "")


def _trump_named(text: str) -> str | None:
    text = _TRUMP_FILLERS.sub("", text)
    if call := _CALLS.get(_unspaced(text)):
        return call
    try:
        return str(Card(Rank.ACE, text).suit)
    except ValueError:
        return None
