"""Answers a finger on the screen. No list of all the legal moves is ever sent."""

from typing import Any, cast

import cardrules
from cardrules import Move, View, describe, doudizhu, guandan
from messages import Json


def picked(view: View[Any, Any], cards: list[str], lang: str) -> Json:
    """What these cards make, and which others can join them."""
    answer = cardrules.select(view, cards)
    # In Pasur a card often has one capture, which then needs no tap on each card of it.
    whole = cardrules.select(view, [*cards, *answer.addable]).moves if cards else ()
    return {
        "cards": cards,
        "moves": [offer(move, view, lang) for move in answer.moves],
        "addable": answer.addable,
        "whole": offer(whole[0], view, lang) if len(whole) == 1 else None,
    }


def offer(move: Move, view: View[Any, Any], lang: str) -> Json:
    """A move for a button."""
    play = getattr(move, "play", None)
    label = reading(play, lang) if play else describe(move, lang, view=view)
    return {"text": str(move), "label": label}


def asked_for(view: View[Any, Any]) -> Json | None:
    """A move before the card play, such as a discard, is its kind and a fixed number of cards."""
    if view.phase == "play" or not view.legal_moves or not view.legal_moves[0].cards:
        return None
    return {"kind": view.legal_moves[0].kind, "count": len(view.legal_moves[0].cards)}


def readings(
    game: doudizhu.Game | guandan.Game, seat: int, text: str, version: int, lang: str
) -> list[Json]:
    """Every legal play of these cards. Left to itself, the game might pick the highest."""
    verdict, view = game.check(seat, text, version=version), game.view(seat)
    is_ambiguous = verdict.reason is cardrules.Reason.AMBIGUOUS_PATTERN
    meant = verdict.options[0] if is_ambiguous else verdict.move
    if meant is None or meant.play is None:
        return []
    if isinstance(meant, guandan.Move):
        selection = cardrules.select(cast(guandan.View, view), meant.cards)
        return [offer(move, view, lang) for move in selection.moves]
    alike = [view.hand[place] for place in meant.play.indices(view.hand)]
    # Only the suits that the player named are kept. For the rest the game lets chance pick.
    return [
        offer(doudizhu.Move("play", play=move.play, cards=meant.cards), view, lang)
        for move in cardrules.select(cast(doudizhu.View, view), alike).moves
    ]


def reading(play: doudizhu.Play | guandan.Play, lang: str) -> str:
    """A play's kind, and what its cards count as wherever that is not plain to see."""
    kind = describe(play.pattern.kind, lang)
    if isinstance(play, guandan.Play):
        _, _, lowest = (play.reading or "").partition(" from ")
        return f"{kind} – {describe(cardrules.Rank(lowest), lang)}" if lowest else kind
    if play.stands_for == play.ranks:
        return kind
    ranks = sorted(play.stands_for, key=doudizhu.sort_key)
    return f"{kind} – {describe(ranks, lang)}"
