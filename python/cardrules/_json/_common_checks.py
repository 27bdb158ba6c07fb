"""What holds for every view of every game."""

from .._native import Card, without
from ..engine._contract.view import AnyView
from ..engine._spec import AnySpec
from ..engine.checks import require, require_by_seat, require_distinct, require_seats


def check_common_fields(view: AnyView, spec: AnySpec) -> None:
    """Raises `ValueError` if the fields that all views have, but for the moves, do not fit."""
    players = view.rules.players
    require(players in spec.players, f"{spec.name} does not take {players} players")
    require_seats(view, seat=view.seat, to_move=view.to_move, first=view.first)
    require_seats(view, resigned=view.resigned, winners=view.winners)
    require_seats(view, history=tuple(turn.seat for turn in view.history))
    require_by_seat(view, hand_sizes=view.hand_sizes, scores=view.scores)
    _check_match(view, spec)
    _check_hand(view, spec)


def _check_match(view: AnyView, spec: AnySpec) -> None:
    is_over, last_round = view.to_move is None, view.last_round
    require(is_over == (view.phase == "over"), 'view.to_move is null just when its phase is "over"')
    require(is_over or not view.winners, "view.winners must be empty until the match is over")
    require(is_over or view.resigned is None, "view.resigned is set, but the match is not over")
    require(view.version >= len(view.history), "view.version is less than its number of moves")
    require(
        1 <= view.round <= (view.rules.max_rounds or view.round),
        "view.round must be from 1 to the option max_rounds",
    )
    sides = spec.round.sides(view.rules)
    require(
        all(score == view.scores[seat % sides] for seat, score in enumerate(view.scores)),
        "view.scores must be the same for partners",
    )
    if last_round is not None:
        require(is_over or view.round > 1, "view.last_round must be null in the first round")
        require_by_seat(view, **{"last_round.points": last_round.points})
        if view.rules.reveal_hands:
            require_by_seat(view, **{"last_round.hands": last_round.hands})
            require_distinct(sum(last_round.hands, ()), spec.round.deck(view.rules))
        else:
            require(not last_round.hands, "view.last_round.hands needs the option reveal_hands")


def _check_hand(view: AnyView, spec: AnySpec) -> None:
    deck = spec.round.deck(view.rules)
    require_distinct(view.hand, deck)
    require(
        min(view.hand_sizes) >= 0 and sum(view.hand_sizes) <= len(deck),
        f"view.hand_sizes do not fit a deck of {len(deck)} cards",
    )
    if view.seat is None:
        require(not view.hand, "view.hand must be empty for a spectator")
    else:
        size = view.hand_sizes[view.seat]
        fault = f"view.hand has {len(view.hand)} cards, but hand_sizes gives its seat {size}"
        require(len(view.hand) == size, fault)


def check_legal_moves(view: AnyView) -> None:
    if view.seat is None or view.seat != view.to_move:
        require(not view.legal_moves, "view.legal_moves must be empty, as its seat is not to move")
        return
    require(bool(view.legal_moves), "view.legal_moves is empty, but its seat is to move")
    for index, move in enumerate(view.legal_moves):
        cards = tuple(card for card in move.cards if isinstance(card, Card))
        if lacking := without(cards, view.hand):
            raise ValueError(f"view.legal_moves[{index}] needs {lacking[0]}, which the hand lacks")
