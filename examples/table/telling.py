"""What a client is told. Every word for a card, a move or a result comes from `describe`."""

import re
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

import cardrules
from cardrules import Card, Event, Move, Verdict, View, describe, doudizhu
from lobby import AnyGame
from messages import Json
from state import State

LANGUAGES = "en", "zh", "fa"
TERMS = (
    "landlord peasant hakem partner trump tricks stake kitty wild spared stock captured surs"
).split()
MOST_HINTS = 30
LETTERS_IN_A_CORNER = 2


@cache
def glossary(lang: str) -> Json:
    """The table's terms, and what to print on each card."""
    deck = cardrules.DeckDefinition.standard(jokers=2).cards
    return {
        "terms": {term: describe(term, lang) for term in TERMS},
        "faces": {str(card): face(card, lang) for card in deck},
    }


def face(card: Card, lang: str) -> Json:
    name, index = describe(card, lang), describe(card.rank, "en")
    fits_by_name = card.suit is None and len(name) <= LETTERS_IN_A_CORNER
    return {
        "name": name,
        "rank": str(card.rank),
        "suit": card.suit and str(card.suit),
        "index": name if fits_by_name else index,
        "pip": describe(card, "en").removeprefix(index),
    }


@dataclass(frozen=True)
class Teller:
    """Speaks to one seat."""

    state: State
    seat: int
    lang: str

    def say(self, thing: Event | Verdict[Any] | View[Any, Any] | cardrules.RoundResult) -> str:
        return describe(thing, self.lang, names=self.state.names)

    def update(self, since: int, seconds_left: float | None) -> Json:
        """All that a client ever gets is made from its own seat's view and events."""
        game = self.state.game
        update: Json = {"people": sorted(self.state.people)}
        if game is not None:
            update["view"] = game.view(self.seat).to_dict()
            events = game.events(self.seat, since)
            update["events"] = [told(event, self.lang, self.state.names) for event in events]
            update["scene"] = self.scene(game, self.lang)
        return {**update, "table": {**self.table(), "seconds_left": seconds_left}}

    def refusal(self, verdict: Verdict[Any]) -> Json:
        return {"refused": verdict.to_dict(), "text": self.say(verdict)}

    def readings(self, text: str, version: int) -> list[Json]:
        """Every legal play of these very cards. Left to itself, the game might pick the highest."""
        game = self.state.game
        if not isinstance(game, doudizhu.Game):
            return []
        verdict = game.check(self.seat, text, version=version)
        is_ambiguous = verdict.reason is cardrules.Reason.AMBIGUOUS_PATTERN
        meant = verdict.options[0] if is_ambiguous else verdict.move
        if meant is None or meant.play is None:
            return []
        return [
            {
                "text": str(doudizhu.Move("play", play=move.play, cards=meant.cards)),
                "label": reading(move.play, self.lang),
            }
            for move in game.legal_moves()
            if move.play is not None and move.play.ranks == meant.play.ranks
        ]

    def table(self) -> Json:
        state = self.state
        table = {
            "seat": self.seat,
            "setup": asdict(state.setup),
            "names": state.names,
            "match": state.match,
            "proof": proof(state),
            "earlier": state.earlier,
        }
        if state.takes_words:
            table["upcoming"] = {
                "commitment": state.upcoming.pledge.commitment,
                "ready": [word is not None for word in state.upcoming.words],
            }
        return table

    def scene(self, game: AnyGame, lang: str) -> Json:
        """The words and the advice that go with the view."""
        view = game.view(self.seat)
        hints = cardrules.hints(view)[:MOST_HINTS] if view.legal_moves else []
        last_events = game.events(self.seat, game.version - 1) if game.is_over else ()
        return {
            **captions(game, lang),
            "prompt": self.say(view).splitlines()[-1],
            "labels": {
                str(move): describe(move, lang, view=view)
                for move in view.legal_moves
                if needs_a_button(move)
            },
            "hints": [move.to_dict() for move in hints],
            "unseen": [str(card) for card in cardrules.unseen(view)],
            "result": view.last_round and self.say(view.last_round),
            "ending": [
                self.say(event)
                for event in last_events
                if event.type in ("resigned", "match_ended")
            ],
        }


def told(event: Event, lang: str, names: list[str]) -> Json:
    telling = {**event.to_dict(), "text": describe(event, lang, names=names)}
    if event.type == "moved":
        # A speech bubble needs no "Seat 1:" before the move.
        telling["said"] = re.split("[:：]", describe(event, lang), maxsplit=1)[-1].strip()
    return telling


def captions(game: AnyGame, lang: str) -> Json:
    """What a picture of the table needs besides a view. All of it is public."""
    view = game.view(None)
    trump, to_beat = getattr(view, "trump", None), getattr(view, "to_beat", None)
    return {
        "sides": sorted({game.side_of(seat) for seat in range(game.players)}),
        "trump": trump and describe(trump, lang),
        "to_beat": to_beat and reading(to_beat, lang),
    }


def needs_a_button(move: Move) -> bool:
    return not move.cards or bool(getattr(move, "captured", ()))


def reading(play: doudizhu.Play, lang: str) -> str:
    """A play's kind, and what its cards count as wherever that is not plain to see."""
    kind = describe(play.pattern.kind, lang)
    if play.stands_for == play.ranks:
        return kind
    ranks = sorted(play.stands_for, key=doudizhu.sort_key)
    return f"{kind} – {describe(ranks, lang)}"


def proof(state: State) -> Json | None:
    """The secret tells every deal, so it is given out only when the match is over."""
    game, promise = state.game, state.promise
    if game is None or promise is None:
        return None
    commitment, words = promise.pledge.commitment, promise.given_words
    if not game.is_over:
        return {"commitment": commitment}
    fault = None
    try:
        cardrules.verify(game.export(), commitment, promise.secret, words)
    except cardrules.InvalidRecord as error:
        fault = str(error)
    return {**promise.revealed(), "fault": fault}
