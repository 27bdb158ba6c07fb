"""Checks that the suits which a move shows tell nothing of the cards that the mover keeps.

`visible_cards` allows whichever cards were played, so the other checks cannot see that leak.
"""

from contextlib import suppress
from typing import NamedTuple

from .._basics.errors import IllegalMove
from .._native import Card, without
from ..engine import Pile, round_of
from ..engine._contract.view import AnyView
from ..engine._game import AnyGame
from ._stacked import Stacked, first_order, swapped
from ._trial import Promise, Table, Trial, require

_DEALS = 5
_MOST_MOVES = 40
_PICKS_OF_A_DEAL = 2
_SWAPS_OF_A_PICK = 3
# Another seed may also change what all have seen, such as a wild rank.
_MOST_UNLIKE_SEEDS = 12
# Chance picks among four suits at most, so it misses this often once in ten million times.
_MISSES_THAT_PROVE_IT = 56


class _Pick(NamedTuple):
    """A move for which the game chose among the mover's cards."""

    before: AnyView
    """What a spectator saw."""
    moves: list[str]
    """The deal's moves, up to and with this one."""
    shown: Pile


def check_kept_cards(table: Table) -> int:
    """Gives the number of other hands that it could compare."""
    compared = 0
    for seed in table.seeds("kept cards", _DEALS):
        trial = Trial(table, seed)
        with trial.keeping(Promise.KEPT_CARDS):
            compared += _check_deal(trial)
    return compared


def _check_deal(trial: Trial) -> int:
    game, compared, picks = trial.game, 0, 0
    moves: list[str] = []
    while not game.is_over and picks < _PICKS_OF_A_DEAL and len(moves) < _MOST_MOVES:
        mover, before = game.turn, game.view(None)
        hand, seen = game.view(mover).hand, _public_cards(game)
        move = game.play(mover, trial.rng.choice(game.legal_moves()))
        moves.append(str(move))
        if round_of(game).start.deal > 0:
            break
        shown = without(_public_cards(game), seen)
        if shown and set(shown) <= set(hand) - set(move.cards):
            picks += 1
            compared += _try_other_hands(trial, _Pick(before, moves, shown), mover)
    return compared


def _try_other_hands(trial: Trial, pick: _Pick, mover: int) -> int:
    """Swaps a card that the mover kept for another of a rank that it showed."""
    game, rng = trial.game, trial.rng
    order = first_order(game)
    hidden, hand = without(tuple(order), _public_cards(game)), game.view(mover).hand
    swaps = [
        (card, mate, kept)
        for card in pick.shown
        for mate in without(hidden, hand)
        for kept in hand
        if kept in hidden and mate.rank is card.rank is not kept.rank
    ]
    compared = 0
    for card, mate, kept in rng.sample(swaps, min(len(swaps), _SWAPS_OF_A_PICK)):
        is_shown = _can_be_shown(trial, pick, card, swapped(order, mate, kept))
        require(
            is_shown is not False,
            f"Seat {mover}'s {pick.moves[-1]} showed {card}, which it never does with {mate} in"
            f" place of {kept}. So all can tell that it lacks {mate}: let chance pick the suit.",
        )
        compared += is_shown is not None
    return compared


def _can_be_shown(trial: Trial, pick: _Pick, card: Card, order: list[Card]) -> bool | None:
    """Whether some seed has the move show `card` in that other deal. `None` if it cannot tell."""
    misses = unlike = 0
    while unlike < _MOST_UNLIKE_SEEDS:
        shown = _shown_in(trial.table, trial.seed + misses + unlike, order, pick)
        # If the ranks differ, the rules of the game chose the cards.
        if _ranks(shown) != _ranks(pick.shown):
            unlike += 1
        elif card in shown:
            return True
        elif (misses := misses + 1) == _MISSES_THAT_PROVE_IT:
            return False
    return None


def _shown_in(table: Table, seed: int, order: list[Card], pick: _Pick) -> Pile:
    """What the move shows in another deal, or nothing if all could tell the two apart before."""
    try:
        twin = table.new_game(seed, shuffler=Stacked(order), first=pick.before.first)
    except ValueError:
        return ()
    *earlier, last = pick.moves
    with suppress(IllegalMove):
        for text in earlier:
            twin.play(twin.to_move or 0, text)
        if twin.view(None) == pick.before:
            seen = _public_cards(twin)
            twin.play(twin.turn, last)
            return without(_public_cards(twin), seen)
    return ()


def _public_cards(game: AnyGame) -> Pile:
    return round_of(game).visible_cards(None)


def _ranks(cards: Pile) -> list[str]:
    return sorted(str(card.rank) for card in cards)
