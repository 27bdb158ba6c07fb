"""Counts the cards of a built-in game, from its round's own piles."""

from cardrules.engine import round_of
from games import cards_in

SET_ASIDE_BY_TWO = 9


def where_the_cards_are(game):
    round = round_of(game)
    match game.name:
        case "doudizhu":
            undealt = () if any(round.hands) else round._dealt
            dealt = {*cards_in([round._dealt, round.kitty])}
            set_aside = [card for card in round.deck(round.rules) if card not in dealt]
            assert len(set_aside) == (SET_ASIDE_BY_TWO if game.players == 2 else 0)
            kitty = () if round.is_kitty_shown else round.kitty
            piles = [round.ledger.played, undealt, kitty, set_aside]
        case "hokm":
            played = [move.cards for move in round.moves if move.kind == "play"]
            undealt = round.undealt if round.phase == "trump" else ()
            piles = [played, undealt, round.discards, round.stock]
        case "pasur":
            piles = [round.table, round.captured, round.undealt]
        case "shelem":
            widow = round.widow if round.hakem is None else ()
            piles = [widow, [move.cards for move in round.moves]]
        case "guandan":
            on_the_way = [card for _, card in round.offered] if round.phase == "tribute" else []
            piles = [round.played, on_the_way]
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
