"""DouDizhu's own events."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from ... import engine
from ..._basics.enums import Rank
from ..._native import Card
from ...engine import CommonEvent, Sentence, Turn, value
from .moves import Move
from .result import RoundResult


@value
class CardsPlayed(engine.Event):
    """The very cards of the play before it, with their suits."""

    type: ClassVar[Literal["cards_played"]] = "cards_played"
    retells_move = True
    seat: int
    """The seat that played."""
    cards: tuple[Card, ...]
    """The cards that left its hand."""


@value
class LandlordChosen(engine.Event):
    """The bidding is over. The landlord has taken the kitty, unless this is a contest."""

    type: ClassVar[Literal["landlord_chosen"]] = "landlord_chosen"
    seat: int
    """The landlord."""
    stake: int
    """The stake that the bidding reached."""
    kitty: tuple[Card, ...]
    """The three cards that the landlord took. Empty in a contest, where `KittyShown` follows."""

    def sentence_key(self) -> str:
        return "event.landlord_chosen" if self.kitty else "event.landlord_chosen.no_kitty"


@value
class DoublesShown(engine.Event):
    """Both of a contest's peasants have spoken, and all learn what they said."""

    type: ClassVar[Literal["doubles_shown"]] = "doubles_shown"
    turns: tuple[Turn[Move], ...]
    """Each peasant's double or pass, in the order spoken."""

    def to_sentence(self) -> Sentence:
        said = [Sentence(f"doudizhu.said.{move.kind}", {"seat": seat}) for seat, move in self.turns]
        return Sentence("event.doubles_shown", {"said": said})


@value
class KittyShown(engine.Event):
    """A contest's doubling is over, and the landlord has taken the kitty."""

    type: ClassVar[Literal["kitty_shown"]] = "kitty_shown"
    seat: int
    """The landlord."""
    kitty: tuple[Card, ...]
    """The three cards that it took."""


@value
class HandShown(engine.Event):
    """A seat's hand is open to all from now on."""

    type: ClassVar[Literal["hand_shown"]] = "hand_shown"
    seat: int
    """The seat that said "show"."""
    cards: tuple[Card, ...]
    """The cards that it holds."""


@value
class WildShown(engine.Event):
    """All learn that a rank is wild."""

    type: ClassVar[Literal["wild_shown"]] = "wild_shown"
    rank: Rank
    """The rank whose four cards are wild."""


Event: TypeAlias = Annotated[
    CommonEvent[Move, RoundResult]
    | CardsPlayed
    | DoublesShown
    | HandShown
    | KittyShown
    | LandlordChosen
    | WildShown,
    engine.Value,
]
"""Any event of DouDizhu. A type checker narrows it on `event.type`."""
