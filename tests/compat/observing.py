"""Tells `observe` what one seat of a live game knows, truly and then with one move changed."""

import cardrules

from .chooser import FACES, RANKS
from .tables import spaced

RULES_THAT_MATTER = {
    "doudizhu": ["rules", "bidding", "landlord", "spring"],
    "hokm": ["players", "target", "no_trump"],
    "pasur": ["players", "target", "sur_points", "sur_limit", "cancel_surs"],
}
NEWER_RULES_THAT_MATTER = {
    "doudizhu": """
        players all_pass must_bid doubling open_hands kitty_bonus max_stake wild_ranks bomb_factors
    """.split(),
    "hokm": ["redeal", "kot_points", "bam"],
    "pasur": ["claims", "jack_sur", "last_deal_surs"],
}


def note_observed(log, game, chooser):
    seat = chooser.pick([game.to_move, chooser.below(game.players)])
    view = game.view(seat)
    events = log.known_events(game.events(seat))
    began = max(place for place, event in enumerate(events) if event.type == "round_started")
    hand, piles = cards_seen(events[began:], seat)
    if game.name == "doudizhu" and chooser.one_in(2):
        hand = [card.rank for card in hand]
    options = {name: getattr(view.rules, name) for name in RULES_THAT_MATTER[game.name]}
    options |= {name: spaced(cards) for name, cards in piles.items()}
    options |= {"first": view.first, "scores": view.scores}
    moves = [chooser.pick([turn, turn.move, str(turn.move)]) for turn in view.history]

    def observe(moves):
        return cardrules.observe(game.name, seat, spaced(hand), moves, **options)

    log.call("observe", f"seat {seat}", observe, moves)
    plays = [place for place, turn in enumerate(view.history) if is_card_play(turn.move)]
    if plays:
        place = chooser.pick(plays)
        if game.name == "doudizhu":
            other = chooser.pick(RANKS) * chooser.between(1, 4)
        else:
            other = chooser.pick(FACES)
        log.call("observe", f"with {other} as move {place}", observe, [*moves[:place], other])


def is_card_play(move):
    return move.kind in ("play", "lay", "capture")


def cards_seen(events, seat):
    """The cards dealt to the seat and those that it saw of each pile, in order."""
    hand, piles = [], {}
    for event in events:
        if event.type == "landlord_chosen":
            piles["kitty"] = event.kitty
        elif event.type == "table_dealt":
            piles["table"] = event.cards
        elif getattr(event, "seat", None) != seat:
            continue
        elif event.type == "cards_dealt" and "kitty" not in piles:
            hand += event.cards
        elif event.type == "card_offered":
            piles.setdefault("stock", []).append(event.card)
        elif event.type == "stock_drawn":
            offered = piles["stock"][-1]
            piles["stock"].append(event.discarded if event.taken == offered else event.taken)
    return hand, piles


def note_observed_table(log, game, chooser):
    """The same at a table with any options. The suits that DouDizhu makes up are free."""
    seat = chooser.pick([game.to_move, chooser.below(game.players)])
    view = game.view(seat)
    names = RULES_THAT_MATTER[game.name] + NEWER_RULES_THAT_MATTER[game.name]
    options = {name: getattr(view.rules, name) for name in names}
    options |= {"first": view.first, "scores": view.scores}
    if game.name == "doudizhu":
        hand, facts = doudizhu_facts(view, chooser)
    else:
        events = log.known_events(game.events(seat))
        began = max(place for place, event in enumerate(events) if event.type == "round_started")
        hand, piles = cards_seen(events[began:], seat)
        facts = {name: spaced(cards) for name, cards in piles.items()}
    if game.name == "hokm":
        facts["redeals"] = view.redeals
    moves = [chooser.pick([turn, turn.move, str(turn.move)]) for turn in view.history]
    data = cardrules.observe(game.name, seat, spaced(hand), moves, **options, **facts).to_dict()
    if game.name == "doudizhu":
        data = without_suits(data)
    log.json("observe", f"{game.name} view", data)


def doudizhu_facts(view, chooser):
    """The seat's hand as dealt, with or without the kitty, and `observe`'s keywords."""
    dealt = [held + played for held, played in zip(view.shown, view.played, strict=True)]
    shown = {seat: spaced(dealt[seat]) for seat, held in enumerate(view.shown) if held}
    hand = view.hand + view.played[view.seat]
    if chooser.one_in(2):
        hand = [card for card in hand if card not in view.kitty]
    facts = {"shown": shown, "kitty": spaced(view.kitty)}
    if view.wild:
        facts["wild"] = view.wild
    return hand, facts


def without_suits(data):
    if type(data) is dict:
        return {key: without_suits(part) for key, part in data.items()}
    if type(data) is list:
        return [without_suits(part) for part in data]
    return data[0] if data in FACES else data
