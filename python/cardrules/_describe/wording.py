"""Puts a sentence, and the seats, cards and numbers in it, into one language's words."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from string import digits

from .._basics.enums import Rank
from .._native import Card
from .._text import Sentence
from .._text.languages import catalogue_for
from .._text.plural import form_for
from .._text.template import Field, fields_of
from .names import inert, read_names, reads_right_to_left

# Unicode's first strong isolate and its end: what is between them does not reorder the line.
_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"
_ISOLATED = re.compile(f"{_ISOLATE}[^{_END_OF_ISOLATE}]*{_END_OF_ISOLATE}")
_RIGHT_TO_LEFT_MARK = "\u200f"
_RANKS = {str(rank): rank for rank in Rank}


def _led_right_to_left(line: str) -> str:
    """A line of only names and digits would otherwise be laid out left to right."""
    own_words, names = _ISOLATED.subn("", line)
    is_neutral = names and own_words and not reads_right_to_left(own_words)
    return _RIGHT_TO_LEFT_MARK + line if is_neutral else line


class Wording:
    """A language, and the names of the seats."""

    first_number = 1
    """What seat 0 is called if it has no name."""

    def __init__(self, language: str, names: Sequence[str | None] | None = None) -> None:
        self.language = language
        self.catalogue = catalogue_for(language)
        self._names = None if names is None else read_names(names)
        self._digits = str.maketrans(digits, self.catalogue["digits"])
        self._is_right_to_left = self.catalogue["direction"] == "rtl"

    def tell(self, sentence: Sentence) -> str:
        text = self._words_of(sentence)
        if not self._is_right_to_left:
            return text
        return "\n".join(map(_led_right_to_left, text.split("\n")))

    def _words_of(self, sentence: Sentence) -> str:
        if sentence.key not in self.catalogue:
            # An outside game's own template.
            return self.foreign(str(sentence))
        text = ""
        for field in fields_of(form_for(self.catalogue[sentence.key], sentence.details)):
            text += field.before
            if field.name is not None:
                text += self._parameter(sentence.details[field.name], field)
        return text

    def say(self, key: str, /, **details: object) -> str:
        return self.tell(Sentence(key, details))

    def joined(self, what: str, texts: Iterable[str]) -> str:
        """A list of "cards", "ranks" or "moves"."""
        parts = list(texts)
        if not parts:
            return ""
        key = f"join.{what}"
        if self.catalogue[key].startswith("{first}") and self.catalogue[key].endswith("{second}"):
            # Joining two at a time would copy a long list's text once for each item.
            return self._fill(key, first="", second="").join(parts)
        return reduce(lambda first, second: self._fill(key, first=first, second=second), parts)

    def foreign(self, text: str) -> str:
        """Text from outside the catalogue, which may run in the other direction."""
        if self._is_right_to_left or reads_right_to_left(text):
            return "\n".join(_ISOLATE + line + _END_OF_ISOLATE for line in text.split("\n"))
        return text

    def seat(self, seat: int, key: str = "Seat") -> str:
        if self._names is not None:
            if not 0 <= seat < len(self._names):
                raise ValueError(f"names has no entry for seat {seat}: give one for each seat")
            if self._names[seat]:
                return self.name(self._names[seat])
        return self.say(key, number=seat + self.first_number)

    def name(self, name: str) -> str:
        return self.foreign(name)

    def card(self, card: Card | Rank) -> str:
        rank = card if isinstance(card, Rank) else card.rank
        if rank is Rank.TEN or rank.value.isdigit():
            rank_word = self.number(10 if rank is Rank.TEN else int(rank.value))
        else:
            rank_word = self.catalogue[f"rank.{rank}"]
        if isinstance(card, Rank) or card.suit is None:
            return rank_word
        return self._fill("card", rank=rank_word, suit=self.catalogue[f"card.suit.{card.suit}"])

    def kind(self, kind: str) -> str:
        """A kind of play, or a reading such as "solo_chain_5 from 3". The cards show its length."""
        name, _, start = kind.partition(" from ")
        word = self._word("kind", name.rstrip("_" + digits))
        if not start:
            return word
        return self._fill("play.kind_from", kind=word, rank=self.card(_RANKS[start]))

    def _fill(self, key: str, /, **words: str) -> str:
        """A template, filled with what is in this language already."""
        fields = fields_of(self.catalogue[key])
        return "".join(field.before + (words[field.name] if field.name else "") for field in fields)

    def _word(self, group: str, name: str) -> str:
        return self.catalogue.get(f"{group}.{name}") or self.foreign(inert(name))

    def number(self, number: float, style: str = "") -> str:
        text = format(number, style).translate(self._digits)
        # Right to left, a bare sign would be shown after its number.
        return text if text[0].isdigit() else self.foreign(text)

    def _parameter(self, value: object, field: Field) -> str:
        if isinstance(value, Sentence) or not isinstance(value, list | tuple):
            return self._item(value, field.noun, field.style)
        items = [self._item(item, field.noun, style="") for item in value]
        if field.noun in ("cards", "ranks") and not field.style:
            text = self.joined(field.noun, items)
            # Ranks that are written with nothing between them are hard to read around a 10.
            runs_together = text == "".join(items) and self.card(Rank.TEN) in items
            return " ".join(items) if runs_together else text
        return (field.style or " ").join(items)

    def _item(self, value: object, noun: str, style: str) -> str:
        match value, noun:
            case Sentence() as sentence, _:
                return self._words_of(sentence)
            case Card() as card, "ranks":
                return self.card(card.rank)
            case Card() | Rank() as card, _:
                return self.card(card)
            case int(seat), "seat" | "Seat":
                return self.seat(seat, noun)
            case int(number) | float(number), _:
                return self.number(number, style)
            case str(text), "cards" | "ranks":
                # A rule check gives its cards as text.
                return self.card(_RANKS[text] if text in _RANKS else Card(text))
            case str(text), "kind":
                return self.kind(text)
            case str(text), "suit" | "phase":
                return self._word(noun, text)
        return self.foreign(str(value))
