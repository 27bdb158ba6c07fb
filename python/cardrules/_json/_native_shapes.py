"""The shapes of the native classes, which have no annotations to derive them from."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property

from .._basics.deck import DeckDefinition
from .._basics.enums import Rank, Reason
from .._basics.kinds import Kind
from .._basics.plain import plain
from .._native import Pattern, Play, Rules, Verdict, make_verdict, restore_play
from .._text import Sentence
from ..engine._contract.values import JsonObject
from ._docstrings import summary
from ._objects import Field, Object, Record
from ._shapes import (
    BOOLEAN,
    INTEGER,
    NULL,
    TEXT,
    Choice,
    Either,
    Place,
    Refer,
    Several,
    Shape,
    Word,
)
from ._titles import own_class

CARD = Choice(
    {str(card): card for card in DeckDefinition.standard(jokers=2).cards},
    wanted='a card, such as "7h"',
    name="Card",
    description='A playing card, as its rank and suit, or "LJ" or "BJ" for a joker.',
)


@cache
def enum_shape(enum: type[Enum]) -> Choice:
    members = {plain(member): member for member in enum}
    example = next(iter(members))
    wanted = f'a {enum.__name__}, such as "{example}"'
    owner = Play if enum is Kind else own_class(enum)
    return Choice(members, wanted, enum.__name__, summary(enum), owner)


RANKS = Several(enum_shape(Rank))
_CARD_OR_RANK = Choice({**CARD.by_json, **enum_shape(Rank).by_json}, "text", "CardOrRank")


class _CardsOrRanks(Either):
    def schema(self, refer: Refer) -> JsonObject:
        # Generators make little of a union of two lists.
        return Several(_CARD_OR_RANK).schema(refer)


# A joker's text is both a card and a rank, and jokers alone are played as ranks.
CARDS_OR_RANKS = _CardsOrRanks([RANKS, Several(CARD)])
RULES = Record(
    Rules,
    "Rules",
    Rules,
    lambda: [
        Field(name, BOOLEAN if isinstance(default, bool) else INTEGER)
        for name, default in Rules().to_dict().items()
    ],
)


_BOMB = Word(dict.fromkeys(["soft", "hard", "mixed", "pure"]), "text", "Bomb", owner=Play)


class PlayShape(Object):
    cls = owner = Play
    name = "Play"

    @cached_property
    def fields(self) -> Sequence[Field]:
        return [
            Field("text", TEXT, keywords={"description": "The text that `Play` reads back."}),
            Field("ranks", RANKS),
            Field("kind", enum_shape(Kind)),
            Field("weight", INTEGER, keywords={"description": Pattern.weight.__doc__}),
            Field("stands_for", RANKS, is_required=False),
            Field("bomb", Either([_BOMB, NULL]), is_required=False),
        ]

    def build(self, values: JsonObject, place: Place) -> Play:
        if place.table is not None:
            return Play(values["text"], rules=place.table.rules, wild=place.table.wild)
        if "stands_for" in values:
            raise ValueError("only its view says which ranks are wild, so give the game its text")
        # Every table's plays are among the open rules', but its own decide if text names the kind.
        play = Play(f"{'-'.join(map(str, values['ranks']))} as {values['kind']}")
        return restore_play(play.ranks, play.pattern, names_kind=" as " in values["text"])


PLAY = PlayShape()


@dataclass(eq=False)
class VerdictShape(Object):
    move: Shape
    owner: type | None = None
    cls = Verdict
    name = "Verdict"

    @cached_property
    def fields(self) -> Sequence[Field]:
        return [
            Field("ok", BOOLEAN),
            Field("reason", Either([enum_shape(Reason), NULL])),
            Field("move", Either([self.move, NULL])),
            Field("message", TEXT),
            Field("options", Either([Several(self.move), NULL])),
        ]

    def build(self, values: JsonObject, place: Place) -> Verdict[object]:
        if (values["reason"] is None) == (values["move"] is None):
            raise ValueError("a verdict has either a reason or a move")
        sentence = Sentence.verbatim(values["message"])
        return make_verdict(values["reason"], values["move"], sentence, values["options"])
