"""All that a table must remember, as one value that is stored before anyone sees it."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Self

import cardrules
from lobby import AnyGame, Setup
from messages import Json, Mistake
from store import Stored

BOTS_WORD = "bot"


@dataclass(frozen=True)
class Promise:
    """One match's pledge, and the word that each seat has added to it so far."""

    words: list[str | None]
    secret: str = field(repr=False)

    @classmethod
    def fresh(cls, players: int, people: set[int]) -> Self:
        words = [None if seat in people else BOTS_WORD for seat in range(players)]
        return cls(words, cardrules.Pledge().secret)

    @property
    def pledge(self) -> cardrules.Pledge:
        return cardrules.Pledge(self.secret)

    @property
    def given_words(self) -> list[str]:
        return [word for word in self.words if word is not None]

    def revealed(self) -> Json:
        """Only for a match that is over, since the secret tells every deal."""
        commitment = self.pledge.commitment
        return {"commitment": commitment, "secret": self.secret, "words": self.given_words}


@dataclass(frozen=True)
class State:
    setup: Setup
    people: set[int]
    names: list[str]
    upcoming: Promise
    """For the next match, which is dealt when every seat has given a word."""
    game: AnyGame | None = None
    promise: Promise | None = None
    """What `game` was dealt from. A table that was dealt at once has none."""
    match: int = 0
    """Tells one match from the next, whose versions start again."""
    earlier: list[Json] = field(default_factory=list)
    """The replay's key and the proof of each match that a rematch has followed."""

    @property
    def takes_words(self) -> bool:
        return self.game is None or self.game.is_over

    def with_word(self, seat: int, word: str, name: str, commitment: str) -> Self:
        """A word counts only with the commitment that its player was shown."""
        if not self.takes_words or commitment != self.upcoming.pledge.commitment:
            raise Mistake("commitment", "That commitment is not the next match's.")
        words, names = [*self.upcoming.words], [*self.names]
        words[seat], names[seat] = word, name
        promise = replace(self.upcoming, words=words)
        if None in words:
            return replace(self, names=names, upcoming=promise)
        return replace(
            self,
            names=names,
            game=self.setup.deal(promise.pledge.seed(promise.given_words), after=self.game),
            promise=promise,
            upcoming=Promise.fresh(self.setup.players, self.people),
            match=self.match + 1,
        )

    def stored(self) -> Stored:
        details = {
            "setup": asdict(self.setup),
            "names": self.names,
            "upcoming": asdict(self.upcoming),
            "promise": self.promise and asdict(self.promise),
            "match": self.match,
            "earlier": self.earlier,
        }
        record = "" if self.game is None else self.game.to_json()
        return Stored(record=record, details=json.dumps(details), people=self.people)

    @classmethod
    def restore(cls, stored: Stored) -> Self:
        details = json.loads(stored.details)
        return cls(
            setup=Setup(**details["setup"]),
            people=stored.people,
            names=details["names"],
            upcoming=Promise(**details["upcoming"]),
            game=cardrules.load_game(stored.record) if stored.record else None,
            promise=details["promise"] and Promise(**details["promise"]),
            match=details["match"],
            earlier=details["earlier"],
        )
