"""Pasur as one seat sees it."""

from .._game import observe
from .._game.round import Hand


class Witness(observe.Witness):
    piles = ("table",)

    def on_show(self) -> dict[str, Hand]:
        return {} if self.round.moves else {"table": self.round.table}
