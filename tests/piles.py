"""Counts the cards of a built-in game, from its round's own piles."""

from cardrules.engine import round_of
from games import cards_in


def where_the_cards_are(game):
    round = round_of(game)
    match game.name:
        case "doudizhu":
            piles = [round.ledger.played, round.kitty if round.landlord is None else ()]
        case "hokm":
            played = [move.cards for move in round.moves if move.kind == "play"]
            undealt = round.undealt if round.phase == "trump" else ()
            piles = [played, undealt, round.discards, round.stock]
        case "pasur":
            piles = [round.table, round.captured, round.undealt]
        case "joker":
            piles = [round.discarded, [round.odd] if round.rules.odd_card == "hidden" else []]
    return cards_in([round.hands, piles])


def assert_sound(game):
    deck = game.spec.round.deck(game.view(None).rules)
    assert sorted(map(str, where_the_cards_are(game))) == sorted(map(str, deck))
    moves = game.legal_moves()
    assert len(set(moves)) == len(set(map(str, moves))) == len(moves)
    assert game.is_over == (game.to_move is None) == (not moves)
    assert game.is_over or not game.winners
