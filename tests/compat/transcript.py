"""Writes down what a build does, in the terms that one release knew, and digests it."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from enum import Enum

import cardrules

from .surface import resolve

DIGEST_DIGITS = 5
# Its wording may change.
FREE_FIELD = "message"
# A verdict's details may gain keys one refusal at a time, so `refusals.py` pins them instead.
UNSPELLED_FIELDS = (FREE_FIELD, "details")
# The classes whose `str` is a stored form, and not a sentence.
STORED_AS_TEXT = (cardrules.Move, cardrules.doudizhu.Play)
# `IllegalMove` is apart, and each of these comes before its bases.
ERRORS = (
    cardrules.InvalidCards,
    cardrules.InvalidRecord,
    cardrules.DeckExhausted,
    cardrules.SearchLimit,
    ValueError,
    TypeError,
)


class Vocabulary:
    """The classes, attributes, event types and JSON keys of a release. All else is left out.

    `shapes` has a tree of keys for each sort of JSON. While a pin is written, they are learned.
    """

    def __init__(self, names, shapes, *, learning=False):
        self.shapes = shapes
        self.learning = learning
        self.event_types = {old["event_type"] for old in names.values() if "event_type" in old}
        self.classes = {
            resolve(path): (path.removeprefix("cardrules."), old["attributes"])
            for path, old in names.items()
            if old["kind"] == "class"
        }

    def spell(self, value):
        """A value as text, through its attributes, with the ids of its cards."""
        cls = type(value)
        if value is None or cls in (int, bool, str, float):
            return repr(value)
        if cls is cardrules.Card:
            return f"{value}#{value.id}"
        if cls is tuple:
            return f"({' '.join(map(self.spell, value))})"
        if cls is list:
            return f"[{' '.join(map(self.spell, value))}]"
        if isinstance(value, Enum):
            return f"{cls.__name__}:{value}"
        if isinstance(value, Mapping):
            return repr(self.known_json("mapping", dict(value)))
        for base in cls.__mro__:
            if base in self.classes:
                return self.spell_object(value, *self.classes[base])
        return f"<unknown {cls.__name__}>"

    def spell_object(self, value, class_name, attributes):
        parts = [
            f"{name}={self.spell(getattr(value, name))}"
            for name in attributes
            if name not in UNSPELLED_FIELDS
        ]
        if isinstance(value, STORED_AS_TEXT):
            parts.append(repr(str(value)))
        return f"{class_name}({' '.join(parts)})"

    def known_json(self, sort, data):
        if self.learning:
            learn_keys(data, self.shapes.setdefault(sort, {}))
        return known_keys(data, self.shapes.get(sort, {}))


def learn_keys(data, shape):
    if type(data) is dict:
        for key, part in data.items():
            learn_keys(part, shape.setdefault(key, {}))
    elif type(data) is list:
        for part in data:
            learn_keys(part, shape)


def known_keys(data, shape):
    if not shape:
        return data
    if type(data) is list:
        return [known_keys(part, shape) for part in data]
    if type(data) is not dict:
        return data
    return {
        key: type(data[key]).__name__ if key == FREE_FIELD else known_keys(data[key], shape[key])
        for key in sorted(shape)
        if key in data
    }


def without_values(data):
    if type(data) is dict:
        return {key: without_values(part) for key, part in data.items()}
    if type(data) is list and data:
        return without_values(data[0])
    return None


class Transcript:
    """The lines of one seed of one case. Each belongs to an aspect, such as "views"."""

    def __init__(self, vocabulary):
        self.vocabulary = vocabulary
        self.lines = []

    def text(self, aspect, text):
        self.lines.append((aspect, text))

    def value(self, aspect, label, value):
        self.text(aspect, f"{label}: {self.vocabulary.spell(value)}")

    def json(self, aspect, sort, data):
        self.text(aspect, f"{sort} as JSON: {self.vocabulary.known_json(sort, data)!r}")

    def keys(self, aspect, sort, data):
        """Notes the keys alone, of JSON whose values follow from bots' choices."""
        self.json(aspect, f"keys of {sort}", without_values(data))

    def call(self, aspect, label, function, /, *arguments, **keywords):
        """Notes and returns what a call gives. If it is refused, notes why and returns `None`."""
        try:
            result = function(*arguments, **keywords)
        except cardrules.IllegalMove as refused:
            self.value(aspect, f"{label} is illegal", refused.verdict)
        except ERRORS as error:
            kind = next(kind for kind in ERRORS if isinstance(error, kind))
            self.text(aspect, f"{label} raises {kind.__name__}")
        else:
            self.value(aspect, label, result)
            return result
        return None

    def known_events(self, events):
        return [event for event in events if event.type in self.vocabulary.event_types]

    def digests(self):
        texts = defaultdict(list)
        for aspect, text in self.lines:
            texts[aspect].append(text)
        return {
            aspect: hashlib.sha256("\n".join(lines).encode()).hexdigest()[:DIGEST_DIGITS]
            for aspect, lines in texts.items()
        }
