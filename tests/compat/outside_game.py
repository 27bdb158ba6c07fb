"""A game as another package would write it against 0.2.0. Like a pin, it is never changed.

Four seats in two teams each bet on their tricks, and then play four. It overrides every member
that a round may, so a release that calls one in another way breaks it.
"""

from typing import ClassVar

from cardrules import Card, DeckDefinition, FisherYates, InsertionShuffle, Reason, engine, hokm
from cardrules.engine import Refusal, between, flag, one_of, option, or_none, value

NAME = "pinned_bets"
TRICKS = 4


@value
class Rules(engine.TableRules):
    players: int = option(4, between(4, 4))
    max_rounds: int = option(3, between(1))
    target: int | None = option(None, or_none(between(1)))
    shuffle: str = option("plain", one_of("plain", "insertion"))
    secret_bets: bool = option(False, flag)

    def check_together(self):
        if self.target == 1 and self.secret_bets:
            raise ValueError("these do not go together")


@value
class Move(engine.Move):
    bet: int | None = None

    def __str__(self):
        if self.kind == "bet":
            return "bet" if self.bet is None else f"bet {self.bet}"
        return str(self.cards[0])


@value
class Result(engine.RoundResult):
    tricks: tuple[int, ...]


@value
class View(engine.View):
    last_round: Result | None
    trump: str
    trick: tuple[tuple[int, Card], ...]
    tricks: tuple[int, ...]

    def table_lines(self):
        return [f"Trump is {self.trump}."]


@value
class Peeked(engine.Event):
    type: ClassVar[str] = "peeked"
    seat: int
    card: Card | None

    def __str__(self):
        return f"Seat {self.seat} looked at the stock."

    def seen_by(self, seat):
        return self if seat == self.seat else Peeked(self.version, self.seat, None)


class Round(engine.Round):
    move_type = Move
    order = engine.CardOrder.by_rank("23456789TJQKA")
    first_by_lot = True
    lowest_score = -20

    @classmethod
    def deck(cls, rules):
        return tuple(
            card for card in DeckDefinition.standard().cards if card.rank.value in "9TJQKA"
        )

    @classmethod
    def layout(cls, rules, first):
        return engine.packets(rules.players, first, [1, TRICKS - 1], stock=8)

    @classmethod
    def default_shuffler(cls, rules, seed):
        return InsertionShuffle(seed) if rules.shuffle == "insertion" else FisherYates(seed)

    @classmethod
    def prepare(cls, rules, cards):
        return None if cards[0].rank == "A" else cards

    @classmethod
    def draw_first(cls, rules, chance):
        return engine.Lot((super().draw_first(rules, chance).seat + 1) % rules.players)

    @classmethod
    def opener(cls, start):
        return (start.first + 2 * start.redeals) % len(start.scores)

    @classmethod
    def sides(cls, rules):
        return 2

    @classmethod
    def teams(cls, rules):
        return super().teams(rules)

    @classmethod
    def is_won(cls, rules, scores):
        return rules.target is not None and max(scores) >= rules.target

    @classmethod
    def winners(cls, scores):
        return super().winners(scores) if len(set(scores)) > 1 else ()

    def side_of(self, seat):
        return super().side_of(seat)

    def next_first(self):
        return self.tricks.index(max(self.tricks))

    def copy(self):
        return super().copy()

    def begin(self, deal):
        for seat in self.turn_order(self.first):
            self.give(seat, deal.hands[seat])
        suits = list("cdhs")
        self.chance().shuffle(suits)
        self.trump, self.trick, self.tricks, self.bets = suits[0], (), [0] * 4, {}
        self.top = deal.piles["stock"][0]
        self.tell(Peeked, seat=self.first, card=self.top)
        self.phase, self.to_move = "bet", self.first

    def legal_moves(self, seat):
        if self.phase == "bet":
            return tuple(Move("bet", bet=bet) for bet in range(2))
        suit = self.trick[0][1].suit if self.trick else None
        cards = hokm.legal_cards(self.hands[seat], suit)
        return tuple(Move("play", cards=(card,)) for card in cards)

    def read(self, text):
        word, _, number = text.partition(" ")
        if word != "bet":
            return Move("play", cards=engine.read_cards(text))
        if not number.isdecimal():
            raise Refusal(Reason.UNREADABLE_MOVE, "{number} is no number.", number=number)
        return Move("bet", bet=int(number))

    def adopt(self, given):
        return Move("play", cards=(given,))

    def judge(self, seat, move):
        self.require_phase(move.kind)
        if move.kind == "bet":
            return engine.listed(move, self.legal_moves(seat))
        card = engine.held_card(self.hands[seat], move.cards)
        card = engine.accepted(hokm.check_play(self.hands[seat], card, self.trick))
        return Move("play", cards=(card,))

    def apply(self, seat, move):
        self.to_move = (seat + 1) % 4
        if move.kind == "play":
            self.play_card(seat, move.cards[0])
            return
        self.bets[seat] = move.bet
        if len(self.bets) == 4:
            self.phase = "play"
            if not any(self.bets.values()):
                self.finish(None)

    def play_card(self, seat, card):
        self.hands[seat] = engine.without(self.hands[seat], (card,))
        self.trick += ((seat, card),)
        if len(self.trick) < 4:
            return
        self.to_move, self.trick = hokm.trick_winner(self.trick, self.trump), ()
        self.tricks[self.to_move] += 1
        if sum(self.tricks) == TRICKS:
            gains = [self.tricks[seat] - self.bets[seat] for seat in range(4)]
            points = (gains[0] + gains[2], gains[1] + gains[3]) * 2
            self.finish(Result(points=points, tricks=tuple(self.tricks)))

    def history(self, seat):
        hides = self.rules.secret_bets
        return tuple(
            engine.Turn(mover, Move("bet"))
            if hides and move.kind == "bet" and mover != seat
            else engine.Turn(mover, move)
            for mover, move in super().history(seat)
        )

    def witnessed(self, seat):
        return self.history(seat)

    def visible_cards(self, seat):
        return super().visible_cards(seat) + ((self.top,) if seat == self.first else ())

    def view(self, seat, common) -> View:
        return View(**common, trump=self.trump, trick=self.trick, tricks=tuple(self.tricks))


class Encoder(engine.Encoder):
    actions = TRICKS
    fields: ClassVar = {"tricks": 4, "scores": 4}

    def __init__(self, rules):
        pass

    def action_ids(self, view):
        return range(len(view.legal_moves))

    def counts(self, view, seat):
        return bytes(view.tricks)


def last_move(view):
    return view.legal_moves[-1]


def backwards(view):
    return view.legal_moves[::-1]


def search(view, effort):
    return [float(place + effort.playouts) for place in range(len(view.legal_moves))]


SPEC = engine.GameSpec(
    name=NAME,
    players=(4,),
    round=Round,
    options=Rules,
    rule_bot=last_move,
    search=search,
    hint_order=backwards,
    encoder=Encoder,
    observer=engine.Observer,
)
