"""Checks, through the first deal, that a seat learns only what `Round.visible_cards` allows."""

from .._native import Card
from .._text import spaced
from ..engine import Pile, round_of, without
from ..engine._game import AnyGame
from ._looking import cards_in, look_from, require_same, require_same_verdicts, viewers
from ._probes import PROBES_FOR_A_SWAP, probe_texts
from ._stacked import Stacked, first_order, swapped
from ._trial import Promise, Table, Trial, require

_DEALS = 2
_MOST_MOVES = 80
# A swap replays the deal, which lists every move again. Past this many, swaps grow rarer.
_MOVES_LISTED_FOR_A_SWAP = 2000


class _Watch:
    """One deal, and what the rules have shown each seat at each of its moves."""

    def __init__(self, trial: Trial, probes: list[str]) -> None:
        self.trial = trial
        self.probes = probes
        self.order = first_order(trial.game)
        self.moves: list[str] = []
        self.shown: dict[int | None, list[Pile]] = {seat: [] for seat in viewers(trial.game)}
        self.swaps_compared = 0

    def run(self) -> None:
        game, rng = self.trial.game, self.trial.rng
        moves_listed = 0
        while round_of(game).start.deal == 0 and len(self.moves) <= _MOST_MOVES:
            self._check_cards_shown()
            seat = rng.choice(viewers(game))
            hidden = self._hidden_from(seat)
            rng.shuffle(hidden)
            pairs = list(zip(hidden[::2], hidden[1::2], strict=False))
            # Before the first move a swap costs no replay, so every hidden card gets one.
            for first, second in pairs[:1] if self.moves else pairs:
                if rng.randint(0, moves_listed) <= _MOVES_LISTED_FOR_A_SWAP:
                    self._check_swap(seat, first, second)
            moves_listed += len(game.legal_moves())
            if game.is_over:
                return
            with self.trial.keeping(Promise.LISTED):
                self.moves.append(str(game.play(game.turn, rng.choice(game.legal_moves()))))

    def _hidden_from(self, seat: int | None) -> list[Card]:
        seen = {(card, card.id): card for cards in self.shown[seat] for card in cards}
        return list(without(tuple(self.order), tuple(seen.values())))

    def _check_cards_shown(self) -> None:
        game = self.trial.game
        with self.trial.keeping(Promise.VISIBLE):
            round = round_of(game)
            for seat, shown in self.shown.items():
                shown.append(round.visible_cards(seat))
                # The events before the last move were checked when they were new.
                events = game.events(seat, since=game.version - 1)
                hidden = self._hidden_from(seat)
                for name, part in {"view": game.view(seat), "events": events}.items():
                    leaked = {card for card in cards_in(part) if self._is_among(card, hidden)}
                    require(
                        not leaked, f"{name}({seat}) gives away {spaced(sorted(leaked, key=str))}."
                    )

    def _is_among(self, card: Card, hidden: list[Card]) -> bool:
        """A card with no id could be any copy of its face, so all must be hidden."""
        ids = [other.id for other in hidden if other == card]
        return card.id in ids or 0 < len(ids) == self.order.count(card)

    def _check_swap(self, seat: int | None, first: Card, second: Card) -> None:
        game = self.trial.game
        cause = f"Swapping {first} and {second} in the deal"
        with self.trial.keeping(Promise.HIDDEN):
            twin = self._twin(seat, swapped(self.order, first, second))
            if twin is None:
                return
            self.swaps_compared += 1
            require_same(look_from(game, seat), look_from(twin, seat), cause)
            probes = self.trial.rng.sample(self.probes, PROBES_FOR_A_SWAP)
            require_same_verdicts(game, twin, seat, [str(first), str(second), *probes], cause)

    def _twin(self, seat: int | None, order: list[Card]) -> AnyGame | None:
        """The same moves on another order, unless the rules themselves tell the two apart.

        They do if the order is not dealt, a move is refused, or `seat` is shown other cards.
        """
        try:
            twin = self.trial.restart(shuffler=Stacked(order))
        except ValueError:
            return None
        for number, shown in enumerate(self.shown[seat]):
            if number > 0:
                move = self.moves[number - 1]
                if twin.is_over or not twin.check(twin.turn, move):
                    return None
                twin.play(twin.turn, move)
            round = round_of(twin)
            if round.start.deal > 0 or round.visible_cards(seat) != shown:
                return None
        return twin


def check_secrecy(table: Table) -> int:
    """Gives the number of swaps that it could compare."""
    probes, compared = probe_texts(table), 0
    for seed in table.seeds("secrecy", _DEALS):
        # In a match of one round, the round's end is still there to be looked at.
        watch = _Watch(Trial(table, seed, max_rounds=1), probes)
        watch.run()
        compared += watch.swaps_compared
    return compared
