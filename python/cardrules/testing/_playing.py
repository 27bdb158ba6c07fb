"""Random play, and the checks that hold at every position on the way."""

from random import Random

from .._text import spaced
from ..engine import round_of, without
from ..engine._game import AnyGame
from ._trial import Promise, Trial, require


def play_on(game: AnyGame, count: int, seed: int) -> AnyGame:
    """Makes up to `count` random moves, and gives the game back."""
    rng = Random(seed)
    for _ in range(count):
        if game.is_over:
            break
        game.play(game.turn, rng.choice(game.legal_moves()))
    return game


def check_position(trial: Trial) -> None:
    game = trial.game
    moves = game.legal_moves()
    with trial.keeping(Promise.LISTED):
        require(isinstance(moves, tuple), "The legal moves are not a tuple.")
        require(moves or game.is_over, f"Seat {game.to_move} is to move, but has no legal move.")
        require(len(set(moves)) == len(moves), "A move is listed twice.")
    with trial.keeping(Promise.TEXT):
        require(len(set(map(str, moves))) == len(moves), "Two legal moves have the same text.")
    with trial.keeping(Promise.ENDS):
        require(game.is_over or not game.winners, "There are winners before the end.")
    with trial.keeping(Promise.CARDS):
        round = round_of(game)
        held, deck = sum(round.hands, ()), round.deck(round.rules)
        strays = set(held) - set(deck)
        require(not strays, f"The hands hold {spaced(strays)}, which the deck has not.")
        ids = [card.id for card in held if card.id is not None]
        is_once = len(set(ids)) == len(ids) and not without(held, deck)
        require(is_once, "The hands hold a card twice.")


def check_layout(trial: Trial) -> None:
    with trial.keeping(Promise.CARDS):
        round = round_of(trial.game)
        layout = round.layout(round.rules, round.first)
        places = b"".join([*layout.hands, *layout.piles.values()])
        require(
            sorted(places) == list(range(len(round.deck(round.rules)))),
            "The layout must share out each place of the deck once. Put the rest in a pile.",
        )
