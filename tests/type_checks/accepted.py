# pyright: strict
"""A user's program, which a strict type checker must accept."""

from typing import Any, assert_never, assert_type

import cardrules
from cardrules import Card, Verdict, doudizhu, envs, hokm, joker, pasur
from cardrules.bots import Bot, RandomBot, RuleBot, SearchBot


def the_readmes_loop() -> int:
    game, bot = cardrules.new_game("pasur", players=2), cardrules.bots.RuleBot()
    while not game.is_over:
        move = game.play(game.turn, bot.choose(game.view(game.turn)))
        assert_type(move, pasur.Move)
    return max(game.scores)


def each_name_gives_its_games_class() -> None:
    assert_type(cardrules.new_game("doudizhu", bidding="rob", rules="pagat"), doudizhu.Game)
    assert_type(cardrules.new_game("hokm", target=3, no_trump=True, seed=1), hokm.Game)
    assert_type(cardrules.new_game("pasur", sur_points=10, sur_limit=None), pasur.Game)
    assert_type(cardrules.new_game("joker", players=5, pairs="rank"), joker.Game)
    assert_type(hokm.Game(players=3, target=3).view(0).rules.target, int)


def options_can_be_kept_in_a_dict(options: hokm.Options) -> None:
    assert_type(cardrules.new_game("hokm", **options), hokm.Game)


def any_name_gives_a_game(name: str, options: dict[str, Any]) -> None:
    assert_type(cardrules.new_game(name).turn, int)
    assert_type(cardrules.new_game(name, target=3).scores, tuple[int, ...])
    assert_type(cardrules.new_game("spades", seed=1).to_move, int | None)
    cardrules.new_game(name, **options).undo()


def a_stored_game_goes_on(record: str) -> str:
    game = cardrules.load_game(record)
    game.play(game.turn, game.legal_moves()[0], version=game.version)
    return game.to_json()


def last_round_has_its_games_type() -> None:
    assert_type(doudizhu.Game().view(0).last_round, doudizhu.RoundResult | None)
    assert_type(hokm.Game().view(0).last_round, hokm.RoundResult | None)
    assert_type(pasur.Game().view(0).last_round, pasur.RoundResult | None)
    assert_type(joker.Game().view(None).last_round, joker.RoundResult | None)


def events_narrow_in_an_if(game: hokm.Game) -> None:
    for event in game.events(0):
        if event.type == "trick_won":
            assert_type(event, hokm.TrickWon)
        elif event.type == "moved":
            assert_type(event.move, hokm.Move)
        elif event.type == "round_ended":
            assert_type(event.result.kot, bool)


def events_narrow_in_a_match(event: pasur.Event) -> None:
    match event.type:
        case "sur_made":
            assert_type(event, pasur.SurMade)
        case "cards_dealt" | "table_dealt" | "leftovers_taken":
            assert_type(event.cards, tuple[Card, ...])
        case "round_ended":
            assert_type(event.result, pasur.RoundResult)
        case "jack_sur_made" | "claimed" | "resigned":
            assert_type(event.seat, int)
        case "round_started" | "moved" | "match_ended" | "abandoned":
            assert_type(event.version, int)
        case _:
            assert_never(event)


def a_table_gives_its_options() -> None:
    assert_type(cardrules.new_game("doudizhu", seed=1, **doudizhu.TABLES["app"]), doudizhu.Game)
    game = doudizhu.Game(**doudizhu.TABLES["app"])
    assert_type(game.view(0).stakes, tuple[int, ...])


def an_environment_can_be_annotated() -> None:
    assert_type(envs.vector_env("hokm", 2), envs.VectorEnv)
    assert_type(envs.gymnasium_env("hokm"), envs.OneSeatEnv)


def the_other_games_events_narrow_too() -> None:
    for event in doudizhu.Game().events(None):
        if event.type == "landlord_chosen":
            assert_type(event, doudizhu.LandlordChosen)
    for told in joker.Game().events(None):
        if told.type == "went_out":
            assert_type(told, joker.WentOut)


def bots_give_the_games_own_moves(game: hokm.Game) -> None:
    bots: list[Bot] = [RandomBot(1), RuleBot(), SearchBot(playouts=10)]
    for bot in bots:
        move = assert_type(bot.choose(game.view(game.turn)), hokm.Move)
        assert_type(game.check(game.turn, move), Verdict[hokm.Move])


def verdicts_and_views_are_ready_for_json(game: joker.Game) -> None:
    assert_type(game.check(0, "draw 0").details, dict[str, Any])
    assert_type(game.view(0).to_dict(history=False), dict[str, Any])
