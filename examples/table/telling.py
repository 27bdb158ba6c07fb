"""What a client is told. Every word for a card, a move or a result comes from `describe`."""

import re
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

import cardrules
from cardrules import Card, Event, Verdict, View, describe, pasur, shelem
from choosing import asked_for, picked, reading
from lobby import AnyGame, coins_in
from messages import Json
from state import State

LANGUAGES = "en", "zh", "fa"
TERMS = """
    landlord peasant hakem partner trump tricks stake kitty wild spared stock captured surs widow
    level
""".split()
# These keep every message under 20 kB.
MOST_EVENTS, MOST_EARLIER = 8, 2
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

    def updates(self, since: int, seconds_left: float | None) -> list[Json]:
        """All that a client ever gets is made from its own seat's view and events."""
        game, table = self.state.game, {**self.table(), "seconds_left": seconds_left}
        update: Json = {"people": sorted(self.state.people), "table": table}
        if game is None:
            return [update]
        names, view = self.state.names, game.view(self.seat)
        events = [told(event, self.lang, names) for event in game.events(self.seat, since)]
        starts = range(0, len(events) or 1, MOST_EVENTS)
        *earlier, last = ({"events": events[start : start + MOST_EVENTS]} for start in starts)
        if not game.is_over and any(event["type"] == "round_ended" for event in events):
            # The next round has been dealt, and the players have yet to see how this one ended.
            ended = game.view(self.seat, round=view.round - 1)
            update["ended"] = {"view": ended, "scene": captions(game, ended, self.lang)}
        return [*earlier, {**update, **last, "view": view, "scene": self.scene(game, view)}]

    def refusal(self, verdict: Verdict[Any]) -> Json:
        return {"refused": verdict, "text": self.say(verdict)}

    def earlier(self, before: int) -> list[Json]:
        """The last few matches of those that came before that many."""
        numbered = list(enumerate(self.state.earlier[: max(before, 0)]))
        return [{**kept, "place": place} for place, kept in numbered[-MOST_EARLIER:]]

    def table(self) -> Json:
        state = self.state
        table = {
            "seat": self.seat,
            "setup": asdict(state.setup),
            "names": state.names,
            "match": state.match,
            "proof": proof(state),
            "earlier": len(state.earlier),
        }
        if state.takes_words:
            table["upcoming"] = {
                "commitment": state.upcoming.pledge.commitment,
                "ready": [word is not None for word in state.upcoming.words],
            }
        return table

    def scene(self, game: AnyGame, view: View[Any, Any]) -> Json:
        """The words and the advice that go with the view."""
        last_events = game.events(self.seat, game.version - 1) if game.is_over else ()
        return {
            **captions(game, view, self.lang),
            "prompt": self.say(view).splitlines()[-1],
            "picked": picked(view, [], self.lang),
            "asked": asked_for(view),
            "unseen": cardrules.unseen(view),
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


def captions(game: AnyGame, view: View[Any, Any], lang: str) -> Json:
    """What a picture of the table needs besides its view. All of it is public."""
    trump, to_beat = getattr(view, "trump", None), getattr(view, "to_beat", None)
    return {
        "sides": sides_in(game, view),
        "trump": trump and describe(trump, lang),
        "to_beat": to_beat and reading(to_beat, lang),
        "levels": [describe(level, lang) for level in getattr(view, "levels", ())],
        "bid": bid_in(view, lang),
        "coins": coins_in(view),
        "last_capture": last_capture_in(view),
    }


def bid_in(view: View[Any, Any], lang: str) -> str | None:
    """Shelem's highest bid, as it was said."""
    if not isinstance(view, shelem.View):
        return None
    bids = [move for _, move in view.history if move.kind in ("bid", "shelem")]
    return describe(bids[-1], lang) if bids else None


def last_capture_in(view: View[Any, Any]) -> list[str]:
    """Pasur's round ends with an empty table, so the cards of its last move are shown there."""
    if not isinstance(view, pasur.View) or view.to_move is not None or not view.history:
        return []
    last = view.history[-1].move
    return [str(card) for card in last.cards + last.captured]


def sides_in(game: AnyGame, view: View[Any, Any]) -> list[tuple[int, ...]]:
    """DouDizhu's sides change with each round, and `view` may be of an earlier one."""
    seats, landlord = range(game.players), getattr(view, "landlord", None)
    if landlord is None:
        return sorted({game.side_of(seat) for seat in seats})
    return sorted([(landlord,), tuple(seat for seat in seats if seat != landlord)])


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
