# pyright: strict
"""A user's mistakes. A type checker must report each line marked "wrong", and no other."""

import cardrules
from cardrules import doudizhu, hokm, joker, pasur


def misspelt_options(name: str) -> None:
    cardrules.new_game("hokm", targt=3)  # wrong
    cardrules.new_game(name, targt=3)  # wrong
    hokm.Game(targt=3)  # wrong
    doudizhu.Game(biding="rob")  # wrong
    pasur.Game(sur_point=3)  # wrong
    joker.Game(pair="rank")  # wrong


def an_option_of_another_game() -> None:
    hokm.Game(sur_points=3)  # wrong


def values_of_the_wrong_type() -> None:
    cardrules.new_game("hokm", target="3")  # wrong
    cardrules.new_game("doudizhu", bidding="robb")  # wrong
    hokm.Game(no_trump="yes")  # wrong
    joker.Game(pairs="colour")  # wrong


def fields_that_are_not_there(game: hokm.Game) -> None:
    view = game.view(0)
    print(view.trumps)  # wrong
    print(view.landlord)  # wrong
    if view.last_round:
        print(view.last_round.bombs)  # wrong
    for event in game.events(0):
        if event.type == "trick_won":
            print(event.card)  # wrong
        match event.type:
            case "card_offered":
                print(event.trick)  # wrong
            case _:
                pass


def a_seat_that_may_be_none(game: hokm.Game) -> None:
    game.play(game.to_move, "keep")  # wrong


def misspelt_names_in_lazy_packages() -> None:
    print(cardrules.new_gam)  # wrong
    print(doudizhu.solv)  # wrong
    print(hokm.Gam)  # wrong
    print(pasur.Taly)  # wrong
    print(joker.Drew)  # wrong
