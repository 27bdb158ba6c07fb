"""A tiny sound game, for tests to register and to break: six tricks, and a point for each."""

from cardrules import Card, engine
from cardrules.engine import GameSpec, Round, RoundResult, between, option, value


@value
class Rules(engine.TableRules):
    players: int = option(2, between(2, 2))
    max_rounds: int | None = option(2, between(1))


@value
class Move(engine.Move):
    def __str__(self):
        return str(self.cards[0]) if self.cards else self.kind


@value
class View(engine.View):
    led: Card | None
    note: object


class HighCard(Round):
    move_type = Move

    @classmethod
    def layout(cls, rules, first):
        return engine.packets(2, first, [6], stock=40)

    def begin(self, deal):
        for seat in self.turn_order(self.first):
            self.give(seat, deal.hands[seat])
        self.stock, self.led, self.tricks = deal.piles["stock"], None, [0, 0]
        self.phase, self.to_move = "play", self.first

    def legal_moves(self, seat):
        return tuple(Move("play", cards=(card,)) for card in self.hands[seat])

    def read(self, text):
        return Move("play", cards=engine.read_cards(text))

    def judge(self, seat, move):
        return Move("play", cards=(engine.held_card(self.hands[seat], move.cards),))

    def apply(self, seat, move):
        [card] = move.cards
        self.hands[seat] = tuple(held for held in self.hands[seat] if held != card)
        if self.led is None:
            self.led, self.to_move = card, 1 - seat
            return
        self.to_move = seat if self.takes(card) else 1 - seat
        self.tricks[self.to_move] += 1
        self.led = None
        if not self.hands[seat]:
            self.finish(RoundResult(tuple(self.tricks)))

    def takes(self, card):
        return self.order.key(card) > self.order.key(self.led)

    def view(self, seat, common):
        return View(**common, led=self.led, note=self.note(seat))

    def note(self, seat):
        """A field of the view for a variant to fill."""


def spec(**changes):
    fields = {"name": "high_card", "players": (2,), "round": HighCard, "options": Rules}
    return GameSpec(**fields | changes)
