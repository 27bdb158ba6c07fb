"""Checks on whole matches: they start, replay and end, and can be told."""

import json
from collections.abc import Callable

from ..bots import Bot, RandomBot, RuleBot
from ..engine._contract.values import Value
from ..events import MatchEnded, RoundEnded
from ._looking import look_at, require_same, viewers
from ._playing import check_layout, check_position
from ._trial import Promise, Table, Trial, report, require
from ._verdicts import check_listed_move

_MATCHES = 3
_MOVES_REPLAYED = 80
_MOST_MOVES = 10_000
_RANDOM_ROUNDS = 20


def check_players(table: Table) -> None:
    trial = Trial(table, 0)
    counts = trial.game.spec.players
    with trial.keeping(Promise.PLAYERS):
        require(trial.game.players in counts, f"The spec lacks {trial.game.players} players.")
    check_layout(trial)
    for players in counts:
        # The caller's options may suit only one size of table.
        try:
            seats = Table(table.name, {}, table.seed).new_game(0, players=players).players
        except Exception as error:
            found = f"With {players} players it raised {error!r}."
            raise report(table, Promise.PLAYERS, found) from error
        if seats != players:
            raise report(table, Promise.PLAYERS, f"Asked for {players} seats, it has {seats}.")


def check_replays(table: Table) -> None:
    for seed in table.seeds("replays", _MATCHES):
        trial = Trial(table, seed)
        game, twin = trial.game, trial.restart()
        cause = "Playing it again"
        for _ in range(_MOVES_REPLAYED):
            check_position(trial)
            with trial.keeping(Promise.REPLAYS):
                require(game.legal_moves() == twin.legal_moves(), f"{cause} changed the moves.")
            if game.is_over:
                break
            place = trial.rng.randrange(len(game.legal_moves()))
            # Only a copy judges the move, so a judge that changes state is not mistaken for chance.
            check_listed_move(trial, game.copy(), game.legal_moves()[place])
            with trial.keeping(Promise.LISTED):
                game.play(game.turn, game.legal_moves()[place])
            with trial.keeping(Promise.REPLAYS):
                twin.play(twin.turn, twin.legal_moves()[place])
        _check_json(trial)
        with trial.keeping(Promise.REPLAYS):
            require_same(look_at(game), look_at(twin), cause)


def check_matches_end(table: Table) -> None:
    game = table.new_game(0)
    bots: dict[Callable[[int], Bot], dict[str, int]] = {RandomBot: {}}
    if game.spec.rule_bot:
        # Where bids can be lost, random players may lose points for ever.
        rounds = game.view(None).rules.max_rounds or _RANDOM_ROUNDS
        bots = {RandomBot: {"max_rounds": rounds}, RuleBot: {}}
    for make_bot, limit in bots.items():
        for seed in table.seeds("ends", _MATCHES):
            trial = Trial(table, seed, **limit)
            _play_to_the_end(trial, make_bot(seed))
            check_position(trial)
            _check_sentences(trial)
        _check_json(trial)


def _play_to_the_end(trial: Trial, bot: Bot) -> None:
    game = trial.game
    with trial.keeping(Promise.ENDS):
        while not game.is_over and game.version < _MOST_MOVES:
            game.play(game.turn, bot.choose(game.view(game.turn)))
        require(game.is_over, f"{type(bot).__name__} is still playing after {_MOST_MOVES:,} moves.")
        last = game.events(None)[-1]
        ending = MatchEnded(game.version, winners=game.winners, scores=game.scores)
        require(last == ending, f"The last event is {last!r}, not {ending!r}.")


def _check_sentences(trial: Trial) -> None:
    with trial.keeping(Promise.SENTENCES):
        # A seat's events and a spectator's, since one with a secret has two sentences.
        for event in trial.game.events(0) + trial.game.events(None):
            sentence = str(event)
            # With no sentence of its own, an event shows its key in the catalogue.
            is_told = sentence and not sentence.startswith(f"event.{event.type}")
            require(is_told, f"{type(event).__name__} needs a __str__.")
            if isinstance(event, RoundEnded):
                require(str(event.result), "The round's result has no sentence.")


def _check_json(trial: Trial) -> None:
    game = trial.game
    with trial.keeping(Promise.JSON):
        values: list[Value] = [*map(game.view, viewers(game)), *game.events(0)]
        for value in values:
            json.dumps(value.to_dict(), allow_nan=False)
