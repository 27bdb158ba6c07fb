"""Checks on the secrets that are not cards: a move that is not shown, and chance in `begin`."""

from ..engine import Move, round_of
from ..engine._game import AnyGame
from ._looking import look_from, require_same, require_same_verdicts, viewers
from ._probes import PROBES_FOR_A_SWAP, probe_texts
from ._stacked import Stacked, first_order
from ._trial import Promise, Table, Trial, require

_DEALS = 3
_MOST_MOVES = 40
_MOVES_FOLLOWED = 6
_OTHER_SEEDS = 8


def check_secret_moves(table: Table) -> int:
    """Gives the number of times that it could compare what a seat sees after two moves."""
    probes, compared = probe_texts(table), 0
    for seed in table.seeds("secret moves", _DEALS):
        trial = Trial(table, seed)
        game = trial.game
        with trial.keeping(Promise.SECRET_MOVES):
            while _is_in_first_deal(game) and game.version < _MOST_MOVES:
                moves = game.legal_moves()
                move, *others = trial.rng.sample(moves, min(len(moves), 2))
                for other in others:
                    compared += _compare_moves(trial, move, other, probes)
                game.play(game.turn, move)
    return compared


def _compare_moves(trial: Trial, move: Move, other: Move, probes: list[str]) -> int:
    """Plays on alike after each move, for as long as the rules keep them from some seat."""
    mover, game, twin = trial.game.turn, trial.game.copy(), trial.game.copy()
    game.play(mover, move)
    twin.play(mover, other)
    cause = f"Playing {other} in place of {move}"
    seats = [seat for seat in viewers(game) if seat != mover]
    compared = 0
    for _ in range(_MOVES_FOLLOWED):
        if not (_is_in_first_deal(game) and _is_in_first_deal(twin)):
            break
        seats = [seat for seat in seats if _is_shown_alike(game, twin, seat)]
        if not seats:
            break
        for seat in seats:
            require_same(look_from(game, seat), look_from(twin, seat), cause)
            texts = trial.rng.sample(probes, PROBES_FOR_A_SWAP)
            require_same_verdicts(game, twin, seat, texts, cause)
        compared += len(seats)
        following = trial.rng.choice(game.legal_moves())
        if not twin.check(game.turn, following):
            break
        twin.play(game.turn, following)
        game.play(game.turn, following)
    return compared


def check_secret_chance(table: Table) -> int:
    """Deals one order under other seeds. Gives the number of starts that it could compare."""
    probes, compared = probe_texts(table), 0
    [seed, *other_seeds] = table.seeds("secret chance", 1 + _OTHER_SEEDS)
    trial = Trial(table, seed)
    game, shuffler = trial.game, Stacked(first_order(trial.game))
    with trial.keeping(Promise.SECRET_CHANCE):
        for other_seed in other_seeds:
            try:
                twin = table.new_game(other_seed, shuffler=shuffler)
            except ValueError:
                continue
            cause = f"Dealing the same cards with seed {other_seed}"
            for seat in viewers(game):
                if game.view(seat) != twin.view(seat) or not _is_shown_alike(game, twin, seat):
                    continue
                compared += 1
                require_same(look_from(game, seat), look_from(twin, seat), cause)
                texts = trial.rng.sample(probes, PROBES_FOR_A_SWAP)
                require_same_verdicts(game, twin, seat, texts, cause)
                require(_reprs(game, seat) == _reprs(twin, seat), f"{cause} changed a repr.")
    return compared


def _is_in_first_deal(game: AnyGame) -> bool:
    return not game.is_over and round_of(game).start.deal == 0


def _is_shown_alike(game: AnyGame, twin: AnyGame, seat: int | None) -> bool:
    """Whether the rules let `seat` see the same moves and cards in both."""
    first, second = round_of(game), round_of(twin)
    has_same_moves = first.history(seat) == second.history(seat)
    return has_same_moves and first.visible_cards(seat) == second.visible_cards(seat)


def _reprs(game: AnyGame, seat: int | None) -> str:
    return repr((game, game.view(seat), game.events(seat)))
