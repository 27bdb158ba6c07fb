"""High Card, the example in docs/architecture.md: two players, six cards each, a point a trick."""

from cardrules import Card, DeckDefinition, Reason, pasur
from cardrules._game import match, values
from cardrules._game.round import Refusal, Round, packets, read_cards
from cardrules._game.values import between, option, value


@value
class TableRules(values.TableRules):
    players: int = option(2, between(2, 2))
    max_rounds: int = option(2, between(1))


@value
class Move(values.Move):
    def __str__(self):
        return str(self.cards[0])


@value
class View(values.View):
    led: Card | None


class HighCardRound(Round):
    name = "high_card"
    rules_type, move_type, view_type = TableRules, Move, View

    @staticmethod
    def deck(rules):
        return DeckDefinition.standard().cards

    @staticmethod
    def layout(players, first):
        return packets(players, first, [6], stock=40)

    def deal(self, piles):
        for seat in self.turn_order(self.start.first):
            self.give(seat, piles[seat], bytes(range(54)))
        self.stock, self.led, self.tricks = piles["stock"], None, [0, 0]
        self.phase, self.to_move = "play", self.start.first

    def legal_moves(self, seat):
        return tuple(Move("play", cards=(card,)) for card in self.hands[seat])

    def read(self, text):
        return Move("play", cards=read_cards(text))

    def judge(self, seat, move):
        for legal in self.legal_moves(seat):
            if legal == move:
                return legal
        raise Refusal(Reason.NOT_IN_HAND, "Play one card of your hand.")

    def apply(self, seat, move):
        [card] = move.cards
        self.hands[seat] = tuple(held for held in self.hands[seat] if held != card)
        if self.led is None:
            self.led, self.to_move = card, 1 - seat
            return
        self.to_move = seat if pasur.sort_key(card) > pasur.sort_key(self.led) else 1 - seat
        self.tricks[self.to_move] += 1
        self.led = None
        if not self.hands[seat]:
            self.finish(values.RoundResult(tuple(self.tricks)))

    def facts(self, seat):
        return (self.led,)


class Game(match.Game):
    _round_type = HighCardRound
