"""How a round of Guandan was scored."""

from ... import engine
from ..._basics.enums import Rank
from ...engine import Sentence, value
from .options import SEATS

NOTHING_YET = (0,) * SEATS


@value
class RoundResult(engine.RoundResult):
    """How a round of Guandan was scored. Its points are the levels that each side gained."""

    level: Rank | None = None
    """The level that it was played at. `None` only in a view from `observe`."""
    out: tuple[int, ...] = ()
    """The seats that went out, in order."""
    givers: tuple[int, ...] = ()
    """The seats that owe tribute in the next round."""
    ace_failures: tuple[int, ...] = NOTHING_YET
    """By seat: how often its side has now failed at its own ace."""
    passed_ace: bool = False
    """Whether the side of the first seat out won the match."""

    def to_sentence(self) -> Sentence:
        if not self.out:
            return engine.RoundResult.to_sentence(self)
        first = self.out[0]
        details = {"seat": first, "side": _side_of(first), "count": self.points[first]}
        if self.passed_ace:
            key = "guandan.result.passed_ace"
        elif self.points[first] > 0:
            key = "guandan.result.both" if len(self.out) == 2 else "guandan.result.up"
        else:
            key = "guandan.result.no_gain"
        if min(self.points) >= 0:
            return Sentence(key, details)
        side = _side_of(self.points.index(min(self.points)))
        return Sentence(
            "guandan.result.set_back", {"outcome": Sentence(key, details), "side": side}
        )


def _side_of(seat: int) -> tuple[int, int]:
    return seat % 2, seat % 2 + 2
